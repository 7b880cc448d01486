"""The plain values from which a Minesweeper screen is made. The lessons use some of them too."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from burrow.mines.boards.board import Board
from burrow.mines.field import Field
from burrow.mines.game import COVERED, OPEN, Game
from burrow.web.control.commands import Message
from burrow.web.control.screen import Card
from burrow.web.mines.board.marks import Marks

LARGE_CELLS = (
    1  # As a cell size, this means cells that a finger can hit, even if the field scrolls.
)
# These signs mark each kind of waste, on the timeline and in the review's summary.
WASTE_SIGNS = {"wasted": "\N{MULTIPLICATION SIGN}", "unused_flag": "△", "missed_chord": "◇"}

_NUMBERS = [str(number) for number in range(256)]
# A cell's state (covered, questioned, flagged or open) is its index into these tuples.
_HIDDEN = ("covered", "question", "flag")
# For each result of the game, this gives the looks of a safe cell and then those of a mine.
_LOOKS = {
    "playing": (_HIDDEN, _HIDDEN),
    "won": (_HIDDEN, ("flag", "flag", "flag")),
    "lost": (("covered", "question", "wrong"), ("mine", "mine", "flag", "exploded")),
}


class BoardScreen(NamedTuple):
    """The cells of the field, as the player may see them."""

    board: Board
    result: str
    looks: list[str]  # For each cell, its number or a word such as `flag`.
    hold_ms: int  # How long a finger must stay down to make a long press.
    newest: Sequence[int] = ()  # The cells that the last move changed, nearest to the move first.
    counts: tuple[int, ...] = ()  # For each region, the mines that are left to find.
    cell_size: int = 0  # One of `preferences.CELL_SIZES`.
    dims_finished: bool = False

    def finished_among(self, sources: Iterable[int]) -> set[int]:
        """Return the clues to dim: those with as many flags as mines, and no other covered cell."""
        finished: set[int] = set()
        looks, size, counted = self.looks, self.board.size, self.board.counted
        for source in sources if self.dims_finished else ():
            if source < size and (looks[source] == "0" or not looks[source].isdigit()):
                continue
            covered = [look for cell in counted[source] if not is_open(look := looks[cell])]
            mines = (
                int(looks[source]) if source < size else len(covered) + self.counts[source - size]
            )
            if len(covered) == covered.count("flag") == mines:
                finished.add(source)
        return finished


def is_open(look: str) -> bool:
    return look.isdigit() or look == "secret"


class Notes(NamedTuple):
    """What a mode says about the field: a status line, and marks on cells."""

    status: Message
    marks: Marks
    other_risk: str = ""  # The chance of a mine in each covered cell that has no mark.
    focus: int | None = None  # A cell to scroll into view.
    spoken: str = ""  # What only a screen reader is told.
    found_mines: int = 0  # The bit set of the mines that the counts take off, besides the flags.


class Timeline(NamedTuple):
    """The slider with which the player moves through a game in review."""

    made: int  # How many of the moves are made on the board.
    moves: int
    guesses: Mapping[int, str]  # The kind of each guess, by the index of its move.
    hesitations: Sequence[int]  # The indices of the moves that the player thought longest about.
    waste: Mapping[int, str]  # The kind of each needless click, by the index of its move.


class Trail(NamedTuple):
    """The pointer's way to the move on show in a review."""

    way: Sequence[tuple[float, int]]  # Each cell, with the milliseconds until the pointer is there.
    is_moving: bool


class Stepper(NamedTuple):
    """The bar that is shown while the player steps through a proof."""

    place: str  # Such as "Step 1 of 2".
    name: str  # The name of the proof's pattern, or else of its kind.
    lesson: str  # The lesson that teaches this kind of proof.
    cells: int  # The bit set of all the cells and counts that the proof uses.


class ModeScreen(NamedTuple):
    """A mode's part of the screen. A simple mode gives only its notes."""

    notes: Notes
    name: str = "playing"  # It becomes `data-mode`, by which the style sheet picks the top bar.
    shown_buttons: tuple[str, ...] = ()  # Each replaces the first button of its `layout.SLOTS`.
    labels: Mapping[str, str] = {}  # For a button, another action whose name it shows.
    pressed: tuple[str, ...] = ()  # The switches of `layout.TOOLS_FOR_THINKING` that are on.
    card: Card | None = None
    timeline: Timeline | None = None
    trail: Trail | None = None
    stepper: Stepper | None = None


def looks_of(game: Game, pencil: Mapping[int, int]) -> list[str]:
    """Return how each cell looks. Mines are revealed only once the game is over."""
    field, state = game.field, game.state
    numbers, mines = (field.numbers, field.mines) if field else (state, ())
    safe, mined = _LOOKS[game.result]
    looks = [
        mined[own] if cell in mines else _NUMBERS[numbers[cell]] if own == OPEN else safe[own]
        for cell, own in enumerate(state)
    ]
    for cell in field.secrets if field else ():
        if state[cell] == OPEN:
            looks[cell] = "secret"
    for cell, mark in pencil.items():
        if state[cell] == COVERED and game.result == "playing":
            looks[cell] = f"pencil{mark}"
    return looks


def looks_of_exercise(field: Field, opened: int, flags: int) -> list[str]:
    """Return how each cell looks, given the bit sets of the open and the flagged cells."""
    return [
        "flag" if flags >> cell & 1 else _NUMBERS[number] if opened >> cell & 1 else "covered"
        for cell, number in enumerate(field.numbers)
    ]
