"""What a reader gives, and the limits that all readers share."""

from dataclasses import dataclass, field

from burrow.maze.maze import Maze
from burrow.messages import InputError, listed, text

LARGEST_FILE = 32 * 2**20
LARGEST_SIDE = 2501  # In tiles, or in cells.
LARGEST_PICTURE = 25_000_000  # Pixels.
MOST_GOALS = 64

# In a PNG of ours. The last capital tells an editor to drop it once the picture is changed.
MAZE_CHUNK = b"buRW"


@dataclass(frozen=True)
class Choices:
    """What the user knows better than the reader."""

    wall: str = ""  # The symbols of walls. All others are then floor.
    swap: bool = False
    start: str = ""  # As X,Y.
    goal: str = ""


@dataclass
class Reading:
    maze: Maze
    notes: list[str] = field(default_factory=list)  # How the file was understood.

    @property
    def account(self) -> str:
        unit = "cells" if self.maze.solid is None else "tiles"
        size = text(f"read.{unit}", width=self.maze.grid.width, height=self.maze.grid.height)
        return text("read.account", parts=listed([size, *self.notes]))


def check_dimensions(width: int, height: int) -> None:
    if max(width, height) > LARGEST_SIDE:
        raise InputError("error.maze_too_large", width=width, height=height, high=LARGEST_SIDE)
    if width * height < 1:
        raise InputError("error.no_maze")


def check_picture(width: int, height: int) -> None:
    if width * height > LARGEST_PICTURE:
        high = LARGEST_PICTURE // 1_000_000
        raise InputError("error.picture_too_large", width=width, height=height, high=high)
