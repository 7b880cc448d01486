"""A field: where the mines are. A cell is the number `y * width + x`."""

from collections.abc import Iterable
from functools import lru_cache

from burrow.cells import Rectangle, check_cells
from burrow.messages import InputError
from burrow.mines.drawing import as_text

Neighbours = tuple[tuple[int, ...], ...]


@lru_cache(maxsize=4)
def neighbour_table(width: int, height: int) -> Neighbours:
    """For each cell, list the cells that touch it, of which there are up to eight."""
    columns = [range(max(x - 1, 0), min(x + 2, width)) for x in range(width)]
    rows = [range(max(y - 1, 0), min(y + 2, height)) for y in range(height)]
    return tuple(
        tuple([j * width + i for j in rows[y] for i in columns[x] if i != x or j != y])
        for y in range(height)
        for x in range(width)
    )


class Field(Rectangle):
    """A rectangle of cells, some of which hold a mine.

    `mines` is the set of those cells, and `numbers[cell]` counts the mines that touch a cell.
    """

    def __init__(self, width: int, height: int, mines: Iterable[int]) -> None:
        if min(width, height) < 1:
            raise InputError("error.no_cells", width=width, height=height)
        self.width = width
        self.height = height
        self.mines = frozenset(mines)
        check_cells(self.mines, width * height)
        self.neighbours = neighbour_table(width, height)
        self.numbers = numbers = bytearray(width * height)
        for mine in self.mines:
            for cell in self.neighbours[mine]:
                numbers[cell] += 1

    def move_mine(self, origin: int, target: int) -> None:
        """Move a mine to a cell that has none, and update the numbers."""
        self.mines = self.mines - {origin} | {target}
        for cell in self.neighbours[origin]:
            self.numbers[cell] -= 1
        for cell in self.neighbours[target]:
            self.numbers[cell] += 1

    def __str__(self) -> str:
        """Draw the field as rows, with `*` for a mine and `.` for a safe cell."""
        cells = "".join("*" if cell in self.mines else "." for cell in range(len(self.numbers)))
        return as_text(self.width, cells)

    def __repr__(self) -> str:
        return f"<Field of {self.width}x{self.height} cells with {len(self.mines)} mines>"
