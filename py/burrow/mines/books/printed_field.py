"""Draw one pencil puzzle on paper: its cells, its numbers, and in the answer key its mines."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Self

from burrow.dice import Dice
from burrow.messages import text
from burrow.mines.bits import cells_in
from burrow.mines.boards.board import Board, bounds_of
from burrow.mines.puzzles import pencil
from burrow.mines.puzzles.rounds import Layout
from burrow.paper.marks import INK, Label, Lines, Mark, Strokes
from burrow.paper.page_setup import WEIGHTS, PageSetup, Rectangle
from burrow.picture import Point, Stroke
from burrow.query import encode_link
from burrow.work import Work

_LARGEST_CELL = 24
_GIVEN, _MINE = "#dfe3e8", "#d6402b"
_NUMBER_SIZE = 0.62  # As a share of a cell, like the lengths below.
_COUNT_HEIGHT = 0.9  # The strip under the cells, which says how many mines there are.
_HEADROOM = 0.2
_MINE_RADIUS = 0.33
# A disc with eight spikes, of radius 1.
_MINE_SHAPE = [
    (radius * math.cos(angle), radius * math.sin(angle))
    for spike in range(8)
    for turn, radius in ((-0.17, 0.7), (-0.1, 1), (0.1, 1), (0.17, 0.7), (0.39, 0.7))
    for angle in [spike * math.pi / 4 + turn]
]


@dataclass
class PrintedField:
    """One pencil puzzle of a book. It is a `paper.puzzle.PrintedPuzzle`."""

    grid: str
    grade: str
    layout: Layout
    game = "mines"
    needs_page = False

    @classmethod
    def making(cls, grid: str, grade: str, dice: Dice) -> Work[Self]:
        return cls(grid, grade, (yield from pencil.making_pencil_puzzle(grid, grade, dice)))

    @property
    def side(self) -> int:
        return pencil.PENCIL_GRADES[self.grade].side

    @property
    def board(self) -> Board:
        return pencil.pencil_board(self.grid, self.side)

    @property
    def address(self) -> str:
        return encode_link("mines", pencil.to_query(self.grid, self.side, self.layout))

    @property
    def numbers(self) -> dict[int, int]:
        """The number that each given cell shows."""
        around, mines = self.board.around, self.layout.mines
        return {cell: (around[cell] & mines).bit_count() for cell in cells_in(self.layout.opened)}

    def another(self, dice: Dice) -> "Work[PrintedField]":
        return self.making(self.grid, self.grade, dice)

    def caption(self, setup: PageSetup, *, is_key: bool) -> str:
        return ""

    def rules(self, setup: PageSetup) -> list[str]:
        return [text("rule.mines")]

    def cell_in(self, box: Rectangle, setup: PageSetup) -> float:
        frame = _frame(self.grid, self.side)
        return min(box.width / frame.width, box.height / frame.height, _LARGEST_CELL)

    def size_in(self, box: Rectangle, setup: PageSetup, *, is_key: bool) -> Point:
        frame, scale = _frame(self.grid, self.side), self.cell_in(box, setup)
        return frame.width * scale, frame.height * scale

    def marks(self, box: Rectangle, setup: PageSetup, *, is_key: bool) -> list[Mark]:
        board, frame, scale = self.board, _frame(self.grid, self.side), self.cell_in(box, setup)
        origin = box.centre[0] - frame.centre[0] * scale, box.centre[1] - frame.centre[1] * scale

        def label(words: str, x: float, y: float, size: float) -> Label:
            at = origin[0] + x * scale, origin[1] + (y + 0.35 * size) * scale
            return Label(words, at, size * scale, "middle")

        inner, outer = _sides(self.grid, self.side)
        weight = min(WEIGHTS[setup.weight], 0.06 * scale)
        givens = Strokes(_corners(board, cell) for cell in self.numbers)
        marks: list[Mark] = [
            Lines(givens, origin, scale, 0, _GIVEN),
            Lines(inner, origin, scale, weight / 2),
            Lines(outer, origin, scale, 1.5 * weight),
        ]
        for cell, number in self.numbers.items():
            marks.append(label(str(number), *board.tiles[cell][:2], _NUMBER_SIZE))
        if is_key:
            mines = (
                _mine_at(*board.tiles[c][:2], _MINE_RADIUS) for c in cells_in(self.layout.mines)
            )
            marks.append(Lines(Strokes(mines), origin, scale, 0, _MINE if setup.colour else INK))
        # The count is part of the drawing, since the puzzle cannot be solved without it.
        x, y = frame.centre[0], frame.top + frame.height - 0.3
        marks.append(Lines(Strokes([_mine_at(x - 0.55, y, 0.25)]), origin, scale, 0))
        count = f"\N{MULTIPLICATION SIGN} {self.layout.mines.bit_count()}"
        return [*marks, label(count, x + 0.35, y, 0.45)]


def _mine_at(x: float, y: float, radius: float) -> Stroke:
    return [(x + u * radius, y + v * radius) for u, v in _MINE_SHAPE]


def _corners(board: Board, cell: int) -> list[Point]:
    x, y, corners = board.tiles[cell]
    return [(round(x + u, 3), round(y + v, 3)) for u, v in corners]


@cache
def _frame(grid: str, side: int) -> Rectangle:
    left, top, right, bottom = bounds_of(pencil.pencil_board(grid, side).tiles)
    return Rectangle(left, top, right - left, bottom - top).trimmed(-_HEADROOM, -_COUNT_HEIGHT)


@cache
def _sides(grid: str, side: int) -> tuple[Strokes, Strokes]:
    """Return the sides that two cells share, and those at the rim."""
    board, sides = pencil.pencil_board(grid, side), set[tuple[Point, Point]]()
    for cell in range(board.size):
        corners = _corners(board, cell)
        sides |= set(zip(corners, [*corners[1:], corners[0]], strict=True))
    shared = [(a, b) for a, b in sorted(sides) if (b, a) in sides and a < b]
    return Strokes(shared), Strokes((a, b) for a, b in sorted(sides) if (b, a) not in sides)
