"""What can be seen from a cell, for play in fog."""

import math

from burrow.maze.maze import Maze

_FARTHEST = 7  # Fog hides cells that are farther away than this, even with no wall between.
_SAMPLES_PER_UNIT = 4  # A line of sight is checked at this many points for each cell of length.
_OFF_CORNER = 0.3  # This shift keeps samples off the corners, which belong to no single cell.


def in_sight(maze: Maze, eye: int) -> set[int]:
    """Return the cells that can be seen from the cell `eye`.

    They are its exits, and the cells whose centre a straight line reaches without crossing a wall.
    """
    seen = [eye, *maze.exits(eye)]
    tried = set(seen)
    for cell in seen:
        for near in maze.exits(cell):
            if near not in tried and _line_is_clear(maze, eye, near):
                seen.append(near)
            tried.add(near)
    bridges = (maze.grid.bridge_between(eye, near) for near in maze.exits(eye))
    return {*seen, *(bridge for bridge in bridges if bridge is not None)}


def _line_is_clear(maze: Maze, eye: int, target: int) -> bool:
    (x1, y1), (x2, y2) = maze.grid.centre(eye), maze.grid.centre(target)
    length = math.hypot(x2 - x1, y2 - y1)
    if length > _FARTHEST:
        return False
    samples = math.ceil(length * _SAMPLES_PER_UNIT)
    cell = eye
    for sample in range(1, samples + 1):
        share = (sample - _OFF_CORNER) / samples
        ahead = maze.grid.cell_at((x1 + (x2 - x1) * share, y1 + (y2 - y1) * share))
        if ahead != cell and not _is_open_between(maze, cell, ahead):
            return False
        cell = ahead
    return True


def _is_open_between(maze: Maze, cell: int, ahead: int) -> bool:
    neighbours = maze.grid.neighbours
    if ahead in neighbours(cell):
        return ahead in maze.exits(cell)
    # The line went past a corner, so no wall may end there.
    beside = set(neighbours(cell)) & set(neighbours(ahead))
    return bool(beside) and beside <= set(maze.exits(cell)) & set(maze.exits(ahead))
