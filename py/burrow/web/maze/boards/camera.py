"""The camera decides which part of a maze is in view, and at what scale."""

import math

from burrow.maze.grids.grid import Point

_MARGIN = 0.35  # The room around the maze, in cells, for its outer wall.
_CLOSEST = 72  # Zooming in stops at this many pixels a cell.
_LARGEST = 160  # A small maze is enlarged to fill the view, up to this many pixels a cell.
_EDGE = 0.25  # The share of the view that `follow` keeps between the player and its edge.
# Below this many pixels a cell, rounding down would waste too much of the view.
_SMALLEST_ROUNDED = 6


class Camera:
    def __init__(self) -> None:
        self.viewport: Point = (1, 1)  # In CSS pixels.
        self.pixel_ratio = 1.0
        self._extent: Point = (1, 1)
        self._zoom = 1.0  # 1 shows the whole maze.
        self._centre: Point = (0.5, 0.5)

    def show_whole(self, extent: Point) -> None:
        self._extent, self._zoom = extent, 1

    @property
    def whole_scale(self) -> float:
        """The pixels a cell at which the whole maze is in view."""
        fits = (
            view / (size + 2 * _MARGIN)
            for view, size in zip(self.viewport, self._extent, strict=True)
        )
        return min(*fits, _LARGEST)

    @property
    def scale(self) -> float:
        """The pixels a cell.

        It is a whole number of device pixels, so that all walls look alike.
        """
        scale = min(self.whole_scale * self._zoom, max(self.whole_scale, _CLOSEST))
        pixels = scale * self.pixel_ratio
        return math.floor(pixels) / self.pixel_ratio if pixels >= _SMALLEST_ROUNDED else scale

    @property
    def is_zoomed(self) -> bool:
        return self._zoom > 1

    @property
    def is_closest(self) -> bool:
        return self.whole_scale * self._zoom >= _CLOSEST - 0.01

    @property
    def corner(self) -> Point:
        """The point of the maze at the top left of the view."""
        scale, (x, y) = self.scale, self._kept_in_view()
        pixels = scale * self.pixel_ratio
        left, top = x - self.viewport[0] / scale / 2, y - self.viewport[1] / scale / 2
        return round(left * pixels) / pixels, round(top * pixels) / pixels

    @property
    def span(self) -> Point:
        """The width and height of the view, in cells."""
        return self.viewport[0] / self.scale, self.viewport[1] / self.scale

    def point_at(self, pixel: Point) -> Point:
        (left, top), scale = self.corner, self.scale
        return left + pixel[0] / scale, top + pixel[1] / scale

    def pan(self, dx: float, dy: float) -> None:
        x, y = self._kept_in_view()
        self._centre = x - dx / self.scale, y - dy / self.scale

    def zoom(self, factor: float, about: Point) -> None:
        """Zoom so that a point of the maze stays where it is on the screen."""
        (x, y), before = self._kept_in_view(), self.scale
        self._zoom = max(min(self._zoom * factor, _CLOSEST / self.whole_scale), 1)
        shrink = before / self.scale
        self._centre = about[0] + (x - about[0]) * shrink, about[1] + (y - about[1]) * shrink

    def follow(self, point: Point) -> None:
        """Pan just far enough to keep a point away from the edges of the view."""
        x, y = (
            min(max(centre, at - span * (0.5 - _EDGE)), at + span * (0.5 - _EDGE))
            for centre, at, span in zip(self._kept_in_view(), point, self.span, strict=True)
        )
        self._centre = x, y

    def _kept_in_view(self) -> Point:
        """Return the centre of the view, moved so that the view does not leave the maze."""
        x, y = (
            min(max(at, span / 2 - _MARGIN), size - span / 2 + _MARGIN)
            if span < size + 2 * _MARGIN
            else size / 2
            for at, span, size in zip(self._centre, self.span, self._extent, strict=True)
        )
        return x, y
