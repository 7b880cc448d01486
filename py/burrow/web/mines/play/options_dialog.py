"""The Options dialog: the board, the rules, a custom field, and the controls."""

from functools import partial

from burrow.dice import fresh_seed
from burrow.web.browser.dom import fill_form, form_values, listen
from burrow.web.browser.elements import DomEvent
from burrow.web.control.events import Submit
from burrow.web.mines.play.new_games import Options
from burrow.web.saved.preferences import Preferences
from burrow.web.shell.panel import Panel, Send


class OptionsDialog:
    def __init__(self, panel: Panel, preferences: Preferences, send: Send) -> None:
        self._panel, self._preferences, self._send = panel, preferences, send
        for name in ("board", "strict-rule", "first-click"):
            listen(panel.find(f"#{name}"), "change", partial(self._on_change, name))

    def _on_change(self, form: str, _: DomEvent) -> None:
        self._send(Submit(form.replace("-", "_"), form_values(self._panel.find(f"#{form}"))))

    def show(self, options: Options) -> None:
        panel = self._panel
        width, height, mines = options.size
        custom = {"width": width, "height": height, "mines": mines, "seed": fresh_seed()}
        fill_form(panel.find("#custom"), {name: str(value) for name, value in custom.items()})
        panel.field('[name="grid"]').value = options.grid
        switches = {
            "wrap": options.wrap,
            "strict": options.is_strict,
            "safe_first": options.is_first_safe,
        }
        for name, is_on in switches.items():
            panel.field(f'[name="{name}"]').checked = is_on
        panel.fill_preferences(self._preferences)
        panel.show_dialog("options")
