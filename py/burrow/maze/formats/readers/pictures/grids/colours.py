"""Find the coloured marks on a drawing, so that they are not taken for walls."""

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Mask, grown
from burrow.maze.formats.readers.pictures.pixels import Pixels

_VIVID = 80  # How far a colour must be from any mixture of ink and paper to count as a mark.
_MOST_DRAWN_TONES = 16  # A picture with more tones of grey is a photograph, or has been compressed.
_COLOUR_ROWS = 300  # The rows that are sampled to find the colours of ink and paper.
_INK_QUANTILE = 0.25  # The ink's tone is taken at this quantile of the dark sides of edges.
_PAPER_QUANTILE = 0.6  # The paper's tone is taken at this quantile of their light sides.
_COLOURED_INK = 25  # Ink whose red, green and blue differ by more than this is coloured.
_JPEG_COLOUR_NOISE = 1.3  # With coloured ink, a mark must stand out by this factor more.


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
