"""A maze from the bytes of any file, outside a browser."""

from burrow.maze.formats.found import Choices, Reading, Tracing, beyond_doubt
from burrow.maze.formats.reading import is_picture, read_text, unwrapped
from burrow.messages import InputError


def open_file(data: bytes, choices: Choices) -> Reading | Tracing:
    """Refuses a reading that makes no sense."""
    data = unwrapped(data)
    if not is_picture(data):
        return beyond_doubt(read_text(data, choices))
    # NumPy and Pillow are slow to load, and seldom needed.
    from burrow.maze.formats.pictures.files import decode_picture
    from burrow.maze.formats.pictures.picture import from_pixels

    return beyond_doubt(from_pixels(decode_picture(data), choices))


def on_a_grid(found: Reading | Tracing) -> Reading:
    if isinstance(found, Tracing):
        raise InputError("error.no_grid")
    return found
