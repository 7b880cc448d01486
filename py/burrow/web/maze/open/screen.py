"""What is shown of an opened file, as plain values."""

from collections.abc import Sequence
from typing import NamedTuple

from burrow.maze.formats.readers.results import BrushStroke, Reading, Source, Tracing
from burrow.maze.grids.grid import Point


class FileScreen(NamedTuple):
    """Points are in the file's own units: pixels, or columns and rows of text."""

    picture: bytes  # Empty if the file is text.
    source: Source
    found: Reading | Tracing
    route: Sequence[Point]
    ends: dict[str, Point]  # Where the `start` and the `goal` are.
    wanted: str  # The end that the player is asked to place next, if any.
    strokes: Sequence[BrushStroke]
    brush: str = ""  # While the player brushes, `wall` or `floor`.
