"""The dialog of a program's earlier versions."""

from datetime import date
from html import escape

from burrow.days import day_text
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.dom import close_dialog, listen
from burrow.web.browser.elements import DomEvent
from burrow.web.editor.events import Restore
from burrow.web.saved.kinds import VERSION
from burrow.web.saved.records import Version
from burrow.web.saved.store import Store
from burrow.web.saved.versions import version_name, versions_of
from burrow.web.shell.panel import Panel, Send

_ROWS_AT_A_TIME = 20


def markup() -> str:
    return m.dialog("versions", m.note("code.versions"), '<div id="version-list"></div>')


class VersionsDialog:
    """A deleted version keeps its row, with Undo, while the dialog is open."""

    def __init__(self, panel: Panel, store: Store, send: Send) -> None:
        self._panel, self._store, self._send = panel, store, send
        self._list = panel.find("#version-list")
        self._program, self._count = "", 0
        self._versions: list[Version] = []
        self._deleted: set[int] = set()
        listen(self._list, "click", self._on_click)

    def show(self, program: str) -> None:
        self._program, self._versions = program, versions_of(self._store, program)
        self._count, self._deleted = _ROWS_AT_A_TIME, set()
        self._draw()
        self._panel.show_dialog("versions")

    def _draw(self) -> None:
        shown = enumerate(self._versions[: self._count])
        rows = "".join(_row(index, version, index in self._deleted) for index, version in shown)
        if len(self._versions) > self._count:
            rows += _button("show_more", self._count)
        self._list.innerHTML = rows or m.note("code.no_versions")

    def _on_click(self, event: DomEvent) -> None:
        if not (button := event.target.closest("button")):
            return
        action, index = button.getAttribute("name"), int(button.getAttribute("value") or 0)
        version = self._versions[index]
        name = version_name(self._program, version.code)
        if action == "restore":
            close_dialog()
            self._send(Restore(version.code))
            return
        if action == "show_more":
            self._count += _ROWS_AT_A_TIME
        elif action == "delete":
            self._deleted.add(index)
            self._store.delete(VERSION, name)
        else:
            self._deleted.remove(index)
            self._store.write(VERSION, version, name)
        self._draw()
        self._panel.find(f'#version-list [value="{index}"]').focus()
        window.raise_shield()  # Another button has taken this one's place.


def _row(index: int, version: Version, is_deleted: bool) -> str:
    why = "code.version_replaced" if version.was_replaced else "code.version_run"
    title = m.words(why, day=day_text(date.fromisoformat(version.day), "short"))
    if is_deleted:
        return (
            f"<p><span><s>{title}</s> {m.words('games.deleted')}</span>{_button('undo', index)}</p>"
        )
    buttons = _button("restore", index) + _button("delete", index)
    return f'<p><span>{title}</span>{buttons}</p><pre tabindex="0">{escape(version.code)}</pre>'


def _button(action: str, index: int) -> str:
    label = m.words(f"action.{action}")
    return f'<button type="button" name="{action}" value="{index}">{label}</button>'
