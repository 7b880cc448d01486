"""Find the maze in a drawing's ink, and the spots that may mark its ends.

The ink is split into connected components. The component with the most turns is taken for a wall of
the maze, and gives the widths of a wall and a corridor. Its box then grows to include every long
component within a corridor or so. The other components are sorted by size: specks are dropped, and
blots (dots and letters) are noted as possible ends. Coloured marks are sorted into round spots,
which are ends, and long streaks, which are a drawn route or coloured walls.

Sizes are measured in walls or in corridors, so that the picture's resolution does not matter.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.marks import (
    BLUE,
    GREEN,
    OTHER,
    RED,
    Spot,
    are_letters,
    drawn_route,
    hue_of,
)
from burrow.maze.formats.readers.pictures.masks import (
    Components,
    Mask,
    Numbers,
    bounds,
    grown,
    rim,
    typical_width,
    usual_width,
)
from burrow.maze.formats.readers.pictures.pixels import Pixels
from burrow.maze.formats.readers.results import Doubt
from burrow.maze.grids.grid import Point
from burrow.messages import InputError

_THIN_WALLS = 2.5  # Only in corridors this many walls wide can a blot be told from a piece of wall.
_BLOT_WALLS = 1.6  # A blot is thicker than this many walls, both across and down.
_STRAY_CORRIDORS = 0.8  # A real wall is about a corridor long or more, so shorter ink is stray.
_RIVAL_SHARE = 0.6  # Large ink outside the maze with this share of its detail is a second maze.
_SMALL_EDGE = 60  # An edge of fewer corridors than this is that of a small maze.
_TWO_GAPS = 2.6  # Two gaps, each as wide as a corridor, leave less than this of an edge blank.
_FRAME_RUNS = 2.2  # A frame crosses each row twice, so more runs a row than this is no frame.
_SMALL_PRINT = 40  # A component under this many pixels scores less, since it may be a letter.
_LONG_WALL = 1.9  # A component must be this many corridors long to extend the maze's box.
_WALL_GAP = 1.5  # It must also be within this many corridors of that box.
_SPOT_INSIDE = 2.2  # The largest spot within the maze, in corridors.
_SPOT_OUTSIDE = 4  # The largest spot beside the maze, where there is more room.
_SPOT_REACH = 3  # A spot more corridors than this from the maze marks no end.
_MOST_SPOTS = 99
_SPECKS_A_CORRIDOR = 5  # Ink this many times shorter than a corridor is wide is a speck.
# Ink this many times shorter than a corridor is too small even to count as stray.
_STRAYS_A_CORRIDOR = 9
_SPOT_AREA_RATIO = 6  # A spot this many times smaller than the largest is noise.
_LONGEST_STREAK = 1.3  # A streak this many times longer than the maze is no route or wall of it.
_CLUTTERED = 0.5  # The specks and blots of a maze have less than this share of its walls' detail.
_CLOSED = 0.98  # A frame has ink on more than this share of its box's edge.
_WALLED = 0.75  # An outer wall has ink on more than this share.
_FRAME_DISTANCE = 1.5  # A component that surrounds the maze this many wall gaps away is a frame.


class PixelBox(NamedTuple):
    """A rectangle of pixels. `right` and `bottom` are just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @property
    def slices(self) -> tuple[slice, slice]:
        return slice(self.top, self.bottom), slice(self.left, self.right)

    def distance_to(self, point: Point) -> float:
        """Return how far outside the box a point is, or 0 if it is inside."""
        x, y = point
        return max(self.left - x, x - self.right, self.top - y, y - self.bottom, 0)


@dataclass
class PictureAnalysis:
    """What `analyse` found in a picture. All lengths are in pixels."""

    ink: Mask  # The ink, without specks and blots.
    box: PixelBox  # The rectangle around the maze.
    corridor: float  # The usual width of a corridor.
    starts: list[Point]
    goals: list[Point]
    blots: list[Point]  # Dots and letters in the walls' ink, or in a colour that marks no end.
    has_stray_ink: bool  # Whether the maze holds ink that is not a wall.
    is_cluttered: bool  # Whether much of its ink was dropped, which may then be the real maze.
    has_route: bool  # Whether a route is already drawn in colour.
    has_coloured_walls: bool  # If so, the marks are walls, and the rest of this is unreliable.
    doubt: Doubt | None  # A reason to distrust the ends.


