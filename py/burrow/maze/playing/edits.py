"""Changes made by hand to a maze, small enough to travel in its link."""

import re
from dataclasses import dataclass
from typing import Self

from burrow.maze.maze import MOST_MUDDY_CELLS, Maze
from burrow.messages import InputError
from burrow.query import Query, whole_number

_SIDES = 8  # A wall's number is its lower cell times this, plus the side.
_LAST_CELL = 99_999_999


@dataclass(frozen=True)
class Edits:
    flipped: frozenset[int] = frozenset()  # Walls that were drawn or erased; or else tiles.
    start: int | None = None
    goal: int | None = None
    mud: frozenset[int] = frozenset()  # Cells where it was painted, or wiped away.

    def __bool__(self) -> bool:
        return self != Edits()

    def applied_to(self, original: Maze) -> Maze:
        maze = original.copy()
        if original.solid is None:
            self._flip_walls(maze)
        elif self.flipped:
            self._flip_tiles(maze, bytearray(original.solid))
        if self.mud and not (takes_mud(maze) and max(self.mud) < maze.grid.size):
            raise InputError("error.edits")
        maze.terrain = frozenset(filter(maze.is_floor, original.terrain ^ self.mud))
        maze.start = original.start if self.start is None else self.start
        maze.goals = original.goals if self.goal is None else (self.goal,)
        ends = (maze.start, *maze.goals)
        if not all(map(maze.is_floor, ends)):
            raise InputError("error.edits")
        maze.gaps = tuple(door for door in maze.gaps if door[0] in ends)
        return maze

    def _flip_walls(self, maze: Maze) -> None:
        grid = maze.grid
        for wall in self.flipped:
            cell, side = divmod(wall, _SIDES)
            if cell >= grid.size or not grid.inner_sides[cell] >> side & 1:
                raise InputError("error.edits")
            change = maze.build if maze.passages[cell] >> side & 1 else maze.carve
            change(cell, grid.around(cell)[side])

    def _flip_tiles(self, maze: Maze, solid: bytearray) -> None:
        if max(self.flipped) >= len(solid):
            raise InputError("error.edits")
        for cell in self.flipped:
            solid[cell] ^= 1
        maze.lay_tiles(bytes(solid))

    @classmethod
    def from_query(cls, query: Query) -> Self:
        start, goal = (
            whole_number(end, query[end], 0, _LAST_CELL) if end in query else None
            for end in ("start", "goal")
        )
        return cls(_numbers(query.get("flip", "")), start, goal, _numbers(query.get("mud", "")))

    def to_query(self) -> dict[str, str]:
        flipped, mud = (".".join(f"{n:x}" for n in sorted(s)) for s in (self.flipped, self.mud))
        values = {
            "start": self.start,
            "goal": self.goal,
            "flip": flipped or None,
            "mud": mud or None,
        }
        return {name: str(value) for name, value in values.items() if value is not None}


def _numbers(written: str) -> frozenset[int]:
    if not re.fullmatch(r"([0-9a-f]{1,8}(\.[0-9a-f]{1,8})*)?", written):
        raise InputError("error.edits")
    return frozenset(int(number, 16) for number in written.split(".") if number)


def takes_mud(maze: Maze) -> bool:
    return maze.grid.size <= MOST_MUDDY_CELLS and not maze.features


def wall_number(maze: Maze, cell: int, neighbour: int) -> int:
    low, high = sorted((cell, neighbour))
    return low * _SIDES + maze.grid.side(low, high)
