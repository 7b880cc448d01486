"""Find the maze among the other things in a picture, and draw its outline.

The walls are split into connected pieces. A maze winds, so the piece with the longest perimeter for
its size is taken as a first wall, and gives the width of a corridor. The pieces within a corridor
or two of it, and of each other, are the other walls.

A route must not leave by one gap and go round the outside, so the maze needs an outline. A ball
that is too large for any gap is rolled around the walls: what it cannot reach is inside. Frames and
figures beside the maze would spoil this, so they are left out if the rest is closed without them.
"""

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.masks import (
    Components,
    Mask,
    bounds,
    edge_of,
    grown,
    typical_width,
)
from burrow.maze.formats.readers.pictures.tracing.window import Window

_MOST_CANDIDATES = 4
_CANDIDATE_RATIO = 8  # A piece that winds this many times less than the best is no first wall.
_SMALLEST_PIECE = 12  # In pixels, across and down. Anything smaller cannot hold a corridor.
_PLAIN = 2.4  # A closed frame is crossed twice by each row and column, and a maze more often.
_PLAIN_DISCOUNT = 0.75  # The perimeter that a plain frame would have counts this much less.
_SHORTEST_WALL = 1.1  # In corridors. Shorter ink, such as a letter, does not shape the outline.
_WALL_GAP = 2.6  # In corridors: the farthest that a wall lies from the next.
_MOST_CORRIDORS = 250  # What is more corridors across is a texture, or too slow to trace.
_MAIN_PIECE = 0.3  # A piece with less than this share of the maze's size may be a figure beside it.
_BALL_RADIUS = 2  # In corridors.
LARGEST_DENT = 2  # In square corridors. So little floor at the outline is a dent, and no way in.
_MOST_OPEN = 0.3  # Walls with more than this share of their outline open have no outer wall.
_HALF_A_MAZE = 0.25  # A piece with this share of the first's perimeter is the maze's other half.
_MORE_OPEN = 1.2  # Small pieces that leave the outline this many times as open are no walls.
_ONE_LINE = 1.15  # Each row and column enters a single line once. This allows for a wobble.
_ALONGSIDE = 2  # In corridors. A wall has _MOSTLY of its pixels this near to the others.
_MOSTLY = 0.75
_COARSE_CORRIDOR = 5  # In pixels. This is enough to tell which pieces are neighbours.
_PLAN_CORRIDOR = 12  # In pixels. With fewer, a crack and a narrow corridor would look alike.
_MARGIN = 5  # In corridors: the room around the maze, for the ball and for ends outside it.
_CONVEX = 1.5  # Each row and column enters the space in a frame once. This allows for a rough edge.
_RIVAL_SHARE = 0.5  # Pieces elsewhere with this share of the maze's winding are a second maze.
_DETAIL = 0.1  # A maze with less than this share of its picture may be only a detail.


class Location(NamedTuple):
    """Where a maze is. The masks and lengths are in the pixels of `window`."""

    window: Window
    inside: Mask
    walls: Mask
    corridor: float
    wall: float
    open_share: float  # The share of the outline that is not wall.
    picture_share: float
    has_frame: bool
    has_rival: bool  # Whether there is another maze in the picture.
    is_detail: bool  # Whether it is only a small part of what the picture shows.


class _Outline(NamedTuple):
    is_wall: Mask  # The pieces that it was drawn around.
    inside: Mask
    open_share: float  # The share of it that leads in.


def locations(ink: Mask, solid: Mask) -> Iterator[Location]:
    """Yield the places that may be a maze, the likeliest first. `solid` is never floor."""
    pieces = Components(ink, diagonal=True)
    span = pieces.width + pieces.height
    winding = pieces.crossings - _PLAIN_DISCOUNT * np.minimum(pieces.crossings, 2 * span)
    winding *= np.minimum(pieces.width, pieces.height) >= _SMALLEST_PIECE
    least = winding.max(initial=0) / _CANDIDATE_RATIO
    seen = set()
    for _ in range(_MOST_CANDIDATES):
        if winding.max(initial=0) <= least:
            return
        first = int(winding.argmax())
        winding[first] = 0
        if not (ink | solid)[pieces.window(first)].all():
            location = _around(pieces, first, solid)
            # Two pieces of one maze lead to the same place.
            if location and location.window not in seen:
                seen.add(location.window)
                yield location


