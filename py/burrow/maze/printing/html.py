"""Pages as HTML, for a browser to print."""

from collections.abc import Iterable
from html import escape

from burrow.maze.printing.marks import Page
from burrow.maze.printing.page_setup import PAPERS, PageSetup
from burrow.messages import text


def to_html(setup: PageSetup, pages: Iterable[Page]) -> str:
    title = escape(setup.title or text("sheet.untitled"))
    head = f'<meta charset="utf-8"><title>{title}</title><style>{style(setup)}</style>'
    body = "\n".join(map(leaf, pages))
    return f'<!doctype html>\n<html lang="{text("language.code")}">{head}\n{body}\n</html>\n'


def leaf(page: Page) -> str:
    """Return one page as an HTML element."""
    return f'<div class="leaf">{page.svg()}</div>'


def style(setup: PageSetup) -> str:
    """Return the CSS that prints one page on each side of paper.

    A page is 1 mm shorter than the paper. Otherwise rounding may spill it onto a blank page.
    """
    width, height = PAPERS[setup.paper]
    return f"""
@page {{ size: {width}mm {height}mm; margin: 0; }}
@media print {{ body {{ margin: 0; }} }}
.leaf {{ width: {width}mm; height: {height - 1:g}mm; margin: auto; overflow: hidden; }}
.leaf {{ background: #fff; break-inside: avoid; }}
.leaf + .leaf {{ break-before: page; }}
.leaf svg {{ display: block; }}
"""
