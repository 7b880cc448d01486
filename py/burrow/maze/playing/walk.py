"""The rules of walking a maze. A walk is its maze and its moves."""

import copy
from typing import Literal, Self

from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze

STRIKES = 3
BUMP = "x"

_WIDEST_TURN = 65  # Degrees. Lets four arrow keys steer among hexagons, triangles and rings.


class Walk:
    def __init__(self, maze: Maze, *, three_strikes: bool = False) -> None:
        self.maze = maze
        self.three_strikes = three_strikes
        self.cell = maze.start
        self.trail = [maze.start]  # Like a thread: going back winds it in.
        self.moves = 0
        self.bumps = 0
        self.record = ""  # For each move the digit of the side gone through, or BUMP.

    @property
    def result(self) -> Literal["playing", "won", "lost"]:
        if self.cell in self.maze.goals:
            return "won"
        return "lost" if self.three_strikes and self.bumps >= STRIKES else "playing"

    def go(self, target: int | None) -> bool:
        """Move to `target`, or bump into a wall if it is not one move away."""
        if self.result != "playing":
            return False
        if target is None or target not in self.maze.exits(self.cell):
            self.bumps += 1
            self.record += BUMP
            return False
        self.record += str(self.maze.grid.side(self.cell, target))
        self.moves += 1
        self.cell = target
        if self.trail[-2:-1] == [target]:
            self.trail.pop()
        else:
            self.trail.append(target)
        return True

    def replay(self, record: str) -> None:
        """A move that does not fit this maze becomes a bump, so the records then differ."""
        for move in record:
            around = self.maze.grid.around(self.cell)
            self.go(None if move == BUMP or int(move) >= len(around) else around[int(move)])

    def branch(self) -> Self:
        """A walk that goes on from here, to try moves on. Its record holds only those."""
        twin = copy.copy(self)
        twin.trail, twin.record = self.trail[-2:], ""
        return twin

    def exit_towards(self, heading: Point) -> int | None:
        """The exit that lies most nearly that way; of two alike, the one that is not back."""
        grid, back = self.maze.grid, self.trail[-2:-1]
        choices = [
            (grid.turn_to(self.cell, grid.side(self.cell, near), heading), near in back, near)
            for near in self.maze.exits(self.cell)
        ]
        return min(choices)[-1] if choices and min(choices)[0] <= _WIDEST_TURN else None

    def run(self, target: int | None) -> None:
        """Go to `target`, and on along the corridor until there is a choice or no way on."""
        first = behind = self.cell
        while self.go(target) and self.cell != first:
            onward = [near for near in self.maze.exits(self.cell) if near != behind]
            if len(onward) != 1:
                return
            behind, target = self.cell, onward[0]

    def way_to(self, target: int, reach: int) -> list[int]:
        """The moves to a cell that is at most `reach` moves away; none if it is farther."""
        ways: dict[int, list[int]] = {self.cell: []}
        for _ in range(reach):
            for cell, way in list(ways.items()):
                for near in self.maze.exits(cell):
                    ways.setdefault(near, [*way, near])
        return ways.get(target, [])
