"""The events and commands that only Minesweeper has."""

from dataclasses import dataclass
from typing import Literal

from burrow.mines.field import Field
from burrow.mines.game import Action, Game, Move
from burrow.web.control.commands import Command
from burrow.web.control.events import Event
from burrow.web.control.mode import Mode

# Flag mode exchanges opening and flagging for a `click` and a `touch`, and a preference may do so
# for a touch. `exact` input means what it says.
How = Literal["exact", "click", "touch"]


@dataclass
class OnCell(Event):
    action: Action
    cell: int
    how: How = "exact"


@dataclass
class Step(Event):
    """An arrow key, away from the field."""

    moves: int


@dataclass
class Play(Command):
    moves: list[Move]
    then: Mode | None = None  # Unless the moves end the game.


@dataclass
class Lay(Command):
    """The field that was dealt for a first click."""

    field: Field
    start: int


class TakeBack(Command):
    pass


@dataclass
class Pause(Command):
    is_on: bool


@dataclass
class Switch(Command):
    name: Literal["shows_odds", "flag_mode"]
    is_on: bool


@dataclass
class Load(Command):
    """A game from a file, or a position to try again."""

    game: Game
    is_replay: bool = False
    is_afresh: bool = False  # A game that goes on from this one is not taken up in its place.


@dataclass
class ReviewSaved(Command):
    name: str  # Of a saved game.


class ShareGame(Command):
    pass
