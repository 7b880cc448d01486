"""Separate a picture's ink from its paper and from its coloured marks.

A clean drawing needs only one threshold of grey (`threshold`). In a photograph the light varies, so
`ink_candidates` first estimates the paper's brightness around each pixel, and takes as ink what is
darker than that. Coloured spots and routes are found apart (`colour_marks`), so that they are not
taken for walls.

Large pictures are sampled, with steps such as `length // 400 | 1`. The `| 1` makes a step odd and
at least 1, so that it does not fall in time with a regular grid.
"""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from burrow.maze.formats.readers.pictures.components import Mask, Numbers, blocks, grown
from burrow.messages import InputError
from burrow.packing import pack

Pixels = NDArray[np.uint8]  # Height x width x RGB, or height x width of grey.

_MASK_PIXELS = 100  # A picture that is used as a maze's shape is shrunk to this size.
_VIVID = 80  # How far a colour must be from any mixture of ink and paper to count as a mark.
_SCANS = 300  # This many rows and columns are sampled to measure walls and corridors.
# A larger photograph is shrunk to this, since more pixels add only noise.
_PHOTO_PIXELS = 4_000_000
_SHORTEST_SIDE_TO_SHRINK = 99  # A thinner picture would lose its detail.
_OPAQUE = 127  # A pixel with more alpha than this counts as drawn.
_NEARLY_WHITE = 200  # A drawing is light if most of it is above this grey, and hardly any is dark.
_LIGHT_INK = 150  # In a light drawing, the pixels above this value are made black.
_SAMPLED_ROWS = 400
_SAMPLED_COLUMNS = 700
_MOST_DRAWN_TONES = 16  # A picture with more tones of grey is a photograph, or has been compressed.
# A clean drawing has less than this share of pixels between ink and paper.
_MOST_MIDDLE_TONES = 0.03
# Runs below this quantile are taken for specks, or for scans that graze a corner.
_SHORT_RUN_QUANTILE = 0.12
_SAME_WIDTH = 1.5  # Runs up to this many times the shortest common one are averaged.
_PAPER_REACH = 2.5  # The paper around a wall is looked for within this many widths of a wall.
_SURELY_INK = 175  # A pixel this much darker than distant paper (out of 255) is no shadow.
# The faintest ink tried is this far from the paper's noise to the usual threshold.
_FAINT_INK = 0.6
_DARKEST_PAPER = 24  # Dividing by darker paper than this would only magnify noise.
# Lines are thin, so most pixels near an edge belong to the background.
_DARK_BACKGROUND_SHARE = 0.6
_MOSTLY_LIGHT = 0.6  # The share of a light drawing that must be nearly white.
_HARDLY_DARK = 0.01  # The share of a light drawing that may be dark.
_THRESHOLD_ROWS = 700  # The rows that are sampled to choose a threshold.
_TIE = 0.999  # Thresholds this close to the best are equally good, and their middle is taken.
_COLOUR_ROWS = 300  # The rows that are sampled to find the colours of ink and paper.
_INK_QUANTILE = 0.25  # The ink's tone is taken at this quantile of the dark sides of edges.
_PAPER_QUANTILE = 0.6  # The paper's tone is taken at this quantile of their light sides.
_COLOURED_INK = 25  # Ink whose red, green and blue differ by more than this is coloured.
_JPEG_COLOUR_NOISE = 1.3  # With coloured ink, a mark must stand out by this factor more.
_CALM_SCANS = 0.7  # A scan with twice as many edges as this quantile of the scans is left out.
_FAR_PAPER_RATIO = 16  # Paper is first looked for within the picture's size divided by this.
_POLARITY_PIXELS = 900  # A picture is shrunk to this size to tell light lines from dark ones.


