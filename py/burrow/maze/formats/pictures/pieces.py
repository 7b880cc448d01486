"""The connected pieces of a mask, and growing one, with NumPy alone."""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Numbers = NDArray[Any]


class Pieces:
    """Found from runs of pixels, which are few. Each array has an entry for each piece."""

    def __init__(self, mask: Mask, *, diagonal: bool) -> None:
        self._mask, stride = mask, mask.shape[1] + 2
        flat = np.pad(mask, ((0, 0), (1, 1))).ravel()
        edges = np.flatnonzero(flat[1:] != flat[:-1]) + 1
        starts, ends = edges[::2], edges[1::2]
        roots = _roots(*_touching(starts, ends, stride, int(diagonal)), len(starts))
        firsts, self._piece_of_run = np.unique(roots, return_inverse=True)
        self._lengths, self.count = ends - starts, len(firsts)
        self.area = np.bincount(self._piece_of_run, self._lengths, self.count)
        self.runs = np.bincount(self._piece_of_run, minlength=self.count)
        self.top, self.bottom = starts[firsts] // stride, self._largest(starts // stride + 1)
        self.left, self.right = (
            stride - self._largest(stride - starts % stride + 1),
            self._largest(ends % stride - 1),
        )
        self.width, self.height = self.right - self.left, self.bottom - self.top
        self.extent = np.maximum(self.width, self.height)

    def only(self, is_wanted: Mask) -> Mask:
        kept = np.zeros_like(self._mask)
        kept[self._mask] = is_wanted[self._piece_of_run].repeat(self._lengths)
        return kept

    def largest(self) -> Mask:
        return self.only(self.area == self.area.max(initial=0))

    def middle(self, piece: int) -> tuple[float, float]:
        return float(self.left[piece] + self.right[piece]) / 2, float(
            self.top[piece] + self.bottom[piece]
        ) / 2

    @cached_property
    def labels(self) -> Numbers:
        """For each pixel its piece, or -1."""
        labels = np.full(self._mask.shape, -1, np.int32)
        labels[self._mask] = self._piece_of_run.repeat(self._lengths)
        return labels

    def _largest(self, values: Numbers) -> Numbers:
        largest = np.zeros(self.count, values.dtype)
        np.maximum.at(largest, self._piece_of_run, values)
        return largest


def _touching(starts: Numbers, ends: Numbers, stride: int, slack: int) -> tuple[Numbers, Numbers]:
    """Each run, paired with each that it meets in the row above."""
    first = np.searchsorted(ends, starts - stride - slack, side="right")
    counts = np.searchsorted(starts, ends - stride + slack) - first
    below = np.arange(len(starts)).repeat(counts)
    return below, np.arange(len(below)) + (first - counts.cumsum() + counts)[below]


def _roots(ones: Numbers, others: Numbers, count: int) -> Numbers:
    """Union-find on all pairs at once. The first member stands for its set."""
    root = np.arange(count)
    while len(ones):
        np.minimum.at(root, np.maximum(ones, others), np.minimum(ones, others))
        while not np.array_equal(root, above := root[root]):
            root = above
        is_apart = root[ones] != root[others]
        ones, others = root[ones[is_apart]], root[others[is_apart]]
    return root


def grown(mask: Mask, steps: int, first_step: int = 1) -> Mask:
    """By about a disc: every second step takes the corners too."""
    for step in range(first_step, first_step + steps):
        before, mask = mask, mask.copy()
        mask[1:] |= before[:-1]
        mask[:-1] |= before[1:]
        before = mask.copy() if step % 2 else before
        mask[:, 1:] |= before[:, :-1]
        mask[:, :-1] |= before[:, 1:]
    return mask


def depth_in(mask: Mask, most: int) -> NDArray[np.uint8]:
    """How many steps each pixel is from outside the mask, up to so many."""
    depth, outside = np.zeros(mask.shape, np.uint8), ~mask
    for step in range(1, most + 1):
        depth += ~outside
        outside = grown(outside, 1, step)
    return depth


def blocks(values: Numbers, side: int, combine: np.ufunc) -> Numbers:
    """Smaller by a factor: each square block as one value."""
    height, width = (length // side * side for length in values.shape[:2])
    result = values[:height:side, :width:side].astype(
        np.uint16 if combine is np.add else values.dtype
    )
    for y, x in list(np.ndindex(side, side))[1:]:
        combine(result, values[y:height:side, x:width:side], out=result)
    return result
