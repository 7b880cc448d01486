"""Finding the solver or generator in a learner's program."""

import inspect
import reprlib
from collections.abc import Callable
from dataclasses import dataclass
from math import isnan
from numbers import Real
from typing import Any, Literal

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.solvers.a_star import a_star
from burrow.maze.state import State
from burrow.messages import text
from burrow.sandbox.program import MODULE_NAME, run_file

_DENSITY = 0.4  # Passed to a generator that has a third parameter, as `scatter` does.


class FaultError(Exception):
    """The algorithm broke a rule. `place` is the number of the cell or state, if that is known."""

    def __init__(self, message: str, place: int | None = None) -> None:
        super().__init__(message)
        self.place = place


@dataclass(frozen=True)
class Algorithm:
    function: Callable[..., Any]
    kind: Literal["solve", "generate", "heuristic"]

    @property
    def is_solver(self) -> bool:
        return self.kind != "generate"

    def call(self, maze: Maze, seed: int) -> Any:
        parameters = list(inspect.signature(self.function).parameters)
        if self.kind == "heuristic":
            problem = Problem(maze)
            return a_star(problem, lambda state: self.estimate(state, problem))
        if self.kind == "solve":
            return self.function(Problem(maze) if parameters[:1] == ["problem"] else maze)
        return self.function(maze.grid, Dice(seed), *[_DENSITY] * (len(parameters) == 3))

    def estimate(self, state: State, problem: Problem) -> float:
        value = self.function(state, problem)
        if not isinstance(value, Real) or isnan(value):
            words = text("code.bad_estimate", state=state.in_words(), value=reprlib.repr(value))
            raise FaultError(words)
        return float(value)


def load(code: str, seed: int) -> Algorithm:
    """Run the program, and take its `solve`, its `generate` or else its `heuristic`.

    If it has neither of the first two, a function with the parameters of one will do.
    """
    names = run_file(code, seed)

    def own(name: str) -> bool:
        is_imported = getattr(names.get(name), "__module__", "") not in (MODULE_NAME, None)
        return callable(names.get(name)) and not is_imported

    if own("solve"):
        return Algorithm(names["solve"], "solve")
    if own("generate"):
        return Algorithm(names["generate"], "generate")
    if own("heuristic") and list(inspect.signature(names["heuristic"]).parameters)[1:2] == [
        "problem"
    ]:
        return Algorithm(names["heuristic"], "heuristic")
    for function in reversed(names.values()):
        if inspect.isfunction(function) and function.__module__ == MODULE_NAME:
            parameters = list(inspect.signature(function).parameters)
            if parameters in (["maze"], ["problem"]) or parameters[:2] == ["grid", "dice"]:
                return Algorithm(function, "generate" if parameters[1:] else "solve")
    raise FaultError(text("code.no_function"))
