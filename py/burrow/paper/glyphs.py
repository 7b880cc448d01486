"""The outlines of letters, taken from the fonts by HarfBuzz."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from burrow.messages import InputError
from burrow.paper.fonts import LETTER_FONTS, Fonts
from burrow.picture import Point

# Closed polygons, in ems from the start of the baseline, with y downward. Ink is where they wind.
Outline = list[list[Point]]

_POINTS_A_CURVE = 4


def outlines_of(texts: Sequence[str], font_folder: Path) -> dict[str, Outline]:
    """Return the outline of each text, which is set in the font of its first character."""
    import uharfbuzz  # In the page, only the worker has it.

    fonts, outlines = Fonts.in_folder(font_folder), {}
    for words in texts:
        name = fonts.font_of(words[0], LETTER_FONTS)
        if (
            missing := fonts.missing(words, [name])
            if name
            else fonts.missing("".join(texts), LETTER_FONTS)
        ):
            raise InputError("error.no_letters", names=missing)
        face = uharfbuzz.Face((font_folder / f"{name}.ttf").read_bytes())
        font, buffer, pen = uharfbuzz.Font(face), uharfbuzz.Buffer(), _PolygonPen(face.upem)
        buffer.add_str(words)
        buffer.guess_segment_properties()
        uharfbuzz.shape(font, buffer)
        x = 0
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            pen.origin = x + place.x_offset, place.y_offset
            font.draw_glyph_with_pen(glyph.codepoint, pen)
            x += place.x_advance
        outlines[words] = pen.polygons
    return outlines


class _PolygonPen:
    """Takes the strokes of glyphs. HarfBuzz sets the names of the methods."""

    def __init__(self, units_an_em: int) -> None:
        self.polygons: Outline = []
        self.origin: Point = (0, 0)
        self._em = units_an_em

    def moveTo(self, point: Any) -> None:
        self.polygons.append([self._placed(point)])

    def lineTo(self, point: Any) -> None:
        self.polygons[-1].append(self._placed(point))

    def curveTo(self, *points: Any) -> None:
        """Add points on a Bézier curve, by de Casteljau's algorithm."""
        controls = [
            complex(*point) for point in (self.polygons[-1][-1], *map(self._placed, points))
        ]
        for step in range(1, _POINTS_A_CURVE + 1):
            between = controls
            while between[1:]:
                between = [a + (b - a) * step / _POINTS_A_CURVE for a, b in pairwise(between)]
            self.polygons[-1].append((between[0].real, between[0].imag))

    qCurveTo = curveTo

    def closePath(self) -> None:
        """Do nothing, since every polygon is closed."""

    def _placed(self, point: Any) -> Point:
        return (self.origin[0] + point[0]) / self._em, -(self.origin[1] + point[1]) / self._em
