"""A maze as lines and arcs, written as SVG path data, which a canvas reads too."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from burrow.maze.drawing.strokes import Stroke, route_strokes
from burrow.maze.grids.grid import Grid, Point
from burrow.maze.layout import Layout

_REMEMBERED_CELLS = 20_000  # More than are ever drawn as lines at once.


class Drawing:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._shape = lru_cache(_REMEMBERED_CELLS)(self._trace)

    def floor(self, cells: Iterable[int]) -> str:
        return "".join([self._shape(cell)[0] for cell in cells])

    def walls(self, maze: Layout, cells: Iterable[int]) -> str:
        paths = []
        for cell in cells:
            gaps = maze.passages[cell]
            for door_cell, door_side in maze.gaps:
                if door_cell == cell:
                    gaps |= 1 << door_side
            paths += [path for bit, path in self._shape(cell)[1] if not gaps & bit]
        return "".join(paths)

    def line(self, cells: Sequence[int], far_mouths: Mapping[int, int] = {}) -> str:
        return path_of(route_strokes(self._grid, cells, far_mouths))

    def _trace(self, cell: int) -> tuple[str, list[tuple[int, str]]]:
        """A cell's outline, and the sides that it draws: a shared one falls to the lower cell."""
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


def path_of(strokes: Iterable[Stroke]) -> str:
    return "".join(["M" + "L".join(map(pair, stroke)) for stroke in strokes])


def pair(point: Point) -> str:
    return f"{round(point[0], 2):g} {round(point[1], 2):g}"
