"""The dialog in which a solver, or the field of a race, is chosen."""

from collections.abc import Callable
from typing import Any

from burrow.maze.solvers import SOLVERS
from burrow.messages import InputError, text
from burrow.web.dom import fill_form
from burrow.web.view import View

_FEWEST, _MOST = 2, 4
_USUAL_RACERS = ("breadth-first", "backtracking", "a-star", "right-hand")


class SolvePanel:
    def __init__(
        self, view: View[Any], solve: Callable[[list[str], bool], None], guests: tuple[str, ...]
    ) -> None:
        self._form, self._solve = view.find("#solver"), solve
        view.actions["solve"] = lambda: view.show_dialog("solving")
        view.forms |= {
            "watch": lambda values: solve([values["solver"]], True),
            "solve_now": lambda values: solve([values["solver"]], False),
            "race": self._race,
        }
        view.bind_preferences(self._form, {"solver": next(iter(SOLVERS))}, self._describe)
        fill_form(view.find("#racers"), dict.fromkeys((*guests, *_USUAL_RACERS)[:_MOST], "1"))
        self._describe()

    def _race(self, values: dict[str, str]) -> None:
        if not _FEWEST <= len(values) <= _MOST:
            raise InputError("error.racers", low=_FEWEST, high=_MOST, count=len(values))
        self._solve(list(values), True)

    def _describe(self) -> None:
        menu = self._form.elements.namedItem("solver")
        menu.value = menu.value or next(iter(SOLVERS))
        self._form.querySelector(".note").textContent = text(f"solver.{menu.value}.about")
