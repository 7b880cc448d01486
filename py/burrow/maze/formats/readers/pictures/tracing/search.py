"""Look for the maze in several ways, and keep the floor plan that is most like a maze.

The walls may be dark or light. The maze may fill the picture, or lie on a sheet among other things.
Its outer wall may be lost in a dark mat. Its walls may be fainter than other ink, or only a little
stronger than the lines of ruled paper. The search stops at the first convincing result.
"""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.masks import grown
from burrow.maze.formats.readers.pictures.pixels import (
    Picture,
    Pixels,
    filtered,
    grey_of,
    shrunk,
    thick_parts,
)
from burrow.maze.formats.readers.pictures.surroundings import find_sheet
from burrow.maze.formats.readers.pictures.tracing.frames import unframed
from burrow.maze.formats.readers.pictures.tracing.ink import (
    FULL,
    Ink,
    find_ink,
    seems_light_on_dark,
)
from burrow.maze.formats.readers.pictures.tracing.locating import Location, locations
from burrow.maze.formats.readers.pictures.tracing.plan import FloorPlan
from burrow.maze.formats.readers.pictures.tracing.snapping import disc_at
from burrow.maze.formats.readers.pictures.tracing.spots import find_marks
from burrow.maze.formats.readers.results import BrushStroke
from burrow.maze.grids.grid import Point

_WORKING_PIXELS = 2_000_000  # A larger picture is shrunk to this, since more add only noise.
_FINEST_PIXELS = 7_000_000  # Unless that leaves its corridors narrower than _NARROWEST pixels.
_NARROWEST = 8
_SHEET_MARGIN = 0.05  # As a share of the sheet's size: the room for an outer wall at its edge.
_USUAL_LEVEL = 0.5 * FULL  # Ink that is stronger than this is first taken for walls.
_OTHER_LEVELS = 0.78 * FULL, 0.28 * FULL  # These suit ruled paper, and pale walls.
_AS_LIKELY = 0.8  # A reading without the ruling is taken if it has this share of the likeness.
_MOST_PLANS = 4  # For each view and level. This bounds the time for a picture without a maze.
_RIM = 3  # In pixels. This much of the edge of a dark expanse counts as a wall.
_NARROWEST_FLOOR = 0.2  # Corridors that are less than this share of a wall wide are the real walls.

_CONVINCING = 0.7  # With this likeness to a maze, from 0 to 1, nothing else is tried.
_ENOUGH_WALLS = 6  # In corridors: the length of the inner walls of the smallest real maze.
_ENOUGH_FLOOR = 0.45  # Even a maze of tiles has this share of floor.
_MAT = 0.45  # A mat has less than this share of the floor's brightness.
_SMALL_SHARE = 0.06  # What covers less of the picture than this is less likely to be its subject.
# The likeness is multiplied by these.
_END_ON_WALL = 0.85
_END_FAR_AWAY = 0.2  # For a chosen end that is more than _END_REACH corridors from the maze.
_END_REACH = 4


class _View(NamedTuple):
    """All or part of the picture, shrunk by `factor`, with its ink."""

    pixels: Pixels
    corner: tuple[int, int]
    factor: int
    ink: Ink


class Candidate(NamedTuple):
    likeness: float
    plan: FloorPlan
    ink: Ink
    is_on_mat: bool  # Whether what lies around it is as dark as a wall.


def likeliest(
    picture: Picture, chosen: dict[str, Point], strokes: Sequence[BrushStroke], *, swap: bool
) -> Candidate | None:
    """Return the best floor plan. With `swap`, its walls are of the other tone than they seem."""
    guess = seems_light_on_dark(picture.pixels)
    best = _search(_views(picture, (guess, not guess), _WORKING_PIXELS), chosen, strokes)
    if best is None:
        return None
    tone = (best.ink.is_light != swap,)
    if swap:
        return _search(_views(picture, tone, _WORKING_PIXELS), chosen, strokes)
    if best.plan.is_ruled:
        unruled = _search(_views(picture, tone, _WORKING_PIXELS, grey_only=True), chosen, strokes)
        if (
            unruled
            and unruled.plan.level < best.plan.level
            and unruled.likeness > _AS_LIKELY * best.likeness
        ):
            return unruled
    if best.plan.corridor < _NARROWEST and best.plan.window.scale > picture.factor:
        return _search(_views(picture, tone, _FINEST_PIXELS), chosen, strokes) or best
    return best


