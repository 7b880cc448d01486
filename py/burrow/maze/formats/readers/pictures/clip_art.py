"""Turn a picture into clip art for the end of a printed maze, as in `books/pictures.py`."""

import numpy as np

from burrow.maze.formats.readers.pictures.masks import bounds
from burrow.maze.formats.readers.pictures.pixels import Pixels
from burrow.packing import pack

_SIDE = 88  # At its largest on paper, a pixel is then under a quarter of a millimetre.
_COLOURS = 7
_ROUNDS = 8
_PAPER = 235  # A colour counts as blank paper if all its channels are above this.


def clip_art_of(pixels: Pixels) -> str:
    """Crop a picture to its ink, shrink it, and reduce its colours by k-means."""
    step = -(-max(pixels.shape[:2]) // (8 * _SIDE))
    sample = pixels[::step, ::step]
    sample = sample[bounds(sample.min(axis=2) <= _PAPER)]
    step = -(-max(sample.shape[:2]) // _SIDE)
    height, width = (-(-length // step) for length in sample.shape[:2])
    padded = np.full((height * step, width * step, 3), 255.0)
    padded[: sample.shape[0], : sample.shape[1]] = sample
    small = padded.reshape(height, step, width, step, 3).mean(axis=(1, 3)).reshape(-1, 1, 3)
    colours = np.full((1, 3), 255.0)  # The first stays white, and stands for the paper.
    for _ in range(_COLOURS):  # Each new colour begins as the pixel that is worst served.
        colours = np.vstack([colours, small[((small - colours) ** 2).sum(2).min(1).argmax()]])
    for _ in range(_ROUNDS):
        nearest = ((small - colours) ** 2).sum(2).argmin(1)
        for index in set(nearest.tolist()) - {0}:
            colours[index] = small[nearest == index, 0].mean(0)
    colours = colours[np.argsort(-colours.sum(1), kind="stable")]
    rows = ((small - colours) ** 2).sum(2).argmin(1).reshape(height, width)
    palette = " ".join(
        f"#{bytes(colour).hex()}" for colour in colours[1:].round().astype(int).tolist()
    )
    return pack("\n".join([palette, *("".join(map(str, row)) for row in rows.tolist())]))
