"""The gaps in a rectangular maze's outer wall."""

from collections.abc import Callable
from itertools import groupby

from burrow.maze.grids.square import EAST, NORTH, SOUTH, WEST

OuterSide = tuple[int, int]  # A cell, and one of its outer sides.


def border(width: int, height: int) -> list[OuterSide]:
    """The outer sides of a rectangle's cells, clockwise from the top left."""
    size = width * height
    return [
        *((cell, NORTH) for cell in range(width)),
        *((cell, EAST) for cell in range(width - 1, size, width)),
        *((cell, SOUTH) for cell in range(size - 1, size - width - 1, -1)),
        *((cell, WEST) for cell in range(size - width, -1, -width)),
    ]


def gaps_among(
    doors: list[OuterSide], is_open: Callable[[OuterSide], bool]
) -> list[list[OuterSide]]:
    """The runs of open doors, those at the top and left first. None if there is hardly a border."""
    runs = groupby(doors, key=lambda door: (is_open(door), door[1]))
    gaps = [sorted(run) for (is_gap, _), run in runs if is_gap]
    if sum(map(len, gaps)) > max(len(doors) / 4, 2):
        return []
    return sorted(gaps, key=lambda gap: (gap[0][1] in (EAST, SOUTH), gap[0][0]))
