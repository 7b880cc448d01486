"""A book with its mazes made and its pages laid out."""

from typing import NamedTuple

from burrow.maze.printing.book import Book
from burrow.maze.printing.figure import Figure
from burrow.maze.printing.html import leaf
from burrow.maze.printing.marks import Page
from burrow.maze.printing.pages import lay_out
from burrow.work import Work


class Proof(NamedTuple):
    book: Book
    figures: list[Figure]
    pages: list[Page]
    markup: str


def proving(book: Book, earlier: Proof | None) -> Work[Proof]:
    """The earlier mazes are kept if they would come out the same, as after a change of title."""
    if earlier and earlier.book.has_mazes_of(book):
        figures = earlier.figures
    else:
        figures = yield from book.mazes.figures(book.sheet)
    pages, leaves = [], []
    for page in lay_out(book.sheet, figures):
        pages.append(page)
        leaves.append(leaf(page))
        yield 1
    return Proof(book, figures, pages, "".join(leaves))
