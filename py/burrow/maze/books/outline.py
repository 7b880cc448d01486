"""A smooth outer wall for a shaped maze, in place of the staircase of its cells.

The outer sides of the cells form loops: one around the shape, and one around each hole. Each corner
of a loop may slide along its normal, and is moved until the loop bends as gently as it can. A curve
is then drawn through the corners.

Two limits keep the maze what it was. A corner never moves into a corridor, except that the tip of a
single cell is rounded off. And it moves outward by only a small part of the way to any wall that
faces it, so no hole closes. An inner wall that ended at a corner is lengthened to meet it again.

Points are complex numbers here, since that makes the geometry short.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby, product
from typing import NamedTuple

from burrow.maze.maze import Maze
from burrow.picture import Point, Stroke

# Lengths are in cells.
_FIRST_SHIFT, _MOST_SHIFT, _MOST_ROUNDING = 0.2, 0.6, 0.16
_SHARE_OF_CLEARANCE = 0.17
_LOOKOUT = 3  # A wall that is farther away than this does not limit a corner.
_PASSES = 24
_STIFFNESS = 0.12  # How far a pass moves a corner. With much more, the loop would oscillate.
_POINTS_A_SIDE = 4


class Outline(NamedTuple):
    loops: list[Stroke]  # These are closed, and serve to fill the shape.
    walls: list[Stroke]  # The loops, less the gaps.
    extensions: list[Stroke]  # Each joins the end of an inner wall to a loop.
    gaps: dict[int, Point]  # The middle of the gap of each cell that has one.


@dataclass
class _Corner:
    """The corner at the end of one outer side."""

    cell: int
    place: complex
    is_gap: bool  # Whether that side is open.
    is_tip: bool  # Whether the corner belongs to this cell alone.
    has_wall: bool  # Whether an inner wall ends here.
    normal: complex = 0j
    least: float = 0
    most: float = _MOST_SHIFT


def smooth_outline(maze: Maze) -> Outline:
    loops, outline = list(_loops(maze)), Outline([], [], [], {})
    for loop in loops:
        _set_normals(loop)
    _keep_clear([corner for loop in loops for corner in loop])
    for loop in loops:
        places = _relaxed(loop)
        sides = [_curve(places, index) for index in range(len(loop))]
        outline.loops.append([point for side in sides for point in side[1:]])
        for is_gap, run in groupby(zip(loop, sides, strict=True), lambda pair: pair[0].is_gap):
            corners, curves = zip(*run, strict=True)
            if is_gap:
                middles = (curve[_POINTS_A_SIDE // 2] for curve in curves)
                outline.gaps.update(zip((c.cell for c in corners), middles, strict=True))
            else:
                outline.walls.append([curves[0][0], *(p for curve in curves for p in curve[1:])])
        outline.extensions.extend(
            (_point(corner.place), _point(place))
            for corner, place in zip(loop, places, strict=True)
            if corner.has_wall and place != corner.place
        )
    return outline


def _loops(maze: Maze) -> Iterator[list[_Corner]]:
    """Follow the outer sides, keeping the cells on the right."""
    grid = maze.grid
    left = dict.fromkeys((cell, side) for cell in grid.rim() for side in grid.outer_sides(cell))
    while left:
        (cell, side), loop = next(iter(left)), []
        while (cell, side) in left:
            del left[cell, side]
            first, is_gap, has_wall = cell, (cell, side) in maze.gaps, False
            side = (side + 1) % len(grid.around(cell))
            place = complex(*grid.corners(cell)[side])
            while grid.inner_sides[cell] >> side & 1:  # Turn about the corner, from cell to cell.
                has_wall |= not maze.passages[cell] >> side & 1
                cell, behind = grid.around(cell)[side], cell
                side = (grid.side(cell, behind) + 1) % len(grid.around(cell))
            loop.append(_Corner(first, place, is_gap, cell == first, has_wall))
        yield loop


def _set_normals(loop: list[_Corner]) -> None:
    for index, corner in enumerate(loop):
        after = loop[(index + 1) % len(loop)]
        along = after.place - loop[index - 1].place
        corner.normal = -1j * along / abs(along)
        if corner.is_tip and not (corner.is_gap or after.is_gap):
            corner.least = -_MOST_ROUNDING


def _keep_clear(corners: list[_Corner]) -> None:
    """Limit each corner's shift by the nearest corner that faces it."""
    squares: dict[tuple[float, float], list[_Corner]] = defaultdict(list)
    for corner in corners:
        squares[corner.place.real // _LOOKOUT, corner.place.imag // _LOOKOUT].append(corner)
    for (x, y), inside in squares.items():
        around = product((x - 1, x, x + 1), (y - 1, y, y + 1))
        near = [other for square in around for other in squares.get(square, ())]
        for corner, other in product(inside, near):
            # Dividing by the normal gives coordinates in which "outward" is the real axis.
            if (other.normal / corner.normal).real < -0.3:
                way = (other.place - corner.place) / corner.normal
                if way.real > -0.01 and abs(way) < _LOOKOUT:
                    corner.most = min(corner.most, _SHARE_OF_CLEARANCE * abs(way))


def _relaxed(loop: list[_Corner]) -> list[complex]:
    """Move each corner so that it bends the loop about as much as its two neighbours do."""
    shifts = [min(_FIRST_SHIFT, corner.most) for corner in loop]
    places = [c.place + shift * c.normal for c, shift in zip(loop, shifts, strict=True)]
    for _ in range(_PASSES):
        pulls = _differences(_differences(places))
        shifts = [
            min(max(shift - _STIFFNESS * (pull / c.normal).real, c.least), c.most)
            for c, shift, pull in zip(loop, shifts, pulls, strict=True)
        ]
        places = [c.place + shift * c.normal for c, shift in zip(loop, shifts, strict=True)]
    return places


def _differences(ring: list[complex]) -> list[complex]:
    """Return the second differences of a closed sequence, which measure how it bends."""
    triples = zip(ring[-1:] + ring[:-1], ring, ring[1:] + ring[:1], strict=True)
    return [before - 2 * at + after for before, at, after in triples]


def _curve(places: list[complex], index: int) -> list[Point]:
    """Return points on the Catmull-Rom spline, along the side that ends at this corner."""
    a, b, c, d = (places[(index + step) % len(places)] for step in (-2, -1, 0, 1))
    terms = (c - a) / 2, a - 2.5 * b + 2 * c - d / 2, (d - a) / 2 + 1.5 * (b - c)
    shares = (n / _POINTS_A_SIDE for n in range(_POINTS_A_SIDE + 1))
    return [_point(b + t * (terms[0] + t * (terms[1] + t * terms[2]))) for t in shares]


def _point(place: complex) -> Point:
    return place.real, place.imag
