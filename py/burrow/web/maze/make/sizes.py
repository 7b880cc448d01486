"""Sizes to suggest for a new maze."""

import math

from burrow.maze.grids.grid import Point

# The room that a cell takes across and down, in units of a square cell.
_FOOTPRINTS = {"square": (1, 1), "hexagon": (1, 0.87), "triangle": (0.8, 1.39)}


def size_to_fill(room: Point, grid: str, shape: str) -> tuple[int, int]:
    """A size that fills the room with cells large enough to play."""
    pitch = max(math.sqrt(room[0] * room[1]) / 20, 26) * (1 if shape == "full" else 0.62)
    across, down = (min(side / pitch, 40) for side in room)
    if grid == "circle" or shape != "full":
        across = down = min(across, down)
    wide, tall = _FOOTPRINTS.get(grid, (0.8, 0.8))
    return max(int(across / wide), 5), max(int(down / tall), 5)
