"""Terrain: patches of mud, which cost more to cross."""

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.maze.steps import THINKING, Steps


def scatter_mud(maze: Maze, dice: Dice, share: float) -> Steps[None]:
    """Cover a share of the cells with mud, but not the start or the goals.

    The mud lies in patches, because single cells would be too easy to walk round.
    """
    grid, ends = maze.grid, {maze.start, *maze.goals}
    dry = [cell for cell in grid.cells if cell not in ends]
    wanted = round(share * len(dry))
    mud: set[int] = set()
    while len(mud) < wanted:
        centre = dice.take(dry)
        ring = grid.neighbours(centre)
        fringe = [far for near in ring for far in grid.neighbours(near) if dice.chance(0.5)]
        for cell in (centre, *ring, *fringe):
            if cell not in ends and len(mud) < wanted:
                mud.add(cell)
        yield THINKING
    maze.terrain = frozenset(mud)
