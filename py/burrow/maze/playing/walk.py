"""The rules of walking a maze. A walk is its maze and its moves."""

import copy
from typing import Literal, Self

from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.maze.playing.rules import Rules

STRIKES = 3
BUMP, UNDO = "x", "u"

_WIDEST_TURN = 65  # Degrees. Lets four arrow keys steer among hexagons, triangles and rings.


class Walk:
    def __init__(self, maze: Maze, *, three_strikes: bool = False) -> None:
        self.maze, self.rules = maze, Rules(maze)
        self.three_strikes = three_strikes
        self.states = [self.rules.start]  # One more for each move that was not undone.
        self.trail = [maze.start]  # Like a thread: going back winds it in.
        self.passed = [maze.start]  # Every cell, also those slid over.
        self.bumps = 0
        self.record = ""  # For each move the digit of the side gone through; or BUMP or UNDO.

    @property
    def state(self) -> int:
        return self.states[-1]

    @property
    def cell(self) -> int:
        return self.rules.cell(self.state)

    @property
    def moves(self) -> int:
        return len(self.states) - 1

    @property
    def ways(self) -> list[int]:
        return self.rules.ways(self.state)

    @property
    def result(self) -> Literal["playing", "won", "lost"]:
        if self.rules.is_home(self.state):
            return "won"
        return "lost" if self.three_strikes and self.bumps >= STRIKES else "playing"

    def go(self, target: int | None) -> bool:
        """Step to `target`, or bump into a wall if it is not one of the ways."""
        if self.result != "playing":
            return False
        if target is None or target not in self.ways:
            self.bumps += 1
            self.record += BUMP
            return False
        self.record += str(self.maze.grid.side(self.cell, target))
        passed = self.rules.follow(self.state, target)
        self.passed += map(self.rules.cell, passed)
        self.states.append(passed[-1])
        self._spin_thread()
        return True

    def undo(self) -> None:
        if self.moves and self.result == "playing":
            self.record += UNDO
            self.states.pop()
            self._spin_thread()

    def replay(self, record: str) -> None:
        """A move that does not fit this maze becomes a bump, so the records then differ."""
        for move in record:
            around = self.maze.grid.around(self.cell)
            if move == UNDO:
                self.undo()
            else:
                self.go(None if move == BUMP or int(move) >= len(around) else around[int(move)])

    def branch(self) -> Self:
        """A walk that goes on from here, to try moves on. Its record holds only those."""
        twin = copy.copy(self)
        twin.states, twin.trail, twin.passed, twin.record = [self.state], self.trail[-2:], [], ""
        return twin

    def exit_towards(self, heading: Point) -> int | None:
        """The way that lies most nearly there; of two alike, the one that is not back."""
        grid, back = self.maze.grid, self.trail[-2:-1]
        choices = [
            (grid.turn_to(self.cell, grid.side(self.cell, near), heading), near in back, near)
            for near in self.ways
        ]
        return min(choices)[-1] if choices and min(choices)[0] <= _WIDEST_TURN else None

    def run(self, target: int | None) -> None:
        """Go to `target`, and on along the corridor until there is a choice or no way on."""
        first = behind = self.cell
        while self.go(target) and first != self.cell == target:
            onward = [near for near in self.maze.exits(self.cell) if near != behind]
            if len(onward) != 1 or onward[0] not in self.ways or self._is_icy(onward[0]):
                return
            behind, target = self.cell, onward[0]

    def way_to(self, target: int, reach: int) -> list[int]:
        """The steps to a cell that is at most `reach` moves away; none if it is farther.

        A slide or a tunnel may only end the way, or one tap would solve an icy puzzle.
        """
        ways: dict[int, list[int]] = {self.state: []}
        for _ in range(0 if target == self.cell else reach):
            for state, way in list(ways.items()):
                for near in self.rules.ways(state):
                    passed = self.rules.follow(state, near)
                    if target in map(self.rules.cell, passed):
                        return [*way, near]
                    if len(passed) == 1 and near not in self.maze.features.ice:
                        ways.setdefault(passed[0], [*way, near])
        return []

    def _is_icy(self, ahead: int) -> bool:
        """A run neither turns on ice nor goes onto it unasked."""
        return bool({self.cell, ahead} & self.maze.features.ice)

    def _spin_thread(self) -> None:
        if self.trail[-2:-1] == [self.cell]:
            self.trail.pop()
        else:
            self.trail.append(self.cell)
