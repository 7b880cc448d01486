"""Finding the solver or generator in a learner's program."""

import inspect
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.messages import text
from burrow.sandbox.program import MODULE_NAME, run_file

_DENSITY = 0.4  # Passed to a generator that has a third parameter, as `scatter` does.


class FaultError(Exception):
    """The algorithm broke a rule. `cell` is where it did so, if that is known."""

    def __init__(self, message: str, cell: int | None = None) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class Algorithm:
    function: Callable[..., Any]
    is_solver: bool

    def call(self, maze: Maze, seed: int) -> Any:
        if self.is_solver:
            return self.function(maze)
        extra = [_DENSITY] * (len(inspect.signature(self.function).parameters) == 3)
        return self.function(maze.grid, Dice(seed), *extra)


def load(code: str, seed: int) -> Algorithm:
    """Run the program, and take its `solve` or `generate`.

    If it has neither, take its last function with the parameters of a solver or a generator.
    """
    names = run_file(code, seed)
    for name in ("solve", "generate"):
        is_imported = getattr(names.get(name), "__module__", "") not in (MODULE_NAME, None)
        if callable(names.get(name)) and not is_imported:
            return Algorithm(names[name], is_solver=name == "solve")
    for function in reversed(names.values()):
        if inspect.isfunction(function) and function.__module__ == MODULE_NAME:
            parameters = list(inspect.signature(function).parameters)
            if parameters == ["maze"] or parameters[:2] == ["grid", "dice"]:
                return Algorithm(function, is_solver=parameters == ["maze"])
    raise FaultError(text("code.no_function"))
