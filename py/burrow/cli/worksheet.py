"""The command `burrow maze worksheet`, which writes a book of mazes as PDF or HTML."""

import argparse
import json
import sys
from pathlib import Path

from burrow.cli.arguments import Commands, add_switch, report_seed, save
from burrow.cli.maze_flags import add_settings_flags, maze_query
from burrow.cli.site import built_site
from burrow.maze.formats.writers.saving import refuse_other_suffixes
from burrow.maze.making.grades import GRADES
from burrow.maze.playing.effort import effort
from burrow.maze.printing.book import PRESETS, Book
from burrow.maze.printing.html import to_html
from burrow.maze.printing.marks import Page
from burrow.maze.printing.page_setup import KEY_LAYOUTS, LAYOUTS, PAPERS, WEIGHTS
from burrow.maze.printing.pages import lay_out
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.maze.printing.ramp import KINDS
from burrow.query import encode_link
from burrow.work import finish


def add_command(actions: Commands) -> None:
    parser = actions.add_parser("worksheet", help="write mazes and their answers as PDF or HTML")
    parser.add_argument(
        "-o", "--output", metavar="FILE", help="a PDF if it ends in .pdf, else HTML"
    )
    parser.add_argument("--json", action="store_true", help="print the links and difficulties")
    parser.add_argument("--preset", choices=PRESETS, help="other flags overrule it")
    parser.add_argument("--count", metavar="N", help="how many mazes (default: 4)")
    parser.add_argument("--from", choices=GRADES, help="the grade of the first maze")
    parser.add_argument("--to", choices=GRADES, help="and of the last; the page decides sizes")
    parser.add_argument("--mix", metavar="KIND,…", help=", ".join(KINDS))
    parser.add_argument("--words", metavar="WORD,…", help="for the mazes in the shape of a word")
    parser.add_argument("--per-page", choices=LAYOUTS, help="default: 4, or with grades 1")
    parser.add_argument("--key-per-page", choices=KEY_LAYOUTS, help="default: as --per-page")
    parser.add_argument("--paper", choices=PAPERS, type=str.lower, help="default: a4")
    parser.add_argument("--weight", choices=WEIGHTS, help="of the lines (default: medium)")
    parser.add_argument("--title")
    for flag, name, about in (
        ("key", "key", "the answers"),
        ("name", "name_line", "a line for a name"),
        ("title-page", "title_page", "a title page"),
        ("gutter", "gutter", "a wider inner margin, for binding"),
        ("pictures", "pictures", "pictures at the ends and a line of instruction, for children"),
    ):
        add_switch(parser, f"--{flag}", name, "1", about)
        add_switch(parser, f"--no-{flag}", name, "0", "without")
    add_switch(parser, "--harder", "harder", "1", "without grades: grow to twice the size")
    add_settings_flags(parser)
    parser.set_defaults(run=_worksheet)


def _worksheet(arguments: argparse.Namespace) -> int:
    refuse_other_suffixes(arguments.output or "", ("pdf", "html", "htm"))
    book = Book.from_query(maze_query(arguments))
    figures = finish(book.mazes.figures(book.setup))
    pages, output = list(lay_out(book.setup, figures)), arguments.output or "-"
    if Path(output).suffix.lower() == ".pdf":
        save(_pdf(pages, book.setup.title), output)
    elif output != "-" or not arguments.json:
        save(to_html(book.setup, pages).encode(errors="replace"), output)
    if arguments.json:
        print(json.dumps({"pages": len(pages), "mazes": list(map(_figure_as_json, figures))}))
    for warning in book.warnings(figures):
        print(warning, file=sys.stderr)
    report_seed(arguments, int(book.values["seed"]))
    return 0


def _pdf(pages: list[Page], title: str) -> bytes:
    # Import this only when it is needed, since the PDF library takes half a second to load.
    from burrow.maze.printing.pdf import to_pdf

    (folder,) = (built_site() / "assets").glob("fonts-*")
    return finish(to_pdf(pages, title, folder))


def _figure_as_json(figure: PrintedMaze) -> dict[str, object]:
    difficulty = figure.difficulty or finish(effort(figure.maze))
    return {"link": encode_link("maze", figure.link), "difficulty": difficulty}
