"""Cells are numbers, row by row. These convert them to and from x and y, and check them."""

import operator
from collections.abc import Collection

from burrow.messages import InputError
from burrow.query import whole_number


class CellError(InputError, IndexError):
    """There is no such cell."""


def no_such_cell(cell: object, count: int) -> CellError:
    return CellError("error.no_cell", value=repr(cell), high=count - 1)


def checked_cell(cell: int, count: int) -> int:
    """As a plain int, even if it was one of NumPy's."""
    if not hasattr(cell, "__index__") or not 0 <= cell < count:
        raise no_such_cell(cell, count)
    return operator.index(cell)


def check_cells(cells: Collection[int], count: int) -> None:
    if cells:
        checked_cell(min(cells), count)
        checked_cell(max(cells), count)


class Rectangle:
    width: int
    height: int

    def cell(self, x: int, y: int) -> int:
        """The cell in column `x` and row `y`, which count from 0 at the top left."""
        return whole_number("y", y, 0, self.height - 1) * self.width + whole_number(
            "x", x, 0, self.width - 1
        )

    def xy(self, cell: int) -> tuple[int, int]:
        """The column and row of a cell."""
        y, x = divmod(checked_cell(cell, self.width * self.height), self.width)
        return x, y
