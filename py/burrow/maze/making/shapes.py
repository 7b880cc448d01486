"""Cut a grid down to a shape, a word or a picture. A mask tells which points are inside."""

import math
from collections import deque
from collections.abc import Callable
from functools import partial

from burrow.maze.grids.grid import NOWHERE, Grid, Point
from burrow.maze.making.silhouettes import OUTLINES, is_inside
from burrow.maze.steps import THINKING, Steps
from burrow.messages import InputError

Mask = Callable[[Point], bool]


def _heart(x: float, y: float) -> bool:
    # Scale and shift the usual heart curve so that it fills the square.
    x, y = x * 1.16, 0.12 - y * 1.14
    return (x * x + y * y - 1) ** 3 <= x * x * y**3


def _star(x: float, y: float) -> bool:
    y -= 0.08  # A five-pointed star reaches farther up than down, so move it down.
    # Fold the plane onto half of one arm, whose edge is then a straight line.
    angle = abs((math.atan2(x, -y) + math.pi / 5) % (math.tau / 5) - math.pi / 5)
    return math.hypot(x, y) * (math.cos(angle) + 2.05 * math.sin(angle)) <= 1.1


# Whether a point is inside, for x and y from -1 to 1.
SHAPES: dict[str, Callable[[float, float], bool]] = {
    "heart": _heart,
    "star": _star,
    "ring": lambda x, y: 0.4 <= math.hypot(x, y) <= 1,
    "diamond": lambda x, y: abs(x) + abs(y) <= 1.02,
    "octagon": lambda x, y: max(abs(x), abs(y), (abs(x) + abs(y)) / 1.42) <= 1,
    "clover": lambda x, y: (
        math.hypot(abs(x) - 0.45, abs(y) - 0.45) <= 0.55 or math.hypot(x, y) < 0.4
    ),
    "sun": lambda x, y: math.hypot(x, y) <= 0.68 + 0.38 * math.cos(4 * math.atan2(y, x)) ** 4,
} | {name: partial(is_inside, name) for name in OUTLINES}


def shape_mask(grid: Grid, shape: str) -> Mask:
    width, height = grid.extent
    inside, radius = SHAPES[shape], min(width, height) / 2
    return lambda at: inside((at[0] - width / 2) / radius, (at[1] - height / 2) / radius)


def pixel_mask(grid: Grid, rows: list[str]) -> Mask:
    """Make a mask by stretching rows of characters over the grid. `#` is inside."""
    width, height = grid.extent
    across, down = len(rows[0]) / width, len(rows) / height
    return lambda at: rows[int(at[1] * down)][int(at[0] * across)] == "#"


def cut(grid: Grid, mask: Mask) -> Steps[int]:
    """Remove the cells outside a mask, but keep corridors that join its separate pieces.

    Return the number of those joins.
    """
    kept = bytearray(grid.size)
    for cell in range(grid.size):
        kept[cell] = mask(grid.centre(cell))
        yield THINKING
    if kept.count(1) < 2:
        raise InputError("error.shape_too_small")
    joins = yield from _join_pieces(grid, kept)
    for cell in range(grid.size):
        if not kept[cell]:
            grid.remove(cell)
        yield THINKING
    return joins


def _join_pieces(grid: Grid, kept: bytearray) -> Steps[int]:
    """Add cells to `kept` until it is in one piece, and return the number of joins.

    This is a 0-1 breadth-first search from one piece. Kept cells go to the front of the queue and
    others to the back, so each new piece is reached over the fewest removed cells. Those cells are
    then kept too.
    """
    first = kept.index(1)
    came_from = [NOWHERE] * grid.size
    came_from[first] = first
    queue = deque([first])
    joins = 0
    while queue:
        cell = queue.popleft()
        for near in grid.neighbours(cell):
            if came_from[near] != NOWHERE:
                continue
            came_from[near] = cell
            if kept[near]:
                queue.appendleft(near)
                joins += not kept[cell]
                between = cell
                while not kept[between]:
                    kept[between] = True
                    between = came_from[between]
            else:
                queue.append(near)
        yield THINKING
    return joins
