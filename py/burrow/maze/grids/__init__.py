"""The grids that a maze can be dug in."""

from collections.abc import Callable

from burrow.maze.grids.circle import CircleGrid
from burrow.maze.grids.grid import Grid
from burrow.maze.grids.hexagon import HexagonGrid
from burrow.maze.grids.square import SquareGrid
from burrow.maze.grids.triangle import TriangleGrid

GRIDS: dict[str, Callable[[int, int], Grid]] = {
    grid.name: grid for grid in (SquareGrid, HexagonGrid, TriangleGrid, CircleGrid)
}
