"""Join an end to the floor of the maze. It may lie on a wall, on a letter, or outside a gap.

An end never moves by more than a corridor's width. From one outside, the route walks to the gap.
"""

import math

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Mask, Numbers, edge_of, grown
from burrow.maze.formats.readers.pictures.tracing.locating import LARGEST_DENT
from burrow.maze.formats.readers.pictures.tracing.plan import FloorPlan
from burrow.maze.formats.readers.pictures.tracing.routing import Path, Router
from burrow.maze.formats.readers.pictures.tracing.spots import LETTER_HOLE

_ON_WALL = 0.25  # In corridors. An end that is deeper than this in ink is on a disc or a word.
_ON_DISC = 0.5  # In corridors, from the disc's middle.
_SHORT_WALK = 4  # In corridors. An end this near to a gap is meant for it.
_LONGEST_WALK = 0.25  # As a share of the maze's size. From farther away, the gap is a guess.


def disc_at(plan: FloorPlan, pixel: Numbers) -> tuple[float, float] | None:
    """Return the row and column of the middle of the disc that a pixel is on, if any."""
    middles = ((disc.y, disc.x) for disc in plan.marks.discs)
    return next((at for at in middles if math.dist(at, pixel) < _ON_DISC * plan.corridor), None)


def uncover(plan: FloorPlan, pixel: Numbers) -> None:
    """If an end lies on a disc or a word, clear that away."""
    if disc := disc_at(plan, pixel):
        plan.clear_around(disc)
        return
    regions = plan.regions()
    floor = regions.only(regions.area > LETTER_HOLE * plan.corridor**2)
    reach = _ON_WALL * plan.corridor + plan.location.wall / 2
    if _nearest(floor | (plan.floor & ~plan.inside), pixel, reach) is None:
        plan.clear_around(pixel.tolist())


def way_in(plan: FloorPlan, router: Router, pixel: Numbers) -> Path | None:
    """Return the pixels from an end to the maze's floor, or None if it is too far from that."""
    regions, corridor = plan.regions(), plan.corridor
    is_open = regions.meeting(edge_of(plan.inside))
    is_dent = is_open & (regions.area < LARGEST_DENT * corridor**2)
    is_floor = ~is_dent & (regions.area > LETTER_HOLE * corridor**2)
    floor, outside = regions.only(is_floor), ~plan.inside | regions.only(is_open & ~is_floor)
    nearest = _nearest(floor, pixel, corridor + plan.location.wall / 2)
    start = _nearest(outside & plan.floor, pixel, corridor)
    if start is None or (
        nearest is not None
        and math.dist(nearest, pixel) <= math.dist(start, pixel) + _ON_WALL * corridor
    ):
        return None if nearest is None else nearest[None]
    gaps = np.argwhere(floor & grown(outside, 1))
    walk = router.walk_to(gaps, start, outside | floor) if len(gaps) else gaps
    if 0 < len(walk) <= _SHORT_WALK * corridor:
        return walk
    if nearest is not None:
        return nearest[None]
    is_allowed = plan.location.has_frame or len(walk) < _LONGEST_WALK * math.sqrt(plan.inside.sum())
    return walk if len(walk) and is_allowed else None


def _nearest(mask: Mask, pixel: Numbers, reach: float) -> Numbers | None:
    corner = np.maximum(pixel - math.ceil(reach), 0)
    (top, left), (bottom, right) = corner, pixel + math.ceil(reach) + 1
    pixels = np.argwhere(mask[top:bottom, left:right]) + corner
    distances = np.hypot(*(pixels - pixel).T)
    return pixels[distances.argmin()] if distances.min(initial=math.inf) <= reach else None
