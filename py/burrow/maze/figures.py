"""Count a maze's cells, dead ends and junctions, and measure the way home from everywhere."""

from dataclasses import dataclass

from burrow.maze.distances import UNREACHED, distances_from
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import explore, moves_home
from burrow.maze.problem import Problem
from burrow.maze.space import most_states
from burrow.maze.state import State
from burrow.maze.steps import Steps

# A table for `bytes.translate`, from a cell's open sides to the number of its exits.
_EXITS = bytes(sides.bit_count() for sides in range(256))


@dataclass(frozen=True)
class Figures:
    cells: int
    dead_ends: int  # Cells with one exit.
    junctions: int  # Cells with three or more exits.
    start: State
    to_goal: list[int]  # The moves left, by a state's number.
    # The number of each state. Without features that is its cell, and this is empty.
    numbers: dict[State, int]
    is_whole: bool  # False if there were too many states to look at all of them.

    @property
    def moves(self) -> int | None:
        """The length of the shortest route, or None if none was found."""
        return self.moves_left(self.start)

    def moves_left(self, state: State) -> int | None:
        number = self.numbers.get(state) if self.numbers else state.cell
        return None if number is None or self.to_goal[number] == UNREACHED else self.to_goal[number]

    def is_trap(self, state: State) -> bool:
        """Tell whether the maze has a route, but is known to have none from this state."""
        return self.is_whole and self.moves is not None and self.moves_left(state) is None

    def state_closer(self, problem: Problem, state: State) -> State:
        """Return the next state on a shortest route. There must be one."""
        left = self.moves_left(state) or 0
        return next(ahead for ahead in problem.onward(state) if self.moves_left(ahead) == left - 1)


def measure(maze: Maze) -> Steps[Figures]:
    problem, exits = Problem(maze), maze.passages.translate(_EXITS)
    junctions = len(exits) - sum(exits.count(few) for few in range(3))
    counts = maze.floor_cells, exits.count(1), junctions
    if not maze.features:  # It may have a million cells, so it is spared a State for each.
        to_goal = yield from distances_from(maze, *maze.goals)
        return Figures(*counts, problem.start, to_goal, {}, is_whole=True)
    graph = yield from explore(problem, most_states(maze))
    to_goal = yield from moves_home(graph)
    return Figures(*counts, problem.start, to_goal, graph.numbers, graph.is_whole)
