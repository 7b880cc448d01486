"""Check cells, and convert them to and from x and y. Cells are numbered row by row from 0."""

import operator
from collections.abc import Collection

from burrow.messages import InputError
from burrow.query import whole_number


class CellError(InputError, IndexError):
    """A cell is not on the board."""


def no_such_cell(cell: object, count: int) -> CellError:
    """Make the error for a value that is not one of a board's `count` cells."""
    return CellError("error.no_cell", value=repr(cell), high=count - 1)


def checked_cell(cell: int, count: int) -> int:
    """Give the cell as a plain int, even if it was NumPy's, or raise CellError."""
    if not hasattr(cell, "__index__") or not 0 <= cell < count:
        raise no_such_cell(cell, count)
    return operator.index(cell)


def check_cells(cells: Collection[int], count: int) -> None:
    """Raise CellError unless all these cells are on a board of `count` cells."""
    if cells:
        checked_cell(min(cells), count)
        checked_cell(max(cells), count)


class Rectangle:
    """A base class that gives `cell` and `xy` to anything with a width and a height."""

    width: int
    height: int

    def cell(self, x: int, y: int) -> int:
        """Give the cell in column `x` and row `y`, which count from 0 at the top left."""
        return whole_number("y", y, 0, self.height - 1) * self.width + whole_number(
            "x", x, 0, self.width - 1
        )

    def xy(self, cell: int) -> tuple[int, int]:
        """Give the column and row of a cell."""
        y, x = divmod(checked_cell(cell, self.width * self.height), self.width)
        return x, y
