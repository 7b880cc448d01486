"""Draw a maze as pen strokes. A stroke is a list of points joined by straight lines."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import pairwise

from burrow.maze.drawing.bridges import outlines
from burrow.maze.drawing.drawable import Drawable
from burrow.maze.drawing.tiles import WALL, all_tiles
from burrow.maze.grids.grid import Grid, Point, along
from burrow.picture import Stroke

CURVE_SPACING = 0.3  # Points this many cells apart make a curved wall look smooth.
_POINTS_A_CELL = 64  # Two points count as one if they are equal when rounded to this precision.


def wall_strokes(maze: Drawable, spacing: float = CURVE_SPACING) -> Iterator[Stroke]:
    """Return the strokes of all walls. `spacing` is the distance between points on a curve."""
    if maze.bridges:
        return outlines(maze)
    return square_runs(maze) if maze.grid.name == "square" else _sides(maze, spacing)


def inner_strokes(maze: Drawable, spacing: float = CURVE_SPACING) -> Iterator[Stroke]:
    """Return the strokes of the walls that stand between two cells."""
    return _sides(maze, spacing, outer=False)


def square_runs(maze: Drawable) -> Iterator[Stroke]:
    """Yield one stroke for each straight run of walls in a square maze.

    That suits pen plotters and keeps files small. In a maze of tiles, the strokes are meant for a
    square pen that is as wide as a tile.
    """
    rows, wall = all_tiles(maze), re.escape(bytes([WALL]))
    if maze.solid is not None:
        for y, row in enumerate(rows):
            for run in re.finditer(wall + b"+", row):
                # The end is 0.001 too far, so that the stroke of a single tile has a length.
                yield (run.start() + 0.5, y + 0.5), (run.end() - 0.499, y + 0.5)
        return
    for y, row in enumerate(rows[::2]):
        for run in re.finditer(wall + b"{3,}", row):
            yield (run.start() // 2, y), (run.end() // 2, y)
    tiles, width = b"".join(rows), len(rows[0])
    for x in range(width // 2 + 1):
        for run in re.finditer(wall + b"{3,}", bytearray(tiles[2 * x :: width])):
            yield (x, run.start() // 2), (x, run.end() // 2)


def route_strokes(grid: Grid, cells: Sequence[int], far_mouths: Mapping[int, int]) -> list[Stroke]:
    """Return a route as strokes through the centres of its cells.

    The pen is lifted where the route passes beneath a bridge or through a tunnel.
    """
    strokes = [[grid.centre(cell)] for cell in cells[:1]]
    for cell, ahead in pairwise(cells):
        if ahead in far_mouths:
            strokes[-1].append(grid.centre(far_mouths[ahead]))
            strokes.append([])
        elif grid.bridge_between(cell, ahead) is not None:
            _, into, _, out, _ = along(grid.centre(cell), grid.centre(ahead), 0.5)
            strokes[-1].append(into)
            strokes.append([out])
        strokes[-1].append(grid.centre(ahead))
    return list(strokes)


def joined(strokes: Iterable[Stroke]) -> list[Stroke]:
    """Join strokes that meet end to end, so that the same lines need fewer strokes."""
    chains: list[list[Point]] = []
    ending_at: dict[tuple[int, int], list[Point]] = {}
    for stroke in strokes:
        first, last = (
            (round(x * _POINTS_A_CELL), round(y * _POINTS_A_CELL))
            for x, y in (stroke[0], stroke[-1])
        )
        if chain := ending_at.pop(first, None):
            chain += stroke[1:]
        elif chain := ending_at.pop(last, None):
            chain += stroke[-2::-1]
            last = first
        else:
            chains.append(chain := list(stroke))
        ending_at[last] = chain
    return list(chains)


def _sides(maze: Drawable, spacing: float, outer: bool = True) -> Iterator[Stroke]:
    """Yield a stroke for each standing wall, on any grid. Without `outer`, only the inner ones."""
    grid = maze.grid
    for cell in grid.cells:
        corners = grid.corners(cell)
        for side, near in enumerate(grid.around(cell)):
            is_ours = near > cell if grid.inner_sides[cell] >> side & 1 else outer
            if is_ours and not maze.passages[cell] >> side & 1 and (cell, side) not in maze.gaps:
                if grid.bend(cell, side):
                    yield grid.points_along(cell, side, spacing)
                else:
                    yield corners[side], corners[(side + 1) % len(corners)]
