"""Triangles that point up and down by turns, beginning with one that points up."""

import math

from burrow.maze.grids.grid import Point, RowGrid

_SIDE = 1.6  # This length leaves about as much room in a triangle as in a square cell.
_HALF = _SIDE / 2
_HEIGHT = _HALF * math.sqrt(3)


class TriangleGrid(RowGrid):
    name = "triangle"
    stride = _HEIGHT * 2 / 3

    def __init__(self, width: int, height: int) -> None:
        super().__init__(width, height, ((width + 1) * _HALF, height * _HEIGHT))

    def _touching(self, cell: int) -> tuple[int, ...]:
        y, x = divmod(cell, self.width)
        if _points_up(x, y):
            return self._at(x + 1, y), self._at(x, y + 1), self._at(x - 1, y)
        return self._at(x, y - 1), self._at(x + 1, y), self._at(x - 1, y)

    def corners(self, cell: int) -> list[Point]:
        y, x = divmod(cell, self.width)
        left, top, bottom = x * _HALF, y * _HEIGHT, (y + 1) * _HEIGHT
        if _points_up(x, y):
            return [(left + _HALF, top), (left + _SIDE, bottom), (left, bottom)]
        return [(left, top), (left + _SIDE, top), (left + _HALF, bottom)]

    def centre(self, cell: int) -> Point:
        y, x = divmod(cell, self.width)
        return (x + 1) * _HALF, (y + (2 if _points_up(x, y) else 1) / 3) * _HEIGHT

    def cell_at(self, point: Point) -> int:
        return self._closest(self._clamped(point[0] / _HALF - 0.5, point[1] / _HEIGHT), point)


def _points_up(x: int, y: int) -> bool:
    return (x + y) % 2 == 0
