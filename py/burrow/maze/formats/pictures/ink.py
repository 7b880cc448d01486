"""Telling a picture's ink from its paper and from its coloured marks."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from burrow.maze.formats.pictures.pieces import Mask, Numbers, blocks, grown
from burrow.messages import InputError
from burrow.packing import pack

Pixels = NDArray[np.uint8]  # Height x width x RGB, or height x width of grey.

_MASK_PIXELS = 100
_VIVID = 80  # How far a colour must be from any mixture of ink and paper to count as a mark.
_SCANS = 300  # Rows and columns sampled for the widths of walls and corridors.
_PHOTO_PIXELS = 4_000_000  # More add only noise.


def on_paper(rgba: Pixels) -> Pixels:
    """Without transparency. A drawing that would vanish on white is made black."""
    pixels, alpha = rgba[..., :3], rgba[..., 3:]
    if alpha.min() == 255:
        return pixels
    drawn = _sample(pixels)[_sample(alpha)[..., 0] > 127]
    if (
        len(drawn)
        and (grey_of(drawn) > 200).mean() > 0.6
        and (drawn.max(axis=1) < 128).mean() < 0.01
    ):
        pixels = np.where(pixels.min(axis=2, keepdims=True) > 150, 0, pixels).astype(np.uint8)
    return (255 - (255 - pixels) * alpha.astype(np.uint16) // 255).astype(np.uint8)


def reduced(pixels: Pixels) -> tuple[Pixels, int]:
    """A large photograph, smaller by the factor that is also given. A drawing stays as it is."""
    factor = int(np.ceil(np.sqrt(pixels.size / 3 / _PHOTO_PIXELS)))
    if factor == 1 or min(pixels.shape[:2]) < 99 or is_two_toned(grey_of(_sample(pixels))):
        return pixels, 1
    return (blocks(pixels, factor, np.add) // factor**2).astype(np.uint8), factor


def mask_of(pixels: Pixels) -> str:
    """A picture's figure, small and packed, as the shape of a new maze."""
    step = -(-max(pixels.shape[:2]) // (4 * _MASK_PIXELS))
    grey = grey_of(pixels[::step, ::step])
    figure = grey <= threshold(grey)
    if rim(figure).mean() > 0.5:  # Whatever surrounds it is the ground.
        figure = ~figure
    figure = figure[bounds(figure)]
    step = -(-max(figure.shape) // _MASK_PIXELS)
    small = figure[
        min(step // 2, len(figure) - 1) :: step, min(step // 2, figure.shape[1] - 1) :: step
    ]
    return pack("\n".join("".join(row) for row in np.where(small, "#", ".")))


def grey_of(pixels: Pixels) -> Pixels:
    red, green, blue = (pixels[..., channel] for channel in range(3))
    grey: Pixels = (red >> 2) + (green >> 1) + (blue >> 2)
    return grey


def _sample(values: Numbers) -> Numbers:
    return values[:: len(values) // 400 | 1, :: values.shape[1] // 700 | 1]


def threshold(grey: Pixels) -> int:
    """Otsu's: the level that parts the pixels into two groups as far apart as can be."""
    counts = np.bincount(grey[:: len(grey) // 700 | 1].ravel(), minlength=256).astype(float)
    below, weight = counts.cumsum(), (counts * np.arange(256)).cumsum()
    spread = (weight[-1] * below - weight * below[-1]) ** 2 / (below * (below[-1] - below) + 1)
    if np.count_nonzero(counts) < 2:
        raise InputError("error.picture_blank")
    return int(np.flatnonzero(spread >= spread.max() * 0.999).mean())


def colour_marks(pixels: Pixels, grey: Pixels) -> Mask:
    """The pixels whose colour is no mixture of the ink's and the paper's."""
    step, apart = len(grey) // 300 | 1, max(grey.shape) // 300 + 1
    colours, tones = pixels[::step].astype(np.int16), grey[::step].astype(np.int16)
    # Both are taken beside edges, or a desk or a shadow would outweigh the lines.
    rise = np.roll(tones, apart, axis=1) - tones
    poles = []
    for side, share in ((rise >= rise.max() / 3, 0.25), (rise <= rise.min() / 3, 0.6)):
        usual = np.quantile(tones[side], share, method="lower")
        poles.append((usual, np.median(colours[side & (tones == usual)], axis=0)))
    offsets = []
    for channel in (0, 2):  # Red and blue, against green.
        expected = np.interp(
            range(256), [t for t, _ in poles], [c[channel] - c[1] for _, c in poles]
        )
        offsets.append(
            pixels[..., channel].astype(np.int16) - pixels[..., 1] - expected.astype(np.int16)[grey]
        )
    red, blue = offsets
    spread = np.maximum(np.maximum(abs(red), abs(blue)), abs(red - blue))
    least = _VIVID + 0.6 * min(max(np.ptp(colour) for _, colour in poles), 80)  # Light varies it.
    vivid: Mask = spread > least
    if len(np.unique(tones)) > 16:  # JPEG pales thin lines, except those along the picture's edge.
        vivid[[0, -1]] = vivid[:, [0, -1]] = False
    if not vivid.any() or (np.ptp(poles[0][1]) > 25 and spread.max() < 1.3 * least):
        return np.zeros_like(vivid)  # JPEG varies the colour of thin lines by that much.
    return np.asarray(grown(vivid, 2) & (spread > least / 3))  # With blurred edges.


def is_two_toned(grey: Pixels) -> bool:
    low, high = int(grey.min()), int(grey.max())
    return bool(((grey > low + (high - low) / 5) & (grey < high - (high - low) / 5)).mean() < 0.03)


def rim(ink: Mask) -> Mask:
    return np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])


def bounds(ink: Mask) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not len(rows):
        raise InputError("error.picture_blank")
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def chords(mask: Mask) -> Numbers:
    """The lengths of its runs, along some rows and columns."""
    lengths = []
    for lines in (mask, mask.T):
        scans = np.diff(np.pad(lines[:: len(lines) // _SCANS | 1], ((0, 0), (1, 1))))
        # A scan along the blurred edge of a wall flickers, and would count as many short runs.
        changes = scans.sum(axis=1)
        edges = np.flatnonzero(
            scans[changes <= 2 * np.quantile(changes[changes > 0] if changes.any() else 0, 0.7) + 2]
        )
        lengths.append(edges[1::2] - edges[::2])
    if not len(runs := np.concatenate(lengths)):
        raise InputError("error.picture_blank")
    return runs


def usual_run(mask: Mask) -> float:
    """The shortest common length of a run: the width of a wall, or of a corridor."""
    runs = chords(mask)
    shortest = np.quantile(runs, 0.12, method="lower")
    return float(runs[(runs >= shortest) & (runs <= shortest * 1.5)].mean())


def local_inks(grey: Pixels) -> Iterator[Mask]:
    """What is darker than the paper around it, from the faintest lines to only the strongest."""
    far_paper = _paper(grey, max(max(grey.shape) // 16, 2))
    is_dim = far_paper < far_paper.max() / 4  # A dark desk, whose grain is no ink.
    darkness = _darkness(grey, far_paper) * ~is_dim
    if not np.ptp(darkness):
        return
    # A shadow is as narrow as it likes, so look no farther for paper than the walls demand.
    near_paper = _paper(grey, round(2.5 * usual_run(darkness > threshold(darkness))) + 3)
    darkness = np.where(darkness > 175, darkness, _darkness(grey, near_paper) * ~is_dim)
    if not np.ptp(darkness):
        return
    level = threshold(darkness)
    calm = _sample(darkness)[_sample(darkness) <= level]
    noise = float(np.median(calm)) if len(calm) else 0
    yield darkness > noise + 0.6 * (level - noise)
    yield darkness > level
    if np.ptp(strong := darkness[darkness > level][::7]):  # On squared paper there are two inks.
        yield darkness > threshold(strong[None])


def _darkness(grey: Pixels, paper: Pixels) -> Pixels:
    return ((paper - grey).astype(np.uint16) * 255 // np.maximum(paper, 24)).astype(np.uint8)


def _paper(grey: Pixels, radius: int) -> Pixels:
    """The picture with all that is dark and narrow wiped out: a morphological closing."""
    lightest = _within(np.pad(grey, 2 * radius, mode="edge"), radius, np.maximum)
    return _within(lightest, radius, np.minimum)


def _within(grey: Pixels, radius: int, combine: np.ufunc) -> Pixels:
    """The extreme of each square, by doubling. The result lacks a margin of the radius."""
    for _ in ("down", "across"):
        covered = 1
        while shift := min(covered, 2 * radius + 1 - covered):
            grey, covered = combine(grey[:-shift], grey[shift:]), covered + shift
        grey = np.ascontiguousarray(grey.T)
    return grey


def is_light_on_dark(grey: Pixels) -> bool:
    """Whether most of the pixels near an edge are on its dark side."""
    small = grey[:: (step := max(grey.shape) // 900 + 1), ::step]
    padded = np.pad(small, radius := max(small.shape) // 40 + 1, mode="edge")
    light, dark = (_within(padded, radius, end).astype(int) for end in (np.maximum, np.minimum))
    is_busy = light - dark > (light - dark).max() / 2
    return bool(is_busy.any() and (2 * small.astype(int) < light + dark)[is_busy].mean() > 0.6)


def without_rules(grey: Pixels) -> Pixels:
    """Without the thin lines, dark or light, that a spreadsheet draws between its cells."""
    return _paper(255 - _paper(255 - grey, 1), 1)
