"""A position: what the player can see. Reasoning starts from this, so it cannot see the mines."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast

from burrow.cells import Rectangle, check_cells, checked_cell
from burrow.messages import InputError
from burrow.mines.boards.board import Board
from burrow.mines.boards.grids import Grid, grid_of
from burrow.mines.drawing import Odds, as_picture, as_text, digit
from burrow.picture import SvgPicture
from burrow.query import whole_number

_SQUARES = cast(Board, None)  # The default board, which is made from the width and the height.


@dataclass(frozen=True)
class Position(Rectangle):
    """A field's size and total mine count, with the numbers on its open cells and the flags."""

    width: int
    height: int
    mines: int
    numbers: Mapping[int, int]  # The key is an open cell.
    flags: frozenset[int] = frozenset()
    board: Board = field(default=_SQUARES, repr=False)
    secrets: frozenset[int] = field(default=frozenset(), repr=False)  # Open cells that show `?`.
    counts: tuple[int, ...] = field(default=(), repr=False)  # The mines in each region.

    def __post_init__(self) -> None:
        object.__setattr__(self, "board", self.board or grid_of(self.width, self.height))
        check_cells(self.numbers, self.width * self.height)
        check_cells(self.flags, self.width * self.height)
        for number in set(self.numbers.values()):
            whole_number("number", number, 0, self.board.highest_number)

    @property
    def opened(self) -> frozenset[int]:
        return self.secrets.union(self.numbers)

    @property
    def covered(self) -> list[int]:
        """The cells that are not open, in order."""
        opened = self.opened
        return [cell for cell in range(self.board.size) if cell not in opened]

    def neighbours(self, cell: int) -> Sequence[int]:
        """Give the cells that a number on this cell counts."""
        return self.board.neighbours[checked_cell(cell, self.board.size)]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """Give NumPy the rows: each cell's number, -1 if it is covered, or -2 if it is flagged."""
        if copy is False:
            raise ValueError("a position holds no array, so one must be made")
        if self.secrets or not isinstance(self.board, Grid) or self.board.regions:
            raise InputError("error.position_array")
        import numpy  # Imported late because it is slow to load, and the page seldom has it.

        shown = dict.fromkeys(self.flags, -2) | dict(self.numbers)
        cells = [shown.get(cell, -1) for cell in range(self.board.size)]
        return numpy.array(cells, dtype or "int8").reshape(self.height, self.width)

    @property
    def clues(self) -> dict[int, int]:
        """Map the source of each clue, be it a number or a region, to its mines."""
        return {**self.numbers, **dict(enumerate(self.counts, self.board.size))}

    def picture(self, odds: Odds | None = None) -> SvgPicture:
        """Draw the board as SVG, with any `odds` from `mine_probabilities` in percent."""
        return as_picture(self.board, self._symbols(), odds)

    def _repr_svg_(self) -> str:
        return str(self.picture())

    def __str__(self) -> str:
        """Draw rows of digits, with `F` for a flag and `.` for any other covered cell."""
        return as_text(self.board, self._symbols())

    def _symbols(self) -> str:
        shown = dict.fromkeys(self.flags, "F")
        shown |= {cell: digit(self.numbers.get(cell)) for cell in self.opened}
        return "".join(shown.get(cell, ".") for cell in range(self.board.size))
