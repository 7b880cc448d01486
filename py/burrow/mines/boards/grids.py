"""Rectangular boards of squares, hexagons or triangles. A cell is the number `y * width + x`."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

from burrow.messages import InputError
from burrow.mines.boards.board import Board, Neighbours, Tile
from burrow.mines.boards.tilings import TILINGS

GRIDS = ("square", "hexagon", "triangle")

_Steps = tuple[tuple[int, int], ...]

_SQUARE = ((-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1))
_HEXAGON = ((-1, -1), (0, -1), (-1, 0), (1, 0), (-1, 1), (0, 1))
_TRIANGLE = (*_SQUARE, (-2, 0), (2, 0), (-2, 1), (2, 1))
# The steps to a cell's neighbours, for the two kinds of cell that alternate on a grid: hexagons in
# even and odd rows, and triangles that point up and down.
_STEPS: dict[str, tuple[_Steps, _Steps]] = {
    "square": (_SQUARE, _SQUARE),
    "hexagon": (_HEXAGON, tuple((-x, y) for x, y in _HEXAGON)),
    "triangle": (_TRIANGLE, tuple((x, -y) for x, y in _TRIANGLE)),
}
_REACH = 2  # No step goes more columns to the side.


@dataclass(unsafe_hash=True)
class Grid(Board):
    """If it `wraps`, each edge touches the opposite one. Get one from `grid_of`."""

    width: int
    height: int
    kind: str
    wraps: bool

    def __post_init__(self) -> None:
        if self.width != fitting_width(self.width, self.height, self.kind, self.wraps):
            raise InputError("error.odd_wrap")
        self.is_classic = self.kind == "square" and not self.wraps
        self.rows = [range(y * self.width, (y + 1) * self.width) for y in range(self.height)]

    @cached_property
    def tiles(self) -> list[Tile]:  # type: ignore[override]
        tiling = TILINGS[self.kind]
        return [tiling(x, y) for y in range(self.height) for x in range(self.width)]

    @cached_property
    def neighbours(self) -> Neighbours:  # type: ignore[override]
        width, height, table = self.width, self.height, []
        steps, by_column = _STEPS[self.kind], self.kind == "triangle"
        offsets = [sorted(v * width + u for u, v in own) for own in steps]
        for cell in range(self.size):
            y, x = divmod(cell, width)
            parity = (y + x * by_column) % 2
            if _REACH <= x < width - _REACH and 0 < y < height - 1:
                table.append(tuple(map(cell.__add__, offsets[parity])))
            else:
                table.append(self._near_edge(x, y, steps[parity]))
        return tuple(table)

    @cached_property
    def counted_by(self) -> Neighbours:
        """On a grid, two cells always count each other."""
        return self.neighbours

    @cached_property
    def sources_at(self) -> list[int]:
        return self.around

    @cached_property
    def highest_number(self) -> int:
        return len(_STEPS[self.kind][0])

    def _near_edge(self, x: int, y: int, steps: _Steps) -> tuple[int, ...]:
        places = [(x + u, y + v) for u, v in steps]
        if not self.wraps:
            places = [(u, v) for u, v in places if 0 <= u < self.width and 0 <= v < self.height]
        # On a tiny board that wraps, several steps may lead to the same cell.
        return tuple(sorted({self._wrapped(*place) for place in places} - {y * self.width + x}))

    def _wrapped(self, x: int, y: int) -> int:
        """Give the cell that lies at these coordinates, if copies of the board cover the plane.

        Along a side of odd length, hexagons and triangles fit only if the copy is shifted by half a
        cell.
        """
        width, height = self.width, self.height
        if self.kind == "triangle":
            x, y = x - y // height * (height % 2), y - x // width * (width % 2)
        elif self.kind == "hexagon" and height % 2:
            halves = 2 * x + y % 2 - y // height
            x = (halves - y % height % 2) // 2
        return y % height * width + x % width


def fitting_width(width: int, height: int, kind: str, wraps: bool) -> int:
    """Add a column if the grid needs one: triangles wrap only if as many point up as down."""
    return width + 1 if kind == "triangle" and wraps and width * height % 2 else width


def grid_of(width: int, height: int, kind: str = "square", wraps: bool = False) -> Grid:
    """Give a grid. It is cached, since its tables take a while to work out."""
    return _cached_grid(width, height, kind, wraps)


_cached_grid = lru_cache(maxsize=4)(Grid)
