"""Help during a game: hints, the odds and autoplay. It works from the open numbers alone."""

from typing import TYPE_CHECKING

from burrow.messages import text
from burrow.mines.game import FLAGGED, OPEN
from burrow.mines.reasoning.autoplay import first_click, next_cells
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.hints import Hint, find_hint
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.web.mines.marks import HINT_STEPS, Marks, hint_step, odds_marks
from burrow.web.timing import Timer

if TYPE_CHECKING:
    from burrow.web.mines.view import MinesView

_AUTOPLAY_SECONDS = 0.07  # A move.
_AUTOPLAY_MOVES = 400  # On a field with more cells than this, it makes several moves at a time.


class Assistant:
    def __init__(self, view: "MinesView") -> None:
        self._view = view
        self.shows_odds = self.is_playing = False
        self._odds: tuple[Marks, str] = ({}, "")
        self._hint: Hint | None = None
        self._step = 0
        self._plan: list[tuple[bool, int]] = []  # Whether to flag, and the cell.
        self._pace = Timer(self._play_on)
        view.actions |= {
            "hint": self._next_hint_step,
            "odds": self._toggle_odds,
            "autoplay": self._start_playing,
            "stop": self._stop_by_hand,
        }

    def refresh(self) -> None:
        """The position changed, so what was said of it no longer holds."""
        view = self._view
        self._hint, self._step, self._odds = None, 0, ({}, "")
        self._draw()
        if self.shows_odds and view.game.has_begun and not view.is_over():
            view.take_help()
            work = find_odds(Knowledge(view.game.position()))
            view.shell.run(text("busy.thinking"), work, self._show_odds)
        elif self.is_playing and not view.is_over():
            self._pace.after(_AUTOPLAY_SECONDS)
        else:
            self.stop()

    def stop(self) -> None:
        self.is_playing, self._plan = False, []
        self._pace.cancel()

    def _draw(self, hint_marks: Marks | None = None) -> None:
        marks, rest = self._odds
        self._view.table.annotate(marks | self._view.start_marks() | (hint_marks or {}), rest)
        label = ("hint", "hint_where", "hint_why", "hint")[self._step]
        self._view.button("hint").lastElementChild.textContent = text(f"action.{label}")

    def _toggle_odds(self) -> None:
        self.shows_odds = not self.shows_odds
        self._view.button("odds").setAttribute("aria-pressed", str(self.shows_odds).lower())
        self._view.announce()
        self.refresh()

    def _show_odds(self, odds: Odds) -> None:
        self._odds = odds_marks(odds)
        self._draw()
        if self.is_playing:
            self._pace.after(_AUTOPLAY_SECONDS)
        elif rest := self._odds[1]:
            self._view.shell.status.add(text("mines.odds_rest", risk=rest))

    def _next_hint_step(self) -> None:
        view = self._view
        if not view.game.has_begun and view.game.settings.layout is None:
            view.shell.status.say(text("hint.first"))
        elif self._hint:
            self._show_hint(self._hint)
        else:
            view.take_help()
            view.shell.run(text("busy.thinking"), find_hint(view.game.position()), self._show_hint)

    def _show_hint(self, hint: Hint) -> None:
        self._hint, self._step = hint, self._step % HINT_STEPS + 1
        marks, words = hint_step(hint, self._view.game.position(), self._step)
        self._draw(marks)
        if marks:
            cell, table = cells_in(hint.cells)[0], self._view.table
            table.scroll_to(cell)
            self._view.shell.status.speak(
                table.place_of(cell if self._step == HINT_STEPS else min(marks))
            )
        self._view.shell.status.say(words, "note")

    def _start_playing(self) -> None:
        self.is_playing = not self._view.is_over()
        self._view.take_help()
        self._view.resume()
        self._play_on()

    def _stop_by_hand(self) -> None:
        self.stop()
        self._view.shell.stop_work()
        self._view.announce()

    def _play_on(self) -> None:
        view, game = self._view, self._view.game
        if not self.is_playing:
            return
        self._plan = [(flag, cell) for flag, cell in self._plan if game.state[cell] != OPEN]
        if not game.has_begun:
            self._plan = [(False, first_click(game.settings))]
        if not self._plan:
            known = Knowledge(game.position())
            work, label = next_cells(known), text("busy.thinking")
            view.shell.run(
                label, work, lambda cells: self._follow(known, cells), self._stop_by_hand
            )
            return
        for _ in range(min(len(self._plan), 1 + len(game.state) // _AUTOPLAY_MOVES)):
            flag, cell = self._plan.pop(0)
            if flag != (game.state[cell] == FLAGGED):
                view.play("flag", cell)
            if not flag:
                view.play("open", cell)
            if not self._plan:
                break

    def _follow(self, known: Knowledge, cells: list[int]) -> None:
        state = self._view.game.state
        flags = [(True, cell) for cell in cells_in(known.mines) if state[cell] != FLAGGED]
        self._plan = flags + [(False, cell) for cell in cells]
        self._play_on()
