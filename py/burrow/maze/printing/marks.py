"""The marks that a page is made of: lines, icons and labels. Each can write itself as SVG."""

import re
from collections.abc import Iterable
from functools import cached_property
from html import escape
from typing import Literal, NamedTuple

from burrow.maze.drawing.paths import pair, path_of
from burrow.maze.drawing.strokes import Stroke
from burrow.maze.grids.grid import Point

INK, GREY = "#000000", "#555555"

_FIRST_WIDE = "\u2e80"  # From here on, as in Chinese, characters are as wide as they are tall.


class Strokes:
    """Pen strokes in a maze's own units, with their SVG path cached.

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
    weight: float  # The width of the pen. With 0, the shapes are filled instead.
    colour: str = INK
    cap: Literal["round", "square"] = "round"

    def svg(self) -> str:
        width = f"{self.weight / self.scale:.4f}"
        pen = f'stroke="{self.colour}" stroke-width="{width}" stroke-linecap="{self.cap}"'
        paint = pen if self.weight else f'fill="{self.colour}"'
        return f'<path {_placed(self.origin, self.scale)} {paint} d="{self.strokes.path}"/>'


class Icon(NamedTuple):
    """A small drawing placed on a page, such as the mole, an arrow or a maze's keys."""

    shapes: str  # SVG elements.
    origin: Point
    scale: float
    weight: float

    def svg(self) -> str:
        pen = f'stroke="{INK}" stroke-width="{self.weight / self.scale:.4f}" fill="#fff"'
        return f"<g {_placed(self.origin, self.scale)} {pen}>{self.shapes}</g>"


class Label(NamedTuple):
    """One line of text."""

    words: str
    at: Point  # A point on the text's baseline.
    size: float
    anchor: Literal["start", "middle"] = "start"
    colour: str = INK

    def svg(self) -> str:
        (x, y), words = self.at, escape(self.words)
        style = f'font-size="{self.size:.2f}" text-anchor="{self.anchor}" fill="{self.colour}"'
        return f'<text x="{x:.2f}" y="{y:.2f}" {style}>{words}</text>'


Mark = Lines | Icon | Label


class Page(NamedTuple):
    size: Point
    marks: list[Mark]

    def svg(self) -> str:
        style = 'fill="none" stroke-linecap="round" stroke-linejoin="round"'
        font = 'font-family="Nunito, Arial, sans-serif"'
        body = "".join(mark.svg() for mark in self.marks)
        return f'<svg viewBox="0 0 {pair(self.size)}" {style} {font}>{body}</svg>'


def fonts_for(pages: Iterable[Page]) -> list[str]:
    """Return the names of the fonts that the pages need. Chinese is large, so only if used."""
    words = "".join(m.words for page in pages for m in page.marks if isinstance(m, Label))
    return ["latin", "chinese"] if re.search("[^ -\u024f\u2010-\u2026]", words) else ["latin"]


def ems(words: str) -> float:
    """Estimate the width of a text, in multiples of the font size.

    The estimate is generous, because the font of HTML differs from one device to another.
    """
    return sum(map(_em, words))


def _em(letter: str) -> float:
    """Estimate one character's width: wide, narrow, capital or ordinary."""
    if letter >= _FIRST_WIDE or letter in "MWmw@%…—ÆŒæœЖШЩЮМЫжшщюмы":
        return 1.1 if letter in "WЖШЩЮ" else 1
    if letter in " ijlftr.,:;'!":
        return 0.38
    return 0.78 if letter.isupper() or letter == "&" else 0.61


def _placed(origin: Point, scale: float) -> str:
    return f'transform="translate({pair(origin)}) scale({scale:.4f})"'
