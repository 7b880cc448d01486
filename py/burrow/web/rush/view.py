"""Draws a rush on the page, and turns input into events."""

from burrow.web import markup as m
from burrow.web.browser.dom import write_text
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.events import Event
from burrow.web.mines.board.controls import connect
from burrow.web.mines.board.table import FieldTable
from burrow.web.mines.layout import field_table
from burrow.web.rush.controller import RushController
from burrow.web.rush.screen import RushScreen, screen
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View, shortcut

_SHORTCUTS = {"n": "onward", "f2": "onward", "s": "skip_question"}


def build(page: Page) -> View:
    controller = RushController(page)
    view = RushView(page, controller)
    controller.on_change = lambda: view.draw(screen(controller))
    return view


def _layout() -> str:
    hud = m.readout("score", "check") + '<b id="title"></b>' + m.readout("clock", "clock")
    tools = (
        m.button("speed", "chart")
        + m.button("other_rush", "calendar")
        + m.button("onward", "play", "primary")
        + m.button("skip_question", "skip")
        + m.button("share", "share")
    )
    return m.row(
        m.row(m.row(hud, style="while-playing"), style="hud"),
        m.row(field_table(), '<div id="summary" class="column"></div>', style="board"),
        m.row(tools, style="tools"),
        style="view mines-view rush-view",
    )


class RushView:
    def __init__(self, page: Page, controller: RushController) -> None:
        self.controller = controller
        panel = self._panel = Panel(_layout(), self.send)
        self.root = panel.root
        self._frame = FrameView(panel, page.status, self.send)
        self._table = FieldTable(panel.find("#minefield"))
        self._drawn: RushScreen | None = None
        connect(self._table, self.send)

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def default_focus(self) -> Element:
        is_asking = self._drawn and not self._drawn.frame.buttons["onward"].is_enabled
        return self._table.cursor_cell if is_asking else self._panel.button("onward")

    def on_key(self, event: KeyEvent) -> None:
        if press := shortcut(event, _SHORTCUTS):
            self.send(press)
        elif event.key.startswith("Arrow") and self._drawn and self._drawn.board:
            self._table.focus()

    def draw(self, new: RushScreen) -> None:
        old, self._drawn, summary = self._drawn, new, self._panel.find("#summary")
        self._frame.draw(new.frame)
        write_text(self._panel.find("#score"), str(new.score))
        if old is None or old.summary != new.summary:
            summary.innerHTML = new.summary
        # The last question stays for the moment in which the next is made, so nothing flickers.
        if new.summary or new.board:
            summary.hidden, self._table.element.hidden = not new.summary, new.board is None
        if new.board:
            self._table.draw(new.board)
            self._table.annotate(new.notes.marks, "")
