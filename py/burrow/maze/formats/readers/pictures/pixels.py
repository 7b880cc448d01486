"""Operations on a picture's colours and tones, which every stage of the reader uses.

Large pictures are sampled, with steps such as `length // 400 | 1`. The `| 1` makes a step odd and
at least 1, so that it does not fall in time with a regular grid.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from burrow.maze.formats.readers.pictures.masks import Mask, Numbers, blocks
from burrow.messages import InputError

Pixels = NDArray[np.uint8]  # Height x width x RGB, or height x width of grey.

_SHORTEST_SIDE_TO_SHRINK = 99  # A thinner picture would lose its detail.
_OPAQUE = 127  # A pixel with more alpha than this counts as drawn.
_NEARLY_WHITE = 200  # A drawing is light if most of it is above this grey, and hardly any is dark.
_MOSTLY_LIGHT = 0.6  # The share of a light drawing that must be nearly white.
_HARDLY_DARK = 0.01  # The share of a light drawing that may be dark.
_LIGHT_INK = 150  # In a light drawing, the pixels above this value are made black.
_SAMPLED_ROWS = 400
_SAMPLED_COLUMNS = 700
# A clean drawing has less than this share of pixels between ink and paper.
_MOST_MIDDLE_TONES = 0.03
_THRESHOLD_ROWS = 700  # The rows that are sampled to choose a threshold.
_TIE = 0.999  # Thresholds this close to the best are equally good, and their middle is taken.


class Picture(NamedTuple):
    """A decoded file. Places are always given in the file's own pixels, before it was shrunk."""

    pixels: Pixels
    factor: int = 1  # How many times it was shrunk.

    @property
    def size(self) -> tuple[int, int]:
        return self.pixels.shape[1] * self.factor, self.pixels.shape[0] * self.factor


def on_paper(rgba: Pixels) -> Pixels:
    """Flatten a transparent picture onto white. A drawing in light ink is made black first."""
    pixels, alpha = rgba[..., :3], rgba[..., 3:]
    if alpha.min() == 255:
        return pixels
    drawn = sample(pixels)[sample(alpha)[..., 0] > _OPAQUE]
    if (
        len(drawn)
        and (grey_of(drawn) > _NEARLY_WHITE).mean() > _MOSTLY_LIGHT
        and (drawn.max(axis=1) < 128).mean() < _HARDLY_DARK
    ):
        pixels = np.where(pixels.min(axis=2, keepdims=True) > _LIGHT_INK, 0, pixels).astype(
            np.uint8
        )
    return (255 - (255 - pixels) * alpha.astype(np.uint16) // 255).astype(np.uint8)


def shrunk(pixels: Pixels, most: int) -> tuple[Pixels, int]:
    """Shrink a picture by a whole factor, to at most this many pixels. Return it and the factor."""
    factor = int(np.ceil(np.sqrt(pixels.shape[0] * pixels.shape[1] / most)))
    if factor == 1 or min(pixels.shape[:2]) < _SHORTEST_SIDE_TO_SHRINK:
        return pixels, 1
    return averaged(pixels, factor), factor


def averaged(pixels: Pixels, side: int) -> Pixels:
    """Replace each square of pixels by its mean. `side` is at most 16, or the sum overflows."""
    return (blocks(pixels, side, np.add) // side**2).astype(np.uint8)


def grey_of(pixels: Pixels) -> Pixels:
    """Return each pixel's brightness: a quarter of red and blue, and half of green."""
    red, green, blue = (pixels[..., channel] for channel in range(3))
    grey: Pixels = (red >> 2) + (green >> 1) + (blue >> 2)
    return grey


def overall_darkness(darkness: Pixels) -> Pixels:
    """Combine the three colours. The darkest counts for half, or yellow would hardly be ink."""
    darkest = np.maximum(np.maximum(darkness[..., 0], darkness[..., 1]), darkness[..., 2])
    return np.asarray((darkest >> 1) + (grey_of(darkness) >> 1))


def sample(values: Numbers) -> Numbers:
    return values[:: len(values) // _SAMPLED_ROWS | 1, :: values.shape[1] // _SAMPLED_COLUMNS | 1]


def threshold(grey: Pixels) -> int:
    """Return the grey level that best splits the pixels into dark and light (Otsu's method)."""
    counts = np.bincount(grey[:: len(grey) // _THRESHOLD_ROWS | 1].ravel(), minlength=256).astype(
        float
    )
    below, weight = counts.cumsum(), (counts * np.arange(256)).cumsum()
    spread = (weight[-1] * below - weight * below[-1]) ** 2 / (below * (below[-1] - below) + 1)
    if np.count_nonzero(counts) < 2:
        raise InputError("error.picture_blank")
    return int(np.flatnonzero(spread >= spread.max() * _TIE).mean())


def is_two_toned(grey: Pixels) -> bool:
    """Tell whether nearly every pixel is close to the darkest or to the lightest."""
    low, high = int(grey.min()), int(grey.max())
    return bool(
        ((grey > low + (high - low) / 5) & (grey < high - (high - low) / 5)).mean()
        < _MOST_MIDDLE_TONES
    )


def closed(tones: Pixels, radius: int) -> Pixels:
    """Wipe out all that is dark and narrower than twice the radius (a morphological closing).

    The picture is mirrored at its edges, so that a line along an edge counts as narrow too.
    """
    padded = np.pad(tones, 2 * radius, mode="symmetric")
    return _shrinking_filter(_shrinking_filter(padded, radius, np.maximum), radius, np.minimum)


def filtered(tones: Numbers, radius: int, combine: np.ufunc) -> Numbers:
    """Return the maximum or the minimum of the square around each pixel."""
    return _shrinking_filter(np.pad(tones, radius, mode="edge"), radius, combine)


def thick_parts(mask: Mask, radius: int) -> Mask:
    """Keep only what can hold a square of this radius (a morphological opening)."""
    return filtered(filtered(mask, radius, np.minimum), radius, np.maximum)


def _shrinking_filter(tones: Numbers, radius: int, combine: np.ufunc) -> Numbers:
    """Filter by doubling the span that is covered. The result loses `radius` on every side."""
    covered = 1
    while shift := min(covered, 2 * radius + 1 - covered):
        tones = combine(tones[:-shift], tones[shift:])
        tones = combine(tones[:, :-shift], tones[:, shift:])
        covered += shift
    return tones
