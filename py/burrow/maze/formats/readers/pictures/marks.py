"""Tell what the coloured marks on a maze are: spots for its ends, or a route already drawn."""

import math
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Components, Mask, Numbers, grown
from burrow.maze.grids.grid import Point

GREEN, BLUE, OTHER, RED = range(4)  # The hues, from the likeliest start to the likeliest goal.

_BLUE_MARGIN = 30  # Blue must exceed red by this much, or purple would count as blue.
_RED_RATIO = 1.4  # Red must exceed green and blue by this factor, or yellow would count as red.
_MOST_MARKS = 200  # Only the largest marks are looked at, which bounds the work.
_LETTER_GAP = 0.7  # The letters of a word are less than this share of their height apart.
_LETTER_SIZES = 2.5  # One letter of a word is at most this many times as large as the next.
_LEAST_LETTERS = 3
_DISC = 0.7  # A disc fills 79% of its box and a square all of it, but hardly a letter this share.
_SHORTEST_ROUTE = 1.5  # In corridors.
_MOST_STREAKS = 3  # A route is one line, though spots or JPEG may break it.
# It is this share of all that is coloured. Coloured walls have short pieces too.
_MOST_COLOUR = 0.7
_ROUTE_REACH = 0.8  # In corridors: even at a bend, a route is never farther than this from a wall.
_BETWEEN_WALLS = 0.88  # The share of a route that is so near a wall. The rest may be outside.


class Spot(NamedTuple):
    """A compact mark. Spots sort by hue, so the likeliest start comes first."""

    hue: int
    y: float
    x: float

    @property
    def point(self) -> Point:
        return self.x, self.y


def hue_of(colour: Numbers) -> int:
    red, green, blue = colour
    if green > max(red, blue):
        return GREEN
    if blue > max(red + _BLUE_MARGIN, green):
        return BLUE
    return RED if red > _RED_RATIO * max(green, blue) else OTHER


def are_letters(marks: Components, among: Mask) -> Mask:
    """Tell which of these marks stand close to others of their size, as in a word."""
    chosen = np.flatnonzero(among)
    chosen = chosen[np.argsort(-marks.area[chosen])[:_MOST_MARKS]]
    left, top, right, bottom, size = (
        values[chosen]
        for values in (marks.left, marks.top, marks.right, marks.bottom, marks.extent)
    )
    gaps = np.maximum(left - right[:, None], top - bottom[:, None])
    is_close = np.maximum(gaps, gaps.T) < _LETTER_GAP * np.maximum(size, size[:, None])
    is_close &= np.maximum(size, size[:, None]) < _LETTER_SIZES * np.minimum(size, size[:, None])
    is_solid = (marks.area > _DISC * marks.width * marks.height)[chosen]
    is_letter = np.zeros(marks.count, bool)
    # Each mark is close to itself. Two solid marks side by side may be the ends.
    is_letter[chosen] = is_close.sum(axis=1) >= np.where(is_solid, _LEAST_LETTERS, 2)
    return is_letter


def drawn_route(marks: Mask, walls: Mask, corridor: float) -> Mask:
    """Return the long marks if they are a route, or an empty mask if they are coloured walls.

    A route runs between the other walls, so all of it is near one. A wall is a whole corridor away.
    """
    pieces = Components(grown(marks, 1), diagonal=True)
    is_long = pieces.extent > _SHORTEST_ROUTE * corridor + 2
    streaks = pieces.only(is_long) & marks
    if (
        not 0 < is_long.sum() <= _MOST_STREAKS
        or pieces.runs[is_long].sum() < _MOST_COLOUR * pieces.runs.sum()
    ):
        return np.zeros_like(marks)
    is_between = grown(walls, math.ceil(_ROUTE_REACH * corridor))[streaks].mean() > _BETWEEN_WALLS
    return streaks & bool(is_between)
