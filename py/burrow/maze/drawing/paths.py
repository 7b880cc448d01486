"""Draw a maze as SVG path data, made of lines and arcs. A canvas accepts the same data."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from burrow.maze.drawing.drawable import Drawable
from burrow.maze.drawing.strokes import route_strokes
from burrow.maze.grids.grid import Grid, Point
from burrow.picture import pair, path_of

_REMEMBERED_CELLS = 20_000  # The size of the cache: more cells than a board draws as lines at once.


class Drawing:
    """Makes path data for the cells of one grid, and caches each cell's outline."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._shape = lru_cache(_REMEMBERED_CELLS)(self._trace)

    def floor(self, cells: Iterable[int]) -> str:
        """Return a path that fills these cells."""
        return "".join([self._shape(cell)[0] for cell in cells])

    def walls(self, maze: Drawable, cells: Iterable[int]) -> str:
        """Return a path along the standing walls of these cells."""
        paths = []
        for cell in cells:
            open_sides = maze.passages[cell]
            for gap_cell, gap_side in maze.gaps:
                if gap_cell == cell:
                    open_sides |= 1 << gap_side
            paths += [path for bit, path in self._shape(cell)[1] if not open_sides & bit]
        return "".join(paths)

    def line(self, cells: Sequence[int], far_mouths: Mapping[int, int] = {}) -> str:
        """Return a path along a route."""
        return path_of(route_strokes(self._grid, cells, far_mouths))

    def _trace(self, cell: int) -> tuple[str, list[tuple[int, str]]]:
        """Return a cell's outline, and the bit and path of each side that the cell must draw.

        A side between two cells is drawn only by the cell with the lower number.
        """
        grid = self._grid
        corners = [pair(corner) for corner in grid.corners(cell)]
        outline, sides = f"M{corners[0]}", []
        for side, near in enumerate(grid.around(cell)):
            end, bend = corners[(side + 1) % len(corners)], grid.bend(cell, side)
            stroke = f"A{abs(bend)} {abs(bend)} 0 0 {int(bend > 0)} {end}" if bend else f"L{end}"
            outline += stroke
            if near > cell or not grid.inner_sides[cell] >> side & 1:
                sides.append((1 << side, f"M{corners[side]}{stroke}"))
        return outline + "Z", sides


def polygon(corners: Iterable[Point]) -> str:
    return f"M{'L'.join(map(pair, corners))}Z"
