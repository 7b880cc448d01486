"""A player's walk through a maze: the moves made so far, and how input becomes moves."""

import copy
from typing import Literal, Self

from burrow.maze.grids.grid import Point
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.state import State

STRIKES = 3  # With the rule Three strikes, this many bumps into walls lose the game.
BUMP, UNDO = "x", "u"

# An arrow key takes an exit up to this many degrees off its direction. That lets four keys steer
# among hexagons, triangles and rings.
_WIDEST_TURN = 65


class Walk:
    def __init__(self, maze: Maze, *, three_strikes: bool = False) -> None:
        self.maze, self.problem = maze, Problem(maze)
        self.three_strikes = three_strikes
        # The start, and the state after each move that was not undone.
        self.states = [self.problem.start]
        self.trail = [maze.start]  # The line drawn behind the player. Going back shortens it.
        self.passed = [self.problem.start]  # Every state passed through, as on ice, even if undone.
        self.bumps = 0
        self.record = ""  # A character for each move: the side's digit, BUMP or UNDO.

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def cell(self) -> int:
        return self.state.cell

    @property
    def moves(self) -> int:
        return len(self.states) - 1

    @property
    def ways(self) -> list[int]:
        return self.problem.ways(self.state)

    @property
    def result(self) -> Literal["playing", "won", "lost"]:
        if self.problem.is_goal(self.state):
            return "won"
        return "lost" if self.three_strikes and self.bumps >= STRIKES else "playing"

    def go(self, target: int | None) -> bool:
        """Step to `target` and return True, or count a bump if that move is not allowed."""
        if self.result != "playing":
            return False
        is_exit = target in self.maze.exits(self.cell)
        if target is None or not (is_exit and (passed := self.problem.follow(self.state, target))):
            self.bumps += 1
            self.record += BUMP
            return False
        self.record += str(self.maze.grid.side(self.cell, target))
        self.passed += passed
        self.states.append(passed[-1])
        self._update_trail()
        return True

    def undo(self) -> None:
        if self.moves and self.result == "playing":
            self.record += UNDO
            self.states.pop()
            self._update_trail()

    def replay(self, record: str) -> None:
        """Make the moves of a record again.

        A move that does not fit this maze becomes a bump, so `self.record` then differs from
        `record`.
        """
        for move in record:
            around = self.maze.grid.around(self.cell)
            if move == UNDO:
                self.undo()
            else:
                self.go(None if move == BUMP or int(move) >= len(around) else around[int(move)])

    def branch(self) -> Self:
        """Return a copy for trying out moves. Its record holds only the moves made on the copy."""
        branched = copy.copy(self)
        branched.states, branched.trail, branched.passed, branched.record = (
            [self.state],
            self.trail[-2:],
            [],
            "",
        )
        return branched

    def exit_towards(self, heading: Point) -> int | None:
        """Return the exit that lies most nearly in a direction, or None if none is close to it.

        Of two that are equally close, the one that does not lead back is taken.
        """
        grid, back = self.maze.grid, self.trail[-2:-1]
        choices = [
            (grid.turn_to(self.cell, grid.side(self.cell, near), heading), near in back, near)
            for near in self.ways
        ]
        return min(choices)[-1] if choices and min(choices)[0] <= _WIDEST_TURN else None

    def run(self, target: int | None) -> None:
        """Go to `target`, and on along the corridor until there is a choice or no way on."""
        first = behind = self.cell
        while self.go(target) and first != self.cell == target and not self._takes_single_steps:
            onward = [near for near in self.maze.exits(self.cell) if near != behind]
            if len(onward) != 1 or onward[0] not in self.ways or self._is_icy(onward[0]):
                return
            behind, target = self.cell, onward[0]

    def way_to(self, target: int, reach: int) -> list[int]:
        """Return the moves to a cell, or an empty list if it is more than `reach` moves away.

        Only the last move may slide, use a tunnel or change the board.
        Otherwise one tap could solve a puzzle.
        """
        ways: dict[State, list[int]] = {self.state: []}
        for _ in range(0 if target == self.cell else reach):
            for state, way in list(ways.items()):
                for near in self.problem.ways(state):
                    passed = self.problem.follow(state, near)
                    if any(each.cell == target for each in passed):
                        return [*way, near]
                    is_quiet = passed[0].facts == state.facts or not self._takes_single_steps
                    if len(passed) == 1 and near not in self.maze.features.ice and is_quiet:
                        ways.setdefault(passed[0], [*way, near])
        return []

    @property
    def _takes_single_steps(self) -> bool:
        """Where the board changes, the player must choose each step that changes it."""
        return self.maze.features.changes_board

    def _is_icy(self, ahead: int) -> bool:
        """Tell whether this cell or the next is ice.

        `run` stops there and lets the player choose.
        """
        return bool({self.cell, ahead} & self.maze.features.ice)

    def _update_trail(self) -> None:
        if self.trail[-2:-1] == [self.cell]:
            self.trail.pop()
        else:
            self.trail.append(self.cell)
