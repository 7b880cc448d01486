"""The editor and its drafts. Each entry of the menu has its own, saved as it is typed."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import JsException

from burrow.maze.lab.library import SHELVES, source_of
from burrow.messages import InputError, text
from burrow.text_files import check_size, decode, is_binary
from burrow.web import markup as m
from burrow.web.background import asset_urls
from burrow.web.dom import Element, guarded, js_import, listen
from burrow.web.files import download
from burrow.web.storage import parse_text
from burrow.web.timing import settled
from burrow.web.view import View
from burrow.work import Work

_NAMES = [name for names in SHELVES.values() for name in names]
_OPENED = "starter.file"
_LARGEST_FILE = 2**20


def markup() -> str:
    groups = "".join(
        f'<optgroup label="{m.words(f"shelf.{shelf}")}">'
        + "".join(f'<option value="{name}">{m.words(name)}</option>' for name in names)
        + "</optgroup>"
        for shelf, names in SHELVES.items()
    )
    bar = m.row(
        f'<select id="program" aria-label="{m.words("name.program")}">{groups}</select>',
        m.button("reset", "undo", "bare"),
        m.button("open_code", "file", "bare"),
        m.button("save_code", "download", "bare"),
        m.hidden_picker("code"),
        style="bar",
    )
    output = (
        f'<div id="output" tabindex="0" role="log" aria-label="{m.words("name.output")}"></div>'
    )
    return m.row(bar, '<div id="editor"></div>', output, style="workbench")


class Workbench:
    def __init__(self, view: View[Any], on_run: Callable[[], None]) -> None:
        self._view, self._on_run = view, on_run
        self._store, self._menu = view.shell.store, view.find("#program")
        self._editor: Element = None
        last = view.shell.preferences.get("program")
        self._menu.value = last if last in _NAMES else _NAMES[0]
        listen(self._menu, "change", lambda _: self._choose())
        self._store.watchers.append(self._follow_other_tab)
        view.actions |= {
            "reset": self._reset,
            "open_code": lambda: view.find('[data-purpose="code"]').click(),
            "save_code": self._download,
        }

    @property
    def name(self) -> str:
        return str(self._menu.value)

    @property
    def code(self) -> str:
        return str(self._loaded().read())

    def load(self) -> Work[None]:
        """Fetch the editor, the first time."""
        if self._editor is not None:
            return
        try:
            modules = yield from settled(js_import(asset_urls()["editor"]))
        except JsException:
            raise InputError("error.editor") from None
        self._editor = modules[0].createEditor(
            self._view.find("#editor"),
            text("name.code"),
            guarded(lambda: self._store.write(self._key, self.code)),
            guarded(self._on_run),
        )
        self._show_draft()

    def open_file(self, data: bytes) -> None:
        check_size(len(data), _LARGEST_FILE)
        if is_binary(data):
            raise InputError("error.not_code")
        self._menu.value = _OPENED
        self._choose()
        self._loaded().replace(decode(data))

    def show_line(self, line: int) -> None:
        self._editor.showLine(line)

    def _loaded(self) -> Element:
        if self._editor is None:
            raise InputError("error.editor")
        return self._editor

    def _show_draft(self) -> None:
        if self._editor is None:
            return
        draft = self._store.read(self._key, parse_text)
        self._editor.load(source_of(self.name) if draft is None else draft)

    @property
    def _key(self) -> str:
        return f"code:draft:{self.name}"

    def _follow_other_tab(self, key: str) -> None:
        if key == self._key:
            self._show_draft()

    def _choose(self) -> None:
        self._show_draft()
        self._view.shell.preferences.set("program", self.name)
        self._view.find("#output").replaceChildren()

    def _reset(self) -> None:
        self._loaded().replace(source_of(self.name))

    def _download(self) -> None:
        download(f"my_{self.name.partition('.')[2].replace('-', '_')}.py", self.code)