def on_paper(rgba: Pixels) -> Pixels:
    """Flatten a transparent picture onto white. A drawing in light ink is made black first."""
    pixels, alpha = rgba[..., :3], rgba[..., 3:]
    if alpha.min() == 255:
        return pixels
    drawn = _sample(pixels)[_sample(alpha)[..., 0] > _OPAQUE]
    if (
        len(drawn)
        and (grey_of(drawn) > _NEARLY_WHITE).mean() > _MOSTLY_LIGHT
        and (drawn.max(axis=1) < 128).mean() < _HARDLY_DARK
    ):
        pixels = np.where(pixels.min(axis=2, keepdims=True) > _LIGHT_INK, 0, pixels).astype(
            np.uint8
        )
    return (255 - (255 - pixels) * alpha.astype(np.uint16) // 255).astype(np.uint8)


def reduced(pixels: Pixels) -> tuple[Pixels, int]:
    """Shrink a large photograph. Return it and the factor, which is 1 for a clean drawing."""
    factor = int(np.ceil(np.sqrt(pixels.size / 3 / _PHOTO_PIXELS)))
    if (
        factor == 1
        or min(pixels.shape[:2]) < _SHORTEST_SIDE_TO_SHRINK
        or is_two_toned(grey_of(_sample(pixels)))
    ):
        return pixels, 1
    return (blocks(pixels, factor, np.add) // factor**2).astype(np.uint8), factor


def mask_of(pixels: Pixels) -> str:
    """Return the main shape in a picture, shrunk and packed, as the `mask` setting of a maze."""
    step = -(-max(pixels.shape[:2]) // (4 * _MASK_PIXELS))
    grey = grey_of(pixels[::step, ::step])
    shape = grey <= threshold(grey)
    if rim(shape).mean() > 0.5:  # Whichever tone fills the picture's edge is the background.
        shape = ~shape
    shape = shape[bounds(shape)]
    step = -(-max(shape.shape) // _MASK_PIXELS)
    small = shape[
        min(step // 2, len(shape) - 1) :: step, min(step // 2, shape.shape[1] - 1) :: step
    ]
    return pack("\n".join("".join(row) for row in np.where(small, "#", ".")))


def grey_of(pixels: Pixels) -> Pixels:
    """Return each pixel's brightness: a quarter of red and blue, and half of green."""
    red, green, blue = (pixels[..., channel] for channel in range(3))
    grey: Pixels = (red >> 2) + (green >> 1) + (blue >> 2)
    return grey


def _sample(values: Numbers) -> Numbers:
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


def colour_marks(pixels: Pixels, grey: Pixels) -> Mask:
    """Return the pixels whose colour is not a mixture of the ink's colour and the paper's.

    The colours of ink and paper are measured first. They predict how red and how blue a pixel of
    each brightness should be. A pixel that is far from that prediction is a coloured mark.
    """
    step, apart = len(grey) // _COLOUR_ROWS | 1, max(grey.shape) // _COLOUR_ROWS + 1
    colours, tones = pixels[::step].astype(np.int16), grey[::step].astype(np.int16)
    # Ink and paper are sampled beside edges, or a desk or a shadow would outweigh the lines.
    rise = np.roll(tones, apart, axis=1) - tones
    extremes = []
    for side, share in (
        (rise >= rise.max() / 3, _INK_QUANTILE),
        (rise <= rise.min() / 3, _PAPER_QUANTILE),
    ):
        usual = np.quantile(tones[side], share, method="lower")
        extremes.append((usual, np.median(colours[side & (tones == usual)], axis=0)))
    offsets = []
    for channel in (0, 2):  # Red and blue are each measured against green.
        expected = np.interp(
            range(256), [t for t, _ in extremes], [c[channel] - c[1] for _, c in extremes]
        )
        offsets.append(
            pixels[..., channel].astype(np.int16) - pixels[..., 1] - expected.astype(np.int16)[grey]
        )
    red, blue = offsets
    spread = np.maximum(np.maximum(abs(red), abs(blue)), abs(red - blue))
    # Coloured ink or paper varies with the light, so a mark must then stand out more.
    least = _VIVID + 0.6 * min(max(np.ptp(colour) for _, colour in extremes), 80)
    vivid: Mask = spread > least
    if len(np.unique(tones)) > _MOST_DRAWN_TONES:
        # JPEG drains the colour from thin lines, except at the picture's edge, where it then looks
        # like a mark.
        vivid[[0, -1]] = vivid[:, [0, -1]] = False
    if not vivid.any() or (
        np.ptp(extremes[0][1]) > _COLOURED_INK and spread.max() < _JPEG_COLOUR_NOISE * least
    ):
        return np.zeros_like(vivid)  # JPEG alone varies coloured lines by this much.
    # Include the blurred edges of the marks.
    return np.asarray(grown(vivid, 2) & (spread > least / 3))


def is_two_toned(grey: Pixels) -> bool:
    """Tell whether nearly every pixel is close to the darkest or to the lightest."""
    low, high = int(grey.min()), int(grey.max())
    return bool(
        ((grey > low + (high - low) / 5) & (grey < high - (high - low) / 5)).mean()
        < _MOST_MIDDLE_TONES
    )


def rim(ink: Mask) -> Mask:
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


def ink_candidates(grey: Pixels) -> Iterator[Mask]:
    """Yield up to three masks of the ink, from one with the faintest lines to the strictest."""
    far_paper = _paper(grey, max(max(grey.shape) // _FAR_PAPER_RATIO, 2))
    is_dim = far_paper < far_paper.max() / 4  # The grain of a dark desk is not ink.
    darkness = _darkness(grey, far_paper) * ~is_dim
    if not np.ptp(darkness):
        return
    # A shadow may be narrow, so now look for paper only as far away as the walls' width requires.
    near_paper = _paper(grey, round(_PAPER_REACH * usual_width(darkness > threshold(darkness))) + 3)
    darkness = np.where(darkness > _SURELY_INK, darkness, _darkness(grey, near_paper) * ~is_dim)
    if not np.ptp(darkness):
        return
    level = threshold(darkness)
    background = _sample(darkness)[_sample(darkness) <= level]
    noise = float(np.median(background)) if len(background) else 0
    yield darkness > noise + _FAINT_INK * (level - noise)
    yield darkness > level
    # Squared paper has its own fainter lines, which a second threshold removes.
    if np.ptp(strong := darkness[darkness > level][::7]):
        yield darkness > threshold(strong[None])


def _darkness(grey: Pixels, paper: Pixels) -> Pixels:
    """Return how much darker each pixel is than its paper, from 0 to 255."""
    return ((paper - grey).astype(np.uint16) * 255 // np.maximum(paper, _DARKEST_PAPER)).astype(
        np.uint8
    )


def _paper(grey: Pixels, radius: int) -> Pixels:
    """Estimate the bare paper, by wiping out all that is dark and narrow (a closing)."""
    lightest = _within(np.pad(grey, 2 * radius, mode="edge"), radius, np.maximum)
    return _within(lightest, radius, np.minimum)


def _within(grey: Pixels, radius: int, combine: np.ufunc) -> Pixels:
    """Return the maximum or minimum of the square around each pixel, by doubling the span.

    The result is smaller by `radius` on every side.
    """
    for _ in ("down", "across"):
        covered = 1
        while shift := min(covered, 2 * radius + 1 - covered):
            grey, covered = combine(grey[:-shift], grey[shift:]), covered + shift
        grey = np.ascontiguousarray(grey.T)
    return grey


def is_light_on_dark(grey: Pixels) -> bool:
    """Tell whether the lines are lighter than their background."""
    small = grey[:: (step := max(grey.shape) // _POLARITY_PIXELS + 1), ::step]
    padded = np.pad(small, radius := max(small.shape) // 40 + 1, mode="edge")
    light, dark = (_within(padded, radius, end).astype(int) for end in (np.maximum, np.minimum))
    is_busy = light - dark > (light - dark).max() / 2
    return bool(
        is_busy.any()
        and (2 * small.astype(int) < light + dark)[is_busy].mean() > _DARK_BACKGROUND_SHARE
    )


def without_ruled_lines(grey: Pixels) -> Pixels:
    """Remove the thin lines, dark or light, that a spreadsheet draws between its cells."""
    return _paper(255 - _paper(255 - grey, 1), 1)
