"""The Options dialog: the first click, a custom field, and the controls."""

from burrow.dice import fresh_seed
from burrow.web.browser.dom import fill_form, form_values, listen
from burrow.web.control.events import Submit
from burrow.web.mines.play.new_games import Options
from burrow.web.saved.preferences import Preferences
from burrow.web.shell.panel import Panel, Send


class OptionsDialog:
    def __init__(self, panel: Panel, preferences: Preferences, send: Send) -> None:
        self._panel, self._preferences, form = panel, preferences, panel.find("#first-click")
        listen(form, "change", lambda _: send(Submit("first_click", form_values(form))))

    def show(self, options: Options) -> None:
        panel = self._panel
        width, height, mines, is_first_safe = options
        custom = {"width": width, "height": height, "mines": mines, "seed": fresh_seed()}
        fill_form(panel.find("#custom"), {name: str(value) for name, value in custom.items()})
        panel.field('[name="safe_first"]').checked = is_first_safe
        panel.fill_preferences(self._preferences)
        panel.show_dialog("options")
