"""The keys that version 2 of Burrow's JSON adds: bridges, mud and the other features."""

from typing import Any

from burrow.maze.features import KEY_SHAPES, MOST_STATES, MOST_TUNNELS, Features
from burrow.maze.grids.grid import Grid
from burrow.maze.grids.square import EAST, NORTH, SquareGrid
from burrow.maze.grids.woven import LARGEST_WOVEN, WovenGrid
from burrow.maze.maze import MOST_MUDDY_CELLS, Maze
from burrow.messages import InputError


def require(holds: bool, part: str) -> None:
    """Raise ValueError, naming the faulty part of the document, unless the condition holds."""
    if not holds:
        raise ValueError(part)


def with_bridges(grid: Grid, document: dict[str, Any]) -> Grid:
    """Return the grid with the document's bridges, or the same grid if there are none."""
    if not (bridges := dict(_pairs(document, "bridges"))):
        return grid
    if not isinstance(grid, SquareGrid) or max(grid.width, grid.height) > LARGEST_WOVEN:
        raise InputError("error.bridges_grid", high=LARGEST_WOVEN)
    for cell, way in bridges.items():
        around = grid.neighbours(cell) if 0 <= cell < grid.size else []
        has_room = len(around) == 4 and not any(near in bridges for near in around)
        require(has_room and way in (NORTH, EAST), "bridges")
    return WovenGrid(grid, bridges)


def features_of(maze: Maze, document: dict[str, Any]) -> Features:
    keys, tunnels = _pairs(document, "keys"), _pairs(document, "tunnels")
    treats, ice = (_numbers(document.get(name, []), name) for name in ("treats", "ice"))
    features = Features(treats, keys, frozenset(ice), tunnels, document.get("dark", False))
    if features and maze.grid.size << len(features.items) > MOST_STATES:
        raise InputError("error.too_many_things", high=MOST_STATES)
    require(type(features.dark) is bool, "dark")
    require(len(keys) <= len(KEY_SHAPES), "keys")
    require(len(tunnels) <= MOST_TUNNELS, "tunnels")
    require(not features or maze.solid is None, "tiles")
    occupied = features.occupied
    is_apart = len(set(occupied)) == len(occupied)
    require(is_apart and all(map(maze.is_floor, occupied)), "treats, keys, tunnels")
    # A slide goes straight on, which triangles and rings do not allow.
    has_straight_lines = not ice or maze.grid.name in ("square", "hexagon")
    require(has_straight_lines and all(map(maze.is_floor, ice)), "ice")
    require(features.ice.isdisjoint(features.far_mouths), "ice")
    return features


def terrain_of(maze: Maze, document: dict[str, Any]) -> frozenset[int]:
    mud = _numbers(document.get("terrain", []), "terrain")
    if mud and maze.grid.size > MOST_MUDDY_CELLS:
        raise InputError("error.terrain_size", high=MOST_MUDDY_CELLS)
    require(not (mud and maze.features) and all(map(maze.is_floor, mud)), "terrain")
    return frozenset(mud)


def _numbers(values: Any, part: str) -> tuple[int, ...]:
    require(all(type(value) is int for value in values), part)
    return tuple(values)


def _pairs(document: dict[str, Any], part: str) -> tuple[tuple[int, int], ...]:
    pairs = [_numbers(pair, part) for pair in document.get(part, [])]
    require(all(len(pair) == 2 for pair in pairs), part)
    return tuple((first, second) for first, second in pairs)
