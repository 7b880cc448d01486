"""Pages as a vector PDF. Its library is large, so only the worker and the command import this."""

import unicodedata
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import cast

from fpdf import FPDF
from fpdf.enums import RenderStyle, StrokeCapStyle, StrokeJoinStyle
from fpdf.fonts import TTFFont
from fpdf.svg import SVGObject

from burrow.maze.printing.marks import Label, Lines, Page, Picture, fonts_for
from burrow.messages import InputError, listed, text
from burrow.work import Work

_POINTS_A_MILLIMETRE = 72 / 25.4


def to_pdf(pages: Sequence[Page], title: str, font_folder: Path) -> Work[bytes]:
    pdf = FPDF(format=pages[0].size)
    pdf.set_margin(0)
    pdf.set_title(title or text("sheet.untitled"))
    pdf.set_lang(text("language.code"))
    pdf.set_creator("Burrow")
    font_of: dict[str, str] = {}  # The first that has each character.
    for font in fonts_for(pages):
        pdf.add_font(font, fname=font_folder / f"{font}.ttf")
        font_of = dict.fromkeys(map(chr, cast(TTFFont, pdf.fonts[font]).cmap), font) | font_of
    if lacking := [c for c in dict.fromkeys(_plain(title)) if c not in font_of]:
        names = (f"{c if c.isprintable() else ''} (U+{ord(c):04X})" for c in lacking[:5])
        raise InputError("error.unprintable", names=listed(names))
    for number, page in enumerate(pages):
        pdf.add_page()
        for mark in page.marks:
            if isinstance(mark, Lines):
                _draw(pdf, mark)
            elif isinstance(mark, Label):
                _write(pdf, mark, font_of)
        # The library reads SVG too slowly for walls, but pictures are few.
        if pictures := [mark for mark in page.marks if isinstance(mark, Picture)]:
            svg = SVGObject(Page(page.size, [*pictures]).svg())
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
    (x, y), size = label.at, label.size * _POINTS_A_MILLIMETRE
    runs = []
    for font, characters in groupby(_plain(label.words), font_of.__getitem__):
        pdf.set_font(font, size=size)
        runs.append((font, words := "".join(characters), pdf.get_string_width(words)))
    if label.anchor == "middle":
        x -= sum(width for _, _, width in runs) / 2
    pdf.set_text_color(label.colour)
    for font, words, width in runs:
        pdf.set_font(font, size=size)
        pdf.text(x, y, words)
        x += width


def _plain(words: str) -> str:
    """With accents joined to their letters, and without the unseen marks that pasting brings."""
    joined = unicodedata.normalize("NFC", words)
    return "".join(c for c in joined if unicodedata.category(c) != "Cf" and c != "\ufe0f")
