"""Load a bot, and let it play a game."""

import reprlib
from collections.abc import Callable
from typing import Any

from burrow.messages import text
from burrow.mines.dealing.deal import dealing
from burrow.mines.game import OPEN, Game, Move
from burrow.mines.position import Position
from burrow.mines.reasoning.autoplay import first_click
from burrow.mines.settings import MinesSettings
from burrow.sandbox.program import run_file
from burrow.work import Work

Choose = Callable[[Position], Any]


class BotError(Exception):
    """The program is no bot, or has chosen something that cannot be opened."""


def load(code: str, seed: int) -> Choose:
    choose: Choose | None = run_file(code, seed).get("choose")
    if not callable(choose):
        raise BotError(text("bot.no_function"))
    return choose


def begun(settings: MinesSettings) -> Work[Game]:
    """Give a game with its first click made, so that every player gets the very same field."""
    cell = first_click(settings)
    game = Game(settings, (yield from dealing(settings, cell)))
    if (field := game.field) and settings.layout is not None:  # Here any click might be a mine.
        safe = [cell for cell in range(settings.cells) if cell not in field.mines]
        cell = min(safe, key=field.numbers.__getitem__)
    if not game.has_begun:
        game.play(Move("open", cell))
    return game


def click(game: Game, choice: Any) -> int:
    """Open the cell that a bot has chosen, and give it. Raises BotError if it cannot be opened."""
    if (
        isinstance(choice, bool)
        or not hasattr(choice, "__index__")
        or not 0 <= choice < len(game.state)
    ):
        raise BotError(text("bot.bad_cell", value=reprlib.repr(choice), high=len(game.state) - 1))
    if game.state[choice] == OPEN:
        raise BotError(text("bot.open_already", cell=choice))
    game.play(Move("open", int(choice)))
    return int(choice)
