"""The dialog in which the player chooses a solver, or several to race."""

from burrow.maze.solvers import MOST_RACERS, SOLVERS
from burrow.messages import text
from burrow.web.browser.dom import fill_form, listen
from burrow.web.control.events import Choose
from burrow.web.saved.preferences import Preferences
from burrow.web.shell.panel import Panel, Send

_USUAL_RACERS = ("own", "breadth-first", "backtracking", "a-star", "right-hand")


class SolveDialog:
    def __init__(self, panel: Panel, preferences: Preferences, send: Send) -> None:
        self._panel, self._preferences, self._send = panel, preferences, send
        self._menu, racers = panel.field("#f-solver"), panel.find("#racers")
        present = [name for name in _USUAL_RACERS if racers.querySelector(f'[name="{name}"]')]
        fill_form(racers, dict.fromkeys(present[:MOST_RACERS], "1"))
        listen(self._menu, "change", lambda _: self._choose())

    def show(self, has_rules: bool) -> None:
        """Solvers that would refuse this maze begin unchosen. Choosing one tells the reason."""
        able = [name for name, row in SOLVERS.items() if not (has_rules and row.reverses_moves)]
        for name in SOLVERS.keys() - able:
            self._panel.field(f'#racers [name="{name}"]').checked = False
        chosen = self._preferences.get("solver")
        self._menu.value = chosen if chosen in able else able[0]
        self._describe()
        self._panel.show_dialog("solving")

    def _choose(self) -> None:
        self._describe()
        self._send(Choose("solver", self._menu.value))

    def _describe(self) -> None:
        self._panel.find("#solver .note").textContent = text(f"solver.{self._menu.value}.about")
