"""The flags that describe a maze, for `maze new` and `maze worksheet`."""

import argparse
from pathlib import Path

from burrow.cli.arguments import as_query
from burrow.cli.maze_files import read_picture
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.ends import ENDS
from burrow.maze.making.shapes import SHAPES


def add_settings_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--algorithm", metavar="A", help=", ".join(GENERATORS))
    parser.add_argument("--size", metavar="WxH", help="in cells (default: 20x20)")
    parser.add_argument("--seed", metavar="S", help="default: a random one")
    parser.add_argument("--grid", help=", ".join(GRIDS))
    parser.add_argument("--ends", help=", ".join(ENDS))
    parser.add_argument("--braid", metavar="PERCENT", help="dead ends to open into loops")
    parser.add_argument("--density", metavar="PERCENT", help="walls that scatter puts up")
    parser.add_argument("--weave", metavar="PERCENT", help="straight cells to make into bridges")
    parser.add_argument("--terrain", metavar="PERCENT", help="cells of mud, which costs more")
    shapes = parser.add_mutually_exclusive_group()
    shapes.add_argument("--shape", help=", ".join(SHAPES))
    shapes.add_argument("--word", help="give the maze the shape of this word")
    shapes.add_argument("--mask", metavar="PICTURE", type=Path, help="or of this picture's figure")


def maze_query(arguments: argparse.Namespace) -> dict[str, str]:
    """Give the flags as a query, with the picture of `--mask` read into it."""
    mask = {"mask": read_picture(str(arguments.mask), is_shape=True)} if arguments.mask else {}
    return as_query(arguments) | mask
