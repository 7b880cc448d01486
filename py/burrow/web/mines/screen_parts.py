"""The plain values from which a Minesweeper screen is made. The lessons use some of them too."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from burrow.mines.game import OPEN, Game
from burrow.web.control.commands import Message
from burrow.web.control.screen import Card
from burrow.web.mines.board.marks import Marks

_DIGITS = "012345678"
# A cell's state (covered, questioned, flagged or open) is its index into these tuples.
_HIDDEN = ("covered", "question", "flag")
# For each result of the game, this gives the looks of a safe cell and then those of a mine.
_LOOKS = {
    "playing": (_HIDDEN, _HIDDEN),
    "won": (_HIDDEN, ("flag", "flag", "flag")),
    "lost": (("covered", "question", "wrong"), ("mine", "mine", "flag", "exploded")),
}


class Board(NamedTuple):
    """The cells of the field, as the player may see them."""

    width: int
    height: int
    result: str
    looks: list[str]  # For each cell, its number or a word such as `flag`.
    newest: Sequence[int]  # The cells that the last move changed, nearest to the move first.
    large_cells: bool
    hold_ms: int  # How long a finger must stay down to make a long press.


class Notes(NamedTuple):
    """What a mode says about the field: a status line, and marks on cells."""

    status: Message
    marks: Marks
    other_risk: str = ""  # The chance of a mine in each covered cell that has no mark.
    focus: int | None = None  # A cell to scroll into view.
    spoken: str = ""  # What only a screen reader is told.


class Timeline(NamedTuple):
    """The slider with which the player moves through a game in review."""

    made: int  # How many of the moves are made on the board.
    moves: int
    guesses: Mapping[int, str]  # The kind of each guess, by the index of its move.
    hesitations: Sequence[int]  # The indices of the moves that the player thought longest about.


class Stepper(NamedTuple):
    """The bar that is shown while the player steps through a proof."""

    place: str  # Such as "Step 1 of 2".
    name: str  # The name of the proof's pattern, or else of its kind.
    lesson: str  # The lesson that teaches this kind of proof.


class ModeScreen(NamedTuple):
    """A mode's part of the screen. A simple mode gives only its notes."""

    notes: Notes
    name: str = "playing"  # It becomes `data-mode`, by which the style sheet picks the top bar.
    shown_buttons: tuple[str, ...] = ()  # Each replaces the first button of its `layout.SLOTS`.
    labels: Mapping[str, str] = {}  # For a slot's button, another action whose name it shows.
    card: Card | None = None
    timeline: Timeline | None = None
    stepper: Stepper | None = None


def looks_of(game: Game) -> list[str]:
    """Return how each cell looks. Mines are revealed only once the game is over."""
    numbers, mines = (game.field.numbers, game.field.mines) if game.field else (game.state, ())
    safe, mined = _LOOKS[game.result]
    return [
        mined[state] if cell in mines else _DIGITS[numbers[cell]] if state == OPEN else safe[state]
        for cell, state in enumerate(game.state)
    ]
