"""Write pages as a vector PDF.

The fpdf library is large, so only the worker and the command line import this module.
"""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import cast

from fpdf import FPDF
from fpdf.enums import RenderStyle, StrokeCapStyle, StrokeJoinStyle
from fpdf.fonts import TTFFont
from fpdf.svg import SVGObject

from burrow.maze.printing.marks import Icon, Label, Lines, Page, fonts_for
from burrow.messages import InputError, listed, text
from burrow.work import Work

_POINTS_A_MILLIMETRE = 72 / 25.4
_MOST_NAMED = 5  # An error names at most this many characters that no font has.


def to_pdf(pages: Sequence[Page], title: str, font_folder: Path) -> Work[bytes]:
    pdf = FPDF(format=pages[0].size)
    pdf.set_margin(0)
    pdf.set_title(title or text("sheet.untitled"))
    pdf.set_lang(text("language.code"))
    pdf.set_creator("Burrow")
    font_of: dict[str, str] = {}  # For each character, the first font that has it.
    for font in fonts_for(pages):
        pdf.add_font(font, fname=font_folder / f"{font}.ttf")
        font_of = dict.fromkeys(map(chr, cast(TTFFont, pdf.fonts[font]).cmap), font) | font_of
    if missing := [c for c in dict.fromkeys(_normalised(title)) if c not in font_of]:
        names = (f"{c if c.isprintable() else ''} (U+{ord(c):04X})" for c in missing[:_MOST_NAMED])
        raise InputError("error.unprintable", names=listed(names))
    for number, page in enumerate(pages):
        pdf.add_page()
        for mark in page.marks:
            if isinstance(mark, Lines):
                _draw(pdf, mark)
            elif isinstance(mark, Label):
                _write(pdf, mark, font_of)
        # fpdf reads SVG too slowly for a maze's walls, but a page has only a few icons.
        if icons := [mark for mark in page.marks if isinstance(mark, Icon)]:
            svg = SVGObject(Page(page.size, [*icons]).svg())
            pdf.draw_path(
                svg.transform_to_rect_viewport(1, *page.size, ignore_svg_top_attrs=True)[2]
            )
        yield number / len(pages)
    return bytes(pdf.output())


def _draw(pdf: FPDF, lines: Lines) -> None:
    (left, top), scale = lines.origin, lines.scale
    with pdf.local_context(
        draw_color=lines.colour,
        fill_color=lines.colour,
        line_width=lines.weight,
        stroke_cap_style=StrokeCapStyle.coerce(lines.cap),
        stroke_join_style=StrokeJoinStyle.ROUND,
    ):
        for stroke in lines.strokes.all:
            points = [(left + x * scale, top + y * scale) for x, y in stroke]
            pdf.polyline(points, style=RenderStyle.D if lines.weight else RenderStyle.F)


def _write(pdf: FPDF, label: Label, font_of: dict[str, str]) -> None:
    """Write a label, switching fonts wherever its characters need another."""
    (x, y), size = label.at, label.size * _POINTS_A_MILLIMETRE
    runs = []
    for font, characters in groupby(_normalised(label.words), font_of.__getitem__):
        pdf.set_font(font, size=size)
        runs.append((font, words := "".join(characters), pdf.get_string_width(words)))
    if label.anchor == "middle":
        x -= sum(width for _, _, width in runs) / 2
    pdf.set_text_color(label.colour)
    for font, words, width in runs:
        pdf.set_font(font, size=size)
        pdf.text(x, y, words)
        x += width


def _normalised(words: str) -> str:
    """Join accents to their letters, and drop the invisible characters that pasting brings."""
    joined = unicodedata.normalize("NFC", words)
    return "".join(c for c in joined if unicodedata.category(c) != "Cf" and c != "\ufe0f")
