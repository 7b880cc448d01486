"""A board: cells with outlines, and the clues that count their mines.

Every clue is a set of cells. A cell's number counts its *neighbours*. A *region* is a set whose
count is shown from the start, such as a line or a colour. A clue's *source* is its index: the cells
come first, and then the regions. Reasoning uses only `around`, `sources_at` and `last_overlap`, so
it works alike on any board.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import pairwise
from typing import Literal, NamedTuple

from burrow.cells import Rectangle
from burrow.mines.bits import cells_in, to_bits

Point = tuple[float, float]
Neighbours = tuple[tuple[int, ...], ...]

COLOURS = ("red", "orange", "yellow", "green", "blue", "indigo", "violet", "pink", "grey")

_ROW_LEEWAY = 0.06  # Tiles are in one row if their levels differ by less than this of their height.


class Tile(NamedTuple):
    """How a cell is drawn: the place of its number, and its corners as measured from there."""

    x: float
    y: float
    corners: tuple[Point, ...]

    @property
    def level(self) -> float:
        """The y halfway between its top and its bottom, which is equal for triangles in a row."""
        _, top, _, bottom = bounds_of([self])
        return (top + bottom) / 2


def rows_of(tiles: Sequence[Tile], order: Iterable[int]) -> list[list[int]]:
    """Take the indexes of the tiles in this order, and begin a row wherever the level changes."""
    rows: list[list[int]] = []
    level = leeway = 0.0
    for index in order:
        if not rows or abs(tiles[index].level - level) > leeway:
            _, top, _, bottom = bounds_of([tiles[index]])
            level, leeway = (top + bottom) / 2, (bottom - top) * _ROW_LEEWAY
            rows.append([])
        rows[-1].append(index)
    return rows


def reading_order(tiles: Sequence[Tile]) -> list[int]:
    """List the indexes of the tiles row by row, and from left to right."""
    rows = rows_of(tiles, sorted(range(len(tiles)), key=lambda index: tiles[index].level))
    return [index for row in rows for index in sorted(row, key=lambda index: tiles[index].x)]


def bounds_of(tiles: Iterable[Tile]) -> tuple[float, float, float, float]:
    """Give the left, top, right and bottom of the rectangle around some tiles."""
    xs, ys = zip(*[(x + u, y + v) for x, y, corners in tiles for u, v in corners], strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def room_in(corners: tuple[Point, ...]) -> float:
    """Give the width of the largest circle that fits around a tile's number."""
    points = [complex(*corner) for corner in corners]
    distances = []
    for start, end in pairwise([*points, points[0]]):
        along = (-start / (end - start)).real if end != start else 0
        distances.append(abs(start + min(max(along, 0), 1) * (end - start)))
    return 2 * min(distances)


class Region(NamedTuple):
    """Cells whose mines are counted from the start."""

    kind: Literal["line", "colour", "uncoloured", "whole"]
    cells: tuple[int, ...]
    colour: str = ""  # One of COLOURS, perhaps with `dark-` before it.
    label: Point = (0, 0)  # Where a line's count is written.


class Board(Rectangle):
    """The base of `Grid` and `DrawnBoard`."""

    tiles: Sequence[Tile]
    neighbours: Neighbours  # For each cell, the cells that its number counts.
    rows: Sequence[range]  # The cells of each row, from the top.
    regions: tuple[Region, ...] = ()
    is_classic = False  # True for squares in a rectangle that does not wrap around.

    @cached_property
    def size(self) -> int:
        """The number of cells."""
        return self.width * self.height

    @cached_property
    def counted(self) -> Neighbours:
        """For each source, the cells that it counts."""
        return self.neighbours + tuple(region.cells for region in self.regions)

    @cached_property
    def around(self) -> list[int]:
        """The same as `counted`, as bit sets."""
        return [to_bits(cells) for cells in self.counted]

    @cached_property
    def counted_by(self) -> Sequence[Sequence[int]]:
        """For each cell, the cells whose numbers count it. In a file, that need not be mutual."""
        return [cells_in(sources & (1 << self.size) - 1) for sources in self.sources_at]

    @cached_property
    def highest_number(self) -> int:
        return max(map(len, self.neighbours))

    @cached_property
    def sources_at(self) -> list[int]:
        """For each cell, the bit set of the sources that count it."""
        sources = [0] * self.size
        for source, cells in enumerate(self.counted):
            for cell in cells:
                sources[cell] |= 1 << source
        return sources

    @cached_property
    def last_overlap(self) -> list[int]:
        """For each source, the highest source that counts one of the same cells."""
        last = [sources.bit_length() - 1 for sources in self.sources_at].__getitem__
        return [max(map(last, cells), default=0) for cells in self.counted]

    @cached_property
    def cell_width(self) -> float:
        """The room around the number of a typical cell, in the units of the tiles."""
        room = cache(room_in)
        return sorted(room(tile.corners) for tile in self.tiles)[self.size // 2]

    def heading_of(self, line: Region) -> Point:
        """Give the direction in which a line runs from its count, with a length of 1."""
        tiles = (self.tiles[cell] for cell in line.cells)
        way = max((complex(tile.x, tile.y) - complex(*line.label) for tile in tiles), key=abs) or 1j
        return way.real / abs(way), way.imag / abs(way)

    def cell_near(self, source: int) -> int:
        """Give a cell that stands for a source: its own, or the first of its region."""
        return source if source < self.size else cells_in(self.around[source])[0]

    def place(self, cell: int) -> tuple[int, int]:
        """Give a cell's row, and its index within that row."""
        return next((y, cell - row.start) for y, row in enumerate(self.rows) if cell in row)


@dataclass
class DrawnBoard(Board):
    """A board of any shape, whose cells are in reading order. Puzzles are played on these.

    Its cells have no coordinates, so `cell` and `xy` treat it as a single row.
    """

    tiles: Sequence[Tile]
    neighbours: Neighbours
    shown_regions: tuple[Region, ...] = ()  # The lines and the colours.

    def __post_init__(self) -> None:
        self.width, self.height = len(self.tiles), 1
        cells = range(self.size)
        self.rows = [range(row[0], row[-1] + 1) for row in rows_of(self.tiles, cells)]
        # The count of the whole board is always known, and so is that of the cells without colour.
        coloured = {c for region in self.shown_regions if region.colour for c in region.cells}
        plain = tuple(cell for cell in cells if cell not in coloured)
        uncoloured = (Region("uncoloured", plain),) if coloured and plain else ()
        self.regions = (*self.shown_regions, *uncoloured, Region("whole", tuple(cells)))
