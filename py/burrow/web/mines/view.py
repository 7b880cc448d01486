"""Playing Minesweeper: one place takes each move, then saves and draws."""

from functools import partial
from typing import Any

from burrow.messages import text
from burrow.mines.dealing import dealing
from burrow.mines.field import Field
from burrow.mines.game import OPEN, Action, Game, Move
from burrow.mines.metrics import score
from burrow.mines.settings import MinesSettings
from burrow.query import Query
from burrow.web.clock import result_text
from burrow.web.dom import Element, Event, device, document, listen
from burrow.web.game_view import GameView
from burrow.web.mines import exchange
from burrow.web.mines.assistant import Assistant
from burrow.web.mines.controls import How, MouseControl, TouchControl, handle_key
from burrow.web.mines.figures import FiguresPanel, rates
from burrow.web.mines.layout import HOLD_TIMES, SAVE_KINDS, layout
from burrow.web.mines.marks import Marks, marked
from burrow.web.mines.new_games import NewGames, with_preferred_dealing
from burrow.web.mines.results import Results
from burrow.web.mines.reviewer import Reviewer
from burrow.web.mines.table import FieldTable
from burrow.web.shell import Shell

_SHORTCUTS = {"n": "new_game", "h": "hint", "p": "pause", "r": "review", "u": "undo"}
_CONTROLS = {
    "large_cells": "0",
    "swap_touch": "0",
    "chording": "1",
    "question_marks": "0",
    "hold": HOLD_TIMES[1],
}


