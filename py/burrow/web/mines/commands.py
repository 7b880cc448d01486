"""The events and commands that only Minesweeper has. `control/` has those of every view."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from burrow.mines.field import Field
from burrow.mines.game import Action, Game, Move
from burrow.web.control.commands import Command
from burrow.web.control.events import Event
from burrow.web.control.mode import Mode

# Flag mode swaps opening and flagging for a `click` and a `touch`. A preference can also swap them
# for a `touch` alone. Input that is `exact`, such as the F key, is never swapped.
InputKind = Literal["exact", "click", "touch"]


@dataclass
class OnCell(Event):
    """The player clicked a cell, touched it, or pressed a key on it."""

    action: Action
    cell: int
    input_kind: InputKind = "exact"
    # The cells that the pointer crossed on its way here, each with how many seconds ago that was.
    path: Sequence[tuple[float, int]] = ()


@dataclass
class IdleClick(Event):
    """The player made a click that can do nothing, which began on this cell."""

    cell: int


@dataclass
class OnCount(Event):
    """The player pressed the count of the region with this index."""

    region: int


@dataclass
class ArrowKey(Event):
    """The player pressed an arrow key while the field did not have the focus."""

    direction: Literal[-1, 1]  # Back or forward.


@dataclass
class Play(Command):
    """Make these moves. If the first click is among them, the field is dealt first."""

    moves: list[Move]
    then: Mode | None = None  # The mode to enter afterwards, unless the moves end the game.


@dataclass
class LayMines(Command):
    """Use this field, which was dealt for a first click on the cell `start`."""

    field: Field
    start: int


class Slip(Command):
    """Count a move that the strict rule has refused."""


class TakeBack(Command):
    """Undo the move that lost the game. That counts as help."""


@dataclass
class Pause(Command):
    """Pause the game, or resume it."""

    is_on: bool


@dataclass
class LoadGame(Command):
    """Show a game from a file, or a position that the player wants to try again."""

    game: Game
    is_replay: bool = False  # True to open it in review.
    # Usually a saved game that continues this one is resumed in its place. True prevents that.
    is_afresh: bool = False


@dataclass
class ReviewSaved(Command):
    """Open the saved game of this name in review."""

    name: str


class ShareGame(Command):
    """Hand out a link to the field on show."""
