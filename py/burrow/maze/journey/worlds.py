"""The shape of the journey, and its stars."""

from collections.abc import Mapping

# Each brings one idea: treats, keys, bridges, ice, tunnels and the dark.
WORLDS = ("meadow", "castle", "river", "glacier", "dunes", "cavern")
LEVELS_A_WORLD = 10
LEVELS = len(WORLDS) * LEVELS_A_WORLD
LAST_LEVEL = 99_999
MOST_STARS = 3


def world_of(level: int) -> str:
    """After the last world, they take turns."""
    turn = (level - 1) // LEVELS_A_WORLD if level <= LEVELS else level - LEVELS - 1
    return WORLDS[turn % len(WORLDS)]


def opens_a_world(level: int) -> bool:
    return level <= LEVELS and level % LEVELS_A_WORLD == 1


def is_open(level: int, stars: Mapping[int, int]) -> bool:
    """On the map. Anyone may begin any world, and a link opens any level."""
    return opens_a_world(level) or level in stars or level - 1 in stars


def moves_for_two_stars(par: int) -> int:
    return par + par // 2 + 2


def stars_for(moves: int, par: int) -> int:
    return MOST_STARS if moves <= par else 2 if moves <= moves_for_two_stars(par) else 1
