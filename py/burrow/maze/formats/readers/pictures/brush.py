"""Apply the strokes with which a person brushed walls in or out."""

import math
from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Numbers
from burrow.maze.formats.readers.results import BrushStroke

WALL, FLOOR = 1, -1  # What was brushed on a place. It is 0 if nothing was.


def brushed(
    strokes: Sequence[BrushStroke], xs: Numbers, ys: Numbers, least_wall: float, least_floor: float
) -> Numbers:
    """Return what was last brushed at each crossing of these columns and rows of the picture.

    A stroke is widened to the least radius of its kind.
    """
    layer = np.zeros((len(ys), len(xs)), np.int8)
    for stroke in strokes:
        radius = max(stroke.radius, least_wall if stroke.is_wall else least_floor)
        for (x, y), (end_x, end_y) in pairwise([stroke.points[0], *stroke.points]):
            across = slice(*np.searchsorted(xs, (min(x, end_x) - radius, max(x, end_x) + radius)))
            down = slice(*np.searchsorted(ys, (min(y, end_y) - radius, max(y, end_y) + radius)))
            u, v, run, rise = xs[across] - x, ys[down, None] - y, end_x - x, end_y - y
            along = ((u * run + v * rise) / (math.hypot(run, rise) ** 2 or 1)).clip(0, 1)
            is_under = np.hypot(u - along * run, v - along * rise) <= radius
            layer[down, across][is_under] = WALL if stroke.is_wall else FLOOR
    return layer
