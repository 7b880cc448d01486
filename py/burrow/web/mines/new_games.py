"""Every way to ask for a new field: the button, the levels, the custom form and the switches."""

from dataclasses import replace
from datetime import date
from typing import TYPE_CHECKING

from burrow.dice import fresh_seed
from burrow.mines.settings import LEVELS, MinesSettings
from burrow.query import Query
from burrow.web.dom import Event, fill_form, form_values, listen
from burrow.web.preferences import Preferences

if TYPE_CHECKING:
    from burrow.web.mines.view import MinesView


def with_preferred_dealing(query: Query, preferences: Preferences) -> Query:
    """A link with a seed is one exact puzzle, whoever opens it; any other deals as preferred."""
    if "seed" in query:
        return query
    first = "safe" if preferences.is_on("safe_first") else "opening"
    return {"noguess": str(int(preferences.is_on("noguess"))), "first": first, **query}


class NewGames:
    def __init__(self, view: "MinesView") -> None:
        self._view = view
        view.actions |= {
            "options": self._show_options,
            "new_game": lambda: self._go(self._next()),
            "daily": lambda: self._go(MinesSettings.daily(date.today())),
        }
        view.forms["start"] = lambda values: view.shell.go(view.name, self._custom(values))
        listen(view.find("#level"), "change", self._on_level)
        listen(view.find("#dealing"), "change", self._on_dealing)

    def _next(self) -> MinesSettings:
        """Like the game on show, but with a new seed."""
        now = self._view.game.settings
        usual = self._view.parse({})
        no_guess = usual.no_guess or (now.no_guess and now.start is None)
        first = "safe" if "safe" in (usual.first, now.first) else "opening"
        return MinesSettings(now.width, now.height, now.mines, fresh_seed(), no_guess, first)

    def _go(self, settings: MinesSettings) -> None:
        self._view.shell.go(self._view.name, settings.to_query())

    def _custom(self, values: dict[str, str]) -> Query:
        dealing = self._next().to_query()
        return {name: dealing[name] for name in ("noguess", "first") if name in dealing} | values

    def _on_level(self, event: Event) -> None:
        if event.target.value in LEVELS:
            width, height, mines = LEVELS[event.target.value]
            self._go(replace(self._next(), width=width, height=height, mines=mines))
        else:
            event.target.value = self._view.game.settings.level
            self._show_options()
            self._view.find("#f-width").focus()

    def _on_dealing(self, event: Event) -> None:
        values = form_values(event.currentTarget)
        for name in ("noguess", "safe_first"):
            self._view.shell.preferences.set(name, values.get(name, "0"))
        first = "safe" if "safe_first" in values else "opening"
        self._go(replace(self._next(), no_guess="noguess" in values, first=first))

    def _show_options(self) -> None:
        view, now = self._view, self._view.game.settings
        sizes = {"width": now.width, "height": now.height, "mines": now.mines, "seed": fresh_seed()}
        fill_form(view.find("#custom"), {name: str(value) for name, value in sizes.items()})
        switches = {"noguess": now.no_guess, "safe_first": now.first == "safe"}
        fill_form(view.find("#dealing"), {name: str(int(on)) for name, on in switches.items()})
        view.find('[name="safe_first"]').disabled = now.no_guess  # Logic needs an opening to start.
        view.show_dialog("options")
