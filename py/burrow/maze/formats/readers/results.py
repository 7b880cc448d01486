"""What a reader is told, and what it returns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.messages import InputError, listed, text
from burrow.text_files import Line


class Doubt(Enum):
    """A reason to distrust a reading. Each has a sentence `doubt.NAME` in the catalogue."""

    BLOCKED = auto()
    DETAIL = auto()
    FAINT_WALL = auto()
    GAPS = auto()
    IN_WALLS = auto()
    LITTER = auto()
    MANY_SPOTS = auto()
    NO_MAZE = auto()
    NO_WAY = auto()
    OFF_FLOOR = auto()
    OTHER_READING = auto()
    ROUND_THE_EDGE = auto()
    RULED = auto()
    SAME_ENDS = auto()
    SEVERAL_MAZES = auto()
    STATED_ENDS = auto()
    UNNAMED_OBJECTS = auto()
    WALLED_OFF = auto()

    @property
    def sentence(self) -> str:
        return text(f"doubt.{self.name.lower()}")


class BrushStroke(NamedTuple):
    """A correction, in a picture's pixels: all within `radius` of the line is wall, or floor."""

    is_wall: bool
    radius: float
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Choices:
    """The user's instructions, which overrule what a reader would work out."""

    wall: str = ""  # The symbols of walls. All others are then floor.
    swap: bool = False  # Whether to exchange walls and floor.
    start: str = ""  # Each end is written as X,Y, or is empty to let the reader find it.
    goal: str = ""
    in_pixels: bool = False  # Whether a picture's ends are pixels, even if they could be cells.
    strokes: tuple[BrushStroke, ...] = ()


@dataclass(frozen=True)
class Source:
    """Where a maze lies in its file, so that the page can draw the maze over the file.

    Lengths are in pixels for a picture, and in symbols for a text.
    """

    size: Point
    origin: Point = (0, 0)  # The top left corner of the first cell.
    pitch: Point = (1, 1)  # The distance from one cell to the next, across and down.
    rows: Sequence[Sequence[str]] = ()  # The symbols, if it is text that is small enough to show.
    left_out: Sequence[Line] = ()  # The lines of a text that are no part of the maze.

    def place_of(self, point: Point) -> Point:
        """Convert a point of the maze's grid to a place in the file."""
        (x, y), (left, top), (across, down) = point, self.origin, self.pitch
        return left + x * across, top + y * down

    def position_at(self, place: Point) -> tuple[int, int]:
        """Return the column and row at a place in the file. They may lie outside the maze."""
        (x, y), (left, top), (across, down) = place, self.origin, self.pitch
        return int((x - left) // across), int((y - top) // down)


@dataclass
class Reading:
    """A maze that was read from a file."""

    maze: Maze
    notes: list[str] = field(default_factory=list)  # How the file was understood.
    source: Source | None = None  # None if the file needed no interpreting.
    # A reason to distrust the reading. The page then shows the maze, but does not solve it.
    doubt: Doubt | None = None

    @property
    def account(self) -> str:
        """A sentence that tells the user how the file was understood."""
        unit = "cells" if self.maze.solid is None else "tiles"
        size = text(f"read.{unit}", width=self.maze.grid.width, height=self.maze.grid.height)
        return text("read.account", parts=listed([size, *self.notes]))


class Overlay(NamedTuple):
    """A transparent PNG, and the rectangle of the file that it covers."""

    png: bytes
    origin: Point
    size: Point


@dataclass
class Tracing:
    """A route through a picture that has no square grid. All points are in pixels."""

    source: Source
    ends: dict[str, Point]  # The `start` and the `goal`. With a doubt, either may be missing.
    corridor: float  # The usual width of a corridor.
    route: list[Point] = field(default_factory=list)  # Empty if there is a doubt.
    notes: list[str] = field(default_factory=list)
    doubt: Doubt | None = None
    trouble: Point | None = None  # The place that the doubt is about, if it has one.
    walls: Overlay | None = None  # What was taken for walls.

    @property
    def account(self) -> str:
        return text("read.account", parts=listed([text("read.traced"), *self.notes]))


Found = TypeVar("Found", bound=Reading | Tracing)


def refuse_if_doubtful(found: Found) -> Found:
    """Return the reading, or raise InputError if there is a reason to distrust it."""
    if not found.doubt:
        return found
    reason = found.doubt.sentence
    if isinstance(found, Tracing) and found.trouble:
        x, y = map(int, found.trouble)
        reason = text("read.trouble_at", reason=reason, x=x, y=y)
    raise InputError("error.doubt", reason=reason)
