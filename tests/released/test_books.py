"""A book's link is all that its maker keeps of it, so it must go on giving the same puzzles."""

import hashlib

import pytest

from burrow.books.book import Book
from burrow.cli.site import font_folder
from burrow.paper.glyphs import outlines_of
from burrow.query import decode_query
from burrow.work import finish
from tests.released import frozen


def digest_of(address):
    book = Book.from_query(decode_query(address))
    outlines = outlines_of(book.letters, font_folder()) if book.letters else {}
    puzzles = finish(book.changes.applied(finish(book.puzzles(outlines)), book.seed, {}))
    content = b"".join(
        bytes(puzzle.maze.passages) if puzzle.game == "maze" else puzzle.address.encode()
        for puzzle in puzzles
    )
    return hashlib.sha256(content).hexdigest()[:12]


@pytest.mark.parametrize(("address", "digest"), frozen("books").items())
def test_a_link_gives_the_book_that_it_gave(address, digest):
    assert digest_of(address) == digest
