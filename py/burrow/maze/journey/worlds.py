"""How the journey's levels are grouped into worlds, when they open, and how stars are won."""

from collections.abc import Mapping

# Each world introduces one feature: treats, keys, bridges, ice, tunnels and darkness.
WORLDS = ("meadow", "castle", "river", "glacier", "dunes", "cavern")
LEVELS_A_WORLD = 10
LEVELS = len(WORLDS) * LEVELS_A_WORLD
LAST_LEVEL = 99_999  # The last of the endless levels.
MOST_STARS = 3


def world_of(level: int) -> str:
    """Return a level's world. In the endless levels, the worlds take turns."""
    turn = (level - 1) // LEVELS_A_WORLD if level <= LEVELS else level - LEVELS - 1
    return WORLDS[turn % len(WORLDS)]


def is_first_of_world(level: int) -> bool:
    """Tell whether a level is the first of its world."""
    return level <= LEVELS and level % LEVELS_A_WORLD == 1


def is_open(level: int, stars: Mapping[int, int]) -> bool:
    """Tell whether the map offers a level: it begins a world, or it or the one before is won."""
    return is_first_of_world(level) or level in stars or level - 1 in stars


def moves_for_two_stars(par: int) -> int:
    return par + par // 2 + 2


def stars_for(moves: int, par: int) -> int:
    """Return the stars for a win. `par` is the fewest moves in which the level can be won."""
    return MOST_STARS if moves <= par else 2 if moves <= moves_for_two_stars(par) else 1