def _around(pieces: Components, first: int, solid: Mask) -> Location | None:
    """Return the maze that has this piece for a wall, or None if it is too fine."""
    box = pieces.window(first)
    wall = typical_width(pieces.labels[box] == first)
    is_speck = pieces.extent < 2 * wall
    is_speck[first] = False
    corridor = typical_width(~(pieces.only(~is_speck) | solid)[box])
    if pieces.extent[first] > _MOST_CORRIDORS * corridor:
        return None
    is_member = _neighbours(pieces, first, corridor, wall)
    is_frame = _frames(pieces, is_member, first)
    window = Window.around(
        bounds(pieces.only(is_member)), _MARGIN * corridor, max(corridor / _PLAN_CORRIDOR, 1)
    )
    corridor, wall = corridor / window.scale, wall / window.scale
    is_own = is_member & ~is_frame
    outline = _outline_of_walls(pieces, first, is_own, window, corridor)
    if outline.open_share > _MOST_OPEN and is_frame.any():  # The frame is the outer wall.
        outline = _outline(pieces, is_member, window, corridor)
    is_winding = pieces.crossings > _PLAIN * (pieces.width + pieces.height)
    is_rival = is_winding & ~is_member & (pieces.extent > pieces.extent[first] / 2)
    own = pieces.crossings[is_member].sum()
    share = outline.inside.sum() * window.scale**2 / solid.size
    return Location(
        window,
        outline.inside,
        window.highest(pieces.only(outline.is_wall | is_own)) & outline.inside,
        corridor,
        wall,
        outline.open_share,
        share,
        has_frame=bool((is_frame & ~outline.is_wall).any()),
        has_rival=pieces.crossings[is_rival & ~_touch_edge(pieces)].sum() > _RIVAL_SHARE * own,
        is_detail=share < _DETAIL and own < pieces.crossings[~is_speck].sum() / 2,
    )


def _outline_of_walls(
    pieces: Components, first: int, is_near: Mask, window: Window, corridor: float
) -> _Outline:
    """Outline the first piece, with those of its neighbours that are walls and not figures."""
    outline = _outline(pieces, np.arange(pieces.count) == first, window, corridor)
    if not outline.open_share:
        return outline
    is_large = is_near & (pieces.extent > _MAIN_PIECE * pieces.extent[first])
    is_half = is_large & (pieces.crossings > _HALF_A_MAZE * pieces.crossings[first])
    outline = _outline(pieces, is_half, window, corridor)
    # A stretch of outer wall runs alongside the rest, whereas a figure stands away from it.
    beside = window.spread(
        grown(outline.inside, math.ceil(_ALONGSIDE * corridor)), pieces.labels.shape
    )
    counts = np.bincount(pieces.labels[beside & (pieces.labels >= 0)], minlength=pieces.count)
    is_line = is_near & (pieces.crossings < _ONE_LINE * (pieces.width + pieces.height))
    is_wall = is_half | ((is_large | is_line) & (counts > _MOSTLY * pieces.area))
    outline = _outline(pieces, is_wall, window, corridor)
    # The small pieces are either the rest of a broken wall, or letters and arrows.
    with_small = _outline(pieces, is_near, window, corridor)
    return with_small if with_small.open_share < _MORE_OPEN * outline.open_share else outline


def _neighbours(pieces: Components, first: int, corridor: float, wall: float) -> Mask:
    """Tell which long pieces are linked to the first by steps of a corridor or two."""
    is_long = pieces.extent > _SHORTEST_WALL * corridor + wall
    is_long[first] = True
    long_ink = pieces.only(is_long)
    coarse = Window.around(bounds(long_ink), 0, max(corridor / _COARSE_CORRIDOR, 1))
    # The label of one long piece in each block is enough, since pieces in one block are neighbours.
    labels = coarse.highest((pieces.labels + 1) * long_ink) - 1
    reach = math.ceil(_WALL_GAP * corridor / coarse.scale / 2)
    groups = Components(grown(labels >= 0, reach), diagonal=True).labels
    group = groups[coarse.highest(pieces.labels == first)][0]
    is_member = np.zeros(pieces.count, bool)
    is_member[labels[(groups == group) & (labels >= 0)]] = is_member[first] = True
    return is_member


def _frames(pieces: Components, is_member: Mask, first: int) -> Mask:
    """Tell which pieces shut the first into a plain space, as the edge of a sheet of paper does."""
    is_frame: Mask = is_member & (pieces.extent > pieces.extent[first])
    for piece in np.flatnonzero(is_frame):
        spaces = Components(pieces.labels != piece, diagonal=False)
        space = spaces.labels[pieces.labels == first][0]
        span = spaces.width[space] + spaces.height[space]
        is_within = span <= pieces.width[piece] + pieces.height[piece]
        is_frame[piece] = is_within and spaces.crossings[space] < _CONVEX * span
    return is_frame


def _touch_edge(pieces: Components) -> Mask:
    height, width = pieces.labels.shape
    near = (pieces.left == 0) | (pieces.top == 0)
    return np.asarray(near | (pieces.right == width) | (pieces.bottom == height))


def _outline(pieces: Components, is_wall: Mask, window: Window, corridor: float) -> _Outline:
    """Find what a ball cannot reach from outside these pieces."""
    walls = window.highest(pieces.only(is_wall))
    radius = math.ceil(_BALL_RADIUS * corridor)
    open_air = Components(~grown(walls, radius), diagonal=False)
    inside = Components(~grown(open_air.only(open_air.top == 0), radius), diagonal=True).largest()
    edge = edge_of(inside)
    floor = Components(inside & ~grown(walls, int(corridor >= _COARSE_CORRIDOR)), diagonal=False)
    is_open = edge & floor.only(floor.area > LARGEST_DENT * corridor**2)
    return _Outline(is_wall, inside, is_open.sum() / max(edge.sum(), 1))
