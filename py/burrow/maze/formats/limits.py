"""The largest files, mazes and pictures that are read or written."""

from burrow.messages import InputError

LARGEST_FILE = 32 * 2**20  # The largest file that is read, in bytes.
LARGEST_SIDE = 2501  # The longest side of a maze that is read, in tiles or in cells.
LARGEST_PICTURE = 25_000_000  # The most pixels in a picture that is read or written.
MOST_GOALS = 64
MOST_SHOWN = 12_000  # A text with more symbols than this is not shown under its maze.


def check_dimensions(width: int, height: int) -> None:
    if max(width, height) > LARGEST_SIDE:
        raise InputError("error.maze_too_large", width=width, height=height, high=LARGEST_SIDE)
    if width * height < 1:
        raise InputError("error.no_maze")


def check_picture(width: int, height: int) -> None:
    if width * height > LARGEST_PICTURE:
        high = LARGEST_PICTURE // 1_000_000
        raise InputError("error.picture_too_large", width=width, height=height, high=high)
