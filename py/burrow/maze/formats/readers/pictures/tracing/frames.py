"""Find a maze inside a closed frame, such as a border, a window or the edge of a mat.

A frame hides the maze's gaps, and lets a route go round the outside. It differs from an outer wall
in that what it holds has an outer wall of its own.
"""

import math
from collections.abc import Iterator
from itertools import islice

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Components, Mask, depth_in, grown
from burrow.maze.formats.readers.pictures.tracing.locating import Location, locations

_THICKEST_FRAME = 2  # In corridors.
_CLEAR_OF_FRAME = 0.15  # A frame ends at the depth where less than this share of a ring is ink.
_MOST_CONTACTS = 3  # Many walls branch from an outer wall, but few touch a frame.
_LEAST_FRAMED = 0.1  # With less than this share of the area inside, the frame holds no maze.
# What is left has an outer wall if no more than this share of its outline is open. The second share
# is for a frame that touches it, which is more like an outer wall itself.
_MOST_OPEN = 0.3, 0.11
_FINER = 0.6  # A frame with breaks is told from an outer wall by the finer corridors within it.
_MOST_TRIES = 2
_MOST_OF_THE_INK = 0.55  # A framed maze holds this share of the ink. Less is only an island.


def unframed(outer: Location, ink: Mask, solid: Mask) -> Location:
    """Return the maze within a location if that is only a frame, or else the location itself."""
    for rest, most_open in zip(_without_frame(outer, ink), _MOST_OPEN, strict=False):
        for inner in islice(locations(rest, solid), _MOST_TRIES):
            if (
                0 < inner.open_share <= most_open
                and (not outer.open_share or _corridor(inner) < _FINER * _corridor(outer))
                and inner.picture_share > _LEAST_FRAMED * outer.picture_share
                and inner.window.spread(inner.inside, ink.shape)[rest].mean() > _MOST_OF_THE_INK
            ):
                return inner._replace(has_frame=True)
    return outer


def _corridor(location: Location) -> float:
    return location.corridor * location.window.scale


def _without_frame(outer: Location, ink: Mask) -> Iterator[Mask]:
    """Yield the ink that is left inside, if the frame stands free, and if it touches the maze."""
    depths = depth_in(outer.inside, math.ceil(_THICKEST_FRAME * outer.corridor))
    pieces = Components(ink, diagonal=True)
    yield pieces.only(~pieces.meeting(outer.window.spread(depths <= 1, ink.shape)))
    if outer.open_share:
        return
    ink_by_depth = np.bincount(depths.ravel(), outer.walls.ravel())
    is_clear = (ink_by_depth < _CLEAR_OF_FRAME * np.bincount(depths.ravel()))[1:]
    if is_clear.any():
        within = depths > is_clear.argmax()
        walls = Components(outer.walls & within, diagonal=True)
        contacts = walls.only(walls.extent > outer.corridor / 2) & grown(~within, 1)
        if Components(contacts, diagonal=True).count <= _MOST_CONTACTS:
            yield ink & outer.window.spread(within, ink.shape)
