"""The Options dialog: how new games are dealt, a custom field, and the controls."""

from burrow.dice import fresh_seed
from burrow.mines.settings import MinesSettings
from burrow.web.browser.dom import fill_form, listen
from burrow.web.control.events import Submit
from burrow.web.mines.new_games import DEALING, next_dealing
from burrow.web.saved.preferences import Preferences
from burrow.web.shell.panel import Panel, Send


class OptionsDialog:
    def __init__(self, panel: Panel, preferences: Preferences, send: Send) -> None:
        self._panel, self._preferences, self._send = panel, preferences, send
        self._switches = {name: panel.field(f'[name="{name}"]') for name in DEALING}
        listen(panel.find("#dealing"), "change", lambda _: self._on_dealing())

    def show(self, now: MinesSettings) -> None:
        panel = self._panel
        sizes = {"width": now.width, "height": now.height, "mines": now.mines, "seed": fresh_seed()}
        fill_form(panel.find("#custom"), {name: str(value) for name, value in sizes.items()})
        fill_form(panel.find("#dealing"), next_dealing(now, self._preferences))
        self._narrow()
        panel.fill_preferences(self._preferences)
        panel.show_dialog("options")

    def _on_dealing(self) -> None:
        self._narrow()
        values = {name: str(int(switch.checked)) for name, switch in self._switches.items()}
        self._send(Submit("dealing", values))

    def _narrow(self) -> None:
        """Logic needs an opening to start from."""
        no_guess, safe_first = self._switches.values()
        safe_first.disabled = no_guess.checked
        safe_first.checked = safe_first.checked and not no_guess.checked
