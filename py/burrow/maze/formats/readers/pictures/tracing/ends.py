"""Find the ends of a traced maze: chosen places, spots, gaps in the outline, or its centre.

An end is only guessed if one reading of the evidence is clearly the best.
"""

import math
from itertools import combinations
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.marks import BLUE, OTHER, RED, Spot
from burrow.maze.formats.readers.pictures.masks import (
    Components,
    Mask,
    Numbers,
    depth_in,
    edge_of,
    grown,
)
from burrow.maze.formats.readers.pictures.tracing.plan import FloorPlan
from burrow.maze.formats.readers.pictures.tracing.routing import Path
from burrow.maze.formats.readers.results import Doubt

_NEAR = 1.5  # Places fewer corridors apart than this count as the same place.
_BESIDE_GAP = 4  # In corridors: a spot outside the maze belongs to a gap that is this near.
_SAME_GAP = 3  # In corridors. A figure that stands in a gap leaves an opening on each side of it.
_WIDE_GAP = 0.2  # In corridors: the room on each side of the middle of a wide gap.
_MOST_GAPS = 12  # With more openings than this, the outline is wrong.
_SAMPLED_PIXELS = 50  # This many pixels of a place are enough to measure its distance.
_SIDEWAYS = 1.5  # Gaps are ordered from the left if this much farther apart across than down.
_WHOLE_FLOOR = 0.85  # If less of the floor is connected, a second gap may lie in the rest.
_ROUND = 1.18  # The farthest point of a round outline is within this factor of the nearest.
_ROOM = 0.85  # In corridors: the distance from the middle of a room to its walls.
_CENTRAL = 0.12  # A room is central within this share of the maze's size from its middle.


class End(NamedTuple):
    kind: str  # The catalogue describes it under `read.KIND`.
    place: Path  # One pixel, or all those of a gap.


def find_ends(plan: FloorPlan, chosen: dict[str, Numbers]) -> tuple[dict[str, End], Doubt | None]:
    """Return the `start` and the `goal`, or as many of them as are known, and any doubt."""
    ends = {name: End("chosen", pixel[None]) for name, pixel in chosen.items()}
    if len(ends) == 2:
        return ends, None
    found, doubt = _guessed(plan)
    if ends:  # One end was chosen, so the other is whichever guess lies away from it.
        ((name, end),) = ends.items()
        others = [
            other for other in found if not _is_near(plan, other.place, end.place, _BESIDE_GAP)
        ]
        if len(others) == 2 and others[0].kind == "spot":
            others.pop(0 if name == "start" else 1)
        if len(others) != 1 or (doubt and len(found) > 1):
            return ends, doubt or Doubt.GAPS
        return {"start": others[0], "goal": others[0]} | ends, None
    if len(found) == 2 and _is_near(plan, found[0].place, found[1].place, _NEAR):
        doubt = doubt or Doubt.SAME_ENDS
    return dict(zip(("start", "goal"), found, strict=False)), doubt


def _guessed(plan: FloorPlan) -> tuple[list[End], Doubt | None]:
    """Return the likeliest ends, the start first."""
    gaps = [End("door", gap) for gap in _gaps(plan)]
    spots = [spot for spot in plan.marks.spots if _may_be_an_end(plan, spot, gaps)]
    if len(spots) > 2:  # Coins and other ornaments come in numbers, and the ends are one of a kind.
        hues = [spot.hue for spot in spots]
        single = [spot for spot in spots if hues.count(spot.hue) == 1 and spot.hue != OTHER]
        if len(single) != 2 or single[1].hue != RED or len(gaps) == 2:
            return gaps[:2], None if len(gaps) == 2 else Doubt.MANY_SPOTS
        spots = single
    discs = plan.marks.discs
    if len(gaps) == 2 and not _are_start_and_goal(spots):
        rivals = [spot for spot in spots if spot.hue != OTHER]
        rivals += discs if len(discs) == 2 and not spots else []
        are_clear = all(_is_at_a_gap(plan, spot, gaps) for spot in rivals)
        return gaps, None if are_clear else Doubt.LITTER
    free_gaps = [gap for gap in gaps if not any(_is_at_a_gap(plan, disc, [gap]) for disc in discs)]
    if not spots and len(free_gaps) + len(discs) == 2:
        spots = discs
    marked = [End("spot", _pixel_of(spot)) for spot in spots]
    if len(spots) == 2:
        return marked, None
    if len(gaps) == 1 and spots and not _is_at_a_gap(plan, spots[0], gaps):
        return (marked + gaps if spots[0].hue <= BLUE else gaps + marked), None
    if len(gaps) == 1 and not discs and (centre := _centre(plan)) is not None:
        return [*gaps, End("middle", centre)], None
    return (marked or gaps)[:2], Doubt.GAPS


