"""`burrow mines`."""

import argparse

from burrow.cli.arguments import Commands, as_query, report_seed
from burrow.mines import MinesSettings, deal
from burrow.query import read_cell


def add_commands(commands: Commands) -> None:
    mines = commands.add_parser("mines", help="deal Minesweeper fields")
    actions = mines.add_subparsers(required=True, metavar="ACTION")
    new = actions.add_parser("new", help="print the field that the page deals")
    new.add_argument("--size", metavar="WxH", help="in cells (default: 10x10)")
    new.add_argument("--mines", metavar="N", help="default: the level's, or one cell in six")
    new.add_argument("--seed", metavar="S", help="default: a random one")
    new.add_argument("--start", metavar="X,Y", default="0,0", help="the first click, from 0")
    new.set_defaults(run=_new)


def _new(arguments: argparse.Namespace) -> int:
    settings = MinesSettings.from_query(as_query(arguments))
    print(deal(settings, read_cell(arguments.start, settings.width, settings.height)))
    report_seed(arguments, settings.seed)
    return 0
