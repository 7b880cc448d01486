"""Decode and draw on picture files, with Pillow and resvg. In the page, the browser does this."""

import io
import re
import warnings
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageOps
from resvg_py import svg_to_bytes

from burrow.maze.formats.limits import LARGEST_PHOTO, shrink_factor
from burrow.maze.formats.readers.pictures.pixels import Picture, Pixels, on_paper
from burrow.maze.formats.readers.reading import decoding_error, kind_of
from burrow.maze.formats.readers.svg import prepared
from burrow.maze.grids.grid import Point
from burrow.messages import InputError
from burrow.text_files import decode
from burrow.xml_files import parse_xml

_ROUTE = (230, 30, 60)
_NARROWEST_CORRIDOR = 3  # In pixels. A route drawn in a narrower one would touch the walls.
_MOST_VALUES_ENLARGED = 3e6  # A megapixel of RGB. Enlarging more would take too much memory.
_MOST_ZOOM = 12
_SMALLEST_SHOWN = 600  # A picture with narrow corridors is enlarged towards this many pixels.
_ROUTES_A_CORRIDOR = 3.5  # A corridor is this many times wider than the line of a route.
_EMBEDDED = re.compile("#|data:image/(png|jpe?g|gif|webp)[;,]")
_SVG_DPI = 96
_JPEG_QUALITY = 90  # High enough to keep thin walls sharp.


def decode_picture(data: bytes, *, at_full_size: bool = False) -> Picture:
    if kind_of(data) == "svg":
        data = _drawn(decode(data))
    try:
        # Pillow warns of a large size, which is checked below.
        with warnings.catch_warnings(action="ignore"):
            picture: Image.Image = Image.open(io.BytesIO(data))
        width, factor = picture.width, shrink_factor(data, *picture.size)
        if factor > 1 and not at_full_size:
            picture.draft("RGB", (width // factor, max(picture.height // factor, 1)))
        factor = round(width / picture.width)
        picture = ImageOps.exif_transpose(picture)
        if picture.mode.startswith("I"):  # The picture has sixteen bits of grey.
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        if picture.has_transparency_data:
            return Picture(on_paper(np.asarray(picture.convert("RGBA"))), factor)
        return Picture(np.asarray(picture.convert("RGB")), factor)
    except InputError:
        raise
    except Image.DecompressionBombError:
        raise InputError(
            "error.picture_too_large", width="?", height="?", high=LARGEST_PHOTO // 10**6
        ) from None
    except (OSError, SyntaxError, ValueError):
        raise decoding_error(data) from None


def _drawn(svg: str) -> bytes:
    """Draw an SVG as a PNG. Like a browser, refuse to read other files that it links to."""
    for element in parse_xml(svg).iter():
        links = [value for name, value in element.items() if name.endswith("href")]
        if element.tag in ("image", "feImage") and not all(map(_EMBEDDED.match, links)):
            raise InputError("error.svg_link")
    content = prepared(svg)
    try:
        return svg_to_bytes(content, skip_system_fonts=True, dpi=_SVG_DPI)
    except ValueError:
        raise InputError("error.picture_broken") from None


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
