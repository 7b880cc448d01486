"""Read a maze, or a picture to shape one, from a file that is named on the command line."""

import argparse

from burrow.cli.arguments import read_file
from burrow.maze.formats.limits import LARGEST_FILE
from burrow.maze.formats.readers.opening import on_a_grid, open_file
from burrow.maze.formats.readers.reading import is_picture
from burrow.maze.formats.readers.results import Choices, Reading
from burrow.messages import InputError


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="or - for standard input")
    parser.add_argument("--wall", default="", help="the symbols of walls; all others are floor")
    parser.add_argument("--swap", action="store_true", help="exchange walls and floor")
    parser.add_argument(
        "--start",
        metavar="X,Y",
        default="",
        help="from 0 at the top left; in a picture without a grid, pixels",
    )
    parser.add_argument("--goal", metavar="X,Y", default="")


def choices_in(arguments: argparse.Namespace) -> Choices:
    """Collect the flags that say how to interpret a maze file."""
    return Choices(arguments.wall, arguments.swap, arguments.start, arguments.goal)


def read_maze(arguments: argparse.Namespace) -> Reading:
    return on_a_grid(open_file(read_file(arguments.file, LARGEST_FILE), choices_in(arguments)))


def read_picture(name: str, *, is_shape: bool) -> str:
    """Read a picture file, and give its shape as a packed mask, or else the whole as clip art."""
    from burrow.maze.formats.readers.pictures.clip_art import clip_art_of
    from burrow.maze.formats.readers.pictures.files import decode_picture
    from burrow.maze.formats.readers.pictures.silhouette import mask_of

    if not is_picture(data := read_file(name, LARGEST_FILE)):
        raise InputError("error.mask_format")
    return (mask_of if is_shape else clip_art_of)(decode_picture(data).pixels)
