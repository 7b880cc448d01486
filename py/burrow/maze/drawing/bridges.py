"""Work out the walls of a maze with bridges, for a screen and for paper."""

from collections.abc import Iterator

from burrow.maze.drawing.drawable import Drawable
from burrow.maze.grids.grid import Point

_INSET = 0.12  # The distance, in cells, from the edge of a cell to the wall of its corridor.


def passages_from_above(maze: Drawable) -> bytearray:
    """Return the maze's passages with each bridge opened on all four sides, like a crossroads."""
    passages = maze.passages.copy()
    for bridge, way in maze.bridges.items():
        passages[bridge] |= 1 << way | 1 << way + 2
    return passages


def outlines(maze: Drawable) -> Iterator[tuple[Point, Point]]:
    """Yield the walls as line segments, for paper.

    Each corridor has its own two walls, so that one corridor can be seen to pass under another.
    """
    grid, crossings = maze.grid, passages_from_above(maze)
    for cell in grid.cells:
        x, y = grid.centre(cell)
        near = 0.5 - _INSET
        for side, (dx, dy) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0))):
            is_gap = (cell, side) in maze.gaps
            corners = [
                (x + near * (dx + dy * hand), y + near * (dy + dx * hand)) for hand in (1, -1)
            ]
            if not (is_gap or maze.passages[cell] >> side & 1):
                yield corners[0], corners[1]
            if is_gap or crossings[cell] >> side & 1:
                yield from (((u, v), (u + dx * _INSET, v + dy * _INSET)) for u, v in corners)
