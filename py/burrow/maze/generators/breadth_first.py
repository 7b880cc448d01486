"""Spread from one cell in waves, taking the cells of each wave in shuffled order."""

from burrow.dice import Dice
from burrow.maze.grids.grid import Grid
from burrow.maze.steps import CARVE, LEAVE, Steps


def breadth_first(grid: Grid, dice: Dice) -> Steps[None]:
    dug = bytearray(grid.size)
    wave = [dice.choice(grid.cells)]
    dug[wave[0]] = True
    while wave:
        next_wave = []
        for cell in dice.shuffled(wave):
            for near in grid.neighbours(cell):
                if not dug[near]:
                    dug[near] = True
                    next_wave.append(near)
                    yield CARVE, cell, near
            yield LEAVE, cell, cell
        wave = next_wave
