"""The keys of Burrow's JSON that no mechanic reads: bridges and mud."""

from typing import Any

from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import EAST, NORTH, SquareGrid
from burrow.maze.grids.woven import LARGEST_WOVEN, WovenGrid
from burrow.maze.maze import MOST_MUDDY_CELLS, Maze
from burrow.maze.mechanics.mechanic import cells_in, pairs_in
from burrow.messages import InputError
from burrow.text_files import require


def with_bridges(grid: Grid, document: dict[str, Any]) -> Grid:
    """Return the grid with the document's bridges, or the same grid if there are none."""
    if not (bridges := dict(pairs_in(document, "bridges"))):
        return grid
    if not isinstance(grid, SquareGrid) or max(grid.width, grid.height) > LARGEST_WOVEN:
        raise InputError("error.bridges_grid", high=LARGEST_WOVEN)
    for cell, way in bridges.items():
        around = grid.neighbours(cell) if 0 <= cell < grid.size else []
        has_room = len(around) == 4 and not any(near in bridges for near in around)
        require(has_room and way in (NORTH, EAST), "bridges")
    return WovenGrid(grid, bridges)


def terrain_of(maze: Maze, document: dict[str, Any]) -> frozenset[int]:
    mud = cells_in(document, "terrain")
    if mud and maze.grid.size > MOST_MUDDY_CELLS:
        raise InputError("error.terrain_size", high=MOST_MUDDY_CELLS)
    require(not (mud and maze.features) and all(map(maze.is_floor, mud)), "terrain")
    return frozenset(mud)
