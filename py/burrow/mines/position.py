"""A position: what the player can see. Reasoning starts from this, so it cannot see the mines."""

from collections.abc import Mapping
from dataclasses import dataclass

from burrow.cells import Rectangle, check_cells
from burrow.mines.drawing import Odds, as_picture, as_text
from burrow.picture import SvgPicture
from burrow.query import whole_number


@dataclass(frozen=True)
class Position(Rectangle):
    """A field's size and total mine count, with the numbers on its open cells and the flags."""

    width: int
    height: int
    mines: int
    numbers: Mapping[int, int]  # The key is an open cell.
    flags: frozenset[int] = frozenset()

    def __post_init__(self) -> None:
        check_cells(self.numbers, self.width * self.height)
        check_cells(self.flags, self.width * self.height)
        for number in set(self.numbers.values()):
            whole_number("number", number, 0, 8)

    def picture(self, odds: Odds | None = None) -> SvgPicture:
        """Draw the board as SVG, with any `odds` from `mine_probabilities` in percent."""
        return as_picture(self.width, self._symbols(), odds)

    def _repr_svg_(self) -> str:
        return str(self.picture())

    def __str__(self) -> str:
        """Draw rows of digits, with `F` for a flag and `.` for any other covered cell."""
        return as_text(self.width, self._symbols())

    def _symbols(self) -> str:
        cells = range(self.width * self.height)
        return "".join(str(self.numbers.get(c, "F" if c in self.flags else ".")) for c in cells)
