"""Braiding: opening dead ends into loops."""

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.maze.steps import CARVE, THINKING, Steps


def braid(maze: Maze, dice: Dice, share: float) -> Steps[None]:
    """Open a wall of each dead end with the chance `share`. The caller applies the steps."""
    for cell in maze.grid.cells:
        sides = maze.passages[cell]
        if sides.bit_count() == 1 and dice.chance(share):
            walled_off = maze.grid.across(cell, maze.grid.inner_sides[cell] & ~sides)
            # Breaking through to another dead end removes two dead ends with one passage.
            dead_ends = [near for near in walled_off if maze.passages[near].bit_count() == 1]
            if walled_off:
                yield CARVE, cell, dice.choice(dead_ends or walled_off)
        yield THINKING
