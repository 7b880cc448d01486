"""The pictures at a maze's ends: those in `pictures.svg`, and those that a book's maker brings.

A picture is given by its name, or else it is *clip art*: a small grid of pixels in a few colours,
packed so that it fits into a link. Its first line lists the colours from light to dark. Each
further line is a row of pixels, with 0 for the paper and 1 for the first colour.
"""

import pkgutil
import re
from functools import lru_cache

from burrow.messages import InputError
from burrow.packing import unpack
from burrow.paper.marks import Icon, Lines, Mark, Strokes
from burrow.picture import Point, Stroke

ARROW = "arrow"  # It points to the right.
PICTURES: dict[str, str] = dict(
    re.findall(
        r'<g id="(\w+)".*?>(.*)</g>',
        (pkgutil.get_data(__package__, "pictures.svg") or b"").decode(),
    )
)

_SIDE = 48
_PEN, _WIDEST_PEN = 0.035, 0.55  # As a share of the picture's size, and in millimetres.
_LARGEST_CLIP_ART = 20_000  # In bytes, once it is unpacked.


def picture_marks(picture: str, centre: Point, size: float, turn: float = 0) -> list[Mark]:
    """Return the marks that draw a picture in a square. `turn` is for the arrow, in degrees."""
    if picture in PICTURES:
        placed = f'<g transform="rotate({turn:g}) translate(-24 -24)">{PICTURES[picture]}</g>'
        return [Icon(placed, centre, size / _SIDE, min(_PEN * size, _WIDEST_PEN))]
    return [Lines(shapes, centre, size, 0, colour) for colour, shapes in _layers(picture)]


def checked_picture(picture: str) -> str:
    if picture not in PICTURES:
        _layers(picture)
    return picture


@lru_cache(maxsize=64)
def _layers(packed: str) -> list[tuple[str, Strokes]]:
    """Return each colour with its shapes, in a square of side 1 around the origin.

    A colour also lies beneath all the darker ones, so that no seam shows between them.
    """
    palette, *rows = unpack(packed, _LARGEST_CLIP_ART).split("\n")
    is_sound = re.fullmatch("(#[0-9a-f]{6} ?){1,9}", palette) and len({*map(len, rows)}) == 1
    if not (is_sound and rows[0]):
        raise InputError("error.link_damaged")
    width, height = len(rows[0]), len(rows)
    side, layers = max(width, height), []
    for index, colour in enumerate(re.findall(r"#\w{6}", palette), 1):
        inked = {
            complex(x, y)
            for y, row in enumerate(rows)
            for x, c in enumerate(row)
            if c >= str(index)
        }
        shapes = (
            [((x - width / 2) / side, (y - height / 2) / side) for x, y in c]
            for c in _contours(inked)
        )
        layers.append((colour, Strokes(shapes)))
    return layers


def _contours(pixels: set[complex]) -> list[Stroke]:
    """Trace the pixels' edges through their midpoints, which turns stairs into slopes."""
    ways = (1, 1j, -1, -1j)
    # An edge is a pixel, and the way along it that has blank paper on the left.
    edges = dict.fromkeys(
        (pixel, way)
        for pixel in sorted(pixels, key=lambda p: (p.imag, p.real))
        for way in ways
        if pixel - 1j * way not in pixels
    )
    contours: list[Stroke] = []
    while edges:
        (pixel, way), points = next(iter(edges)), []
        while (pixel, way) in edges:
            del edges[pixel, way]
            points.append(pixel + (1 + 1j - 1j * way) / 2)
            if pixel + way - 1j * way in pixels:
                pixel, way = pixel + way - 1j * way, -1j * way
            elif pixel + way in pixels:
                pixel += way
            else:
                way *= 1j
        turns = zip(points[-1:] + points[:-1], points, points[1:] + points[:1], strict=True)
        contours.append([(at.real, at.imag) for a, at, b in turns if at - a != b - at])
    return contours
