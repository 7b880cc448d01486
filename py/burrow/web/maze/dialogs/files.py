"""The dialogs for files and worksheets."""

from typing import cast

from burrow.maze.formats.writing import FOR_ANY_GRID, SUFFIXES, usual_pixels
from burrow.maze.maze import Maze
from burrow.maze.printing.worksheet import LAYOUTS, PAPERS, WEIGHTS
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.dom import fill_form, listen
from burrow.web.browser.elements import Form
from burrow.web.shell.panel import Panel

_LETTER_COUNTRIES = ("-US", "-CA", "-MX")


def _dialogs() -> str:
    ends = m.row(m.entry("start_at", "text"), m.entry("goal_at", "text"))
    reread = m.form(
        "reread",
        m.row(m.entry("wall", "text"), m.switch("swap")),
        ends,
        buttons=m.submit("reread", ""),
    )
    export = m.form(
        "export",
        m.row(m.select("format", "format", SUFFIXES), m.entry("pixels")),
        m.cost("maze.cost_file"),
        buttons=m.submit("download"),
    )
    opened = f'<div id="last-file" hidden>{m.section("section.reread", reread)}</div>'
    files = m.dialog("files", m.opener("maze.opens"), opened, m.section("section.save", export))
    sheet = m.form(
        "sheet",
        '<p class="note"></p>',
        m.entry("title", "text"),
        m.row(m.entry("count"), m.select("per_page", "per_page", LAYOUTS)),
        m.row(m.select("paper", "paper", PAPERS), m.select("weight", "weight", WEIGHTS)),
        *map(m.switch, ("harder", "name_line", "key")),
        m.cost("maze.cost_print"),
        buttons=m.submit("print"),
    )
    return files + m.dialog("worksheets", sheet)


class FileDialogs:
    """Made on first use, which keeps the writers out of start-up."""

    def __init__(self, panel: Panel) -> None:
        self._panel = panel
        self._last_file = b""
        panel.root.insertAdjacentHTML("beforeend", _dialogs())
        listen(panel.find("#f-format"), "change", lambda _: self._offer_pixels())
        paper = "letter" if window.locale().endswith(_LETTER_COUNTRIES) else "a4"
        usual = {"count": "8", "per_page": "4", "weight": "medium", "name_line": "1", "key": "1"}
        fill_form(panel.find("#sheet"), usual | {"paper": paper})

    def show_files(self, maze: Maze) -> None:
        kinds = SUFFIXES if maze.grid.name == "square" else FOR_ANY_GRID
        self._panel.find("#f-format").innerHTML = m.options("format", kinds)
        self._panel.field("#f-pixels").value = str(usual_pixels(maze))
        self._offer_pixels()
        self._panel.show_dialog("files")

    def show_worksheets(self, is_one_off: bool) -> None:
        panel = self._panel
        panel.find("#sheet .note").textContent = text("sheet.one" if is_one_off else "sheet.many")
        for name in ("count", "harder"):
            panel.field(f'#sheet [name="{name}"]').disabled = is_one_off
        panel.show_dialog("worksheets")

    def draw(self, last_file: bytes) -> None:
        """The form for reading a file differently starts afresh for each file."""
        if last_file is not self._last_file:
            self._last_file = last_file
            self._panel.find("#last-file").hidden = not last_file
            cast(Form, self._panel.find("#reread")).reset()

    def _offer_pixels(self) -> None:
        field, kind = self._panel.field("#f-pixels"), self._panel.field("#f-format").value
        field.disabled = field.parentElement.hidden = kind != "png"
