"""A position: what the player can see. Reasoning starts from this, so it cannot see the mines."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import cast

from burrow.cells import Rectangle, check_cells
from burrow.mines.boards.board import Board
from burrow.mines.boards.grids import grid_of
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
