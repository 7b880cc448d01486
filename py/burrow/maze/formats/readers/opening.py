"""Read a maze from the bytes of any file, outside a browser."""

from burrow.maze.formats.readers.reading import is_picture, read_text, unwrapped
from burrow.maze.formats.readers.results import Choices, Reading, Tracing, refuse_if_doubtful
from burrow.messages import InputError


def open_file(data: bytes, choices: Choices) -> Reading | Tracing:
    """Read a text or a picture. Raises InputError if it is no maze or the reading is doubtful."""
    data = unwrapped(data)
    if not is_picture(data):
        return refuse_if_doubtful(read_text(data, choices))
    # Imported late because NumPy and Pillow are slow to load, and a text needs neither.
    from burrow.maze.formats.readers.pictures.files import decode_picture
    from burrow.maze.formats.readers.pictures.picture import from_picture

    return refuse_if_doubtful(from_picture(decode_picture(data), choices))


def on_a_grid(found: Reading | Tracing) -> Reading:
    """Return the reading, or raise InputError if the picture could only be traced."""
    if isinstance(found, Tracing):
        raise InputError("error.no_grid")
    return found
