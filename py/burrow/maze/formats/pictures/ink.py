"""Telling a picture's ink from its paper, its margin and its coloured marks."""

import numpy as np
from numpy.typing import NDArray

from burrow.messages import InputError
from burrow.packing import pack

Pixels = NDArray[np.uint8]  # Height x width x RGB.
Ink = NDArray[np.bool_]
Spots = dict[str, tuple[float, float]]  # Where the ends are, as shares of the width and height.

_MASK_PIXELS = 100
_VIVID = 90  # How far apart a colour's channels must be for it to count as a mark.
_SCANS = 300  # Rows and columns sampled for the widths of walls and corridors.


def mask_of(pixels: Pixels) -> str:
    """A picture's figure, small and packed, as the shape of a new maze."""
    step = -(-max(pixels.shape[:2]) // (4 * _MASK_PIXELS))
    grey = _grey(pixels[::step, ::step])
    figure = grey <= _threshold(grey)
    if _rim(figure).mean() > 0.5:  # Whatever surrounds it is the ground.
        figure = ~figure
    figure = figure[_bounds(figure)]
    step = -(-max(figure.shape) // _MASK_PIXELS)
    small = figure[
        min(step // 2, len(figure) - 1) :: step, min(step // 2, figure.shape[1] - 1) :: step
    ]
    return pack("\n".join("".join(row) for row in np.where(small, "#", ".")))


def _grey(pixels: Pixels) -> Pixels:
    red, green, blue = (pixels[..., channel] for channel in range(3))
    grey: Pixels = (red >> 2) + (green >> 1) + (blue >> 2)
    return grey


def _threshold(grey: Pixels) -> int:
    """Otsu's: the level that parts the pixels into two groups as far apart as can be."""
    counts = np.bincount(grey[:: len(grey) // 700 | 1].ravel(), minlength=256).astype(float)
    below, weight = counts.cumsum(), (counts * np.arange(256)).cumsum()
    spread = (weight[-1] * below - weight * below[-1]) ** 2 / (below * (below[-1] - below) + 1)
    if np.count_nonzero(counts) < 2:
        raise InputError("error.picture_blank")
    return int(np.flatnonzero(spread >= spread.max() * 0.999).mean())


def dark_pixels(pixels: Pixels) -> tuple[Ink, Ink]:
    """The dark pixels, and the vivid marks on a black and white maze, which are not walls."""
    grey = _grey(pixels)
    red, green, blue = (pixels[..., channel] for channel in range(3))
    spread = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    dark, vivid, tinted = grey <= _threshold(grey), spread > _VIVID, spread > _VIVID // 2
    if any(2 * np.count_nonzero(tone & tinted) > np.count_nonzero(tone) for tone in (dark, ~dark)):
        vivid = np.zeros_like(vivid)  # The walls or the floor are themselves coloured.
    return dark & ~vivid, vivid


def is_two_toned(pixels: Pixels, vivid: Ink) -> bool:
    grey = _grey(pixels)[~vivid]
    low, high = int(grey.min()), int(grey.max())
    return bool(((grey > low + (high - low) / 5) & (grey < high - (high - low) / 5)).mean() < 0.03)


def _rim(ink: Ink) -> Ink:
    return np.concatenate([ink[0], ink[-1], ink[:, 0], ink[:, -1]])


def _bounds(ink: Ink) -> tuple[slice, slice]:
    rows, columns = np.flatnonzero(ink.any(axis=1)), np.flatnonzero(ink.any(axis=0))
    if not len(rows):
        raise InputError("error.picture_blank")
    return slice(rows[0], rows[-1] + 1), slice(columns[0], columns[-1] + 1)


def has_light_walls(dark: Ink) -> bool:
    """Whether a light outline lies on a dark margin, or makes the picture's own edge."""
    rim = _rim(dark).mean()
    if rim == 1:
        inside = ~dark[frame(~dark)]
        return bool(
            not inside.all()
            and _rim(inside).mean() > 0.85
            and usual_run(inside) * 1.7 <= usual_run(~inside)
        )
    # A light outer wall has a gap or two. A maze without one has many walls that reach the edge.
    edge = _rim(dark)
    return bool(
        0 < rim < 0.2 and dark.mean() > 0.4 and np.count_nonzero(edge[1:] != edge[:-1]) <= 4
    )


def frame(ink: Ink) -> tuple[slice, slice]:
    """The maze without its margin, and without a caption above or below it."""
    if _rim(ink).any() or not ink.any():
        return slice(None), slice(None)
    edges = np.flatnonzero(np.diff(ink.any(axis=1))) + 1
    bands = [slice(top, bottom) for top, bottom in edges.reshape(-1, 2)]
    columns = _bounds(ink[max(bands, key=lambda band: band.stop - band.start)])[1]
    # A corridor straight through the maze parts it into bands of just the same width.
    alike = [band for band in bands if _bounds(ink[band])[1] == columns]
    return slice(alike[0].start, alike[-1].stop), columns


def usual_run(ink: Ink) -> float:
    """The shortest common length of a run of ink: the width of a wall, or of a corridor."""
    lengths = []
    for lines in (ink, ink.T):
        scans = np.diff(np.pad(lines[:: len(lines) // _SCANS | 1], ((0, 0), (1, 1))))
        # A scan along the blurred edge of a wall flickers, and would count as many short runs.
        changes = scans.sum(axis=1)
        edges = np.flatnonzero(scans[changes <= 2 * np.quantile(changes, 0.7) + 2])
        lengths.append(edges[1::2] - edges[::2])
    runs = np.concatenate(lengths)
    if not len(runs):
        raise InputError("error.picture_blank")
    shortest = np.quantile(runs, 0.12, method="lower")
    return float(runs[(runs >= shortest) & (runs <= shortest * 1.5)].mean())


def coloured_ends(pixels: Pixels, vivid: Ink) -> Spots:
    """A green spot is the start, and a red one the goal."""
    ys, xs = np.nonzero(vivid)
    red, green, blue = pixels[ys, xs].astype(int).T
    spots = {}
    for name, is_it in (
        ("start", green > np.maximum(red, blue) + 40),
        ("goal", red > np.maximum(green, blue) + 80),
    ):
        if is_it.any():
            x, y = xs[is_it], ys[is_it]
            across, down = np.ptp(x) + 1, np.ptp(y) + 1
            if len(x) > 0.45 * across * down and 0.5 < across / down < 2:  # A route is no spot.
                spots[name] = (x.mean() + 0.5) / vivid.shape[1], (y.mean() + 0.5) / vivid.shape[0]
    return spots
