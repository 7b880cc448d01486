"""A field: where the mines are on a board."""

from collections.abc import Iterable
from typing import Self

from burrow.cells import Rectangle, check_cells
from burrow.messages import InputError
from burrow.mines.boards.board import Board
from burrow.mines.boards.grids import grid_of
from burrow.mines.drawing import as_text


class Field(Rectangle):
    """Cells, some of which hold a mine. Unless a `board` is given, they are squares in rows.

    `mines` is the set of those cells, and `numbers[cell]` counts the mines that touch a cell. In a
    puzzle, the `secrets` are the safe cells that show `?` in place of their number.
    """

    def __init__(
        self,
        width: int,
        height: int,
        mines: Iterable[int],
        board: Board | None = None,
        secrets: Iterable[int] = (),
    ) -> None:
        if min(width, height) < 1:
            raise InputError("error.no_cells", width=width, height=height)
        self.width = width
        self.height = height
        self.board = board or grid_of(width, height)
        self.mines = frozenset(mines)
        self.secrets = frozenset(secrets) - self.mines
        check_cells(self.mines, width * height)
        self.neighbours = self.board.neighbours
        self.numbers = numbers = bytearray(width * height)
        counted_by = self.board.counted_by
        for mine in self.mines:
            for cell in counted_by[mine]:
                numbers[cell] += 1

    @classmethod
    def on(cls, board: Board, mines: Iterable[int], secrets: Iterable[int] = ()) -> Self:
        """Make a field on any board."""
        return cls(board.width, board.height, mines, board, secrets)

    @property
    def counts(self) -> tuple[int, ...]:
        """The number of mines in each region of the board."""
        return tuple(len(self.mines.intersection(region.cells)) for region in self.board.regions)

    def shown(self, cell: int) -> int | None:
        """Give the number that a safe cell shows once it is open, or None if it shows `?`."""
        return None if cell in self.secrets else self.numbers[cell]

    def move_mine(self, origin: int, target: int) -> None:
        """Move a mine to a cell that has none, and update the numbers."""
        self.mines = self.mines - {origin} | {target}
        for cell in self.board.counted_by[origin]:
            self.numbers[cell] -= 1
        for cell in self.board.counted_by[target]:
            self.numbers[cell] += 1

    def __str__(self) -> str:
        """Draw the field as rows, with `*` for a mine and `.` for a safe cell."""
        cells = "".join("*" if cell in self.mines else "." for cell in range(len(self.numbers)))
        return as_text(self.board, cells)

    def __repr__(self) -> str:
        return f"<Field of {self.width}x{self.height} cells with {len(self.mines)} mines>"
