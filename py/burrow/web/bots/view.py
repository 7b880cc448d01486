"""Draws the playground for bots, and turns input into events."""

from collections.abc import Sequence

from burrow.mines.bits import to_bits
from burrow.mines.settings import PRESETS
from burrow.web import markup as m
from burrow.web.bots.controller import BotsController
from burrow.web.bots.screen import BotsScreen, screen
from burrow.web.browser.dom import listen, write_text
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.browser.loading.sandbox import BrowserSandbox
from burrow.web.control.events import Event, Slide, Submit
from burrow.web.editor import versions
from burrow.web.editor import view as editor_view
from burrow.web.maze.layout import inspector, playback_buttons, step_slider
from burrow.web.maze.watch.inspector_view import InspectorView
from burrow.web.mines.board.marks import shaded
from burrow.web.mines.board.table import FieldTable
from burrow.web.mines.layout import field_table
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View, shortcut

_SHORTCUTS = {",": "step_back", ".": "step", "p": "play_or_pause", "w": "why"}


def build(page: Page) -> View:
    sandbox = BrowserSandbox()
    controller = BotsController(page, sandbox)
    view = BotsView(page, controller)

    def draw() -> None:
        view.draw(shown := screen(controller))
        sandbox.expect(shown.editor.code)

    controller.on_change = draw
    return view


def _layout() -> str:
    levels = (
        m.options("level", PRESETS)
        + f'<option value="custom" disabled>{m.words("level.custom")}</option>'
    )
    choosing = m.row(
        f'<select id="level" aria-label="{m.words("name.bot_field")}">{levels}</select>',
        style="while-playing",
    )
    watching = m.row(
        playback_buttons(),
        m.button("next_guess", "percent", "bare"),
        m.button("why", "hint"),
        style="while-watching",
    )
    timeline = m.row(step_slider(), style="scrubber")
    tools = m.row(
        m.button("new_field", "new"),
        m.button("check", "check"),
        m.button("stop", "stop"),
        m.button("run", "play", "primary"),
        style="tools",
    )
    return m.row(
        m.row(choosing, watching, style="hud"),
        editor_view.markup(),
        m.row(m.row(field_table(), style="field-room"), timeline, inspector(), style="board desk"),
        tools,
        versions.markup(),
        style="view code-view bots-view",
    )


class BotsView:
    def __init__(self, page: Page, controller: BotsController) -> None:
        self.controller = controller
        panel = self._panel = Panel(_layout(), self.send)
        self.root = panel.root
        self._frame = FrameView(panel, page.status, self.send)
        self._table = FieldTable(panel.find("#minefield"))
        self._inspector = InspectorView(
            panel.find("#inspector"), lambda cells, _: self._light(cells)
        )
        self._editor = editor_view.EditorView(panel, self.send)
        self._level, self._timeline = panel.field("#level"), panel.field("#step")
        self._drawn: BotsScreen | None = None
        self._lit: Sequence[int] = ()
        dialog = versions.VersionsDialog(panel, page.store, self.send)
        panel.actions["versions"] = lambda: dialog.show(self._editor.program)
        listen(
            self._level,
            "change",
            lambda _: self.send(Submit("field", {"level": self._level.value})),
        )
        listen(self._timeline, "input", lambda _: self.send(Slide(int(self._timeline.value))))

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def default_focus(self) -> Element:
        return self._panel.button("run")

    def on_key(self, event: KeyEvent) -> None:
        if press := shortcut(event, _SHORTCUTS):
            self.send(press)

    def draw(self, new: BotsScreen) -> None:
        self._drawn, (made, clicks) = new, new.place
        self._frame.draw(new.frame)
        self._editor.draw(new.editor)
        self._level.value = new.level
        self._timeline.setAttribute("max", str(clicks))
        self._timeline.value = str(made)
        write_text(self._panel.find("#position"), f"{made} / {clicks}")
        self._table.draw(new.board)
        self._inspector.draw(new.variables, is_open=new.variables is not None)
        self._light(self._lit)

    def _light(self, cells: Sequence[int]) -> None:
        """Draw the marks, and shade the cells of the variable that is pointed at."""
        self._lit = cells
        if self._drawn:
            on_board = [cell for cell in cells if cell < self._drawn.board.board.size]
            self._table.annotate(shaded(dict(self._drawn.notes.marks), to_bits(set(on_board))), "")
