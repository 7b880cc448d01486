"""The commands `burrow maze worksheet` and `burrow mines worksheet`, which write a book."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path

from burrow.books.book import Book
from burrow.cli.arguments import report_seed, save
from burrow.cli.maze_files import read_picture
from burrow.cli.site import font_folder
from burrow.maze.books.pictures import PICTURES
from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.themes import Story, checked_story, packed_stories
from burrow.maze.formats.writers.saving import refuse_other_suffixes, suffix_of
from burrow.maze.making.shapes import SHAPES
from burrow.maze.playing.effort import effort
from burrow.messages import InputError, listed
from burrow.mines.books.printed_field import PrintedField
from burrow.paper.files import Drawing, drawings_of, zipped
from burrow.paper.glyphs import outlines_of
from burrow.paper.html import to_html
from burrow.paper.marks import Page
from burrow.paper.page_setup import PageSetup
from burrow.paper.pages import cell_width, lay_out
from burrow.paper.parts import title_of
from burrow.paper.puzzle import PrintedPuzzle
from burrow.paper.qr import codes_of
from burrow.query import Query, quoted
from burrow.work import finish


def write_book(arguments: argparse.Namespace, query: Query, listing: str) -> int:
    """Write the book. `listing` is the list that its JSON always has: `mazes` or `puzzles`."""
    output = arguments.output or "-"
    refuse_other_suffixes(output, ("pdf", "html", "htm", "zip"))
    if arguments.format and suffix_of(output) != "zip":
        raise InputError("error.format_needs_zip")
    stories = (
        {"stories": packed_stories(map(_read_story, arguments.story))} if arguments.story else {}
    )
    book = Book.from_query({**({"qr": "1"} if "site" in query else {}), **query, **stories})
    if book.setup.qr and not book.setup.site:
        raise InputError("error.qr_needs_site")
    outlines = outlines_of(book.letters, font_folder()) if book.letters else {}
    puzzles = finish(book.changes.applied(finish(book.puzzles(outlines)), book.seed, {}))
    links = book.qr_links(puzzles, "")
    codes = codes_of(links.values())
    pages = list(
        lay_out(book.setup, puzzles, {address: codes[link] for address, link in links.items()})
    )
    if output != "-" or not arguments.json:
        save(_content(suffix_of(output), arguments.format, book.setup, puzzles, pages), output)
    if arguments.json:
        print(json.dumps({"pages": len(pages), listing: [], **_as_json(book.setup, puzzles)}))
    for warning in book.warnings(puzzles, ""):
        print(warning, file=sys.stderr)
    report_seed(arguments, book.seed)
    return 0


def _read_story(parts: list[str]) -> Story:
    """Read the values of `--story`. A shape or a picture is one of Burrow's, or else a file."""
    shape, start, goal, caption = parts
    for value, known in ((shape, SHAPES), (start, PICTURES), (goal, PICTURES)):
        if value not in known and not Path(value).exists():
            raise InputError("error.story_part", value=quoted(value), allowed=listed(known))
    shape = shape if shape in SHAPES else read_picture(shape, is_shape=True)
    start, goal = (p if p in PICTURES else read_picture(p, is_shape=False) for p in (start, goal))
    return checked_story(shape, start, goal, caption)


def _content(
    suffix: str,
    kind: str | None,
    setup: PageSetup,
    puzzles: Sequence[PrintedPuzzle],
    pages: list[Page],
) -> bytes:
    if suffix == "pdf":
        # Import this only when it is needed, since the PDF library takes half a second to load.
        from burrow.paper.pdf import to_pdf

        return finish(to_pdf(pages, title_of(setup, puzzles), setup.author, font_folder()))
    if suffix == "zip":
        write = _as_png if kind == "png" else lambda drawing: drawing.svg.encode()
        return zipped({f"{d.name}.{kind or 'svg'}": write(d) for d in drawings_of(setup, puzzles)})
    return to_html(setup, title_of(setup, puzzles), pages).encode()


def _as_png(drawing: Drawing) -> bytes:
    import resvg_py

    font = str(font_folder() / "latin.ttf")
    return bytes(
        resvg_py.svg_to_bytes(
            drawing.svg,
            width=drawing.width,
            dpi=96,
            background="#fff",
            skip_system_fonts=True,
            font_files=[font],
        )
    )


def _as_json(setup: PageSetup, puzzles: Sequence[PrintedPuzzle]) -> dict[str, list[object]]:
    lists: dict[str, list[object]] = {}
    for number, puzzle in enumerate(puzzles, 1):
        facts = {"link": puzzle.address, "number": number}
        if isinstance(puzzle, PrintedField):
            lists.setdefault("puzzles", []).append(facts | _field_facts(puzzle))
        elif isinstance(puzzle, PrintedMaze):
            facts["difficulty"] = puzzle.difficulty or finish(effort(puzzle.maze))
            lists.setdefault("mazes", []).append(
                facts | {"corridor_mm": round(cell_width(setup, puzzle), 2)}
            )
    return lists


def _field_facts(field: PrintedField) -> dict[str, object]:
    numbers, mines = field.numbers, field.layout.mines
    rows = [[str(numbers.get(cell, ".")) for cell in row] for row in field.board.rows]
    solution = [["*" if mines >> cell & 1 else "." for cell in row] for row in field.board.rows]
    return {
        "grade": field.grade,
        "grid": field.grid,
        "width": field.side,
        "height": field.side,
        "mines": mines.bit_count(),
        "clues": list(map("".join, rows)),
        "solution": list(map("".join, solution)),
    }
