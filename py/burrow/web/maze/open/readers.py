"""The parts of opening a file that the worker may be asked to do. Only it has NumPy."""

from typing import TYPE_CHECKING

from burrow.maze.formats.readers.documents.json_files import from_json
from burrow.maze.formats.readers.reading import read_text
from burrow.maze.formats.readers.results import Choices, Reading, Tracing
from burrow.maze.formats.writers.native import to_json
from burrow.maze.maze import Maze
from burrow.packing import pack

if TYPE_CHECKING:
    from burrow.maze.formats.readers.pictures.pixels import Picture

# What was found in a file, and its maze packed for a link. That is empty if none can be played.
Opened = tuple[Reading | Tracing, str]


def open_text(data: bytes, choices: Choices) -> Opened:
    return _with_packed(read_text(data, choices))


def open_picture(picture: "Picture", choices: Choices) -> Opened:
    from burrow.maze.formats.readers.pictures.picture import from_picture

    return _with_packed(from_picture(picture, choices))


def open_mask(picture: "Picture") -> str:
    from burrow.maze.formats.readers.pictures.silhouette import mask_of

    return mask_of(picture.pixels)


def reopen(content: str) -> Maze:
    return from_json(content, Choices()).maze


def _with_packed(found: Reading | Tracing) -> Opened:
    if isinstance(found, Reading) and not found.doubt:
        return found, pack(to_json(found.maze))
    return found, ""
