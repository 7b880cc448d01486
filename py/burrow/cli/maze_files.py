"""Reading a maze from a file named on the command line."""

import argparse
import io
from typing import TYPE_CHECKING

from burrow.cli.arguments import read_file
from burrow.maze.formats.found import LARGEST_FILE, Choices, Reading, check_picture
from burrow.maze.formats.reading import is_picture, picture_size, read_text, unwrapped
from burrow.messages import InputError
from burrow.text_files import check_size

if TYPE_CHECKING:
    from burrow.maze.formats.pictures.ink import Pixels


def add_reading_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="or - for standard input")
    parser.add_argument("--wall", default="", help="the symbols of walls; all others are floor")
    parser.add_argument("--swap", action="store_true", help="exchange walls and floor")
    parser.add_argument("--start", metavar="X,Y", default="", help="from 0 at the top left")
    parser.add_argument("--goal", metavar="X,Y", default="")


def read_maze(arguments: argparse.Namespace) -> Reading:
    choices = Choices(arguments.wall, arguments.swap, arguments.start, arguments.goal)
    data = unwrapped(read_file(arguments.file, LARGEST_FILE))
    if not is_picture(data):
        return read_text(data, choices)
    # NumPy is slow to load, and seldom needed.
    from burrow.maze.formats.pictures.picture import from_pixels

    return from_pixels(decode_picture(data), choices)


def read_mask(name: str) -> str:
    from burrow.maze.formats.pictures.ink import mask_of

    data = read_file(name, LARGEST_FILE)
    if not is_picture(data):
        raise InputError("error.mask_format")
    return mask_of(decode_picture(data))


def decode_picture(data: bytes) -> "Pixels":
    import numpy as np
    from PIL import Image, ImageOps

    check_size(len(data), LARGEST_FILE)
    check_picture(*picture_size(data))
    try:
        picture = ImageOps.exif_transpose(Image.open(io.BytesIO(data)))
        if picture.mode.startswith("I"):  # Sixteen bits of grey.
            picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
        picture = picture.convert("RGBA")
    except (OSError, SyntaxError, ValueError):
        raise InputError("error.picture_broken") from None
    paper = Image.new("RGBA", picture.size, "white")
    return np.asarray(Image.alpha_composite(paper, picture))[..., :3]
