"""Give numbers to the states that a search meets, so that its steps can be stored compactly."""

from typing import Any

from burrow.maze.maze import Maze
from burrow.maze.mechanics import MOST_STATES
from burrow.maze.problem import Problem
from burrow.maze.state import State
from burrow.maze.steps import Solution, Steps
from burrow.messages import InputError

# A few boulders have millions of states, so there a search gives up sooner.
_MOST_CHANGING_STATES = 40_000

GAVE_UP = Solution(None, "gave_up")


class TooManyStatesError(InputError):
    """A search has met its limit of states."""


def most_states(maze: Maze) -> int:
    return (
        _MOST_CHANGING_STATES if maze.features.changes_board else max(MOST_STATES, maze.grid.size)
    )


class Space:
    """The numbers below the grid's size stand for cells, and the higher ones for states.

    States are numbered in the order in which they are met, so two spaces that meet the same states
    in the same order agree. In a maze without rules, the number of a state is its cell.
    """

    def __init__(self, maze: Maze) -> None:
        self.maze, self.problem, self.has_rules = maze, Problem(maze), bool(maze.features.rules)
        self.expanded: dict[int, list[int]] = {}  # What `exits` has given for each state, in order.
        self._first = maze.grid.size
        self._states: list[State] = []
        self._numbers: dict[State, int] = {}
        self.start = self.number(self.problem.start)

    def number(self, state: State) -> int:
        if not self.has_rules:
            return state.cell
        if state not in self._numbers:
            self._numbers[state] = self._first + len(self._states)
            self._states.append(state)
        return self._numbers[state]

    def has_met(self, state: State) -> bool:
        return state in self._numbers

    def state(self, number: int) -> State | None:
        """Return None for a cell, or for a number that no state has yet."""
        index = number - self._first
        return self._states[index] if 0 <= index < len(self._states) else None

    def cell(self, number: int) -> int:
        return state.cell if (state := self.state(number)) else number

    def exits(self, number: int) -> list[int]:
        """Return the numbers of the states, or of the cells, that are one move away."""
        if (state := self.state(number)) is None:
            return self.maze.exits(number)
        if number not in self.expanded:
            self.expanded[number] = [self.number(ahead) for ahead in self.problem.onward(state)]
        return self.expanded[number]

    def numbered(self, steps: Steps[Solution]) -> Steps[Solution]:
        """Pass on a search over states, with numbers in its steps and cells in its route."""
        # The space outlasts this search, so the search counts the states that it meets itself.
        limit, met = most_states(self.maze), set[int]()
        try:
            while len(met) <= limit:
                step: Any = next(steps)
                action, origin, state = step
                met.add(number := self.number(state))
                yield action, self.number(origin), number
        except StopIteration as end:
            route, verdict = end.value
            return Solution(route and [state.cell for state in route], verdict)
        return GAVE_UP

    def as_cells(self, steps: Steps[Solution]) -> Steps[Solution]:
        """Pass on numbered steps, with the cell of each state in place of its number."""
        try:
            while True:
                action, origin, number = next(steps)
                yield action, self.cell(origin), self.cell(number)
        except StopIteration as end:
            solution: Solution = end.value
            return solution