def analyse(ink: Mask, marks: Mask, pixels: Pixels) -> PictureAnalysis:
    """Find the maze and its marks. Of several mazes, take the largest."""
    components = Components(ink, diagonal=True)
    if not components.count:
        raise InputError("error.picture_blank")
    main = _main_component(components)
    first_box = _box_of(components, [main])
    wall = usual_width(components.only(np.arange(components.count) == main)[first_box.slices])
    is_speck = components.area < wall * wall / 2
    floor = ~components.only(~is_speck)[first_box.slices]
    corridor = typical_width(floor) if floor.any() else wall
    if corridor > 4 * wall:
        is_speck |= components.extent < min(corridor / _SPECKS_A_CORRIDOR, 2 * wall + 3)
    box = _with_neighbours(components, first_box, corridor, wall)
    is_frame = _frames(components, box, corridor)
    if is_frame.any():
        return analyse(components.only(~is_frame), marks, pixels)
    is_inside = (components.left >= box.left) & (components.right <= box.right)
    is_inside &= (components.top >= box.top) & (components.bottom <= box.bottom)
    is_thick = np.minimum(components.width, components.height) > max(
        _BLOT_WALLS * wall, corridor / 8
    )
    is_blot = is_thick & (components.extent < corridor) & (corridor > _THIN_WALLS * wall)
    spots, streaks, has_words = _colours(marks, pixels, box, corridor)
    is_plain = all(spot.hue == OTHER for spot in spots)
    ornaments = [spot for spot in spots if is_plain and not box.distance_to(spot.point)]
    starts, goals, doubt = _ends_among([] if is_plain else spots, box)
    least = max(components.extent[main] / 4, 2 * corridor, 3 * wall + 12)
    is_large = np.minimum(components.width, components.height) > least
    rival = components.runs[~is_inside & is_large & ~_touches_edge(components, ink)].sum()
    if rival > _RIVAL_SHARE * components.runs[is_inside].sum() > 2 * (box.bottom - box.top):
        doubt = Doubt.SEVERAL_MAZES
    kept = components.only(~(is_speck | is_blot))
    dropped = components.runs[is_inside & (is_speck | is_blot)].sum()
    is_mostly_colour = (
        Components(marks, diagonal=True).runs.sum() > components.runs[is_inside].sum()
    )
    has_route = not is_mostly_colour and bool(drawn_route(streaks, kept, corridor + wall / 2).any())
    blots = [
        components.middle(component) for component in np.flatnonzero(is_blot & is_inside).tolist()
    ]
    blots = [spot.point for spot in ornaments] or blots
    is_stray = (
        is_inside
        & (components.extent < _STRAY_CORRIDORS * corridor)
        & (components.extent > max(corridor / _STRAYS_A_CORRIDOR, 2))
    )
    has_stray_ink = (
        has_words or bool(blots) or (corridor > _THIN_WALLS * wall and bool(is_stray.any()))
    )
    return PictureAnalysis(
        kept,
        box,
        corridor,
        starts,
        goals,
        blots,
        has_stray_ink,
        dropped > _CLUTTERED * components.runs[~(is_speck | is_blot)].sum(),
        has_route,
        is_mostly_colour or (bool(streaks.any()) and not has_route),
        doubt,
    )


def _frames(components: Components, box: PixelBox, corridor: float) -> Mask:
    """Tell which component, if any, is a closed frame around a maze with its own outer wall."""
    is_frame: Mask = (components.width == box.right - box.left) & (components.top == box.top)
    is_frame &= (components.height == box.bottom - box.top) & (components.left == box.left)
    is_frame &= components.runs < _FRAME_RUNS * components.height
    if not is_frame.any() or _inked_edge(components.only(is_frame)[box.slices]) < _CLOSED:
        return np.zeros_like(is_frame)
    within = components.only(~is_frame & (components.extent > corridor))[box.slices]
    if not within.any():
        return np.zeros_like(is_frame)
    # In a small maze with loops, the inner walls alone may ink most of their edge. But an outer
    # wall has only an entrance and an exit.
    inked, length = _inked_edge(inner := within[bounds(within)]), 2 * sum(inner.shape)
    is_small = length < _SMALL_EDGE * corridor
    has_few_gaps = (1 - inked) * length < _TWO_GAPS * corridor
    return is_frame & (inked > _WALLED and (has_few_gaps or not is_small))


def _inked_edge(ink: Mask) -> float:
    """Return the share of the edge that has ink on it, allowing a pixel for blur."""
    return float(rim(grown(ink, 1)).mean())


def _touches_edge(components: Components, ink: Mask) -> Mask:
    """Tell, for each component, whether it touches the edge of the picture."""
    gaps = [
        components.left,
        components.top,
        ink.shape[1] - components.right,
        ink.shape[0] - components.bottom,
    ]
    return np.asarray(np.min(gaps, axis=0) == 0)


