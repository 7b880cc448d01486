"""Tell a sheet of paper or a drawing from the desk or the window around it."""

import numpy as np

from burrow.maze.formats.readers.pictures.masks import Components, bounds, grown, rim
from burrow.maze.formats.readers.pictures.pixels import (
    Pixels,
    grey_of,
    is_two_toned,
    sample,
    threshold,
)

_SHEET_SIDE = 500  # In pixels. A picture this large is enough to find a sheet of paper in.
_SHEET_SHARES = 0.02, 0.6  # A sheet that is worth cutting out covers this much of the picture.
_FLAT = 6  # The tones of a flat colour differ by no more than this, even in a JPEG.
_WINDOW_TONE = 0.15  # A window is at least this share of the contrast from both wall and floor.
_BRIDGE = 2  # In pixels of that size: half the width of a wall that does not split the sheet.
_SHEET_EDGE = 0.015  # This share of a sheet's size is left out, since its edge is blurred.


def find_sheet(pixels: Pixels, is_light: bool, margin: float) -> tuple[slice, slice] | None:
    """Return the box of the largest patch of the floor's tone, unless it is most of the picture.

    `margin` widens the box by that share of its size.
    """
    step = max(pixels.shape) // _SHEET_SIDE + 1
    grey = grey_of(pixels[::step, ::step])
    if not np.ptp(grey):
        return None
    # Walls must not split the sheet, so it is widened over them.
    is_floor = grown((grey <= threshold(grey)) == is_light, _BRIDGE)
    patches = Components(is_floor, diagonal=True)
    largest = int(patches.area.argmax())
    share = patches.width[largest] * patches.height[largest] / grey.size
    if not _SHEET_SHARES[0] < share < _SHEET_SHARES[1]:
        return None
    near = patches.left[largest], patches.top[largest]
    far = grey.shape[1] - patches.right[largest], len(grey) - patches.bottom[largest]
    if (*near, *far).count(0) > 1:  # It is only the part of the picture that is not in shadow.
        return None
    rows, columns = patches.window(largest, int(margin * patches.extent[largest]) - _BRIDGE)
    return slice(rows.start * step, rows.stop * step), slice(
        columns.start * step, columns.stop * step
    )


def without_surroundings(pixels: Pixels) -> Pixels:
    """Paint over what lies around a clean drawing, since it would pass for walls."""
    box = _within_window(pixels) or _within_sheet(pixels)
    if box is None or not is_two_toned(grey := grey_of(pixels[box])):
        return pixels
    painted = np.full_like(pixels, pixels[box].reshape(-1, 3)[grey.argmax()])
    painted[box] = pixels[box]
    return painted


def _within_window(pixels: Pixels) -> tuple[slice, slice] | None:
    """Return the box of the dark ink, if the picture's edge is the flat grey of a window."""
    edge, grey = grey_of(rim(pixels)), grey_of(sample(pixels))
    darkest, lightest = int(grey.min()), int(grey.max())
    margin = _WINDOW_TONE * (lightest - darkest)
    if np.ptp(edge) > _FLAT or not darkest + margin < edge[0] < lightest - margin:
        return None
    return bounds(grey_of(pixels) < darkest + margin)


def _within_sheet(pixels: Pixels) -> tuple[slice, slice] | None:
    """Return the box of an upright light sheet, if it has a bare margin all round."""
    sheet = find_sheet(pixels, False, -_SHEET_EDGE)
    if sheet is None or not (grey := grey_of(pixels[sheet])).size or not np.ptp(grey):
        return None
    return sheet if (rim(grey) > threshold(grey)).all() else None
