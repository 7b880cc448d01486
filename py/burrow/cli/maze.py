"""`burrow maze`."""

import argparse
import sys
from pathlib import Path

from burrow.cli.arguments import Commands, as_query, report_seed
from burrow.maze import MazeSettings, generate
from burrow.maze.ends import ENDS
from burrow.maze.formats.svg import to_svg
from burrow.maze.formats.text import to_text
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.settings import MASKS

_WRITERS = {"text": to_text, "svg": to_svg}


def add_commands(commands: Commands) -> None:
    maze = commands.add_parser("maze", help="make mazes")
    actions = maze.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="print the maze that the page shows for these settings")
    new.add_argument("--algorithm", metavar="A", help=", ".join(GENERATORS))
    new.add_argument("--size", metavar="WxH", help="in cells (default: 20x20)")
    new.add_argument("--seed", metavar="S", help="default: a random one")
    new.add_argument("--grid", help=", ".join(GRIDS))
    new.add_argument("--ends", help=", ".join(ENDS))
    new.add_argument("--braid", metavar="PERCENT", help="dead ends to open into loops")
    new.add_argument("--density", metavar="PERCENT", help="walls that scatter puts up")
    new.add_argument("--shape", help=", ".join(MASKS))
    new.add_argument("--word", help="give the maze the shape of this word")
    new.add_argument("--format", choices=_WRITERS, help="default: text, or svg for other grids")
    new.add_argument("-o", "--output", metavar="FILE", default="-")
    new.set_defaults(run=_new)


def _new(arguments: argparse.Namespace) -> int:
    settings = MazeSettings.from_query(as_query(arguments))
    wants_svg = settings.grid != "square" or arguments.output.lower().endswith(".svg")
    content = _WRITERS[arguments.format or ("svg" if wants_svg else "text")](generate(settings))
    if arguments.output == "-":
        sys.stdout.write(content)
    else:
        Path(arguments.output).write_text(content, encoding="utf-8")
    report_seed(arguments, settings.seed)
    return 0
