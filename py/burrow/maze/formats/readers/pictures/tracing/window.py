"""A part of a picture at a smaller scale, so that the work does not depend on the camera."""

import math
from typing import NamedTuple, Self

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Numbers
from burrow.maze.grids.grid import Point


class Window(NamedTuple):
    """It may reach beyond the picture, where everything is 0."""

    left: int
    top: int
    shape: tuple[int, int]  # Its rows and columns.
    scale: float  # The pixels of the picture to one of its own.

    @classmethod
    def around(cls, box: tuple[slice, slice], margin: float, scale: float) -> Self:
        rows, columns = (math.ceil((part.stop - part.start + 2 * margin) / scale) for part in box)
        return cls(int(box[1].start - margin), int(box[0].start - margin), (rows, columns), scale)

    def highest(self, values: Numbers) -> Numbers:
        """Shrink by taking the highest value under each pixel, so that no thin line is lost."""
        for axis, first in enumerate((self.top, self.left)):
            edges = first + (np.arange(self.shape[axis] + 1) * self.scale).astype(int)
            padding = [(0, 0), (0, 0)]
            padding[axis] = 1, 1
            padded = np.pad(values, padding)
            values = padded.take(edges[:-1] + 1, axis, mode="clip")
            for step in range(1, math.ceil(self.scale)):
                lines = np.minimum(edges[:-1] + step, edges[1:] - 1)
                np.maximum(values, padded.take(lines + 1, axis, mode="clip"), out=values)
        return values

    def middles(self, values: Numbers) -> Numbers:
        """Shrink by taking the value at the middle of each pixel. The edge is repeated."""
        for axis, first in enumerate((self.top, self.left)):
            lines = first + ((np.arange(self.shape[axis]) + 0.5) * self.scale).astype(int)
            values = values.take(lines, axis, mode="clip")
        return values

    def spread(self, values: Numbers, shape: tuple[int, ...]) -> Numbers:
        """Enlarge to a picture of this shape. The window's edge is repeated."""
        for axis, first in enumerate((self.top, self.left)):
            lines = ((np.arange(shape[axis]) - first) / self.scale).astype(int)
            values = values.take(lines, axis, mode="clip")
        return values

    def in_picture(self, pixel: Numbers) -> Point:
        """Convert one of its pixels, as row and column, to a point of the picture."""
        y, x = (pixel + 0.5) * self.scale
        return float(x + self.left), float(y + self.top)

    def pixel_at(self, points: Numbers | Point) -> Numbers:
        """Convert points of the picture to the nearest of its pixels, as rows and columns."""
        pixels = (np.asarray(points)[..., ::-1] - (self.top, self.left)) / self.scale
        return np.asarray(np.clip(pixels.astype(int), 0, np.array(self.shape) - 1))

    def enlarged(self, factor: int, corner: tuple[int, int]) -> Self:
        """Return this window on the picture that was cut at `corner` and shrunk by `factor`."""
        left, top = corner[0] + self.left * factor, corner[1] + self.top * factor
        return type(self)(left, top, self.shape, self.scale * factor)
