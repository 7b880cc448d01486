"""Draw an SVG of straight lines, rectangles and dots as pixels, so that it can be read as a maze.

Pillow cannot decode SVG. This covers what maze programs write, and refuses the rest by name.
"""

import math
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

import numpy as np

from burrow.maze.formats.readers.documents.markup import parse_xml
from burrow.maze.formats.readers.pictures.masks import Numbers
from burrow.maze.formats.readers.pictures.pixels import Pixels
from burrow.messages import InputError
from burrow.query import quoted

_NUMBER = r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?"
_GROUPS = ("svg", "g", "a")
_IGNORED_TAGS = ("title", "desc", "metadata", "defs", "style", "text", "namedview")
_COLOURS = {
    "white": "fff",
    "red": "f00",
    "green": "080",
    "lime": "0f0",
    "blue": "00f",
    "yellow": "ff0",
    "orange": "fa0",
}
# An SVG whose longer side is in this range of pixels is drawn at its own size.
_OWN_SIZES = (100, 4000)
_OTHER_SIZE = 2000  # One that is smaller, or has no size, is drawn at this size.
_MOST_PIXELS_DRAWN = 400_000_000  # This limits the time that a file with very many shapes can take.
# Each stroke counts as this many pixels more, for the time it takes to set up.
_PIXELS_A_STROKE = 1000
_THINNEST_SLANT = 0.7  # In pixels. A slanting line with a smaller radius would have holes.

Colour = tuple[int, ...]


class _Shape(NamedTuple):
    points: Numbers  # An array with a row (x, y) for each point.
    width: float  # The width of the line. With 0, the box between the two points is filled.
    colour: Colour
    is_round: bool = False


def from_svg(content: str) -> Pixels:
    """Draw an SVG as RGBA pixels. Raises InputError if it is broken or uses other shapes."""
    root = parse_xml(content)
    try:
        with np.errstate(all="raise"):
            return _drawn(root)
    except InputError:
        raise
    except (ValueError, LookupError, ArithmeticError):
        raise InputError("error.picture_broken") from None


def _drawn(root: Element) -> Pixels:
    size = [_numbers(root.get(name, "")) for name in ("width", "height")]
    left, top, across, down = _numbers(root.get("viewBox", "")) or (0, 0, size[0][0], size[1][0])
    scale = (
        size[0][0] / across if size[0] and re.fullmatch(r"[\d.]+(px)?", root.attrib["width"]) else 0
    )
    if not _OWN_SIZES[0] <= max(across, down) * scale <= _OWN_SIZES[1]:
        scale = (_OWN_SIZES[1] if scale * across > _OWN_SIZES[1] else _OTHER_SIZE) / max(
            across, down
        )
    pixels = np.full(
        (math.ceil(down * scale), math.ceil(across * scale), 4), (255, 255, 255, 0), np.uint8
    )
    view = np.array([[scale, 0, -left * scale], [0, scale, -top * scale], [0, 0, 1]])
    budget = _MOST_PIXELS_DRAWN
    for shape in _shapes(root, {"fill": "black", "page": f"{across} {down}"}, view):
        for ends in pairwise(shape.points):
            if (budget := budget - _paint(pixels, np.array(ends), shape) - _PIXELS_A_STROKE) < 0:
                raise InputError("error.svg_part", value=quoted("…"))
    return pixels


def _numbers(words: str) -> list[float]:
    return [float(number) for number in re.findall(_NUMBER, words)]


def _shapes(element: Element, outer: dict[str, str], view: Numbers) -> Iterator[_Shape]:
    """Yield an element's shapes in pixels. `outer` is the inherited style, `view` the transform."""
    own = element.attrib | dict(re.findall(r"([\w-]+)\s*:\s*([^;]+)", element.get("style", "")))
    style = outer | {
        key: own[key].strip() for key in ("stroke", "stroke-width", "fill") if key in own
    }
    if element.tag in _IGNORED_TAGS or own.get("display") == "none" or own.get("id") == "solution":
        return
    view = view @ _transform(own.get("transform", ""))
    if element.tag in _GROUPS:
        for child in element:
            yield from _shapes(child, style, view)
        return
    is_solid = element.tag in ("rect", "circle")
    fill, stroke = (
        _colour(style["fill"]),
        _colour(style.get("stroke", "none" if is_solid else "black")),
    )
    if not is_solid and "stroke" not in style and element.tag != "line" and "class" not in own:
        raise InputError("error.svg_part", value=quoted(f"{element.tag} fill"))
    width = max(
        _numbers(style.get("stroke-width", "1"))[0] * math.sqrt(abs(np.linalg.det(view))), 1
    )
    for line in _lines(element.tag, own, _numbers(style["page"])):
        points = (np.column_stack([line, np.ones(len(line))]) @ view.T)[:, :2]
        if element.tag == "circle":
            if colour := fill or stroke:
                yield _Shape(points[[0, 2]], 0, colour, is_round=True)
            continue
        if is_solid and fill:
            yield _Shape(points[[0, 2]], 0, fill)
        if stroke:
            yield _Shape(points, width, stroke)


