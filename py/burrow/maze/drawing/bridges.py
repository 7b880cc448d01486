"""Two ways to draw a maze with bridges."""

from collections.abc import Iterator

from burrow.maze.grids.grid import Point
from burrow.maze.grids.woven import WovenGrid
from burrow.maze.layout import AnyLayout, Layout

_INSET = 0.12  # Of a corridor's wall, from the edge of its cell.


def from_above(maze: AnyLayout) -> AnyLayout:
    """On a plain grid, with a crossroads for each bridge. The decks are then drawn over it."""
    if not isinstance(maze.grid, WovenGrid):
        return maze
    flat = maze.copy()
    flat.grid = maze.grid.plain
    for bridge, way in maze.bridges.items():
        flat.passages[bridge] |= 1 << way | 1 << way + 2
    return flat


def outlines(maze: Layout) -> Iterator[tuple[Point, Point]]:
    """For paper: each corridor has walls of its own, so that one is seen to pass under another."""
    grid, flat = maze.grid, from_above(maze)
    for cell in grid.cells:
        x, y = grid.centre(cell)
        near = 0.5 - _INSET
        for side, (dx, dy) in enumerate(((0, -1), (1, 0), (0, 1), (-1, 0))):
            is_door = (cell, side) in maze.gaps
            corners = [
                (x + near * (dx + dy * hand), y + near * (dy + dx * hand)) for hand in (1, -1)
            ]
            if not (is_door or maze.passages[cell] >> side & 1):
                yield corners[0], corners[1]
            if is_door or flat.passages[cell] >> side & 1:
                yield from (((u, v), (u + dx * _INSET, v + dy * _INSET)) for u, v in corners)
