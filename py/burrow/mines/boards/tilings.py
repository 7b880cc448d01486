"""Ways to cover the plane with cells. Each function gives the tile in column x of row y.

Neighbouring tiles share corners exactly, so `touching` can find a cell's neighbours.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from math import sqrt

from burrow.mines.boards.board import Neighbours, Point, Tile

_ALTITUDE = sqrt(3) / 2  # The height of an equilateral triangle whose side is 1.

_SQUARE = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))
_HEXAGON = tuple(
    (x / 2, y * _ALTITUDE / 3) for x, y in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
)
_UP = ((0, -2 * _ALTITUDE / 3), (0.5, _ALTITUDE / 3), (-0.5, _ALTITUDE / 3))
_DOWN = tuple((-x, -y) for x, y in _UP)

# Regular octagons would leave squares that are too small for a finger, so these are not regular.
_NEAR, _FAR = 0.4, 0.6
_SMALL_SQUARE = tuple((2 * _NEAR * x, 2 * _NEAR * y) for x, y in _SQUARE)
_HALF_OCTAGON = ((-_NEAR, -_FAR), (_NEAR, -_FAR), (_FAR, -_NEAR), (_FAR, _NEAR))
_OCTAGON = _HALF_OCTAGON + tuple((-x, -y) for x, y in _HALF_OCTAGON)

_PENTAGON = ((0, -0.65), (1, -0.15), (0.5, 0.85), (-0.5, 0.85), (-1, -0.15))
_PENTAGON_SHIFT = 0.15  # A pentagon's middle is this far from its place in the rows.


def square(x: int, y: int) -> Tile:
    return Tile(x, y, _SQUARE)


def hexagon(x: int, y: int) -> Tile:
    """Odd rows are shifted half a cell to the right."""
    return Tile(x + y % 2 / 2, y * _ALTITUDE, _HEXAGON)


def triangle(x: int, y: int) -> Tile:
    """A triangle points up if x + y is even."""
    return _triangle(x / 2, y * _ALTITUDE, is_up=(x + y) % 2 == 0)


def octagon(x: int, y: int) -> Tile:
    """Octagons and squares alternate, as the colours of a chessboard do."""
    return Tile(x, y, _SMALL_SQUARE if (x + y) % 2 else _OCTAGON)


def pentagon(x: int, y: int) -> Tile:
    """The Cairo tiling, whose pentagons point four ways. There is one wherever x + y is odd."""
    sign = 1 if (x // 2 + y // 2) % 2 else -1
    if x % 2:
        return Tile(x, y + sign * _PENTAGON_SHIFT, tuple((u, sign * v) for u, v in _PENTAGON))
    return Tile(x - sign * _PENTAGON_SHIFT, y, tuple((-sign * v, u) for u, v in _PENTAGON))


def bands(x: int, y: int) -> Tile:
    """Rows of squares between rows of triangles. A square takes up two columns."""
    top = y // 2 * (1 + _ALTITUDE)
    if y % 2 == 0:
        return Tile(x / 2, top + 0.5, _SQUARE)
    return _triangle(x / 2, top + 1, is_up=(x + y // 2) % 2 == 1)


def block(left: int, top: int, width: int, height: int) -> Tile:
    """Give a rectangle of several squares. It has a corner wherever one of them has, on its rim."""
    rim = [(x, 0) for x in range(width)] + [(width, y) for y in range(height)]
    rim += [(width - x, height - y) for x, y in rim]
    corners = tuple((x - width / 2, y - height / 2) for x, y in rim)
    return Tile(left + (width - 1) / 2, top + (height - 1) / 2, corners)


TILINGS: dict[str, Callable[[int, int], Tile]] = {
    tiling.__name__: tiling for tiling in (square, hexagon, triangle, octagon, pentagon, bands)
}


def touching(tiles: Sequence[Tile]) -> Neighbours:
    """For each tile, list the others that share a corner with it."""
    meeting: dict[Point, set[int]] = defaultdict(set)
    for cell, (x, y, corners) in enumerate(tiles):
        for u, v in corners:
            meeting[round(x + u, 3), round(y + v, 3)].add(cell)
    near: list[set[int]] = [set() for _ in tiles]
    for cells in meeting.values():
        for cell in cells:
            near[cell] |= cells
    return tuple(tuple(sorted(others - {cell})) for cell, others in enumerate(near))


def _triangle(x: float, top: float, is_up: bool) -> Tile:
    return Tile(x, top + (1 + is_up) * _ALTITUDE / 3, _UP if is_up else _DOWN)
