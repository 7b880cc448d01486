"""The flags of `burrow maze worksheet` and `burrow mines worksheet`."""

import argparse

from burrow.books.book import PRESETS
from burrow.books.mix import ALL_KINDS
from burrow.cli.arguments import Commands, add_switch, as_query, refuse_beside
from burrow.cli.maze_flags import add_settings_flags, maze_query
from burrow.cli.worksheet import write_book
from burrow.maze.books.themes import THEMES
from burrow.mines.books.ramp import MINE_KINDS
from burrow.paper.files import PICTURE_FORMATS
from burrow.paper.page_setup import KEY_LAYOUTS, LAYOUTS, ORIENTATIONS, PAPERS, WEIGHTS
from burrow.paper.puzzle import GRADES

# Each switch has its flag, its setting, and what it adds.
_SWITCHES = (
    ("key", "key", "the answers"),
    ("name", "name_line", "a line for a name"),
    ("title-page", "title_page", "a title page"),
    ("copyright", "copyright", "a copyright page"),
    ("belongs", "belongs", "a page that says whom the book belongs to"),
    ("dividers", "dividers", "a page before each grade"),
    ("blank-backs", "blank_backs", "nothing on the back of a puzzle"),
    ("gutter", "gutter", "a wider inner margin, for binding"),
    ("pictures", "pictures", "pictures at a maze's ends and a caption, for children"),
    ("colour", "colour", "colour (the default)"),
    ("qr", "qr", "a QR code that opens each puzzle; it needs --site"),
)


def add_maze_command(actions: Commands) -> None:
    parser = _add_command(actions, "mazes", usual_per_page="4, or with grades or a name 1")
    add_switch(parser, "--harder", "harder", "1", "without grades: grow to twice the size")
    add_settings_flags(parser)
    parser.set_defaults(run=lambda arguments: write_book(arguments, maze_query(arguments), "mazes"))


def add_mines_command(actions: Commands) -> None:
    parser = _add_command(actions, "pencil puzzles", usual_per_page="4")
    parser.add_argument("--seed", metavar="S", help="default: a random one")
    parser.add_argument("--grid", choices=MINE_KINDS.values(), help="in place of --mix")
    parser.set_defaults(run=_write_mines)


def _write_mines(arguments: argparse.Namespace) -> int:
    query = as_query(arguments)
    if "mix" in query:
        refuse_beside("mix", ["grid"], query)
    grid = query.pop("grid", "square")
    usual = {"mix": next(kind for kind in MINE_KINDS if MINE_KINDS[kind] == grid)}
    if "preset" not in query:
        usual["per_page"] = "1" if query.get("count") == "1" else "4"
    elif query["preset"] == "minefields" and not arguments.grid:
        usual = {}
    return write_book(arguments, usual | query, "puzzles")


def _add_command(actions: Commands, subject: str, usual_per_page: str) -> argparse.ArgumentParser:
    """Add the command, with the flags that both games have."""
    parser: argparse.ArgumentParser = actions.add_parser(
        "worksheet", help=f"write {subject} and their answers"
    )
    add = parser.add_argument
    add("-o", "--output", metavar="FILE", help="a .pdf, a .zip of pictures, or else HTML")
    add("--format", choices=PICTURE_FORMATS, help="of the pictures in a zip (default: svg)")
    add("--json", action="store_true", help="print each puzzle's link and figures")
    add("--preset", choices=PRESETS, help="other flags overrule it")
    add("--count", metavar="N", help="how many puzzles (default: 4)")
    add("--from", choices=GRADES, help="the grade of the first puzzle")
    add("--to", choices=GRADES, help="and of the last; the page decides sizes")
    add("--mix", metavar="KIND,…", help=", ".join(ALL_KINDS))
    add("--words", metavar="NAME,…", help="names or greetings, each the shape of a maze")
    add("--theme", choices=THEMES, help="shapes, pictures and captions for the mazes")
    story = ("SHAPE", "START", "GOAL", "CAPTION")
    add("--story", nargs=4, metavar=story, action="append", help="your own, by names or pictures")
    add("--replace", metavar="N,…", help="put another puzzle in the place of these")
    add("--move", metavar="N-M,…", help="then give puzzle N the number M")
    add("--per-page", choices=LAYOUTS, help=f"default: {usual_per_page}")
    add("--key-per-page", choices=KEY_LAYOUTS, help="default: as --per-page")
    add("--paper", choices=PAPERS, type=str.lower, help="default: a4")
    add("--orientation", choices=ORIENTATIONS, help="auto is landscape only for names")
    add("--weight", choices=WEIGHTS, help="of the lines (default: medium)")
    add("--title")
    add("--author", help="for the title page and the copyright page")
    add("--year", help="of the copyright (default: this year)")
    add("--site", metavar="URL", help="the address of the Burrow that QR codes open")
    for flag, name, about in _SWITCHES:
        add_switch(parser, f"--{flag}", name, "1", about)
        add_switch(parser, f"--no-{flag}", name, "0", "without")
    return parser
