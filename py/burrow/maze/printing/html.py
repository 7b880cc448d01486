"""Pages as HTML, for a browser to print."""

from collections.abc import Iterable
from html import escape

from burrow.maze.printing.marks import Page
from burrow.maze.printing.sheet import PAPERS, Sheet
from burrow.messages import text


def to_html(sheet: Sheet, pages: Iterable[Page]) -> str:
    title = escape(sheet.title or text("sheet.untitled"))
    head = f'<meta charset="utf-8"><title>{title}</title><style>{style(sheet)}</style>'
    body = "\n".join(map(leaf, pages))
    return f'<!doctype html>\n<html lang="{text("language.code")}">{head}\n{body}\n</html>\n'


def leaf(page: Page) -> str:
    return f'<div class="leaf">{page.svg()}</div>'


def style(sheet: Sheet) -> str:
    """A leaf is a little short, or rounding may spill it onto a blank page."""
    width, height = PAPERS[sheet.paper]
    return f"""
@page {{ size: {width}mm {height}mm; margin: 0; }}
@media print {{ body {{ margin: 0; }} }}
.leaf {{ width: {width}mm; height: {height - 1:g}mm; margin: auto; overflow: hidden; }}
.leaf {{ background: #fff; break-inside: avoid; }}
.leaf + .leaf {{ break-before: page; }}
.leaf svg {{ display: block; }}
"""
