"""Track which cells are proven safe or mines, and apply the rules for one and two numbers.

These rules are cheap and decide most cells. What they miss is left to `counting` and `odds`.
"""

from collections.abc import Iterator
from typing import NamedTuple, Self

from burrow.messages import InputError
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board
from burrow.mines.field import Field
from burrow.mines.position import Position


class ContradictionError(InputError):
    """No field fits the position."""


class Clue(NamedTuple):
    """The number or region `source` says that `need` of the undecided `cells` are mines."""

    source: int
    cells: int
    need: int


class Knowledge:
    """What has been deduced about a position so far.

    Each covered cell is in one of three bit sets: `unknown` (undecided), `safe` or `mines`.
    `around[source]` is the bit set of the cells that a clue counts. Flags are ignored, since they
    may be wrong.
    """

    def __init__(self, position: Position) -> None:
        self.board, self.mine_count = position.board, position.mines
        self.around = position.board.around
        self.unknown = (1 << position.board.size) - 1 & ~to_bits(position.opened)
        self.safe = self.mines = 0
        # The mines of each clue, by its source. A clue is dropped once all its cells are decided.
        self.numbers = position.clues

    @classmethod
    def at_start(cls, field: Field, start: int) -> Self:
        """Give what a player knows when only `start` is open. Dealing uses it to test a field."""
        numbers = {start: field.numbers[start]}
        return cls(
            Position(field.width, field.height, len(field.mines), numbers, board=field.board)
        )

    @property
    def mines_left(self) -> int:
        return self.mine_count - self.mines.bit_count()

    def copy(self) -> Self:
        """Copy by hand, because dealing makes a copy in every round and `copy.copy` is slow."""
        duplicate = object.__new__(type(self))
        duplicate.board, duplicate.around = self.board, self.around
        duplicate.mine_count = self.mine_count
        duplicate.unknown, duplicate.safe, duplicate.mines = self.unknown, self.safe, self.mines
        duplicate.numbers = self.numbers.copy()
        return duplicate

    def see(self, cell: int, number: int | None) -> None:
        """Record that a cell has been opened and shows this number, or `?` for None."""
        others = ~(1 << cell)
        self.unknown &= others
        self.safe &= others
        if number is not None:
            self.numbers[cell] = number

    def open_safe(self, field: Field) -> None:
        """Open every cell that is proven safe, taking its number from the field."""
        for cell in cells_in(self.safe):
            if cell not in field.secrets:
                self.numbers[cell] = field.numbers[cell]
        self.safe = 0

    def mark_proven(self, safe: int = 0, mines: int = 0) -> None:
        """Record that the cells of two bit sets are proven to be safe and to be mines."""
        self.safe |= safe
        self.mines |= mines
        self.unknown &= ~(safe | mines)

    def clues(self) -> list[Clue]:
        """Give the clue of each number that touches an undecided cell, in the order of cells."""
        around, unknown, mines = self.around, self.unknown, self.mines
        return [
            Clue(source, cells, number - (around[source] & mines).bit_count())
            for source, number in sorted(self.numbers.items())
            if (cells := around[source] & unknown)
        ]

    def use_single_numbers(self) -> None:
        """Apply two rules until they decide nothing more, or raise ContradictionError.

        If a number already touches all its mines, its undecided neighbours are safe. If it needs as
        many mines as it has undecided neighbours, they are all mines.
        """
        waiting, near = list(self.numbers.items()), self.around
        while waiting:
            before = self.unknown
            for source, number in waiting:
                around = near[source]
                cells = around & self.unknown
                need = number - (around & self.mines).bit_count()
                if 0 < need < cells.bit_count():
                    continue
                if need == 0:
                    self.safe |= cells
                elif need == cells.bit_count():
                    self.mines |= cells
                else:
                    x, y = self.board.xy(self.board.cell_near(source))
                    key = "error.too_many_mines" if need < 0 else "error.too_few_cells"
                    raise ContradictionError(key, number=number, x=x, y=y)
                self.unknown ^= cells
                del self.numbers[source]
            # Only the numbers beside a newly decided cell need another look.
            decided = before ^ self.unknown
            if not decided:
                return
            waiting = [item for item in self.numbers.items() if near[item[0]] & decided]

    def use_simple_rules(self) -> None:
        """Apply the rules for single numbers, and then, until a cell is safe, those for pairs."""
        self.use_single_numbers()
        self.use_pairs()

    def use_pairs(self) -> None:
        """Apply the rule for pairs until a cell is safe or nothing more follows.

        Call `use_single_numbers` first. It is called again here whenever a pair decides a cell.
        """
        while not self.safe and (pairs := list(deciding_pairs(self.clues(), self.board))):
            for weak, strong in pairs:
                self.mark_proven(safe=weak.cells & ~strong.cells, mines=strong.cells & ~weak.cells)
            self.use_single_numbers()


def deciding_pairs(clues: list[Clue], board: Board) -> Iterator[tuple[Clue, Clue]]:
    """Find the pairs of overlapping clues that decide the cells which they do not share.

    Each pair is given as (weak, strong), where the strong clue needs at least as many mines. The
    shared cells can hold no more mines than the weak clue needs. If the strong clue can then be met
    only by making all its own cells mines, they are mines, and the weak clue's own cells are safe.

        a b c d     The 1 allows at most one mine in b and c, so the 2 needs d to be a mine.
          1 2       The 2's other mine is in b or c and satisfies the 1, so a is safe.

    `clues` must be in the order of their sources.
    """
    last_overlap = board.last_overlap
    for index, first in enumerate(clues, 1):
        source, cells, need = first
        last_in_reach = last_overlap[source]
        for second in clues[index:]:
            if second.source > last_in_reach:
                break
            if (shared := cells & second.cells) and cells != second.cells:
                more = second.need - need
                if more >= 0 and more == (second.cells ^ shared).bit_count():
                    yield first, second
                if more <= 0 and -more == (cells ^ shared).bit_count():
                    yield second, first
