"""Pages as HTML, for a browser to print."""

from collections.abc import Iterable
from html import escape

from burrow.messages import text
from burrow.paper.marks import Page
from burrow.paper.page_setup import PageSetup


def to_html(setup: PageSetup, title: str, pages: Iterable[Page]) -> str:
    head = f'<meta charset="utf-8"><title>{escape(title)}</title><style>{style(setup)}</style>'
    body = "\n".join(map(leaf, pages))
    return f'<!doctype html>\n<html lang="{text("language.code")}">{head}\n{body}\n</html>\n'


def leaf(page: Page) -> str:
    """Return one page as an HTML element. An unseen rectangle lets each puzzle be pointed at."""
    places = "".join(
        f'<rect data-number="{number}" x="{x:.1f}" y="{y:.1f}" width="{w:.1f}" height="{h:.1f}"/>'
        for number, (x, y, w, h) in page.places
    )
    return f'<div class="leaf">{page.svg(more=places)}</div>'


def style(setup: PageSetup) -> str:
    """Return the CSS that prints one page on each side of paper.

    A page is 1 mm shorter than the paper. Otherwise rounding may spill it onto a blank page.
    """
    width, height = setup.size
    return f"""
@page {{ size: {width}mm {height}mm; margin: 0; }}
@media print {{ body {{ margin: 0; }} }}
.leaf {{ width: {width}mm; height: {height - 1:g}mm; margin: auto; overflow: hidden; }}
.leaf {{ background: #fff; break-inside: avoid; }}
.leaf + .leaf {{ break-before: page; }}
.leaf svg {{ display: block; }}
"""
