"""Find the gaps in a rectangular maze's outer wall."""

from collections.abc import Callable
from itertools import groupby

from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST

_MOST_OPEN = 1 / 4  # A border with a larger share of open sides is not an outer wall.

OuterSide = tuple[int, int]  # A cell, and one of its outer sides.


def border(width: int, height: int) -> list[OuterSide]:
    """List the outer sides of a rectangle's cells, clockwise from the top left."""
    size = width * height
    return [
        *((cell, NORTH) for cell in range(width)),
        *((cell, EAST) for cell in range(width - 1, size, width)),
        *((cell, SOUTH) for cell in range(size - 1, size - width - 1, -1)),
        *((cell, WEST) for cell in range(size - width, -1, -width)),
    ]


def gaps_among(
    outer_sides: list[OuterSide], is_open: Callable[[OuterSide], bool]
) -> list[list[OuterSide]]:
    """Group neighbouring open sides into gaps, and list those at the top and left first.

    The list is empty if so much of the border is open that the maze has no real outer wall.
    """
    runs = groupby(outer_sides, key=lambda outer: (is_open(outer), outer[1]))
    gaps = [sorted(run) for (is_gap, _), run in runs if is_gap]
    if sum(map(len, gaps)) > max(len(outer_sides) * _MOST_OPEN, 2):
        return []
    return sorted(gaps, key=lambda gap: (gap[0][1] in (EAST, SOUTH), gap[0][0]))
