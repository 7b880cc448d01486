"""What a reader gives, and the limits that all readers share."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.messages import InputError, listed, text
from burrow.text_files import Line

LARGEST_FILE = 32 * 2**20
LARGEST_SIDE = 2501  # In tiles, or in cells.
LARGEST_PICTURE = 25_000_000  # Pixels.
MOST_GOALS = 64
MOST_SHOWN = 12_000  # Symbols of a text.

# In a PNG of ours. The last capital tells an editor to drop it once the picture is changed.
MAZE_CHUNK = b"buRW"


@dataclass(frozen=True)
class Choices:
    """What the user knows better than the reader."""

    wall: str = ""  # The symbols of walls. All others are then floor.
    swap: bool = False
    start: str = ""  # As X,Y.
    goal: str = ""


@dataclass(frozen=True)
class Source:
    """The input, for showing a reading over it. Lengths are in pixels, or in symbols of text."""

    size: Point
    origin: Point = (0, 0)  # Of the first cell's corner.
    pitch: Point = (1, 1)  # From one cell to the next.
    rows: Sequence[Sequence[str]] = ()  # The symbols, if it is text that is small enough to show.
    left_out: Sequence[Line] = ()

    def place_of(self, point: Point) -> Point:
        """For a point of the maze's grid."""
        (x, y), (left, top), (across, down) = point, self.origin, self.pitch
        return left + x * across, top + y * down

    def position_at(self, place: Point) -> tuple[int, int]:
        """The column and row, which may lie outside the maze."""
        (x, y), (left, top), (across, down) = place, self.origin, self.pitch
        return int((x - left) // across), int((y - top) // down)


@dataclass
class Reading:
    maze: Maze
    notes: list[str] = field(default_factory=list)  # How the file was understood.
    source: Source | None = None  # None where nothing had to be worked out.
    doubt: str = ""  # Why it makes no sense. Then it is a guess, to be shown but not solved.

    @property
    def account(self) -> str:
        unit = "cells" if self.maze.solid is None else "tiles"
        size = text(f"read.{unit}", width=self.maze.grid.width, height=self.maze.grid.height)
        return text("read.account", parts=listed([size, *self.notes]))


@dataclass
class Tracing:
    """A route through a picture that has no square grid. All points are pixels."""

    source: Source
    start: Point
    goal: Point
    corridor: float  # Its usual width.
    route: list[Point] = field(default_factory=list)  # Empty if there is a doubt.
    notes: list[str] = field(default_factory=list)
    doubt: str = ""

    @property
    def account(self) -> str:
        return text("read.account", parts=listed([text("read.traced"), *self.notes]))


Found = TypeVar("Found", bound=Reading | Tracing)


def beyond_doubt(found: Found) -> Found:
    if found.doubt:
        raise InputError("error.doubt", reason=found.doubt)
    return found


def check_dimensions(width: int, height: int) -> None:
    if max(width, height) > LARGEST_SIDE:
        raise InputError("error.maze_too_large", width=width, height=height, high=LARGEST_SIDE)
    if width * height < 1:
        raise InputError("error.no_maze")


def check_picture(width: int, height: int) -> None:
    if width * height > LARGEST_PICTURE:
        high = LARGEST_PICTURE // 1_000_000
        raise InputError("error.picture_too_large", width=width, height=height, high=high)
