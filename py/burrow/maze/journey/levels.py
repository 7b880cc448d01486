"""The sixty levels, and the endless ones after them."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from burrow.dice import Dice
from burrow.maze.journey.furnishing import FeaturePlan, UnsuitableMazeError, furnish
from burrow.maze.journey.worlds import LEVELS, LEVELS_A_WORLD, WORLDS, world_of
from burrow.maze.making.building import generating
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.maze.steps import Steps
from burrow.messages import InputError

# Each line is a level: its size, its seed, its features, and any other settings of its maze.
# Changing a line changes the maze behind a link, on which players have won stars. The seeds were
# chosen so that the difficulty rises through each world.
_TABLE = """
4x4 14 treats=1
5x4 4 treats=2
6x5 4 treats=2
7x5 2 treats=3 braid=30
7x6 3 treats=3 grid=hexagon
9x6 8 treats=3 braid=40
11x11 34 treats=3 shape=heart
9x9 9 treats=3 grid=circle
12x8 15 treats=4 braid=40
14x9 6 treats=4

5x4 4 keys=1
7x5 1 keys=1
8x6 29 keys=2
9x6 27 keys=2 treats=1
9x8 5 keys=2 grid=hexagon
11x8 18 keys=3
15x15 4 keys=2 treats=2 shape=diamond
11x11 37 keys=3 grid=circle
19x8 13 keys=3 grid=triangle
16x11 33 keys=3 treats=2

5x4 3 weave=100
7x5 19 weave=100
9x6 11 weave=100 treats=1
10x7 32 weave=100 keys=1
12x8 22 weave=100 treats=2
13x9 0 weave=100 keys=2
15x15 1 weave=100 treats=3 shape=heart
15x10 25 weave=100 keys=2 treats=1
17x17 20 weave=100 keys=2 treats=2 shape=ring
19x13 37 weave=100 keys=3 treats=1

5x4 5 ice=100
6x5 170 ice=100
7x6 94 ice=100 treats=1
9x6 1075 ice=100 treats=2
8x7 71 ice=100 treats=2 grid=hexagon
12x8 19 ice=60 keys=1
11x8 290 ice=100 treats=3
15x10 15 ice=60 keys=2 treats=1
14x10 2394 ice=100 treats=4
18x12 26 ice=55 keys=2 treats=2 weave=60

5x4 3 tunnels=1
8x6 18 tunnels=2
10x7 12 tunnels=2 treats=2
10x9 29 tunnels=2 keys=1 grid=hexagon
13x9 30 tunnels=3 keys=1
13x13 27 tunnels=3 keys=2 grid=circle
21x21 39 tunnels=3 keys=1 treats=2 shape=star
17x11 19 tunnels=2 keys=1 treats=2 ice=45
25x11 13 tunnels=4 keys=2 treats=1 grid=triangle
21x14 27 tunnels=4 keys=3 treats=1 weave=60

6x4 0 dark=1
9x6 27 dark=1 treats=2
11x8 26 dark=1 keys=2
11x10 27 dark=1 keys=1 treats=2 grid=hexagon
14x10 23 dark=1 keys=2 weave=80
15x10 16 dark=1 keys=1 treats=2 tunnels=2
15x15 14 dark=1 keys=3 treats=1 grid=circle
18x12 10 dark=1 keys=2 treats=2 ice=45
21x14 27 dark=1 keys=3 treats=1 tunnels=3 weave=60
24x16 0 dark=1 keys=3 treats=2 tunnels=3 weave=60 ice=35
"""
_LINES = [line for line in _TABLE.splitlines() if line]
_DEFAULT_SETTINGS = {"algorithm": "growing-tree", "ends": "farthest"}
# Endless levels start this many seeds apart, so that no two try the same seed.
_SEEDS_A_LEVEL = 1000
_MOST_TRIES = 100  # About one maze in three suits a recipe, so this limit is almost never reached.
_REUSED_RECIPES = 5  # The endless levels reuse this many of the last recipes of each world.


class Recipe(NamedTuple):
    """What a level is made from: the settings of its maze, and the features to add."""

    maze: MazeSettings
    features: FeaturePlan


@lru_cache(maxsize=8)  # The page asks for it at every move.
def recipe_of(level: int) -> Recipe:
    """Return a level's recipe. An endless level reuses a late one of its world, with a new seed."""
    if level > LEVELS:
        world, turn = WORLDS.index(world_of(level)), (level - LEVELS - 1) // len(WORLDS)
        maze, features = recipe_of(
            (world + 1) * LEVELS_A_WORLD - _REUSED_RECIPES + 1 + turn % _REUSED_RECIPES
        )
        return Recipe(replace(maze, seed=level * _SEEDS_A_LEVEL), features)
    size, seed, *others = _LINES[level - 1].split()
    values = dict(setting.split("=") for setting in others)
    features = FeaturePlan(*(int(values.get(name, 0)) for name in FeaturePlan._fields))
    return Recipe(
        MazeSettings.from_query({**_DEFAULT_SETTINGS, **values, "size": size, "seed": seed}),
        features,
    )


def building(recipe: Recipe) -> Steps[Maze]:
    """Make a level. Seeds are tried in turn until one gives a maze that needs every feature."""
    for seed in range(recipe.maze.seed, recipe.maze.seed + _MOST_TRIES):
        maze = yield from generating(replace(recipe.maze, seed=seed))
        try:
            yield from furnish(maze, recipe.features, Dice(seed))
        except UnsuitableMazeError:
            continue
        if maze.bridges or not recipe.maze.weave:
            return maze
    raise InputError("error.no_puzzle_found")
