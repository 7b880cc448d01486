"""Find the connected components of a mask, and grow or shrink masks, with NumPy alone.

A mask is an array with True for some of a picture's pixels, such as those that are ink.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Numbers = NDArray[Any]


class Components:
    """The connected components of a mask. Each array attribute has one entry per component.

    The work is done on runs, which are horizontal stretches of True pixels, because there are far
    fewer runs than pixels. Runs that touch in neighbouring rows are joined by union-find.

    `area` counts a component's pixels and `runs` its runs. `extent` is the longer side of its box.
    """

    def __init__(self, mask: Mask, *, diagonal: bool) -> None:
        """With `diagonal`, pixels that touch only at a corner count as connected."""
        self._mask, stride = mask, mask.shape[1] + 2
        flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
        edges = np.flatnonzero(flat[1:] != flat[:-1]) + 1
        starts, ends = edges[::2], edges[1::2]
        roots = _roots(*_touching(starts, ends, stride, int(diagonal)), len(starts))
        firsts, self._component_of_run = np.unique(roots, return_inverse=True)
        self._lengths, self.count = ends - starts, len(firsts)
        self.area = np.bincount(self._component_of_run, self._lengths, self.count)
        self.runs = np.bincount(self._component_of_run, minlength=self.count)
        self.top, self.bottom = starts[firsts] // stride, self._largest(starts // stride + 1)
        self.left, self.right = (
            stride - self._largest(stride - starts % stride + 1),
            self._largest(ends % stride - 1),
        )
        self.width, self.height = self.right - self.left, self.bottom - self.top
        self.extent = np.maximum(self.width, self.height)

    def only(self, is_wanted: Mask) -> Mask:
        """Return a mask of the components for which `is_wanted` is true."""
        kept = np.zeros_like(self._mask)
        kept[self._mask] = is_wanted[self._component_of_run].repeat(self._lengths)
        return kept

    def largest(self) -> Mask:
        return self.only(self.area == self.area.max(initial=0))

    def middle(self, component: int) -> tuple[float, float]:
        return float(self.left[component] + self.right[component]) / 2, float(
            self.top[component] + self.bottom[component]
        ) / 2

    @cached_property
    def labels(self) -> Numbers:
        """For each pixel, the number of its component, or -1 if it is in none."""
        labels = np.full(self._mask.shape, -1, np.int32)
        labels[self._mask] = self._component_of_run.repeat(self._lengths)
        return labels

    def _largest(self, values: Numbers) -> Numbers:
        """Given a value for each run, return the largest value in each component."""
        largest = np.zeros(self.count, values.dtype)
        np.maximum.at(largest, self._component_of_run, values)
        return largest


def _touching(starts: Numbers, ends: Numbers, stride: int, slack: int) -> tuple[Numbers, Numbers]:
    """Return two arrays that pair each run with every run it touches in the row above."""
    first = np.searchsorted(ends, starts - stride - slack, side="right")
    counts = np.searchsorted(starts, ends - stride + slack) - first
    below = np.arange(len(starts)).repeat(counts)
    return below, np.arange(len(below)) + (first - counts.cumsum() + counts)[below]


def _roots(ones: Numbers, others: Numbers, count: int) -> Numbers:
    """Join all the pairs at once by union-find. Return the lowest member of each one's set."""
    root = np.arange(count)
    while len(ones):
        np.minimum.at(root, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(root, above := root[root]):
            root = above
        is_apart = root[ones] != root[others]
        ones, others = root[ones[is_apart]], root[others[is_apart]]
    return root


def grown(mask: Mask, steps: int, first_step: int = 1) -> Mask:
    """Widen a mask by this many pixels. Every second step adds corners, to approximate a disc."""
    for step in range(first_step, first_step + steps):
        before, mask = mask, mask.copy()
        mask[1:] |= before[:-1]
        mask[:-1] |= before[1:]
        before = mask.copy() if step % 2 else before
        mask[:, 1:] |= before[:, :-1]
        mask[:, :-1] |= before[:, 1:]
    return mask


def depth_in(mask: Mask, most: int) -> NDArray[np.uint8]:
    """Return each pixel's distance from the outside of the mask, up to `most`."""
    depth, outside = np.zeros(mask.shape, np.uint8), ~mask
    for step in range(1, most + 1):
        depth += ~outside
        outside = grown(outside, 1, step)
    return depth


def blocks(values: Numbers, side: int, combine: np.ufunc) -> Numbers:
    """Shrink an image by combining each square of `side` by `side` pixels into one value."""
    height, width = (length // side * side for length in values.shape[:2])
    result = values[:height:side, :width:side].astype(
        np.uint16 if combine is np.add else values.dtype
    )
    for y, x in list(np.ndindex(side, side))[1:]:
        combine(result, values[y:height:side, x:width:side], out=result)
    return result
