"""Draws the lessons on the page, and turns input into events."""

from html import escape

from burrow.query import encode_link
from burrow.web import markup as m
from burrow.web.browser.dom import write_text
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.events import Event
from burrow.web.lessons.controller import LessonsController
from burrow.web.lessons.mode import MISSED
from burrow.web.lessons.screen import LessonRow, LessonsScreen, screen
from burrow.web.mines.board.controls import connect
from burrow.web.mines.board.table import FieldTable
from burrow.web.mines.commands import ArrowKey
from burrow.web.mines.layout import field_table
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View, has_modifier, shortcut

_SHORTCUTS = {"n": "next", "b": "previous", "h": "aside"}


def build(page: Page) -> View:
    controller = LessonsController(page)
    view = LessonsView(page, controller)
    controller.on_change = lambda: view.draw(screen(controller))
    return view


def _layout() -> str:
    hud = m.row(
        m.button("all_lessons", "list", "bare"),
        '<p class="stepper"><b id="lesson-title"></b><span id="lesson-standing"></span></p>',
        m.readout("mines-left", "mine"),
        m.button("next_lesson", "skip", "bare"),
        style="while-learning",
    )
    tools = (
        m.button("previous", "left")
        + m.button("try_it", "hint")
        + m.button("aside", "hint")
        + m.button("next", "right", "primary")
    )
    return m.row(
        m.row(hud, style="hud"),
        '<div class="syllabus"><ul></ul></div>',
        m.row(field_table(), style="board"),
        m.row(tools, style="tools"),
        style="view mines-view lessons-view",
    )


class LessonsView:
    def __init__(self, page: Page, controller: LessonsController) -> None:
        self.controller = controller
        panel = self._panel = Panel(_layout(), self.send)
        self.root = panel.root
        self._frame = FrameView(panel, page.status, self.send)
        self._table = FieldTable(panel.find("#minefield"))
        self._drawn: LessonsScreen | None = None
        connect(self._table, self.send)

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def default_focus(self) -> Element:
        if self._drawn and self._drawn.board:
            return self._table.cursor_cell
        return self.root.querySelector(".syllabus a") or self._panel.button("all_lessons")

    def on_key(self, event: KeyEvent) -> None:
        if press := shortcut(event, _SHORTCUTS):
            self.send(press)
        elif event.key in ("ArrowLeft", "ArrowRight") and not (
            event.defaultPrevented or has_modifier(event)
        ):
            self.send(ArrowKey(1 if event.key == "ArrowRight" else -1))

    def draw(self, new: LessonsScreen) -> None:
        old, self._drawn, panel = self._drawn, new, self._panel
        self._frame.draw(new.frame)
        if old is None or old.rows != new.rows:
            panel.find(".syllabus ul").innerHTML = "".join(map(_row_markup, new.rows))
        write_text(panel.find("#lesson-title"), new.title)
        write_text(panel.find("#lesson-standing"), new.progress)
        write_text(panel.find("#mines-left"), new.mines_left)
        self._table.element.hidden = new.board is None
        if new.board:
            self._table.draw(new.board)
            self._table.annotate(new.notes.marks, new.notes.other_risk)
            if new.notes.focus is not None:
                is_new = not (old and old.board)
                self._table.scroll_to(new.notes.focus, "center" if is_new else "nearest")


def _row_markup(row: LessonRow) -> str:
    link = escape(encode_link("lessons", {"lesson": row.lesson}))
    style = "missed" if row.lesson == MISSED else "done" if row.is_done else ""
    words = f"<b>{escape(row.title)}</b><span>{escape(row.progress)}</span>"
    return f'<li class="{style}"><a href="{link}">{words}{m.icon("check") * row.is_done}</a></li>'
