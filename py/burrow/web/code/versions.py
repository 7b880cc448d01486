"""The dialog of a program's earlier versions."""

from datetime import date
from html import escape

from burrow.days import day_text
from burrow.web import markup as m
from burrow.web.browser.dom import close_dialog, listen
from burrow.web.browser.elements import DomEvent
from burrow.web.code.playground import Restore
from burrow.web.saved.records import Version
from burrow.web.shell.panel import Panel, Send


def markup() -> str:
    return m.dialog("versions", m.note("lab.versions"), '<div id="version-list"></div>')


class VersionsDialog:
    def __init__(self, panel: Panel, send: Send) -> None:
        self._panel, self._send, self._list = panel, send, panel.find("#version-list")
        self._shown: list[Version] = []
        listen(self._list, "click", self._on_click)

    def show(self, versions: list[Version]) -> None:
        self._shown = versions
        rows = "".join(_row(index, version) for index, version in enumerate(versions))
        self._list.innerHTML = rows or m.note("lab.no_versions")
        self._panel.show_dialog("versions")

    def _on_click(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            close_dialog()
            self._send(Restore(self._shown[int(button.getAttribute("value") or 0)].code))


def _row(index: int, version: Version) -> str:
    why = "lab.version_replaced" if version.was_replaced else "lab.version_run"
    title = m.words(why, day=day_text(date.fromisoformat(version.day), "short"))
    button = f'<button type="button" value="{index}">{m.words("action.restore")}</button>'
    return f'<p>{title}{button}</p><pre tabindex="0">{escape(version.code)}</pre>'
