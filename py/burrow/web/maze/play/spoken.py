"""A maze in words, for screen readers. Each direction is that of the key that goes there."""

import math
from bisect import bisect_right
from collections.abc import Collection, Sequence
from itertools import pairwise

from burrow.maze.features import KEY_SHAPES
from burrow.maze.grids.grid import Point, bearing
from burrow.maze.maze import Maze
from burrow.maze.playing.walk import BUMP, Walk
from burrow.messages import listed, text

_DIRECTIONS = ("right", "down_right", "down", "down_left", "left", "up_left", "up", "up_right")


def name_of_feature(maze: Maze, cell: int) -> str:
    """The name of the item, door, tunnel or ice on a cell. Empty if there is none."""
    features = maze.features
    for places, shape in zip(features.keys, KEY_SHAPES, strict=False):
        if cell in places:
            return text(f"{'key' if cell == places[0] else 'door'}.{shape}")
    for number, mouths in enumerate(features.tunnels, 1):
        if cell in mouths:
            return text("thing.tunnel", number=number)
    if cell in features.treats:
        return text("thing.treat")
    return text("feature.ice") if cell in features.ice else ""


class Narrator:
    def __init__(self, maze: Maze, is_turned: bool) -> None:
        self._maze, self._grid, self._is_turned = maze, maze.grid, is_turned

    def position(self, walk: Walk) -> str:
        if walk.result != "playing":
            return ""  # The status line tells the result.
        maze, centre, held = self._maze, self._grid.centre, walk.rules.held(walk.state)
        here, wanted = centre(walk.cell), [c for c in maze.features.items if c not in held]
        parts = [text("spoken.wall")] if walk.record.endswith(BUMP) else []
        parts.append(self.cell(walk.cell, held))
        for cell in sorted(wanted, key=lambda cell: math.dist(here, centre(cell)))[:1]:
            direction = self._direction(here, centre(cell))
            parts.append(
                text("spoken.nearest", name=name_of_feature(maze, cell), direction=direction)
            )
        return " ".join(
            [*parts, text("spoken.home", direction=self._direction(here, centre(maze.goal)))]
        )

    def cell(self, here: int, held: Collection[int] = ()) -> str:
        rows = self._grid.rows
        row = bisect_right(rows, here, key=lambda row: row.start)
        column = here - rows[row - 1].start + 1
        row, column = (column, row) if self._is_turned else (row, column)
        key = "spoken.ring" if self._grid.name == "circle" else "spoken.place"
        place = text(key, row=row, column=column)
        exits = listed(self._exit(here, near, held) for near in self._maze.exits(here))
        return text("spoken.open" if exits else "spoken.shut", place=place, directions=exits)

    def way(self, cells: Sequence[int]) -> str:
        return text("spoken.way", directions=listed(self._move(*move) for move in pairwise(cells)))

    def _exit(self, here: int, near: int, held: Collection[int]) -> str:
        is_gone = near in held or any(
            key in held for key, door in self._maze.features.keys if door == near
        )
        what = "" if is_gone else name_of_feature(self._maze, near)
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
