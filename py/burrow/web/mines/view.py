"""Playing Minesweeper: one place takes each move, then saves and draws."""

from dataclasses import replace
from typing import Any

from burrow.dice import fresh_seed
from burrow.messages import text
from burrow.mines.game import OPEN, Action, Game, Move
from burrow.mines.settings import LEVELS, MinesSettings
from burrow.query import Query
from burrow.web.clock import result_text
from burrow.web.dom import Event, fill_form, listen, matches_media
from burrow.web.game_view import GameView
from burrow.web.mines.controls import MouseControl, TouchControl, handle_key
from burrow.web.mines.layout import layout
from burrow.web.mines.table import FieldTable
from burrow.web.shell import Shell


class MinesView(GameView[MinesSettings]):
    name = "mines"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell, layout())
        self._game = Game(MinesSettings())
        self._table = FieldTable(self.find("#minefield"))
        self._flag_mode = False
        MouseControl(self._table, self._act)
        TouchControl(self._table, self._act)
        listen(self._table.element, "keydown", lambda key: handle_key(key, self._table, self._act))
        listen(self.find("#level"), "change", self._on_level)
        self.actions |= {
            "options": self._show_options,
            "new_game": self._new_game,
            "flag_mode": lambda: self._set_flag_mode(not self._flag_mode),
        }
        self.forms["start"] = lambda values: shell.go(self.name, values)
        self.bind_preferences(self.find("#mines-preferences"), {"large_cells": "0"}, self._restyle)
        self._restyle()

    def parse(self, query: Query) -> MinesSettings:
        return MinesSettings.from_query(query)

    def open(self, settings: MinesSettings) -> None:
        self.adopt(settings)
        self.announce()

    def begin(self, saved: dict[str, Any] | None) -> None:
        assert self.settings
        self._game = Game(self.settings)
        for action, cell in saved["moves"] if saved else []:
            self._game.play(Move(action, cell))
        if not saved:
            self._set_flag_mode(False)
        self.find("#level").value = self.settings.level
        self._table.show(self._game)

    def snapshot(self) -> dict[str, Any] | None:
        return {"moves": self._game.moves} if self._game.moves else None

    def is_over(self) -> bool:
        return self._game.result != "playing"

    def is_timed(self) -> bool:
        return self._game.field is not None and not self.is_over()

    def announce(self) -> None:
        game = self._game
        self.find("#mines-left").textContent = str(game.mines_left)
        self.button("flag_mode").setAttribute("aria-pressed", str(self._flag_mode).lower())
        if game.result == "won":
            self.shell.say(text("mines.won", time=result_text(self.clock.milliseconds)), "good")
        elif game.result == "lost":
            self.shell.say(text("mines.lost"), "bad")
        elif self._flag_mode:
            self.shell.say(text("mines.flag_mode"))
        elif game.field is None:
            device = "touch" if matches_media("(pointer: coarse)") else "mouse"
            self.shell.say(text(f"mines.help_{device}"))
        else:
            self.shell.say("")

    def on_key(self, event: Event) -> None:
        if event.key in ("n", "N") and not event.repeat:
            self._new_game()
        elif event.key.startswith("Arrow") and not event.defaultPrevented:
            event.preventDefault()
            self._table.focus()

    def _act(self, action: Action, cell: int, swappable: bool) -> None:
        game = self._game
        if self.is_over():
            return
        if action == "open" and game.state[cell] == OPEN:
            action = "chord"
        elif swappable and self._flag_mode and action != "chord":
            action = "flag" if action == "open" else "open"
        changed = game.play(Move(action, cell))
        self.update_clock()
        self._table.update(game, changed)
        self.announce()
        self.save()

    def _new_game(self) -> None:
        self.shell.go(self.name, replace(self._game.settings, seed=fresh_seed()).to_query())

    def _set_flag_mode(self, on: bool) -> None:
        self._flag_mode = on
        self.announce()

    def _on_level(self, event: Event) -> None:
        level = event.target.value
        if level in LEVELS:
            self.shell.go(self.name, MinesSettings(*LEVELS[level], fresh_seed()).to_query())
        else:
            event.target.value = self._game.settings.level
            self._show_options()

    def _show_options(self) -> None:
        settings = self._game.settings
        values = {"width": settings.width, "height": settings.height, "mines": settings.mines}
        values["seed"] = fresh_seed()
        fill_form(self.find("#custom"), {name: str(value) for name, value in values.items()})
        self.show_dialog("options")

    def _restyle(self) -> None:
        self._table.large_cells = self.shell.preferences.is_on("large_cells")
        self._table.fit()
