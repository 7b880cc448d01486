"""Count the states that a learner's solver really expands, whatever steps it chooses to yield.

A state is expanded when the solver asks where it leads. While an `ExpansionCounter` is installed,
the methods that answer that question are wrapped, so that each call is counted.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from types import FrameType
from typing import Any

from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.space import Space
from burrow.maze.state import State

_EXPANDING_METHODS = ((Maze, "exits"), (Problem, "onward"), (Problem, "follow"))
# These modules do a whole search. `solvers.search` is left out, as its caller chooses the order.
_OWN_SEARCHES = ("burrow.maze.solvers", "burrow.maze.distances", "burrow.maze.playing")
_SEARCH_HELPERS = "burrow.maze.solvers.search"


class ExpansionCounter:
    def __init__(self, space: Space) -> None:
        self.expanded: dict[State | int, None] = {}  # A set that keeps its order.
        self.has_borrowed = False  # The program has let one of Burrow's own searches do its work.
        self.has_used_estimates = False  # It has asked for Burrow's own heuristic.
        self._space, self._is_counting = space, False

    @property
    def numbers(self) -> list[int]:
        """The numbers of what was expanded, less any states that the program has made up."""
        space = self._space
        return [
            each if isinstance(each, int) else space.number(each)
            for each in self.expanded
            if isinstance(each, int) or space.has_met(each)
        ]

    @contextmanager
    def installed(self) -> Iterator[None]:
        originals = [(kind, name, getattr(kind, name)) for kind, name in _EXPANDING_METHODS]
        for kind, name, original in originals:
            setattr(kind, name, self._counted(original))
        originals.append((Problem, "fewest_moves_left", estimate := Problem.fewest_moves_left))

        def estimating(problem: Problem, state: State) -> float:
            self.has_used_estimates = True
            return estimate(problem, state)

        Problem.fewest_moves_left = estimating  # type: ignore[method-assign, assignment]
        try:
            yield
        finally:
            for kind, name, original in originals:
                setattr(kind, name, original)

    def call(self, function: Callable[..., Any], *arguments: object) -> Any:
        """Call the learner's code. What Burrow asks between such calls does not count."""
        self._is_counting = True
        try:
            return function(*arguments)
        finally:
            self._is_counting = False

    def _counted(self, original: Callable[..., Any]) -> Callable[..., Any]:
        def method(owner: Any, *arguments: Any, **named: Any) -> Any:
            if not self._is_counting:
                return original(owner, *arguments, **named)
            self._is_counting = False  # These methods call each other, which must not count.
            try:
                answer = original(owner, *arguments, **named)
                self._note((*arguments, *named.values())[0])
            finally:
                self._is_counting = True
            self.has_borrowed = self.has_borrowed or _is_borrowed(sys._getframe(1))
            return answer

        return method

    def _note(self, asked: Any) -> None:
        space = self._space
        if not space.has_rules:
            cell = asked.cell if isinstance(asked, State) else int(asked)
            if cell < space.maze.grid.size:  # The program may have made a larger maze of its own.
                self.expanded[cell] = None
        elif isinstance(asked, State):  # With rules, looking at the walls alone expands no state.
            self.expanded[asked] = None
            if space.has_met(asked):
                space.exits(space.number(asked))


def _is_borrowed(frame: FrameType | None) -> bool:
    """Tell whether the learner's code has led to this frame by way of one of Burrow's searches."""
    is_in_search = False
    while frame and (module := frame.f_globals.get("__name__", "")).startswith("burrow."):
        if module == __name__:  # Burrow began this search itself, to try a learner's heuristic.
            return False
        is_in_search |= module.startswith(_OWN_SEARCHES) and module != _SEARCH_HELPERS
        frame = frame.f_back
    return is_in_search
