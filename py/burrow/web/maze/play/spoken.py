"""A maze in words, for screen readers. Each direction is that of the key that goes there."""

import math
from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise

from burrow.maze.grids.grid import Point, bearing
from burrow.maze.maze import Maze
from burrow.maze.mechanics.mechanic import Piece
from burrow.maze.playing.walk import BUMP, Walk
from burrow.messages import listed, text

_DIRECTIONS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")
# These lie flat and are in nobody's way, so they go unsaid.
_UNSAID = ("open-door", "filled-hole", "idle")


def _name_of(piece: Piece) -> str:
    if piece.sprite.startswith("tunnel"):
        return text("piece.tunnel", number=piece.sprite[-1])
    return text(f"piece.{piece.sprite.removeprefix('thrown-')}")


class Narrator:
    def __init__(self, maze: Maze, is_turned: bool) -> None:
        self._maze, self._grid, self._is_turned = maze, maze.grid, is_turned

    def position(self, walk: Walk) -> str:
        if walk.result != "playing":
            return ""  # The status line tells the result.
        maze, centre, pieces = self._maze, self._grid.centre, walk.problem.pieces(walk.state)
        here = centre(walk.cell)
        parts = [text("spoken.wall")] if walk.record.endswith(BUMP) else []
        parts.append(self.cell(walk.cell, pieces))
        wanted = [piece for piece in pieces if piece.sprite.startswith(("treat", "key"))]
        for piece in sorted(wanted, key=lambda piece: math.dist(here, centre(piece.cell)))[:1]:
            direction = self._direction(here, centre(piece.cell))
            parts.append(text("spoken.nearest", name=_name_of(piece), direction=direction))
        parts += [f"{_name_of(p)}: {self._place(p.cell)}." for p in pieces if p.sprite == "fox"]
        return " ".join(
            [*parts, text("spoken.home", direction=self._direction(here, centre(maze.goal)))]
        )

    def cell(self, here: int, pieces: Sequence[Piece]) -> str:
        exits = listed(self._exit(here, near, pieces) for near in self._maze.exits(here))
        key = "spoken.open" if exits else "spoken.shut"
        return text(key, place=self._place(here), directions=exits)

    def cursor(self, here: int, pieces: Sequence[Piece]) -> str:
        """The level maker's cursor can be on any cell, so this also says what lies there."""
        what = (
            self._lying_on(here, pieces) if self._maze.is_floor(here) else text("action.stamp_wall")
        )
        return f"{what}. {self.cell(here, pieces)}" if what else self.cell(here, pieces)

    def _lying_on(self, cell: int, pieces: Sequence[Piece]) -> str:
        names = [_name_of(p) for p in pieces if p.cell == cell and not p.sprite.startswith(_UNSAID)]
        return listed(names) or (text("feature.ice") if cell in self._maze.features.ice else "")

    def _place(self, here: int) -> str:
        rows = self._grid.rows
        row = bisect_right(rows, here, key=lambda row: row.start)
        column = here - rows[row - 1].start + 1
        row, column = (column, row) if self._is_turned else (row, column)
        key = "spoken.ring" if self._grid.name == "circle" else "spoken.place"
        return text(key, row=row, column=column)

    def way(self, cells: Sequence[int]) -> str:
        return text("spoken.way", directions=listed(self._move(*move) for move in pairwise(cells)))

    def _exit(self, here: int, near: int, pieces: Sequence[Piece]) -> str:
        what = self._lying_on(near, pieces)
        if not what and self._grid.bridge_between(here, near) is not None:
            what = text("thing.under_bridge")
        direction = self._towards(here, near)
        return text("spoken.exit", direction=direction, name=what) if what else direction

    def _move(self, here: int, ahead: int) -> str:
        """The direction of a move: to a neighbour, into a tunnel, or straight on over ice."""
        return self._towards(here, self._maze.features.far_mouths.get(ahead, ahead))

    def _towards(self, here: int, ahead: int) -> str:
        grid = self._grid
        if ahead not in grid.neighbours(here):
            return self._direction(grid.centre(here), grid.centre(ahead))
        return self._direction(grid.centre(here), grid.midpoint(here, grid.side(here, ahead)))

    def _direction(self, origin: Point, target: Point) -> str:
        degrees = bearing(origin, target)
        degrees = 90 - degrees if self._is_turned else degrees
        return text(f"direction.{_DIRECTIONS[round(degrees / 45) % 8]}")
