"""What follows from the open numbers by looking at one or two of them."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.position import Position
from burrow.mines.reasoning.bits import cells_in, neighbour_bits


class ContradictionError(InputError):
    """No field fits the numbers."""


class Clue(NamedTuple):
    """The number at `source` says that `need` of the undecided `cells` are mines."""

    source: int
    cells: int
    need: int


class Knowledge:
    """Each covered cell is in one of three bit sets: `unknown`, proven `safe` or proven `mines`."""

    def __init__(self, position: Position) -> None:
        self.width, self.mine_count = position.width, position.mines
        self.around = neighbour_bits(position.width, position.height)
        self.unknown = (1 << len(self.around)) - 1
        self.safe = self.mines = 0
        self.numbers: dict[int, int] = {}  # Only those that may still have something to tell.
        for cell, number in position.numbers.items():
            self.see(cell, number)

    @classmethod
    def at_start(cls, field: Field, start: int) -> Self:
        """With only that cell open, for a dealer who tries a field out."""
        numbers = {start: field.numbers[start]}
        return cls(Position(field.width, field.height, len(field.mines), numbers))

    @property
    def mines_left(self) -> int:
        return self.mine_count - self.mines.bit_count()

    def copy(self) -> Self:
        twin = object.__new__(type(self))  # Dealing copies at each stage, and `copy.copy` is slow.
        twin.width, twin.mine_count, twin.around = self.width, self.mine_count, self.around
        twin.unknown, twin.safe, twin.mines = self.unknown, self.safe, self.mines
        twin.numbers = self.numbers.copy()
        return twin

    def see(self, cell: int, number: int) -> None:
        others = ~(1 << cell)
        self.unknown &= others
        self.safe &= others
        self.numbers[cell] = number

    def open_safe(self, field: Field) -> None:
        for cell in cells_in(self.safe):
            self.numbers[cell] = field.numbers[cell]
        self.safe = 0

    def settle(self, safe: int = 0, mines: int = 0) -> None:
        self.safe |= safe
        self.mines |= mines
        self.unknown &= ~(safe | mines)

    def clues(self) -> list[Clue]:
        around, unknown, mines = self.around, self.unknown, self.mines
        return [
            Clue(source, cells, number - (around[source] & mines).bit_count())
            for source, number in sorted(self.numbers.items())
            if (cells := around[source] & unknown)
        ]

    def use_single_numbers(self) -> None:
        """A number that has all its mines, or needs all its cells, decides them."""
        waiting = list(self.numbers.items())
        while waiting:
            before = self.unknown
            for source, number in waiting:
                around = self.around[source]
                cells = around & self.unknown
                need = number - (around & self.mines).bit_count()
                if 0 < need < cells.bit_count():
                    continue
                if need == 0:
                    self.safe |= cells
                elif need == cells.bit_count():
                    self.mines |= cells
                else:
                    y, x = divmod(source, self.width)
                    key = "error.too_many_mines" if need < 0 else "error.too_few_cells"
                    raise ContradictionError(key, number=number, x=x, y=y)
                self.unknown ^= cells
                del self.numbers[source]
            decided, near = before ^ self.unknown, self.around
            waiting = [item for item in self.numbers.items() if near[item[0]] & decided]

    def use_simple_rules(self) -> None:
        """Go on with single numbers, then pairs, until a cell is safe or nothing more follows."""
        self.use_single_numbers()
        self.use_pairs()

    def use_pairs(self) -> None:
        """For when single numbers tell no more. They are asked again after each gain."""
        while not self.safe and (pairs := list(deciding_pairs(self.clues(), self.width))):
            for weak, strong in pairs:
                self.settle(safe=weak.cells & ~strong.cells, mines=strong.cells & ~weak.cells)
            self.use_single_numbers()


def deciding_pairs(clues: list[Clue], width: int) -> Iterator[tuple[Clue, Clue]]:
    """Pairs of overlapping clues, weak and strong, that decide the cells they do not share.

    The strong one is content only if its own cells are all mines and the shared cells hold all
    that the weak one allows. So the weak one's own cells are safe.
    """
    for index, first in enumerate(clues, 1):
        source, cells, need = first
        last_in_reach = source + 2 * width + 2
        for second in clues[index:]:
            if second.source > last_in_reach:
                break
            if (shared := cells & second.cells) and cells != second.cells:
                more = second.need - need
                if more >= 0 and more == (second.cells ^ shared).bit_count():
                    yield first, second
                if more <= 0 and -more == (cells ^ shared).bit_count():
                    yield second, first
