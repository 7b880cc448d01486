"""Draws each Minesweeper screen on the page, and turns input into events."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from burrow.query import encode_link
from burrow.web import markup as m
from burrow.web.browser.dom import document, listen, write_text
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.events import Event, Slide, Submit
from burrow.web.mines.board.controls import connect
from burrow.web.mines.board.proof_panel import ProofPanel
from burrow.web.mines.board.table import FieldTable
from burrow.web.mines.commands import ArrowKey, OnCell
from burrow.web.mines.controller import MinesController
from burrow.web.mines.layout import layout
from burrow.web.mines.play.options_dialog import OptionsDialog
from burrow.web.mines.review.review_view import ReviewView
from burrow.web.mines.screen import MinesScreen, screen
from burrow.web.mines.screen_parts import Stepper
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.race_view import RaceView, show_challenge_dialog
from burrow.web.shell.view import View, has_modifier, shortcut

if TYPE_CHECKING:
    from burrow.web.mines.review.statistics_dialog import StatisticsDialog

_SHORTCUTS = {
    "n": "new_game",
    "f2": "new_game",
    "d": "pencil",
    "s": "suppose",
    "1": "pencil1",
    "2": "pencil2",
    "3": "pencil3",
    "h": "hint",
    "o": "odds",
    "p": "pause",
    "r": "review",
    "u": "undo",
    "w": "why",
    "escape": "back",
}


def build(page: Page) -> View:
    controller = MinesController(page)
    view = MinesView(page, controller)
    controller.on_change = lambda: view.draw(screen(controller))
    return view


class MinesView:
    def __init__(self, page: Page, controller: MinesController) -> None:
        self.controller = controller
        panel = self._panel = Panel(f'<div class="view mines-view">{layout()}</div>', self.send)
        self.root = panel.root
        self._frame = FrameView(panel, page.status, self.send)
        self._table = FieldTable(panel.find("#minefield"))
        self._proof_panel = ProofPanel(self._table)
        self._options = OptionsDialog(panel, page.preferences, self.send)
        self._preset, self._slider = panel.field("#level"), panel.field("#scrubber")
        self._mines_left = panel.find("#mines-left")
        self._review, self._race = ReviewView(panel, self._table), RaceView(panel, "mines")
        self._daily_grade = panel.field("#daily-grade")
        self._drawn: MinesScreen | None = None
        connect(self._table, self.send)
        listen(self._preset, "change", lambda _: self._on_preset())
        self._dealing = panel.field("#logic")
        listen(self._dealing, "change", lambda _: self._on_dealing())
        listen(self._daily_grade, "change", lambda _: self._on_daily_grade())
        listen(self._slider, "input", lambda _: self.send(Slide(int(self._slider.value))))
        panel.actions |= {
            "options": lambda: self._options.show(self._screen.options),
            "figures": lambda: self._statistics.show(),
            "challenge": lambda: show_challenge_dialog(panel, page.store, "mines"),
            "files": lambda: panel.show_dialog("files"),
            "games": lambda: page.games_dialog.show("mines", self._screen.address),
        }

    @property
    def _screen(self) -> MinesScreen:
        """The screen on show. The first is drawn before the player can press anything."""
        assert self._drawn
        return self._drawn

    @cached_property
    def _statistics(self) -> "StatisticsDialog":
        """It is made on first use, which keeps it out of start-up."""
        from burrow.web.mines.review.statistics import game_statistics, group_statistics
        from burrow.web.mines.review.statistics_dialog import StatisticsDialog

        of_game, of_group = (
            partial(game_statistics, self.controller),
            partial(group_statistics, self.controller),
        )
        return StatisticsDialog(self._panel, self.send, of_game, of_group)

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def default_focus(self) -> Element:
        is_paused = self._drawn and self._drawn.frame.mode == "paused"
        if self._drawn and self._drawn.stepper:
            can_go_on = self._drawn.frame.buttons["step_on"].is_enabled
            return self._panel.button("step_on" if can_go_on else "end_proof")
        return self._panel.button("resume") if is_paused else self._table.cursor_cell

    def on_key(self, event: KeyEvent) -> None:
        if press := shortcut(event, _SHORTCUTS):
            self.send(press)
        elif event.key.startswith("Arrow") and not (event.defaultPrevented or has_modifier(event)):
            event.preventDefault()
            if self._arrows_move_in_time:
                self.send(ArrowKey(-1 if event.key in ("ArrowLeft", "ArrowUp") else 1))
            else:
                self._table.focus()

    @property
    def _arrows_move_in_time(self) -> bool:
        """In a review or a proof, the arrow keys go back and forward, not to other cells."""
        return bool(self._drawn and (self._drawn.timeline or self._drawn.stepper))

    def _on_preset(self) -> None:
        if self._preset.value != "custom":
            self.send(Submit("new_game", {"level": self._preset.value}))
            return
        self._preset.value = self._screen.preset  # The field changes only once Start is pressed.
        self._options.show(self._screen.options)
        self._panel.find("#f-width").focus()

    def _on_dealing(self) -> None:
        self.send(Submit("dealing", {"dealing": self._dealing.value}))

    def _on_daily_grade(self) -> None:
        self.send(Submit("daily_grade", {"grade": self._daily_grade.value}))

    def draw(self, new: MinesScreen) -> None:
        old, self._drawn = self._drawn, new
        if new.race or (
            old and old.race
        ):  # The track comes first, as it takes room from the field.
            self._race.draw(new.race, new.frame)
        self._table.draw(new.board)
        self._table.annotate(new.notes.marks, new.notes.other_risk)
        write_text(self._mines_left, str(new.mines_left))
        if old is None or (old.preset, old.dealing) != (new.preset, new.dealing):
            self._preset.value, self._dealing.value = new.preset, new.dealing
        if old is None or (old.daily_grades, old.dealing) != (new.daily_grades, new.dealing):
            self._daily_grade.innerHTML = m.options("grade", new.daily_grades)
            self._daily_grade.value, self._daily_grade.hidden = new.dealing, not new.daily_grades
        if old is None or old.stars != new.stars:
            self.root.toggleAttribute("data-puzzle", new.stars is not None)
            self._panel.find("#stars").innerHTML = m.stars(new.stars) if new.stars else ""
        if new.stepper:
            self._draw_stepper(new.stepper)
        self._frame.draw(new.frame)
        has_arrived = not (old and old.frame.arrivals == new.frame.arrivals)
        is_same = old and (old.notes, old.board.cell_size) == (new.notes, new.board.cell_size)
        if new.notes.focus is not None and (has_arrived or not is_same):
            self._table.scroll_to(new.notes.focus, "nearest" if new.has_moves else "center")
        self._proof_panel.draw(new.stepper.cells if new.stepper else 0)
        if new.timeline:
            is_new = not (old and old.frame.mode == new.frame.mode)
            self._review.draw_timeline(new.timeline, new.notes.status.words, is_new)
        self._review.draw_trail(new.trail)
        if old is None:
            self._play_early_tap(new)
        elif old.board.result != new.board.result and self._panel.dialog("figures").open:
            self._statistics.draw()

    def _draw_stepper(self, stepper: Stepper) -> None:
        self._panel.find("#step").textContent = stepper.place
        link = self._panel.find("#pattern")
        link.textContent = stepper.name
        link.setAttribute("href", encode_link("lessons", {"lesson": stepper.lesson}))

    def _play_early_tap(self, first: MinesScreen) -> None:
        """Make the move that the player tapped on the placeholder, before Python was ready."""
        tap = document.documentElement.getAttribute("data-early-tap")
        document.documentElement.removeAttribute("data-early-tap")
        if tap and int(tap) < len(first.board.looks) and not first.has_moves:
            self.send(OnCell("open", int(tap)))
