"""The preview of a book: its mazes made, and its pages laid out as HTML."""

from typing import NamedTuple

from burrow.maze.printing.book import Book
from burrow.maze.printing.html import leaf
from burrow.maze.printing.marks import Page
from burrow.maze.printing.pages import lay_out
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.work import Work


class Preview(NamedTuple):
    book: Book
    figures: list[PrintedMaze]
    pages: list[Page]
    markup: str


def making_preview(book: Book, earlier: Preview | None) -> Work[Preview]:
    """Make a book's preview. The earlier mazes are reused if only the layout or title changed."""
    if earlier and earlier.book.has_mazes_of(book):
        figures = earlier.figures
    else:
        figures = yield from book.mazes.figures(book.setup)
    pages, elements = [], []
    for page in lay_out(book.setup, figures):
        pages.append(page)
        elements.append(leaf(page))
        yield 1
    return Preview(book, figures, pages, "".join(elements))
