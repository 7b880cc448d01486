"""Split a room with a wall that has one gap, then split both halves in the same way."""

from burrow.dice import Dice
from burrow.maze.grids.square import SquareGrid
from burrow.maze.steps import BUILD, Steps


def division(grid: SquareGrid, dice: Dice) -> Steps[None]:
    rooms = [(range(grid.width), range(grid.height))]
    while rooms:
        columns, rows = rooms.pop()
        if len(columns) < 2 or len(rows) < 2:
            continue
        if len(rows) > len(columns) or (len(rows) == len(columns) and dice.chance(0.5)):
            cut = 1 + dice.below(len(rows) - 1)
            walls = [(grid.rows[rows[cut - 1]][x], grid.rows[rows[cut]][x]) for x in columns]
            rooms += [(columns, rows[cut:]), (columns, rows[:cut])]
        else:
            cut = 1 + dice.below(len(columns) - 1)
            walls = [(grid.rows[y][columns[cut - 1]], grid.rows[y][columns[cut]]) for y in rows]
            rooms += [(columns[cut:], rows), (columns[:cut], rows)]
        del walls[dice.below(len(walls))]
        for wall in walls:
            yield BUILD, *wall
