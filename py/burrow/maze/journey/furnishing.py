"""Working ice, tunnels, keys and treats into a maze, so that the way home needs each of them.

Levels are links, so they depend on every choice here.
"""

import math
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from burrow.dice import Dice
from burrow.maze.grids.grid import NOWHERE
from burrow.maze.grids.woven import WovenGrid
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import explore, shortest_walk
from burrow.maze.playing.rules import Rules
from burrow.maze.steps import Steps

_WALLS_ON_ICE, _SNOW_ON_ICE = 0.17, 0.05  # Chances. Both stop a slide.
_TRIES = 10  # To place one door or one tunnel.
_DECOY = 2  # This pair of tunnels, the third, need not lie on the way.


class Ideas(NamedTuple):
    treats: int = 0
    keys: int = 0
    ice: int = 0  # The width of the frozen lake, in percent of the maze's.
    tunnels: int = 0
    dark: int = 0


class UnfitError(Exception):
    """This maze has no room for an idea, or could be solved without it."""


def furnish(maze: Maze, ideas: Ideas, dice: Dice) -> Steps[None]:
    maze.features = replace(maze.features, dark=bool(ideas.dark))
    if ideas.ice:
        yield from _freeze(maze, ideas.ice / 100, dice)
    for number in range(ideas.tunnels):
        yield from _dig_tunnel(maze, dice, is_decoy=number == _DECOY)
    route = yield from _route(maze)
    for number in range(ideas.keys):
        yield from _lock(maze, route, (number + 1.4) / (ideas.keys + 1), dice)
    for _ in range(ideas.treats):
        yield from _hide_treat(maze, dice)
    yield from _check_all_matters(maze)


def _freeze(maze: Maze, share: float, dice: Dice) -> Steps[None]:
    """Open a lake in the middle, and move home to where it then takes the most moves."""
    grid, (width, height) = maze.grid, maze.grid.extent
    lake = [
        cell
        for cell in grid.cells
        for x, y in [grid.centre(cell)]
        if round(max(abs(x / width - 0.5), abs(y / height - 0.5)), 3) <= share / 2
        and cell not in maze.bridges
    ]
    for cell in lake:
        for near in grid.neighbours(cell):
            if near > cell and near in lake and grid.bridge_between(cell, near) is None:
                (maze.build if dice.chance(_WALLS_ON_ICE) else maze.carve)(cell, near)
    ice = frozenset(cell for cell in lake if cell != maze.start and not dice.chance(_SNOW_ON_ICE))
    maze.features, maze.goals = replace(maze.features, ice=ice), ()
    rules = Rules(maze)
    graph = yield from explore(rules)
    ways = [rules.follow(state, near) for state in graph for near in rules.ways(state)]
    *_, maze.goal = dict.fromkeys([maze.start, *(cell for way in ways for cell in way)])
    maze.features = replace(maze.features, ice=ice - {maze.goal})


def _dig_tunnel(maze: Maze, dice: Dice, is_decoy: bool) -> Steps[None]:
    """Wall a passage up, and join the two parts by a dead end of each."""
    route, everywhere = (yield from _route(maze)), (yield from _reach(maze))
    middle = route[len(route) // 4 : -len(route) // 4]
    for _ in range(_TRIES):
        cell = dice.choice(everywhere if is_decoy else middle or route)
        near = dice.choice(maze.exits(cell))
        if {cell, near} & {*maze.bridges, *maze.features.occupied}:
            continue
        maze.build(cell, near)
        this_side = yield from _reach(maze)
        sides = this_side, sorted({*everywhere} - {*this_side})
        nooks = [
            [cell for cell in _dead_ends(maze, side) if _is_bare(maze, cell)] for side in sides
        ]
        if all(nooks) and (is_decoy or maze.goal not in this_side):
            pair = dice.choice(nooks[0]), dice.choice(nooks[1])
            maze.features = replace(maze.features, tunnels=(*maze.features.tunnels, pair))
            return
        maze.carve(cell, near)
    raise UnfitError


def _lock(maze: Maze, route: list[int], share: float, dice: Dice) -> Steps[None]:
    """Put a door about so far along the route, and its key somewhere deep before it."""
    before = maze.features
    places = sorted(range(len(route)), key=lambda place: abs(place - share * len(route)))
    narrows = [route[place] for place in places if len(maze.exits(route[place])) == 2]
    for door in [cell for cell in narrows if _is_bare(maze, cell)][:_TRIES]:
        maze.features = replace(before, keys=(*before.keys, (NOWHERE, door)))
        this_side = yield from _reach(maze)
        if maze.goal not in this_side and (spots := _hiding_places(maze, this_side, route)):
            key = dice.choice(spots[len(spots) // 2 :])
            maze.features = replace(before, keys=(*before.keys, (key, door)))
            return
        maze.features = before
    raise UnfitError


def _hide_treat(maze: Maze, dice: Dice) -> Steps[None]:
    """Off the route, and away from all else."""
    features, centre = maze.features, maze.grid.centre
    spots = _hiding_places(maze, (yield from _reach(maze)), (yield from _route(maze)))
    if not spots:
        raise UnfitError
    others = [centre(cell) for cell in (maze.start, maze.goal, *features.occupied)]
    spots.sort(key=lambda cell: -round(min(math.dist(centre(cell), at) for at in others), 3))
    maze.features = replace(features, treats=(*features.treats, dice.choice(spots[:3])))


def _check_all_matters(maze: Maze) -> Steps[None]:
    """Treats and keys matter by the way that they were placed."""
    route, grid, features = (yield from _route(maze)), maze.grid, maze.features
    if features.ice and not any(
        ahead not in maze.exits(cell) and ahead not in features.far_mouths
        for cell, ahead in pairwise(route)
    ):
        raise UnfitError
    if features.tunnels:
        yield from _check_needs(maze, _without_tunnels)
    if isinstance(grid, WovenGrid):
        yield from _check_needs(maze, lambda twin: _wall_up_bridges(twin, grid))


def _check_needs(maze: Maze, take_away: Callable[[Maze], None]) -> Steps[None]:
    twin = maze.copy()
    take_away(twin)
    if (yield from shortest_walk(twin)).route:
        raise UnfitError


def _without_tunnels(maze: Maze) -> None:
    maze.features = replace(maze.features, tunnels=())


def _wall_up_bridges(maze: Maze, grid: WovenGrid) -> None:
    for bridge in grid.bridges:
        maze.build(*grid.banks(bridge))


def _route(maze: Maze) -> Steps[list[int]]:
    route, _ = yield from shortest_walk(maze)
    if not route or len(route) < 2:
        raise UnfitError
    return route


def _reach(maze: Maze) -> Steps[list[int]]:
    """The cells where one can rest, the nearest first."""
    rules = Rules(maze)
    return list(dict.fromkeys(map(rules.cell, (yield from explore(rules)))))


def _hiding_places(maze: Maze, cells: list[int], route: list[int]) -> list[int]:
    """Dead ends; on open ice, any cell."""
    taken = {*route, *maze.features.occupied, *maze.bridges}
    free = [cell for cell in cells if cell not in taken]
    return _dead_ends(maze, free) + [cell for cell in free if cell in maze.features.ice]


def _dead_ends(maze: Maze, cells: list[int]) -> list[int]:
    return [cell for cell in cells if len(maze.exits(cell)) == 1]


def _is_bare(maze: Maze, cell: int) -> bool:
    features = maze.features
    is_taken = cell in (maze.start, maze.goal, *features.occupied) or cell in features.ice
    return not is_taken and not (isinstance(maze.grid, WovenGrid) and cell in maze.grid.bridges)