class MinesView(GameView[MinesSettings]):
    name = "mines"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, layout())
        self.game = Game(MinesSettings())
        self.helped = False  # A helped game sets no record.
        self.table = FieldTable(self.find("#minefield"))
        self.reviewer = Reviewer(self)
        self._assistant = Assistant(self)
        self._results = Results(shell.store)
        self._flag_mode = self._paused = False
        self._touch = TouchControl(self.table, self._act)
        MouseControl(self.table, self._act)
        NewGames(self)
        FiguresPanel(self, self._results)
        listen(self.table.element, "keydown", self._on_field_key)
        self.actions |= {f"save_{kind}": partial(exchange.save, self, kind) for kind in SAVE_KINDS}
        self.actions |= {
            "flag_mode": self._toggle_flag_mode,
            "pause": lambda: self.resume() if self._paused else self._pause(),
            "resume": self.resume,
            "undo": self._undo,
            "files": lambda: self.show_dialog("files"),
        }
        self.bind_preferences(self.find("#controls"), _CONTROLS, self._apply_controls)
        self._apply_controls()

    # Beginning and keeping a game

    def parse(self, query: Query) -> MinesSettings:
        return MinesSettings.from_query(with_preferred_dealing(query, self.shell.preferences))

    def open(self, settings: MinesSettings) -> None:
        self.adopt(settings)
        self.show()
        page = document.documentElement
        if early_tap := page.getAttribute("data-early-tap"):  # Made on the stand-in.
            page.removeAttribute("data-early-tap")
            if not self.game.moves and int(early_tap) < settings.cells:
                self.play("open", int(early_tap))

    def begin(self, saved: dict[str, Any] | None) -> None:
        assert self.settings
        settings = self.settings
        # The mines are saved too, since dealing without guessing can take seconds.
        mines = saved and saved["mines"]
        self.game = Game(settings, Field(settings.width, settings.height, mines) if mines else None)
        for move in saved["moves"] if saved else []:
            self.game.play(Move(*move))
        is_known = settings.layout is not None or (not saved and self._results.has_played(settings))
        self.helped = is_known or bool(saved and saved["helped"])
        self._paused = False
        self._flag_mode &= bool(saved)
        self.find("#level").value = settings.level
        self.table.show(self.game)

    def take_over(self, game: Game) -> None:
        """Show a game that came from a file."""
        self.shell.go(self.name, game.settings.to_query())
        self.game = game
        self.clock.reset(score(game).ms)
        self.save()
        self.show()

    def receive(self, data: bytes, purpose: str) -> None:
        exchange.receive(self, data)

    def snapshot(self) -> dict[str, Any] | None:
        game = self.game
        mines = sorted(game.field.mines) if game.field and game.moves else None
        is_worth_it = game.moves or self.helped
        return {"moves": game.moves, "mines": mines, "helped": self.helped} if is_worth_it else None

    def restart(self) -> None:
        was_seen = self.helped or self.game.has_begun
        super().restart()
        if was_seen:
            self.take_help()
        self.show()

    def suspend(self) -> None:
        super().suspend()
        self._assistant.stop()
        self.reviewer.end()

    def take_help(self) -> None:
        if not self.helped:
            self.helped = True
            self.save()

    def is_over(self) -> bool:
        return self.game.result != "playing"

    def is_timed(self) -> bool:
        is_held = self._paused or self.reviewer.is_open or self.is_over()
        return self.game.has_begun and bool(self.game.moves) and not is_held

    # Moves

    def play(self, action: Action, cell: int) -> None:
        game, settings = self.game, self.game.settings
        if self.is_over() or (self.shell.is_busy and not game.has_begun):
            return
        if game.field is None and game.targets(Move(action, cell)):
            if settings.start in (None, cell):
                work = dealing(settings, cell)
                self.shell.run(
                    text("busy.dealing"), work, partial(self._on_dealt, cell), self._halt
                )
            else:
                self.shell.status.say(text("mines.start_here"), "bad")
            return
        self.shell.stop_work()
        changed = game.play(Move(action, cell, self.clock.milliseconds))
        self.show(changed)
        if changed and not self.is_over():
            key = "spoken.flagged" if action in ("flag", "mark") else "spoken.opened"
            self.shell.status.speak(text(key, count=len(changed), mines=game.mines_left))
        self.save()
        if self.is_over() and not self.helped and self._results.add(game):
            self.shell.status.add(text("status.best_time"))

    def _on_dealt(self, cell: int, field: Field) -> None:
        self.game.field = field
        self.play("open", cell)

    def _halt(self) -> None:
        self._assistant.stop()
        self.announce()

    def _act(self, action: Action, cell: int, how: How) -> None:
        if self._paused or self.reviewer.is_open:
            return
        self._assistant.stop()
        game, preferences = self.game, self.shell.preferences
        is_swapped = how == "swapped" and game.has_begun  # The first tap always opens.
        if action == "open" and game.state[cell] == OPEN:
            action = "chord"
        elif how != "exact" and action != "chord" and self._flag_mode != is_swapped:
            action = "flag" if action == "open" else "open"
        if action == "flag" and preferences.is_on("question_marks"):
            action = "mark"
        if action != "chord" or preferences.get("chording") != "0":
            self.play(action, cell)

    def _undo(self) -> None:
        self.reviewer.end()
        self.game, self.helped = self.game.after(len(self.game.moves) - 1), True
        self.save()
        self.show()

    def home(self) -> Element:
        return self.button("resume") if self._paused else self.table.cursor_cell

    def _on_field_key(self, event: Event) -> None:
        handle_key(event, self.table, self._act)

    def on_key(self, event: Event) -> None:
        if event.key.startswith("Arrow") and not event.defaultPrevented:
            event.preventDefault()
            if self.reviewer.is_open:
                self.reviewer.go_by(-1 if event.key in ("ArrowLeft", "ArrowUp") else 1)
            else:
                self.table.focus()
        elif event.key in ("o", "O") and not self.reviewer.is_open:
            self.actions["odds"]()
        else:
            self.run_shortcut(event, _SHORTCUTS)

    def _toggle_flag_mode(self) -> None:
        self._flag_mode = not self._flag_mode
        self.announce()

    def _pause(self) -> None:
        self._paused = self.is_timed()
        self._assistant.stop()
        self.update_clock()
        self.announce()

    def resume(self) -> None:
        self._paused = False
        self.update_clock()
        self.announce()

    def on_visibility(self) -> None:
        if document.hidden and self.is_timed():
            self._pause()
        super().on_visibility()

    # Drawing

    def show(self, changed: list[int] | None = None) -> None:
        self.update_clock()
        self.table.update(self.game, changed)
        self.announce()
        self._assistant.refresh()
        if self.game.result == "lost":
            self.reviewer.explain_loss()

    def start_marks(self) -> Marks:
        start = self.game.settings.start
        return {} if start is None or self.game.has_begun else marked(1 << start, "start")

    def announce(self) -> None:
        game, is_over, is_reviewing = self.game, self.is_over(), self.reviewer.is_open
        is_auto = self._assistant.is_playing and not is_over
        self.root.dataset.mode = "reviewing" if is_reviewing else "playing"
        self.root.toggleAttribute("data-paused", self._paused)
        in_sight = {
            "hint": not (is_over or is_auto or is_reviewing),
            "stop": is_auto,
            "review": is_over and not is_reviewing,
            "next_guess": is_reviewing,
            "flag_mode": not (is_over or is_reviewing),
            "undo": game.result == "lost",
            "pause": not is_over,
            "figures": is_over,
        }
        for action, shown in in_sight.items():
            self.button(action).hidden = not shown
        self.button("pause").disabled = not (self._paused or self.is_timed())
        self.button("hint").disabled = self._paused
        self.button("autoplay").disabled = self.button("odds").disabled = is_over or is_reviewing
        self.button("flag_mode").setAttribute("aria-pressed", str(self._flag_mode).lower())
        self.find("#mines-left").textContent = str(game.mines_left)
        self.shell.status.say(*self._standing())

    def _standing(self) -> tuple[str, str]:
        game, settings = self.game, self.game.settings
        if game.result == "lost":
            return text("mines.lost"), "bad"
        if game.result == "won":
            figures = score(game)
            won = text("mines.won", time=result_text(figures.ms), **rates(figures))
            return f"{won} {text('mines.helped')}" if self.helped else won, "good"
        is_fresh = not game.has_begun and settings.layout is None
        reasons = {
            "paused": self._paused,
            "autoplay": self._assistant.is_playing,
            "flag_mode": self._flag_mode,
            "odds": self._assistant.shows_odds,
            "position": bool(settings.opened),
            "opened": settings.layout is not None,
            "start_here": is_fresh and settings.start is not None,
            f"help_{device()}": is_fresh,
            "helped": self.helped,
            "fair": settings.no_guess,
        }
        return next((text(f"mines.{key}") for key, holds in reasons.items() if holds), ""), ""

    def _apply_controls(self) -> None:
        preferences = self.shell.preferences
        hold = (
            preferences.get("hold") if preferences.get("hold") in HOLD_TIMES else _CONTROLS["hold"]
        )
        self._touch.hold_seconds = int(hold) / 1000
        self._touch.is_swapped = preferences.is_on("swap_touch")
        self.table.element.style.setProperty("--hold", f"{hold}ms")
        self.table.large_cells = preferences.is_on("large_cells")
        self.table.fit()
