"""Pillars stand on a lattice, and each topples one wall in a random free direction.

Only the first row may topple upward: lower down, that could close a ring of walls.
"""

from burrow.dice import Dice
from burrow.maze.grids.square import SquareGrid
from burrow.maze.steps import BUILD, Steps


def stick(grid: SquareGrid, dice: Dice) -> Steps[None]:
    for y in range(grid.height - 1):
        fallen = None
        for x in range(grid.width - 1):
            # The four cells around the pillar. A wall is named by the two cells that it parts.
            north_west, south_west = grid.rows[y][x], grid.rows[y + 1][x]
            north_east, south_east = north_west + 1, south_west + 1
            up, down = (north_west, north_east), (south_west, south_east)
            left, right = (north_west, south_west), (north_east, south_east)
            walls = [up, right, down, left] if y == 0 else [right, down, left]
            fallen = dice.choice([wall for wall in walls if wall != fallen])
            yield BUILD, *fallen
