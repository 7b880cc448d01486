"""Check a route against the original picture, whatever the earlier stages made of it.

The picture's tones are read along the route, and along a line on each side of it. A wall across the
route is a dip in all three, whereas a speck is a dip in one and a shadow is a step. Ruled paper
gives dips all the way, so only a dip that stands out from the others counts.
"""

import math
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Mask, Numbers
from burrow.maze.formats.readers.pictures.pixels import Picture, overall_darkness
from burrow.maze.grids.grid import Point

_SIDE = 0.13  # The side lines are this many corridors from the route.
_DIP_REACH = 0.4  # In corridors. The paper on each side of a dip is looked for within this.
_USUAL_QUANTILE = 0.8  # Ruled lines cross more than a fifth of the stretches of a route.
_STANDS_OUT = 1.8  # A wall's dip is this many times as deep as those of the paper.
_DARKEST_PAPER = 40  # Dividing by darker paper than this would only magnify noise.


def crossed_wall(
    picture: Picture,
    route: Sequence[Point],
    *,
    corridor: float,
    is_light: bool,
    faintest: float,
    is_excused: Callable[[Numbers], Mask],
) -> Point | None:
    """Return the place where the route most plainly crosses a line, if it does.

    `faintest` is the darkness of the faintest line that counts. `is_excused` tells which of some
    points lie on marks that a route may cross.
    """
    if len(route) < 2:
        return None
    (pixels, factor), corridor = picture, corridor / picture.factor
    points, sideways = _sampled(np.array(route) / factor)
    reach, dips = math.ceil(_DIP_REACH * corridor), []
    for side in (-_SIDE, 0, _SIDE):
        xs, ys = (points + side * corridor * sideways).astype(int).T
        tones = pixels[ys.clip(0, pixels.shape[0] - 1), xs.clip(0, pixels.shape[1] - 1)]
        tones = (255 - tones if is_light else tones).astype(int)
        paper = _running(_running(tones, reach, np.max), reach, np.min)
        darkness = (paper - tones) * 255 // np.maximum(paper, _DARKEST_PAPER)
        # A slanting wall meets the three lines at slightly different places.
        slant = math.ceil(abs(side) * corridor)
        dips.append(_running(overall_darkness(darkness.astype(np.uint8)), slant, np.max))
    depths = np.min(dips, axis=0) * ~_running(is_excused(points * factor), reach, np.max)
    stretches = np.maximum.reduceat(depths, np.arange(0, len(depths), math.ceil(corridor)))
    usual = np.quantile(stretches, _USUAL_QUANTILE, method="lower")
    if depths.max() <= max(faintest, _STANDS_OUT * usual):
        return None
    x, y = points[depths.argmax()] * factor
    return float(x), float(y)


def _sampled(route: Numbers) -> tuple[Numbers, Numbers]:
    """Return a point for each pixel of the route, and the direction to its side at each."""
    points, sideways = [], []
    for one, other in pairwise(route):
        length = math.dist(one, other) or 1
        points.append(np.linspace(one, other, math.ceil(length), endpoint=False))
        sideways.append(np.tile((other - one)[::-1] * (1, -1) / length, (len(points[-1]), 1)))
    return np.concatenate(points), np.concatenate(sideways)


def _running(values: Numbers, reach: int, combine: Callable[..., Numbers]) -> Numbers:
    """Return the maximum or the minimum within `reach` places of each value."""
    padded = np.pad(values, [(reach, reach)] + [(0, 0)] * (values.ndim - 1), mode="edge")
    return combine(np.lib.stride_tricks.sliding_window_view(padded, 2 * reach + 1, 0), axis=-1)
