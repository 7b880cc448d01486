"""Find the marks in a maze that are not walls: spots, ornaments, words and a drawn route.

Colour alone does not decide, since walls may be of any colours. A spot is compact and thicker than
a wall. It is either coloured unlike the walls, or a disc in their own ink.
"""

import math
from typing import NamedTuple

import numpy as np

from burrow.maze.formats.readers.pictures.marks import Spot, are_letters, drawn_route, hue_of
from burrow.maze.formats.readers.pictures.masks import Components, Mask, depth_in, grown
from burrow.maze.formats.readers.pictures.pixels import Pixels, filtered, thick_parts
from burrow.maze.formats.readers.pictures.tracing.ink import FULL, Ink
from burrow.maze.formats.readers.pictures.tracing.locating import Location

_COLOURED = 34  # How far, out of 255, a mark's colour is from any shade of the walls' ink.
_FAINTEST_MARK = 0.3 * FULL  # Fainter colour is a stain, or the noise of a JPEG.
_GREY = 0.22  # A mark whose red, green and blue are within this share of each other has no hue.
_COLOURFUL_WALLS = 0.45  # If more of the walls than this share is coloured, colour means nothing.
_SMALLEST_SPOT = 0.17  # In corridors.
_LARGEST_SPOT = 3  # In corridors.
_LONGEST_SPOT = 2  # A spot is at most this many times longer than it is wide.
_LEAST_FILL = 0.45  # The share of its box that a spot fills. A triangle fills half.
_SPOT_WALLS = 1.3  # A coloured spot is this many walls thick.
_TILE_SPOT = 0.5  # Among thick walls, it is enough that it is this many corridors thick.
_DISC_WALLS = 2.3  # A disc in the walls' ink holds a square of this many walls. No junction does.
_SMALLEST_DISC = 0.25  # In corridors, the side of that square.
_ATTACHED_DISC = 0.7  # In corridors: the least width of a disc that touches a wall.
_LETTER_STROKE = 0.1  # In corridors: half the width of the strokes of a letter on a disc.
LETTER_HOLE = 0.2  # In square corridors. A smaller hole in the ink is a letter on a disc.


class Marks(NamedTuple):
    """Points are columns and rows of the location's window."""

    spots: list[Spot]
    discs: list[Spot]
    ornaments: Mask  # The pixels of all compact coloured marks, which a route may cross.
    route: Mask


def find_marks(pixels: Pixels, ink: Ink, location: Location) -> Marks:
    window, corridor = location.window, location.corridor
    # Beyond the picture, `middles` repeats its edge, whereas `highest` gives 0.
    strength = window.middles(ink.strength) * (window.highest(ink.strength) > 0)
    is_ink = strength > FULL / 2
    if not (location.walls & is_ink).any():
        return Marks([], [], np.zeros_like(is_ink), np.zeros_like(is_ink))
    coloured = _coloured(window.middles(ink.darkness), is_ink, location)
    coloured &= strength > _FAINTEST_MARK
    plain = _long_ink(location.walls & ~grown(coloured, 2), corridor)
    streaks = Components(coloured, diagonal=True)
    route = drawn_route(streaks.only(streaks.meeting(location.inside)), plain, corridor)
    is_colourful = (coloured & ~route)[location.walls & is_ink].mean() > _COLOURFUL_WALLS
    if is_colourful:
        coloured &= ~location.walls
    marks = Components(filled(coloured & ~route, corridor), diagonal=True)
    thickness = min(_SPOT_WALLS * location.wall + 1, _TILE_SPOT * corridor)
    is_compact = marks.extent < _LARGEST_SPOT * corridor
    is_thick = _is_thick(marks, thickness)
    is_spot = is_compact & is_thick & _is_round(marks) & (marks.extent > _SMALLEST_SPOT * corridor)
    is_spot &= ~are_letters(marks, is_compact)
    colours, spots = window.middles(pixels), []
    for mark in np.flatnonzero(is_spot).tolist():
        x, y = marks.middle(mark)
        box = marks.window(mark)
        colour = np.median(colours[box][(marks.labels[box] == mark) & coloured[box]], axis=0)
        if np.ptp(colour) > _GREY * colour.max():
            spots.append(Spot(hue_of(colour), y, x))
    ornaments = marks.only(is_spot)
    if not is_colourful:  # A little figure may be of several colours, so its parts are joined.
        joined = Components(with_letters_filled(coloured & ~route, corridor), diagonal=True)
        is_small = joined.extent < _LARGEST_SPOT * corridor
        ornaments |= joined.only(is_small & _is_thick(joined, thickness))
    return Marks(sorted(spots), _discs(is_ink & ~route, location), ornaments, route)


def _coloured(darkness: Pixels, is_ink: Mask, location: Location) -> Mask:
    """Return the pixels whose colour is no shade of the walls' usual one."""
    usual = np.median(darkness[location.walls & is_ink], axis=0)
    usual /= np.linalg.norm(usual)
    tones = darkness.astype(np.float32)
    return np.asarray(
        (tones**2).sum(axis=2) - (tones @ usual.astype(np.float32)) ** 2 > _COLOURED**2
    )


def _discs(is_ink: Mask, location: Location) -> list[Spot]:
    """Return the places inside the maze where the ink is much thicker than a wall, and round."""
    corridor = location.corridor
    radius = math.ceil((max(_DISC_WALLS * location.wall, _SMALLEST_DISC * corridor) - 1) / 2)
    thick_ink = thick_parts(with_letters_filled(is_ink, corridor), radius)
    discs = Components(thick_ink & location.inside, diagonal=True)
    is_disc = _is_round(discs) & (discs.extent < _LARGEST_SPOT * corridor / 2)
    # A small one must stand free, or a blurred junction would pass for it.
    is_attached = discs.meeting(_long_ink(is_ink, corridor))
    is_disc &= (discs.extent > _ATTACHED_DISC * corridor) | ~is_attached
    return [Spot(0, *discs.middle(disc)[::-1]) for disc in np.flatnonzero(is_disc).tolist()]


def _long_ink(is_ink: Mask, corridor: float) -> Mask:
    pieces = Components(is_ink, diagonal=True)
    return pieces.only(pieces.extent > corridor)


def with_letters_filled(is_ink: Mask, corridor: float) -> Mask:
    radius = int(_LETTER_STROKE * corridor)
    return filled(filtered(filtered(is_ink, radius, np.maximum), radius, np.minimum), corridor)


def _is_thick(marks: Components, thickness: float) -> Mask:
    is_deep = depth_in(marks.labels >= 0, math.ceil(thickness)) > thickness / 2
    return marks.meeting(is_deep)


def _is_round(marks: Components) -> Mask:
    is_stout = marks.extent <= _LONGEST_SPOT * np.minimum(marks.width, marks.height)
    return np.asarray(is_stout & (marks.area > _LEAST_FILL * marks.width * marks.height))


def filled(mask: Mask, corridor: float) -> Mask:
    holes = Components(~mask, diagonal=False)
    return mask | holes.only(holes.area < LETTER_HOLE * corridor**2)
