"""Find the connected components of a mask, measure it, and grow or shrink it, with NumPy alone.

A mask is an array with True for some of a picture's pixels, such as those that are ink.
"""

from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from burrow.messages import InputError

Mask = NDArray[np.bool_]
Numbers = NDArray[Any]

_SCANS = 300  # This many rows and columns are sampled to measure walls and corridors.
_CALM_SCANS = 0.7  # A scan with twice as many edges as this quantile of the scans is left out.
# Runs below this quantile are taken for specks, or for scans that graze a corner.
_SHORT_RUN_QUANTILE = 0.12
_SAME_WIDTH = 1.5  # Runs up to this many times the shortest common one are averaged.
# Shorter runs graze a wall, and longer ones go along a corridor.
_CROSSING_QUANTILE = 0.27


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

    def meeting(self, area: Mask) -> Mask:
        """Tell which components have a pixel in this area."""
        return np.isin(np.arange(self.count), self.labels[area])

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

    @cached_property
    def crossings(self) -> Numbers:
        """How often the rows and columns enter each component: about half of its perimeter."""
        tops = self._mask.copy()
        tops[1:] &= ~self._mask[:-1]
        return np.asarray(self.runs + np.bincount(self.labels[tops], minlength=self.count))

    def window(self, component: int, margin: int = 0) -> tuple[slice, slice]:
        """Return the rows and columns of a component's box, with a margin around it."""
        return (
            slice(max(self.top[component] - margin, 0), self.bottom[component] + margin),
            slice(max(self.left[component] - margin, 0), self.right[component] + margin),
        )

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


def grown(mask: Numbers, steps: int, first_step: int = 0) -> Numbers:
    """Widen a mask by this many pixels. Every second step adds corners, to approximate a disc.

    Given tones in place of a mask, it spreads the highest.
    """
    for step in range(first_step, first_step + steps):
        before, mask = mask, mask.copy()
        np.maximum(mask[1:], before[:-1], out=mask[1:])
        np.maximum(mask[:-1], before[1:], out=mask[:-1])
        before = mask.copy() if step % 2 else before
        np.maximum(mask[:, 1:], before[:, :-1], out=mask[:, 1:])
        np.maximum(mask[:, :-1], before[:, 1:], out=mask[:, :-1])
    return mask


def edge_of(mask: Mask) -> Mask:
    """Return the pixels of a mask that lie beside its outside."""
    return np.asarray(mask & grown(~mask, 1))


def depth_in(mask: Mask, most: int) -> NDArray[np.uint8]:
    """Return each pixel's distance from the outside of the mask, up to `most`."""
    depth, outside = np.zeros(mask.shape, np.uint8), ~mask
    for step in range(most):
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


def rim(ink: Numbers) -> Numbers:
    """Return the pixels along the four edges."""
    return np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])


def bounds(ink: Mask) -> tuple[slice, slice]:
    """Return the rows and columns of the smallest rectangle that holds all the ink."""
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not len(rows):
        raise InputError("error.picture_blank")
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def run_lengths(mask: Mask) -> Numbers:
    """Return the lengths of the stretches of True, along a sample of rows and columns."""
    lengths = []
    for lines in (mask, mask.T):
        scans = np.diff(np.pad(lines[:: len(lines) // _SCANS | 1], ((0, 0), (1, 1))))
        # A scan along the blurred edge of a wall flickers, and would count as many short runs.
        changes = scans.sum(axis=1)
        edges = np.flatnonzero(
            scans[
                changes
                <= 2 * np.quantile(changes[changes > 0] if changes.any() else 0, _CALM_SCANS) + 2
            ]
        )
        lengths.append(edges[1::2] - edges[::2])
    if not len(runs := np.concatenate(lengths)):
        raise InputError("error.picture_blank")
    return runs


def usual_width(mask: Mask) -> float:
    """Return the width of the mask's lines: of the walls for ink, or the corridors for paper.

    A scan across a line gives a short run and a scan along it a long one, so the width is the
    shortest length that is common.
    """
    runs = run_lengths(mask)
    shortest = np.quantile(runs, _SHORT_RUN_QUANTILE, method="lower")
    return float(runs[(runs >= shortest) & (runs <= shortest * _SAME_WIDTH)].mean())


def typical_width(mask: Mask) -> float:
    """Like `usual_width`, but for uneven lines. Long runs weigh more, so specks count little."""
    runs = np.sort(run_lengths(mask))
    weights = np.sqrt(runs).cumsum()
    return float(runs[np.searchsorted(weights, _CROSSING_QUANTILE * weights[-1])])
