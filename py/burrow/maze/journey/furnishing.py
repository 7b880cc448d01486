"""Place ice, tunnels, keys and treats in a maze, so that the route to the goal needs each one.

The features are added one at a time, and the maze is solved again as they go in. Ice comes first,
because it moves the goal. A tunnel is made by walling up a passage of the route and joining the two
halves of the maze underground. A door goes on the route, and its key in a dead end that can be
reached without passing that door. Treats go in dead ends off the route. Last, the maze is solved
without its tunnels and without the passages beneath its bridges, which must both fail.

If any stage does not work out, `UnsuitableMazeError` tells the caller to try another maze.

A level is made anew from its seed each time, so any change here changes the levels.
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
from burrow.maze.problem import Problem
from burrow.maze.space import most_states
from burrow.maze.steps import Steps

_WALLS_ON_ICE = 0.17  # The chance of a wall between two cells of the lake. It stops a slide.
_SNOW_ON_ICE = 0.05  # The chance that a cell of the lake is snow, which also stops a slide.
_TRIES = 10  # The number of places to try for one door or one tunnel.
_DECOY = 2  # The tunnel with this index, the third, is a decoy: the route need not use it.
# With 1 the doors would divide the route evenly. More leaves room for the first key.
_DOOR_OFFSET = 1.4
# A treat goes in one of this many hiding places that are farthest from all else.
_TREAT_CHOICES = 3


class FeaturePlan(NamedTuple):
    """How much of each feature a maze is to get."""

    treats: int = 0
    keys: int = 0
    ice: int = 0  # The width of the frozen lake, in percent of the maze's.
    tunnels: int = 0
    dark: int = 0  # 1 for a dark maze.


class UnsuitableMazeError(Exception):
    """The maze has no room for a feature, or could be solved without using it."""


def furnish(maze: Maze, plan: FeaturePlan, dice: Dice) -> Steps[None]:
    """Add the planned features to the maze. Raises UnsuitableMazeError if that fails."""
    maze.features = replace(maze.features, dark=bool(plan.dark))
    if plan.ice:
        yield from _add_ice(maze, plan.ice / 100, dice)
    for number in range(plan.tunnels):
        yield from _dig_tunnel(maze, dice, is_decoy=number == _DECOY)
    route = yield from _route(maze)
    for number in range(plan.keys):
        yield from _add_door_and_key(maze, route, (number + _DOOR_OFFSET) / (plan.keys + 1), dice)
    for _ in range(plan.treats):
        yield from _hide_treat(maze, dice)
    yield from _check_features_are_needed(maze)


def _add_ice(maze: Maze, share: float, dice: Dice) -> Steps[None]:
    """Open a frozen lake in the middle, and move the goal to the cell that takes most moves."""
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
    problem = Problem(maze)
    states = (yield from explore(problem, most_states(maze))).numbers
    ways = [problem.follow(state, near) for state in states for near in maze.exits(state.cell)]
    # `explore` lists the nearest states first, so the last new cell is the farthest.
    *_, maze.goal = dict.fromkeys([maze.start, *(state.cell for way in ways for state in way)])
    maze.features = replace(maze.features, ice=ice - {maze.goal})


def _dig_tunnel(maze: Maze, dice: Dice, is_decoy: bool) -> Steps[None]:
    """Wall up one passage, and join the two halves by a tunnel between two dead ends."""
    route, everywhere = (yield from _route(maze)), (yield from _reachable_cells(maze))
    middle = route[len(route) // 4 : -len(route) // 4]
    for _ in range(_TRIES):
        cell = dice.choice(everywhere if is_decoy else middle or route)
        near = dice.choice(maze.exits(cell))
        if {cell, near} & {*maze.bridges, *maze.features.occupied}:
            continue
        maze.build(cell, near)
        this_side = yield from _reachable_cells(maze)
        sides = this_side, sorted({*everywhere} - {*this_side})
        dead_ends = [
            [cell for cell in _dead_ends(maze, side) if _is_empty(maze, cell)] for side in sides
        ]
        if all(dead_ends) and (is_decoy or maze.goal not in this_side):
            pair = dice.choice(dead_ends[0]), dice.choice(dead_ends[1])
            maze.features = replace(maze.features, tunnels=(*maze.features.tunnels, pair))
            return
        maze.carve(cell, near)
    raise UnsuitableMazeError


def _add_door_and_key(maze: Maze, route: list[int], share: float, dice: Dice) -> Steps[None]:
    """Put a door about `share` of the way along the route, and its key deep before it."""
    before = maze.features
    places = sorted(range(len(route)), key=lambda place: abs(place - share * len(route)))
    corridor_cells = [route[place] for place in places if len(maze.exits(route[place])) == 2]
    for door in [cell for cell in corridor_cells if _is_empty(maze, cell)][:_TRIES]:
        # With its key nowhere, the door is a wall. That shows which cells lie before it.
        maze.features = replace(before, keys=(*before.keys, (NOWHERE, door)))
        this_side = yield from _reachable_cells(maze)
        if maze.goal not in this_side and (candidates := _hiding_places(maze, this_side, route)):
            key = dice.choice(candidates[len(candidates) // 2 :])
            maze.features = replace(before, keys=(*before.keys, (key, door)))
            return
        maze.features = before
    raise UnsuitableMazeError


def _hide_treat(maze: Maze, dice: Dice) -> Steps[None]:
    """Put a treat off the route, far from the ends and from the other features."""
    features, centre = maze.features, maze.grid.centre
    candidates = _hiding_places(
        maze, (yield from _reachable_cells(maze)), (yield from _route(maze))
    )
    if not candidates:
        raise UnsuitableMazeError
    others = [centre(cell) for cell in (maze.start, maze.goal, *features.occupied)]
    candidates.sort(key=lambda cell: -round(min(math.dist(centre(cell), at) for at in others), 3))
    maze.features = replace(
        features, treats=(*features.treats, dice.choice(candidates[:_TREAT_CHOICES]))
    )


def _check_features_are_needed(maze: Maze) -> Steps[None]:
    """Check that the route slides on the ice, and cannot avoid the tunnels or the bridges.

    Treats and keys need no check, because of how they were placed.
    """
    route, grid, features = (yield from _route(maze)), maze.grid, maze.features
    if features.ice and not any(
        ahead not in maze.exits(cell) and ahead not in features.far_mouths
        for cell, ahead in pairwise(route)
    ):
        raise UnsuitableMazeError
    if features.tunnels:
        yield from _check_needs(maze, _without_tunnels)
    if isinstance(grid, WovenGrid):
        yield from _check_needs(maze, lambda without: _wall_up_bridges(without, grid))


def _check_needs(maze: Maze, take_away: Callable[[Maze], None]) -> Steps[None]:
    """Raise UnsuitableMazeError if the maze can still be solved after `take_away` changes it."""
    without = maze.copy()
    take_away(without)
    if (yield from shortest_walk(without)).route:
        raise UnsuitableMazeError


def _without_tunnels(maze: Maze) -> None:
    maze.features = replace(maze.features, tunnels=())


def _wall_up_bridges(maze: Maze, grid: WovenGrid) -> None:
    for bridge in grid.bridges:
        maze.build(*grid.banks(bridge))


def _route(maze: Maze) -> Steps[list[int]]:
    route, _ = yield from shortest_walk(maze)
    if not route or len(route) < 2:
        raise UnsuitableMazeError
    return route


def _reachable_cells(maze: Maze) -> Steps[list[int]]:
    """Return the cells in which a move can end, nearest to the start first."""
    graph = yield from explore(Problem(maze), most_states(maze))
    return list(dict.fromkeys(state.cell for state in graph.numbers))


def _hiding_places(maze: Maze, cells: list[int], route: list[int]) -> list[int]:
    """Return those of `cells` that are free and off the route, and are dead ends or ice."""
    taken = {*route, *maze.features.occupied, *maze.bridges}
    free = [cell for cell in cells if cell not in taken]
    return _dead_ends(maze, free) + [cell for cell in free if cell in maze.features.ice]


def _dead_ends(maze: Maze, cells: list[int]) -> list[int]:
    return [cell for cell in cells if len(maze.exits(cell)) == 1]


def _is_empty(maze: Maze, cell: int) -> bool:
    """Tell whether a cell holds neither an end of the maze nor a feature."""
    features = maze.features
    is_taken = cell in (maze.start, maze.goal, *features.occupied) or cell in features.ice
    return not is_taken and not (isinstance(maze.grid, WovenGrid) and cell in maze.grid.bridges)
