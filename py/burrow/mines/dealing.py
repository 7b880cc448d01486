"""Laying the mines, once the first click is known."""

from burrow.dice import Dice
from burrow.mines.field import Field, neighbour_table
from burrow.mines.settings import MinesSettings


def deal(settings: MinesSettings, start: int) -> Field:
    """A field on which `start` is safe, and opens an area if the mines leave room for one.

    The seed alone orders the cells, so two players of one link who start in different places
    get the same field but for the few mines that had to make way.
    """
    spared = {start, *neighbour_table(settings.width, settings.height)[start]}
    if settings.mines > settings.cells - len(spared):
        spared = {start}
    dice = Dice(settings.seed)
    free = list(range(settings.cells))
    mines: list[int] = []
    while len(mines) < settings.mines:
        cell = dice.take(free)
        if cell not in spared:
            mines.append(cell)
    return Field(settings.width, settings.height, mines)
