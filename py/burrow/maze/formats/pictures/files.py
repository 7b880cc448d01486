"""Picture files, by Pillow. In the page, the browser decodes and draws them instead."""

import io
import warnings
from collections.abc import Sequence

import numpy as np
from PIL import Image, ImageDraw, ImageOps

from burrow.maze.formats.found import LARGEST_PICTURE, check_picture
from burrow.maze.formats.pictures.ink import Pixels, on_paper
from burrow.maze.formats.pictures.vector import from_svg
from burrow.maze.formats.reading import kind_of, undecodable
from burrow.maze.grids.grid import Point
from burrow.messages import InputError
from burrow.text_files import decode

_ROUTE = (230, 30, 60)
_SMALLEST_SHOWN = 600  # Pixels. A smaller picture is enlarged, so that a route fits in it.


def decode_picture(data: bytes) -> Pixels:
    if kind_of(data) == "svg":
        return on_paper(from_svg(decode(data)))
    try:
        with warnings.catch_warnings(action="ignore"):  # Of its size, which is checked here.
            picture: Image.Image = Image.open(io.BytesIO(data))
        check_picture(*picture.size)
        picture = ImageOps.exif_transpose(picture)
        if picture.mode.startswith("I"):  # Sixteen bits of grey.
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
        raise undecodable(data) from None


def with_route(pixels: Pixels, route: Sequence[Point], corridor: float, suffix: str) -> bytes:
    """In the format that goes with a file's suffix."""
    zoom = (
        1
        if corridor >= 3
        else max(min(_SMALLEST_SHOWN // max(pixels.shape), 12), 3 if pixels.size < 3e6 else 1)
    )
    picture = Image.fromarray(pixels.repeat(zoom, 0).repeat(zoom, 1) if zoom > 1 else pixels)
    points = [(x * zoom - 0.5, y * zoom - 0.5) for x, y in route]
    ImageDraw.Draw(picture).line(
        [(round(x), round(y)) for x, y in points],
        _ROUTE,
        max(round(corridor * zoom / 3.5), 1),
        "curve",
    )
    kind = Image.registered_extensions().get(suffix.lower())
    if kind not in Image.SAVE:
        raise InputError("error.picture_suffix", value=suffix)
    picture.save(file := io.BytesIO(), kind, quality=90, compress_level=1)
    return file.getvalue()
