"""Pick a maze of a given difficulty, for the four grades and for the daily maze.

No generator can be asked for a difficulty, so mazes are drawn at random until one fits. A `Band`
fixes the grid and size, and gives a target for the difficulty (see `playing/effort.py`) and for the
length of the route. The player's seed decides a sequence of candidate seeds. Each candidate is
generated and measured, and the first that is close to both targets is the answer. The route is
measured first, because that is much cheaper.

A graded or daily link holds only its seed or day, so any change here changes the maze behind it.
"""

from bisect import bisect_right
from dataclasses import replace
from typing import NamedTuple

from burrow.dice import MAX_SEED, Dice
from burrow.maze.distances import distances_from
from burrow.maze.making.building import generating
from burrow.maze.playing.effort import effort
from burrow.maze.settings import MazeSettings
from burrow.maze.steps import Steps
from burrow.messages import InputError

EFFORT_SPREAD = 0.06  # The share by which a maze's difficulty may differ from its band's.
ROUTE_SPREAD = 0.1  # The share by which the length of its route may differ.
GRADE_STARTS = (70, 180, 420)  # The lowest difficulty that counts as medium, hard and fiendish.
# About one maze in twelve fits the narrowest band, so this is almost never reached.
_MOST_TRIES = 400


class Band(NamedTuple):
    """The settings and the targets of one grade or weekday.

    The route has a target as well as the difficulty, because a player's time depends on both.
    """

    maze: MazeSettings
    effort: int
    moves: int


def _band(grid: str, width: int, height: int, effort: int, moves: int, weave: int = 0) -> Band:
    maze = MazeSettings(width, height, 0, "drill", grid, "farthest", weave=weave)
    return Band(maze, effort, moves)


GRADES = {
    "easy": _band("square", 9, 6, effort=38, moves=31),
    "medium": _band("square", 15, 10, effort=115, moves=76),
    "hard": _band("square", 24, 16, effort=275, moves=138),
    "fiendish": _band("square", 33, 22, effort=540, moves=205),
}
# The daily mazes, from Monday to Sunday.
WEEK = (
    _band("square", 10, 7, effort=52, moves=40),
    _band("hexagon", 11, 9, effort=65, moves=50),
    _band("square", 15, 10, effort=115, moves=76),
    _band("circle", 15, 15, effort=145, moves=86),
    _band("triangle", 33, 13, effort=260, moves=142),
    _band("hexagon", 26, 20, effort=360, moves=170),
    _band("square", 36, 24, effort=480, moves=145, weave=60),
)


def grade_of(difficulty: int) -> str:
    return list(GRADES)[bisect_right(GRADE_STARTS, difficulty)]


def pick(band: Band, seed: int) -> Steps[MazeSettings]:
    """Return the settings of the first maze that fits the band, among those that the seed draws."""
    dice = Dice(seed)
    for _ in range(_MOST_TRIES):
        settings = replace(band.maze, seed=dice.below(MAX_SEED))
        maze = yield from generating(settings)
        moves = (yield from distances_from(maze, maze.start))[maze.goal]
        if _is_near(moves, band.moves, ROUTE_SPREAD) and _is_near(
            (yield from effort(maze)) or 0, band.effort, EFFORT_SPREAD
        ):
            return settings
    raise InputError("error.no_puzzle_found")


def _is_near(value: int, middle: int, spread: float) -> bool:
    return abs(value - middle) <= spread * middle
