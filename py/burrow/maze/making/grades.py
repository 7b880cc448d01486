"""Mazes of one difficulty: the four grades, and the days of the week. Links depend on all of it."""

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

EFFORT_SPREAD, ROUTE_SPREAD = 0.06, 0.1  # On either side of a band's middle.
GRADE_STARTS = (70, 180, 420)  # The effort from which any maze is medium, hard and fiendish.
_MOST_TRIES = 400  # One maze in a dozen meets the narrowest band, so these all but never run out.


class Band(NamedTuple):
    """The route is held as narrowly as the effort, since a time depends on both."""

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
    """The first maze within the band, of those that the seed draws."""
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
