"""Decode and draw on picture files with Pillow. In the page, the browser does this instead."""

import io
import warnings
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from burrow.maze.formats.limits import LARGEST_PICTURE, check_picture
from burrow.maze.formats.readers.pictures.pixels import Pixels, on_paper
from burrow.maze.formats.readers.pictures.vector import from_svg
from burrow.maze.formats.readers.reading import decoding_error, kind_of
from burrow.maze.grids.grid import Point
from burrow.messages import InputError
from burrow.text_files import decode

_ROUTE = (230, 30, 60)
_NARROWEST_CORRIDOR = 3  # In pixels. A route drawn in a narrower one would touch the walls.
_MOST_VALUES_ENLARGED = 3e6  # A megapixel of RGB. Enlarging more would take too much memory.
_MOST_ZOOM = 12
_SMALLEST_SHOWN = 600  # A picture with narrow corridors is enlarged towards this many pixels.
_ROUTES_A_CORRIDOR = 3.5  # A corridor is this many times wider than the line of a route.
_JPEG_QUALITY = 90  # High enough to keep thin walls sharp.


def decode_picture(data: bytes) -> Pixels:
    if kind_of(data) == "svg":
        return on_paper(from_svg(decode(data)))
    try:
        # Pillow warns of a large size, which is checked below.
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data))
        check_picture(*picture.size)
        picture = ImageOps.exif_transpose(picture)
        if picture.mode.startswith("I"):  # The picture has sixteen bits of grey.
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        if picture.has_transparency_data:
            return on_paper(np.asarray(picture.convert("RGBA")))
        return np.asarray(picture.convert("RGB"))
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(
            "error.picture_too_large", width="?", height="?", high=LARGEST_PICTURE // 10**6
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise decoding_error(data) from None


def with_route(pixels: Pixels, route: Sequence[Point], corridor: float, suffix: str) -> bytes:
    """Return the picture with a route drawn on it, in the format that the suffix names."""
    zoom = 1
    if corridor < _NARROWEST_CORRIDOR:
        least = _NARROWEST_CORRIDOR if pixels.size < _MOST_VALUES_ENLARGED else 1
        zoom = max(min(_SMALLEST_SHOWN // max(pixels.shape), _MOST_ZOOM), least)
    picture = Image.fromarray(pixels.repeat(zoom, 0).repeat(zoom, 1) if zoom > 1 else pixels)
    points = [(x * zoom - 0.5, y * zoom - 0.5) for x, y in route]
    ImageDraw.Draw(picture).line(
        [(round(x), round(y)) for x, y in points],
        _ROUTE,
        max(round(corridor * zoom / _ROUTES_A_CORRIDOR), 1),
        "curve",
    )
    kind = Image.registered_extensions().get(suffix.lower())
    if kind not in Image.SAVE:
        raise InputError("error.picture_suffix", value=suffix)
    picture.save(file := io.BytesIO(), kind, quality=_JPEG_QUALITY, compress_level=1)
    return file.getvalue()