def _are_start_and_goal(spots: list[Spot]) -> bool:
    return len(spots) == 2 and spots[0].hue != spots[1].hue


def _may_be_an_end(plan: FloorPlan, spot: Spot, gaps: list[End]) -> bool:
    is_inside = plan.inside[int(spot.y), int(spot.x)]
    is_in_frame = plan.location.has_frame and len(gaps) == 1
    return bool(is_inside or is_in_frame or _is_at_a_gap(plan, spot, gaps))


def _is_at_a_gap(plan: FloorPlan, spot: Spot, gaps: list[End]) -> bool:
    reach = _NEAR if plan.inside[int(spot.y), int(spot.x)] else _BESIDE_GAP
    return any(_is_near(plan, gap.place, _pixel_of(spot), reach) for gap in gaps)


def _gaps(plan: FloorPlan) -> list[Path]:
    """Return the gaps in the outer wall, those at the top or left first."""
    # If two gaps are wide, any narrower ones are cracks in the wall.
    edge = grown(~plan.inside, math.ceil(plan.corridor + plan.location.wall))
    near_ink = grown(plan.strength > plan.level, round(_WIDE_GAP * plan.corridor))
    if len(wide := _openings(plan, plan.floor & ~(near_ink & edge))) == 2:
        return wide
    return _openings(plan, plan.floor)


def _openings(plan: FloorPlan, floor: Mask) -> list[Path]:
    """Return the places where the largest part of this floor meets the outline."""
    floor = Components(floor & plan.inside, diagonal=False).largest()
    openings = Components(floor & edge_of(plan.inside), diagonal=True)
    gaps = [np.argwhere(openings.labels == n) for n in range(min(openings.count, _MOST_GAPS))]
    while 1 < len(gaps) < _MOST_GAPS:
        distance, one, other = min(
            (_distance(gaps[a], gaps[b]), a, b) for a, b in combinations(range(len(gaps)), 2)
        )
        if distance > (_SAME_GAP if len(gaps) > 2 else 1 / 2) * plan.corridor:
            break
        gaps[one] = np.concatenate([gaps[one], gaps.pop(other)])
    spans = np.ptp([gap.mean(axis=0) for gap in gaps], axis=0) if gaps else (0, 0)
    return sorted(gaps, key=lambda gap: gap[:, int(spans[1] > _SIDEWAYS * spans[0])].mean())


def _centre(plan: FloorPlan) -> Path | None:
    """Return the middle of the maze, if it is round or has a room there, and so leads to it."""
    regions = plan.regions()
    if regions.area.max() < _WHOLE_FLOOR * regions.area.sum():
        return None
    outline = np.argwhere(edge_of(plan.inside))
    middle = np.argwhere(plan.inside).mean(axis=0)
    radii = np.hypot(*(outline - middle).T)
    is_round = np.quantile(radii, 0.95) < _ROUND * np.quantile(radii, 0.05)
    room = math.ceil(_ROOM * plan.corridor)
    is_roomy = depth_in(plan.strength <= plan.level, room) >= (1 if is_round else room)
    floor = np.argwhere(regions.largest() & is_roomy)
    distances = np.hypot(*(floor - middle).T)
    if distances.min(initial=math.inf) > _CENTRAL * 2 * radii.mean():
        return None
    return np.asarray(floor[distances.argmin()][None])


def _pixel_of(spot: Spot) -> Path:
    return np.array([[int(spot.y), int(spot.x)]])


def _is_near(plan: FloorPlan, one: Path, other: Path, corridors: float) -> bool:
    return _distance(one, other) < corridors * plan.corridor


def _distance(one: Path, other: Path) -> float:
    ones, others = (place[:: len(place) // _SAMPLED_PIXELS + 1] for place in (one, other))
    return float(np.hypot(*(ones[:, None] - others).T).min())