def _lines(tag: str, own: dict[str, str], page: list[float]) -> list[Numbers]:
    """Return the outline of an element, as lists of points in its own coordinates."""

    def length(name: str, of: int = 0) -> float:
        value = own.get(name, "0")
        return _numbers(value)[0] * (page[of] / 100 if "%" in value else 1)

    if tag == "line":
        return [np.array([[length("x1"), length("y1", 1)], [length("x2"), length("y2", 1)]])]
    if tag in ("rect", "circle"):
        radius = length("r") if tag == "circle" else 0
        corner = (
            (length("cx") - radius, length("cy") - radius) if radius else (length("x"), length("y"))
        )
        sides = (2 * radius,) * 2 if radius else (length("width"), length("height", 1))
        return [np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]) * sides + corner]
    if tag in ("polyline", "polygon"):
        return _path(f"M{own['points']}{'Z' if tag == 'polygon' else ''}")
    if tag == "path":
        return _path(own.get("d", ""))
    raise InputError("error.svg_part", value=quoted(tag))


def _path(data: str) -> list[Numbers]:
    """Parse path data that has only straight lines. Return the points of each subpath."""
    lines: list[list[tuple[float, float]]] = []
    x = y = 0.0
    for command, arguments in re.findall(r"([a-df-zA-DF-Z])([^a-df-zA-DF-Z]*)", data):
        kind, values = command.upper(), _numbers(arguments)
        if kind not in "MLHVZ":
            raise InputError("error.svg_part", value=quoted(f"path {kind}"))
        if kind == "M":
            lines.append([])
        if kind == "Z":
            lines[-1].append(lines[-1][0])
            x, y = lines[-1][0]
        for first in range(0, len(values), 1 if kind in "HV" else 2):
            left, top = (x, y) if command.islower() else (0, 0)
            x = x if kind == "V" else left + values[first]
            y = y if kind == "H" else top + values[first + (kind != "V")]
            lines[-1].append((x, y))
    return [np.array(line) for line in lines]


def _transform(words: str) -> Numbers:
    """Parse a `transform` attribute into a 3x3 matrix."""
    matrix = np.eye(3)
    for name, arguments in re.findall(r"(\w+)\s*\(([^)]*)\)", words):
        first, *rest = values = _numbers(arguments)
        if name == "translate":
            values = [1, 0, 0, 1, first, (rest or [0])[0]]
        elif name == "scale":
            values = [first, 0, 0, (rest or values)[0], 0, 0]
        elif name != "matrix":
            raise InputError("error.svg_part", value=quoted(name))
        matrix = matrix @ np.vstack([np.reshape(values, (3, 2)).T, [0, 0, 1]])
    return matrix


def _colour(words: str) -> Colour:
    """Parse a colour. `none` gives an empty tuple, and an unknown name gives black."""
    if words in ("none", "transparent"):
        return ()
    if words.startswith("rgb"):
        return tuple(min(int(n * (2.55 if "%" in words else 1)), 255) for n in _numbers(words)[:3])
    digits = words[1:7] if words.startswith("#") else _COLOURS.get(words.lower(), "000")
    return tuple(bytes.fromhex(digits if len(digits) == 6 else "".join(d * 2 for d in digits[:3])))


def _paint(pixels: Pixels, ends: Numbers, shape: _Shape) -> int:
    """Paint one segment, box or disc. Return the number of pixels in its bounding box."""
    radius = shape.width / 2
    low, high = ends.min(axis=0) - radius, ends.max(axis=0) + radius
    (left, top), (right, bottom) = (
        np.floor(n + 0.5).clip(0, pixels.shape[1::-1]).astype(int) for n in (low, high)
    )
    area, line = pixels[top:bottom, left:right], ends[1] - ends[0]
    ys, xs = np.ogrid[top:bottom, left:right]
    if shape.is_round:
        middle = ends.mean(axis=0) - 0.5
        area[np.hypot(xs - middle[0], ys - middle[1]) <= abs(line[0]) / 2] = (*shape.colour, 255)
    elif radius and line.all():  # The line is neither horizontal nor vertical.
        across = (xs + 0.5 - ends[0, 0]) * line[1] - (ys + 0.5 - ends[0, 1]) * line[0]
        area[abs(across) <= max(radius, _THINNEST_SLANT) * np.hypot(*line)] = (*shape.colour, 255)
    else:
        area[:] = (*shape.colour, 255)
    return area.size // 4
