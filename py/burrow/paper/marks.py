"""The marks that a page is made of: lines, icons and labels. Each can write itself as SVG."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from html import escape
from typing import Literal, NamedTuple

from burrow.paper.fonts import FONT_FAMILY
from burrow.paper.page_setup import Rectangle
from burrow.picture import Point, Stroke, pair, path_of

INK, GREY, WHITE = "#000000", "#555555", "#ffffff"

# Printers of books ask for lines of at least 0.75 points, and greys of at least 10%.
THINNEST = 0.27
_PALEST_GREY = 224


class Strokes:
    """Pen strokes in a puzzle's own units, with their SVG path cached.

    The same strokes serve the puzzle, its answer, and every new layout of the book.
    """

    def __init__(self, strokes: Iterable[Stroke]) -> None:
        self.all = list(strokes)

    @cached_property
    def path(self) -> str:
        return path_of(self.all)


class Lines(NamedTuple):
    """Strokes placed on a page: scaled by `scale`, and then moved to `origin`."""

    strokes: Strokes
    origin: Point
    scale: float
    weight: (
        float  # The width of the pen. With 0 the shapes are filled, and one in another is a hole.
    )
    colour: str = INK
    cap: Literal["round", "square"] = "round"

    @property
    def pen(self) -> float:
        return max(self.weight, THINNEST)

    def svg(self) -> str:
        width = f"{self.pen / self.scale:.4f}"
        pen = f'stroke="{self.colour}" stroke-width="{width}" stroke-linecap="{self.cap}"'
        paint = pen if self.weight else f'fill="{self.colour}" fill-rule="evenodd"'
        return f'<path {_placed(self.origin, self.scale)} {paint} d="{self.strokes.path}"/>'

    def in_grey(self) -> "Lines":
        return self._replace(colour=_grey(self.colour))


class Icon(NamedTuple):
    """A small drawing placed on a page, such as the mole, an arrow or a maze's keys."""

    shapes: str  # SVG elements.
    origin: Point
    scale: float
    weight: float

    def svg(self) -> str:
        def wide_enough(found: re.Match[str]) -> str:
            return f'stroke-width="{max(float(found[1]), THINNEST / self.scale):.4f}"'

        pen = f'stroke="{INK}" stroke-width="{self.weight / self.scale:.4f}" fill="#fff"'
        group = f"<g {_placed(self.origin, self.scale)} {pen}>{self.shapes}</g>"
        return re.sub(r'stroke-width="([\d.]+)"', wide_enough, group)

    def in_grey(self) -> "Icon":
        return self._replace(shapes=re.sub(r"#\w{6}", lambda found: _grey(found[0]), self.shapes))


class Label(NamedTuple):
    """One line of text."""

    words: str
    at: Point  # A point on the text's baseline.
    size: float
    anchor: Literal["start", "middle", "end"] = "start"
    colour: str = INK

    def svg(self) -> str:
        (x, y), words = self.at, escape(self.words)
        style = f'font-size="{self.size:.2f}" text-anchor="{self.anchor}" fill="{self.colour}"'
        if not words.isascii():  # Let the first letter decide which way the line runs.
            style += ' unicode-bidi="plaintext"'
        return f'<text x="{x:.2f}" y="{y:.2f}" {style}>{words}</text>'

    def in_grey(self) -> "Label":
        return self._replace(colour=_grey(self.colour))


class Turned(NamedTuple):
    """Marks that are turned anticlockwise by a right angle."""

    marks: "list[Mark]"
    centre: Point

    def svg(self) -> str:
        body = "".join(mark.svg() for mark in self.marks)
        return f'<g transform="rotate(-90 {pair(self.centre)})">{body}</g>'

    def in_grey(self) -> "Turned":
        return self._replace(marks=[mark.in_grey() for mark in self.marks])


Mark = Lines | Icon | Label | Turned


class Page(NamedTuple):
    size: Point
    marks: list[Mark]
    places: Sequence[tuple[int, Rectangle]] = ()  # The number and the place of each puzzle.

    def svg(self, attributes: str = "", more: str = "") -> str:
        """Return the page as an SVG element, with `more` elements on top."""
        style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
        root = f'viewBox="0 0 {pair(self.size)}" {style} font-family="{FONT_FAMILY}"'
        return f"<svg {root}{attributes}>{''.join(m.svg() for m in self.marks)}{more}</svg>"

    def in_grey(self) -> "Page":
        return self._replace(marks=[mark.in_grey() for mark in self.marks])


def line(*points: Point, weight: float = THINNEST, colour: str = INK) -> Lines:
    """Return one stroke through these points of the page."""
    return Lines(Strokes([points]), (0, 0), 1, weight, colour)


def words_on(pages: Iterable[Page]) -> str:
    """Return all the text of these pages."""
    return "".join(words for page in pages for words in _words_in(page.marks))


def _words_in(marks: list[Mark]) -> Iterator[str]:
    for mark in marks:
        if isinstance(mark, Turned):
            yield from _words_in(mark.marks)
        elif isinstance(mark, Label):
            yield mark.words


def _grey(colour: str) -> str:
    red, green, blue = bytes.fromhex(colour[1:])
    level = round(0.3 * red + 0.59 * green + 0.11 * blue)
    return colour if colour == WHITE else "#" + f"{min(level, _PALEST_GREY):02x}" * 3


def _placed(origin: Point, scale: float) -> str:
    return f'transform="translate({pair(origin)}) scale({scale:.4f})"'
