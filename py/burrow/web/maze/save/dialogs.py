"""The dialogs for files and worksheets."""

from typing import cast

from burrow.maze.formats.writers.writing import SUFFIXES, formats_for, usual_pixels
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import listed, text
from burrow.paper.page_setup import PAPERS, WEIGHTS
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.dom import fill_form, listen
from burrow.web.browser.elements import Form
from burrow.web.shell.panel import Panel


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
        m.switch("solution"),
        '<p class="note"></p>',
        m.cost("maze.cost_file"),
        buttons=m.submit("download"),
    )
    opened = f'<div id="last-file" hidden>{m.section("section.reread", reread)}</div>'
    camera = (
        m.button("camera", "camera")
        + '<input type="file" accept="image/*" capture="environment" hidden>'
    )
    files = m.dialog(
        "files", camera, m.opener("maze.opens"), opened, m.section("section.save", export)
    )
    sheet = m.form(
        "sheet",
        m.entry("title", "text"),
        m.row(m.select("paper", "paper", PAPERS), m.select("weight", "weight", WEIGHTS)),
        *map(m.switch, ("key", "name_line", "pictures")),
        m.cost("maze.cost_file"),
        m.row(m.submit("pdf"), m.submit("print", "")),
        m.submit("more_like_this", ""),
    )
    return files + m.dialog("worksheets", sheet)


class FileDialogs:
    """Made on first use, which keeps the writers out of start-up."""

    def __init__(self, panel: Panel, paper: str) -> None:
        self._panel = panel
        self._last_file, self._offered_title = b"", ""
        panel.root.insertAdjacentHTML("beforeend", _dialogs())
        listen(panel.find("#f-format"), "change", lambda _: self._fit_format())
        panel.actions["camera"] = lambda: panel.find("[capture]").click()
        panel.button("camera").hidden = window.device() != "touch"
        fill_form(panel.find("#sheet"), {"weight": "medium", "paper": paper})

    def show_files(self, maze: Maze | None) -> None:
        self._panel.find("#export").parentElement.hidden = maze is None
        if maze:
            self._offer_formats(maze)
        self._panel.show_dialog("files")

    def _offer_formats(self, maze: Maze) -> None:
        names = listed(text(f"feature.{name}") for name in maze.feature_names)
        self._panel.find("#export .note").textContent = names and text("maze.formats", names=names)
        self._panel.find("#f-format").innerHTML = m.options("format", formats_for(maze))
        self._panel.field("#f-pixels").value = str(usual_pixels(maze))
        self._fit_format()

    def show_worksheets(self, puzzle: Puzzle) -> None:
        panel = self._panel
        panel.find('[value="more_like_this"]').hidden = puzzle.is_one_off
        title = panel.field('#worksheets [name="title"]')
        if title.value == self._offered_title:  # A title that the player has typed stays.
            title.value = self._offered_title = puzzle.title
        panel.show_dialog("worksheets")

    def draw(self, last_file: bytes) -> None:
        """The form for reading a file differently starts afresh for each file."""
        if last_file is not self._last_file:
            self._last_file = last_file
            self._panel.find("#last-file").hidden = not last_file
            cast(Form, self._panel.find("#reread")).reset()

    def _fit_format(self) -> None:
        field, kind = self._panel.field("#f-pixels"), self._panel.field("#f-format").value
        field.disabled = field.parentElement.hidden = kind != "png"
        answer = self._panel.field('[name="solution"]')
        answer.disabled = answer.parentElement.hidden = kind not in ("png", "svg")
