"""Write pages as a vector PDF.

The fpdf library is large, so only the worker and the command line import this module.
"""

from collections.abc import Sequence
from pathlib import Path

from fpdf import FPDF
from fpdf.svg import SVGObject

from burrow.messages import InputError, text
from burrow.paper.fonts import Fonts, needs_shaping
from burrow.paper.marks import Icon, Label, Lines, Mark, Page, Turned, words_on
from burrow.work import Work

_POINTS_A_MILLIMETRE = 72 / 25.4
_CAPS = {"round": 1, "square": 2}  # As PDF numbers them.
_ANCHORS = {"start": 0, "middle": 0.5, "end": 1}  # The share of a text that is left of its point.
_BASELINE = 0.3  # fpdf puts a cell's baseline this share of the font size below the cell's middle.


def to_pdf(pages: Sequence[Page], title: str, author: str, font_folder: Path) -> Work[bytes]:
    fonts, words = Fonts.in_folder(font_folder), words_on(pages)
    if missing := fonts.missing(words):
        raise InputError("error.unprintable", names=missing)
    pdf = FPDF(format=pages[0].size)
    pdf.set_margin(0)
    pdf.set_auto_page_break(False)
    pdf.c_margin = 0
    pdf.set_title(title)
    pdf.set_author(author)
    pdf.set_lang(text("language.code"))
    pdf.set_creator("Burrow")
    for font in (needed := fonts.needed(words)):
        pdf.add_font(font, fname=font_folder / f"{font}.ttf")
    pdf.set_font(needed[0])
    pdf.set_fallback_fonts(needed[1:], exact_match=False)
    if needs_shaping(needed):
        pdf.set_text_shaping(True)
    for number, page in enumerate(pages):
        pdf.add_page()
        _draw_marks(pdf, page.marks)
        yield number / len(pages)
    return bytes(pdf.output())


def _draw_marks(pdf: FPDF, marks: list[Mark]) -> None:
    for mark in marks:
        match mark:
            case Lines():
                _draw_lines(pdf, mark)
            case Label():
                _write(pdf, mark)
            case Turned():
                with pdf.rotation(90, *mark.centre):
                    _draw_marks(pdf, mark.marks)
    # fpdf reads SVG too slowly for a maze's walls, but a page has only a few icons.
    if icons := [mark for mark in marks if isinstance(mark, Icon)]:
        svg = SVGObject(Page((pdf.w, pdf.h), [*icons]).svg())
        pdf.draw_path(svg.transform_to_rect_viewport(1, pdf.w, pdf.h, ignore_svg_top_attrs=True)[2])


def _draw_lines(pdf: FPDF, lines: Lines) -> None:
    """Write the operators of one PDF path. fpdf's `polyline` is slower, and cannot leave holes."""
    scale = lines.scale * _POINTS_A_MILLIMETRE
    left, top = (n * _POINTS_A_MILLIMETRE for n in (lines.origin[0], pdf.h - lines.origin[1]))
    path = "\n".join(
        " l ".join([f"{left + x * scale:.2f} {top - y * scale:.2f}" for x, y in stroke]).replace(
            "l", "m", 1
        )
        + " l"
        for stroke in lines.strokes.all
        if stroke[1:]
    )
    levels = [f"{level / 255:.3f}" for level in bytes.fromhex(lines.colour[1:])]
    # A grey has an operator of its own, which tells a press to use black ink alone.
    colour = f"{levels[0]} g" if len(set(levels)) == 1 else f"{' '.join(levels)} rg"
    pen = f"{colour.upper()} {lines.pen * _POINTS_A_MILLIMETRE:.2f} w {_CAPS[lines.cap]} J 1 j"
    if path:
        pdf._out(f"q {pen} {path} S Q" if lines.weight else f"q {colour} {path} f* Q")


def _write(pdf: FPDF, label: Label) -> None:
    (x, y), words = label.at, label.words
    pdf.set_font_size(label.size * _POINTS_A_MILLIMETRE)
    pdf.set_text_color(label.colour)
    if share := _ANCHORS[label.anchor]:
        x -= share * pdf.get_string_width(words)
    if words.isascii():
        pdf.text(x, y, words)
    else:  # A cell is slower, but it changes fonts, joins letters and writes from right to left.
        pdf.set_xy(x, y - (0.5 + _BASELINE) * label.size)
        pdf.cell(h=label.size, text=words)
