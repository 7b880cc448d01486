"""Measure how hard a puzzle is, by solving it in rounds.

Each round takes all that the simplest kind of logic proves: `one` clue, a `pair` of clues, or a
`chain` of any clues together. Unlike in `reasoning/grading.py`, a round may prove only mines, and
the mine count is a clue like any other, since that is how a puzzle is played.

The search in `making` calls this thousands of times, so a puzzle is given as bit sets.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple, Self

from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board
from burrow.mines.field import Field
from burrow.mines.reasoning import search
from burrow.mines.reasoning.certainty import certain_in_puzzle
from burrow.mines.reasoning.knowledge import Clue, deciding_pairs
from burrow.work import Work

Round = Literal["one", "pair", "chain"]

# A way to find chains. It takes the clues, the undecided cells and the real mines, and gives the
# cells that it decides.
ChainFinder = Callable[[search.Clues, int, int], Work[int]]


class Layout(NamedTuple):
    """The contents of a puzzle's cells, as bit sets."""

    mines: int
    secrets: int
    opened: int

    @classmethod
    def of(cls, field: Field, opened: frozenset[int]) -> Self:
        return cls(to_bits(field.mines), to_bits(field.secrets), to_bits(opened))

    @classmethod
    def from_text(cls, symbols: str) -> Self:
        kinds = ("*", "?!", "o!")
        return cls(*(to_bits(n for n, s in enumerate(symbols) if s in kind) for kind in kinds))

    def as_text(self, size: int) -> str:
        """Write `*` for a mine, and `.` for a number or `?` for a secret; if open, `o` and `!`."""
        return "".join(
            "*"
            if self.mines >> n & 1
            else (".?", "o!")[self.opened >> n & 1][self.secrets >> n & 1]
            for n in range(size)
        )

    def on(self, board: Board) -> tuple[Field, frozenset[int]]:
        """Give the field, and the cells that are open at first."""
        field = Field.on(board, cells_in(self.mines), cells_in(self.secrets))
        return field, frozenset(cells_in(self.opened))


class Outcome(NamedTuple):
    rounds: list[Round]
    stuck: int  # The bit set of the safe cells that no round reached.


def every_chain(clues: search.Clues, cells: int, mines: int) -> Work[int]:
    """Decide every cell that is certain, however long its proof would be."""
    return sum((yield from certain_in_puzzle([*map(Clue._make, clues)], cells, mines & cells)))


def plain_chains(clues: search.Clues, cells: int, mines: int) -> Work[int]:
    """Decide a cell if supposing the opposite leads, one clue at a time, to a conflict."""
    yield 0
    decided = 0
    for cell in (1 << cell for cell in cells_in(cells)):
        if isinstance(search.forced(clues, cell & mines, cell & ~mines), int):
            decided |= cell
    return decided


def rounds_of(board: Board, layout: Layout, chains: ChainFinder | None) -> Work[Outcome]:
    """Solve the puzzle as far as possible. Without a way to find `chains`, stop at pairs."""
    around, mines, rounds = board.around, layout.mines, list[Round]()
    unknown, numbers = (1 << board.size) - 1 & ~layout.opened, ~(mines | layout.secrets)
    sources = [*cells_in(layout.opened & numbers), *range(board.size, len(around))]
    while unknown & ~mines:
        clues = [
            (source, cells, (cells & mines).bit_count())
            for source in sources
            if (cells := around[source] & unknown)
        ]
        kind: Round = "one"
        decided = 0
        for _, cells, need in clues:
            if not need or not cells & ~mines:
                decided |= cells
        if not decided:
            kind = "pair"
            for weak, strong in deciding_pairs([*map(Clue._make, clues)], board):
                decided |= weak.cells ^ strong.cells
        if not decided and chains:
            kind, decided = "chain", (yield from chains(clues, unknown, mines))
        if not decided:
            break
        rounds.append(kind)
        unknown ^= decided
        sources = sorted([clue[0] for clue in clues] + cells_in(decided & numbers))
    return Outcome(rounds, unknown & ~mines)