def _search(
    views: Iterator[_View], chosen: dict[str, Point], strokes: Sequence[BrushStroke]
) -> Candidate | None:
    best: Candidate | None = None
    best_view: _View | None = None

    def attempts() -> Iterator[tuple[_View, float]]:
        yield from ((view, _USUAL_LEVEL) for view in views)
        if view := best_view:
            yield from ((view, level) for level in _OTHER_LEVELS)

    for view, level in attempts():
        best_view = best_view or view
        for ink, location in _places(view.ink, level):
            window = location.window.enlarged(view.factor, view.corner)
            plan = FloorPlan(ink, location, find_marks(view.pixels, ink, location), window, strokes)
            likeness = _likeness(plan, ink, chosen)
            if best is None or likeness > best.likeness:
                is_on_mat = _is_on_mat(location, view)
                best, best_view = Candidate(likeness, plan, ink, is_on_mat), view
            if likeness >= _CONVINCING:
                return best
    return best


def _views(
    picture: Picture, tones: tuple[bool, ...], most_pixels: int, *, grey_only: bool = False
) -> Iterator[_View]:
    """For light or dark walls, yield the sheet if there is one, and then the whole picture."""
    (pixels, scale), whole = picture, None
    for is_light in tones:
        if sheet := find_sheet(pixels, is_light, _SHEET_MARGIN):
            small, factor = shrunk(pixels[sheet], most_pixels)
            if ink := find_ink(small, is_light, grey_only=grey_only):
                yield _View(
                    small,
                    (int(sheet[1].start) * scale, int(sheet[0].start) * scale),
                    factor * scale,
                    ink,
                )
        small, factor = whole = whole or shrunk(pixels, most_pixels)
        if ink := find_ink(small, is_light, grey_only=grey_only):
            yield _View(small, (0, 0), factor * scale, ink)


def _places(ink: Ink, level: float) -> Iterator[tuple[Ink, Location]]:
    """Yield where a maze may be, first with the dark expanses as walls and then as floor."""
    lines, none = ink.strength > level, np.zeros_like(ink.solid)
    readings = [(ink._replace(solid=none), lines)]
    if ink.solid.any():
        rim = ink.solid & filtered(~ink.solid & ~lines, _RIM, np.maximum)
        readings.insert(0, (ink, lines & ~ink.solid | rim))
    for reading, walls in readings:
        for place in islice(locations(walls, reading.solid), _MOST_PLANS // len(readings)):
            if place.corridor >= _NARROWEST_FLOOR * place.wall:
                yield reading, unframed(place, walls, reading.solid)


def _likeness(plan: FloorPlan, ink: Ink, chosen: dict[str, Point]) -> float:
    """Rate from 0 to 1 how like a maze this is: closed, connected, and with thin walls inside."""
    location, regions, corridor = plan.location, plan.regions(), plan.corridor
    if not regions.count:
        return 0
    inner_walls = location.walls & ~grown(~location.inside, round(location.wall + corridor / 2))
    shortfalls = (
        inner_walls.sum() / (location.wall + 1) / corridor / _ENOUGH_WALLS,
        corridor / location.wall,
        (plan.strength[plan.inside] <= plan.level).mean() / _ENOUGH_FLOOR,
        (location.picture_share / _SMALL_SHARE) ** 0.5,
    )
    connected = regions.area.max() / regions.area.sum()
    likeness = connected * (1 - location.open_share) ** 2 * np.minimum(shortfalls, 1).prod()
    likeness *= _evenness(plan, ink)
    for point in chosen.values():
        pixel = plan.window.pixel_at(point)
        if not grown(plan.inside, round(_END_REACH * corridor))[tuple(pixel)]:
            likeness *= _END_FAR_AWAY
        elif plan.strength[tuple(pixel)] > FULL / 2 and not disc_at(plan, pixel):
            likeness *= _END_ON_WALL
    return float(likeness)


def _evenness(plan: FloorPlan, ink: Ink) -> float:
    """Rate from 0 to 1 how alike the walls are. In other things, the ink is blotchy."""
    location = plan.location
    is_ink = (plan.strength > plan.level) & plan.inside & ~location.window.highest(ink.solid)
    if not is_ink.any():
        return 0
    radius = math.ceil(location.wall) + 1
    is_blot = thick_parts(is_ink, radius)
    return float((grown(location.walls, 1) & ~is_blot)[is_ink].mean())


def _is_on_mat(location: Location, view: _View) -> bool:
    grey = grey_of(location.window.middles(view.pixels))
    tones = FULL - grey if view.ink.is_light else grey
    around = grown(location.inside, math.ceil(location.corridor / 2)) & ~location.inside
    floor = location.inside & ~location.walls
    return bool(floor.any() and np.median(tones[around]) < _MAT * np.median(tones[floor]))
