"""Turn a picture into the shape of a new maze."""

import numpy as np

from burrow.maze.formats.readers.pictures.masks import bounds, rim
from burrow.maze.formats.readers.pictures.pixels import Pixels, grey_of, threshold
from burrow.packing import pack

_MASK_PIXELS = 100  # The shape is shrunk to this size.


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
