"""Add bridges to a finished maze, whichever generator dug it. This is called weaving."""

from burrow.dice import Dice
from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST, SquareGrid
from burrow.maze.grids.woven import WovenGrid
from burrow.maze.maze import Maze
from burrow.maze.regions import Regions
from burrow.maze.steps import BUILD, CARVE, THINKING, Steps

# This maps the open sides of a straight corridor to the direction that could pass beneath it.
_ACROSS = {1 << EAST | 1 << WEST: NORTH, 1 << NORTH | 1 << SOUTH: EAST}


def weave(maze: Maze, dice: Dice, share: float) -> Steps[None]:
    """Dig beneath each straight cell that has room, with the chance `share`.

    Each new passage would make a loop, so as many old ones are walled up, and a perfect maze
    stays perfect. The maze gets a woven grid; the caller applies the steps.
    """
    plain, regions = maze.grid, Regions(maze.grid.size)
    assert isinstance(plain, SquareGrid)
    bridges = yield from _choose_bridges(maze, dice, share, regions)
    if not bridges:
        return
    others = [
        (cell, near)
        for cell in plain.cells
        for near in maze.exits(cell)
        if near > cell and cell not in bridges and near not in bridges
    ]
    maze.grid = woven = WovenGrid(plain, bridges)
    for bridge in bridges:
        yield CARVE, *woven.banks(bridge)
    while others:
        cell, near = dice.take(others)
        yield THINKING if regions.join(cell, near) else (BUILD, cell, near)


def _choose_bridges(maze: Maze, dice: Dice, share: float, joined: Regions) -> Steps[dict[int, int]]:
    """Choose the bridges, and join the cells that they connect in `joined`.

    No two bridges touch. The passages over and under them must not form a loop among themselves,
    since `weave` only walls up other passages.
    """
    bridges: dict[int, int] = {}
    for cell in dice.shuffled([cell for cell in maze.grid.cells if maze.passages[cell] in _ACROSS]):
        yield THINKING
        around, deck = maze.grid.neighbours(cell), maze.exits(cell)
        if len(around) < 4 or any(near in bridges for near in around) or not dice.chance(share):
            continue
        banks = [near for near in around if near not in deck]
        over, under = ({joined.find(end) for end in ends} for ends in (deck, banks))
        if len(over) == len(under) == 2 and over != under:
            for pair in ((deck[0], cell), (cell, deck[1]), banks):
                joined.join(*pair)
            bridges[cell] = _ACROSS[maze.passages[cell]]
    return bridges