def _main_component(components: Components) -> int:
    """Return the component that looks most like a maze, which is the one with the most runs."""
    score = (
        components.runs
        - components.height
        + components.width * (components.runs > _FRAME_RUNS * components.height)
        + components.extent / 4
    )
    score *= np.minimum(np.minimum(components.width, components.height), _SMALL_PRINT) ** 2
    return int(score.argmax())


def _box_of(components: Components, members: Numbers | list[int]) -> PixelBox:
    near = (int(edge[members].min()) for edge in (components.left, components.top))
    return PixelBox(
        *near, *(int(edge[members].max()) for edge in (components.right, components.bottom))
    )


def _with_neighbours(
    components: Components, box: PixelBox, corridor: float, wall: float
) -> PixelBox:
    """Grow the box until it holds all the maze's walls, which may be many separate components.

    A frame far around the maze, or anything much larger than it, is left out.
    """
    whole_side = max(box.right - box.left, box.bottom - box.top) - wall
    is_long, reach = (
        components.extent > min(_LONG_WALL * corridor + wall, whole_side),
        _WALL_GAP * corridor,
    )
    while True:
        gaps = [
            box.left - components.right,
            components.left - box.right,
            box.top - components.bottom,
            components.top - box.bottom,
        ]
        around = [
            box.left - components.left,
            components.right - box.right,
            box.top - components.top,
            components.bottom - box.bottom,
        ]
        is_far_around = (np.min(around, axis=0) > 0) & (
            np.max(around, axis=0) > _FRAME_DISTANCE * reach + wall
        )
        is_huge = np.max(around, axis=0) > 4 * max(box.right - box.left, box.bottom - box.top)
        members = np.flatnonzero(
            is_long & (np.max(gaps, axis=0) <= reach) & ~is_far_around & ~is_huge
        )
        if not len(members):
            return box
        wider = _box_of(components, members)
        wider = PixelBox(*map(min, box[:2], wider[:2]), *map(max, box[2:], wider[2:]))
        if wider == box:
            return box
        box = wider


def _colours(
    marks: Mask, pixels: Pixels, box: PixelBox, corridor: float
) -> tuple[list[Spot], Mask, bool]:
    """Return the coloured spots in and beside the maze, its streaks, and whether it has words."""
    components = Components(marks, diagonal=True)
    middles = (components.left + components.right) / 2, (components.top + components.bottom) / 2
    away = np.max(
        [
            box.left - middles[0],
            middles[0] - box.right,
            box.top - middles[1],
            middles[1] - box.bottom,
        ],
        axis=0,
    )
    is_round = (components.extent <= 3 * np.minimum(components.width, components.height)) & (
        components.area > components.width * components.height / 4
    )
    is_spot = (
        is_round
        & (components.extent <= np.where(away > 0, _SPOT_OUTSIDE, _SPOT_INSIDE) * corridor)
        & (away < _SPOT_REACH * corridor)
    )
    is_streak = (
        ~is_spot
        & (away <= 0)
        & (components.extent > corridor)
        & (components.extent < _LONGEST_STREAK * max(box.right - box.left, box.bottom - box.top))
    )
    is_spot &= (components.area >= components.area[is_spot].max(initial=0) / _SPOT_AREA_RATIO) & (
        components.extent > corridor / 8
    )
    is_letter = is_spot & are_letters(components, components.extent < 2 * corridor)
    spots = []
    for component in np.flatnonzero(is_spot & ~is_letter)[:_MOST_SPOTS]:
        within = _box_of(components, [component]).slices
        x, y = components.middle(component)
        spots.append(Spot(hue_of(pixels[within][marks[within]].mean(axis=0)), y, x))
    return sorted(spots), components.only(is_streak), bool(is_letter.any())


def _ends_among(spots: list[Spot], box: PixelBox) -> tuple[list[Point], list[Point], Doubt | None]:
    """Return the start (a list of at most one), the goals, and any reason to doubt them."""
    if len(spots) > 2:  # With so many spots, those outside the maze are letters or ornaments.
        spots = [spot for spot in spots if not box.distance_to(spot.point)]
    points, hues = [spot.point for spot in spots], [spot.hue for spot in spots]
    if len(spots) == 1 and hues[0] > BLUE:
        return [], points, None
    if len(spots) <= 2 or (hues[0] == GREEN and set(hues[1:]) == {RED}):
        return points[:1], points[1:], None
    if hues.count(GREEN) == hues.count(RED) == 1:
        return points[:1], points[-1:], None
    return points[:1], points[-1:], Doubt.MANY_SPOTS
