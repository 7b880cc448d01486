"""The parts of opening a file that the worker may be asked to do."""

from typing import TYPE_CHECKING

from burrow.maze.formats.found import Choices, Reading
from burrow.maze.formats.native import from_json, to_json
from burrow.maze.formats.reading import read_text
from burrow.maze.maze import Maze
from burrow.packing import pack

if TYPE_CHECKING:
    from burrow.maze.formats.pictures.ink import Pixels


def open_text(data: bytes, choices: Choices) -> tuple[Reading, str]:
    return _with_packed(read_text(data, choices))


def open_picture(pixels: "Pixels", choices: Choices) -> tuple[Reading, str]:
    from burrow.maze.formats.pictures.picture import from_pixels  # Only the worker has NumPy.

    return _with_packed(from_pixels(pixels, choices))


def open_mask(pixels: "Pixels") -> str:
    from burrow.maze.formats.pictures.ink import mask_of

    return mask_of(pixels)


def reopen(content: str) -> Maze:
    return from_json(content, Choices()).maze


def _with_packed(reading: Reading) -> tuple[Reading, str]:
    return reading, pack(to_json(reading.maze))
