"""The preview of a book: its puzzles made, and its pages laid out as HTML."""

from typing import NamedTuple

from burrow.books.book import Book
from burrow.books.changes import Replacements
from burrow.messages import text
from burrow.paper.fonts import CHARACTERS, LETTER_FONTS, Fonts
from burrow.paper.glyphs import outlines_of
from burrow.paper.html import leaf
from burrow.paper.marks import Page, words_on
from burrow.paper.pages import lay_out
from burrow.paper.puzzle import PrintedPuzzle
from burrow.paper.qr import Code, codes_of
from burrow.web.control.host import Host
from burrow.web.maze.save.printing import fetching_fonts
from burrow.work import Work


class Preview(NamedTuple):
    book: Book
    originals: list[PrintedPuzzle]  # The puzzles before any was replaced or moved.
    replacements: Replacements
    codes: dict[str, Code]  # The QR code of each link.
    puzzles: list[PrintedPuzzle]
    pages: list[Page]
    markup: str
    warning: str


def making_preview(host: Host, book: Book, earlier: Preview | None) -> Work[Preview]:
    """Make a book's preview. What the earlier one has in common with it is not made again."""
    fonts = yield from fetching_fonts(host)
    if earlier and earlier.book.has_puzzles_of(book):
        originals, replacements = earlier.originals, earlier.replacements
    else:
        originals, replacements = (yield from _making_puzzles(host, book, fonts)), {}
    puzzles = yield from book.changes.applied(originals, book.seed, replacements)
    links, codes = book.qr_links(puzzles, host.site), earlier.codes if earlier else {}
    if new := [link for link in links.values() if link not in codes]:
        codes = codes | (yield from host.worker.call(codes_of, new, needs=["paper", "pdf"]))
    pages, elements = [], []
    for page in lay_out(
        book.setup, puzzles, {address: codes[link] for address, link in links.items()}
    ):
        pages.append(page)
        elements.append(leaf(page))
        yield 1
    words, warnings = words_on(pages), book.warnings(puzzles, host.site)
    yield from host.loading_fonts(fonts.needed(words))
    if missing := fonts.missing(words):
        warnings.insert(0, text("error.unprintable_in_page", names=missing))
    return Preview(
        book, originals, replacements, codes, puzzles, pages, "".join(elements), " ".join(warnings)
    )


def _making_puzzles(host: Host, book: Book, fonts: Fonts) -> Work[list[PrintedPuzzle]]:
    outlines = {}
    if letters := book.letters:
        needs = ["paper", "uharfbuzz", CHARACTERS, *fonts.needed("".join(letters), LETTER_FONTS)]
        outlines = yield from host.worker.call(
            outlines_of, letters, host.worker.font_folder, needs=needs
        )
    return (yield from book.puzzles(outlines))
