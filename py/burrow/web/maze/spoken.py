"""A maze in words, for screen readers. Each direction is that of the key that goes there."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from burrow.maze.grids.grid import bearing
from burrow.maze.maze import Maze
from burrow.maze.playing.walk import BUMP, Walk
from burrow.messages import listed, text

_DIRECTIONS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")


def position(walk: Walk) -> str:
    if walk.result != "playing":
        return ""  # The status line tells the result.
    grid = walk.maze.grid
    home = _direction(bearing(grid.centre(walk.cell), grid.centre(walk.maze.goal)))
    bump = text("spoken.wall") if walk.record.endswith(BUMP) else ""
    return f"{bump} {cell(walk.maze, walk.cell)} {text('spoken.home', direction=home)}".strip()


def cell(maze: Maze, here: int) -> str:
    rows = maze.grid.rows
    row = bisect_right(rows, here, key=lambda row: row.start)
    key = "spoken.ring" if maze.grid.name == "circle" else "spoken.place"
    place = text(key, row=row, column=here - rows[row - 1].start + 1)
    exits = listed(_towards(maze, here, near) for near in maze.exits(here))
    return text("spoken.open" if exits else "spoken.shut", place=place, directions=exits)


def way(maze: Maze, cells: Sequence[int]) -> str:
    return text("spoken.way", directions=listed(_towards(maze, *move) for move in pairwise(cells)))


def _towards(maze: Maze, here: int, near: int) -> str:
    grid = maze.grid
    return _direction(bearing(grid.centre(here), grid.midpoint(here, grid.side(here, near))))


def _direction(degrees: float) -> str:
    return text(f"direction.{_DIRECTIONS[round(degrees / 45) % 8]}")
