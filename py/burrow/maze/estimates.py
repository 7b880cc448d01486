"""The built-in heuristic for a maze with rules: a lower bound on the moves that still win.

It counts moves on an easier board, with no walls and no pieces in the way. There a move on ice may
end anywhere along its line, and the two mouths of a tunnel are one place. Each real move is also
a move on that board, so the count is never too high, and one move lowers it by at most one.
"""

from collections import deque
from collections.abc import Iterator
from math import inf

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.state import State


class Estimates:
    def __init__(self, maze: Maze) -> None:
        self._grid, self._ice = maze.grid, maze.features.ice
        self._far_mouths = maze.features.far_mouths
        self._to_goal = self._moves_from(*maze.goals)
        self._by_treat: dict[int, list[float]] = {}
        for treat in maze.features.treats:
            # One slide can both pick up a treat and go on from it, which saves a move.
            onward = self._to_goal[treat] - (treat in self._ice)
            self._by_treat[treat] = [moves + onward for moves in self._moves_from(treat)]

    def fewest_moves_left(self, state: State) -> float:
        """The moves to a goal, by way of whichever treat makes them most."""
        detours = [self._by_treat[treat][state.cell] for treat in state.of("treats_left")]
        return max([self._to_goal[state.cell], *detours])

    def _moves_from(self, *sources: int) -> list[float]:
        moves = [inf] * self._grid.size
        queue = deque((source, 0) for source in sources)
        while queue:
            cell, count = queue.popleft()
            if moves[cell] == inf:
                moves[cell] = count
                queue.extend((near, count + 1) for near in self._one_move_from(cell))
                if cell in self._far_mouths:
                    queue.appendleft((self._far_mouths[cell], count))
        return moves

    def _one_move_from(self, cell: int) -> Iterator[int]:
        for side, near in enumerate(self._grid.around(cell)):
            while near != NOWHERE:
                yield near
                near = self._grid.around(near)[side] if near in self._ice else NOWHERE
