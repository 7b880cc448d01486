"""The largest files, mazes and pictures that are read or written."""

from burrow.messages import InputError

LARGEST_FILE = 32 * 2**20  # The largest file that is read, in bytes.
LARGEST_SVG = 2 * 2**20  # In a larger SVG, a maze's walls would be drawn thinner than a pixel.
LARGEST_SIDE = 2501  # The longest side of a maze that is read, in tiles or in cells.
LARGEST_PICTURE = 25_000_000  # The most pixels in a picture that is read or written.
LARGEST_PHOTO = 120_000_000  # The most pixels in a JPEG, which is shrunk as it is decoded.
_DECODED_PHOTO = 7_000_000  # It is shrunk to at most this many. More would add only noise.
MOST_GOALS = 64
MOST_SHOWN = 12_000  # A text with more symbols than this is not shown under its maze.


def check_dimensions(width: int, height: int) -> None:
    if max(width, height) > LARGEST_SIDE:
        raise InputError("error.maze_too_large", width=width, height=height, high=LARGEST_SIDE)
    if width * height < 1:
        raise InputError("error.no_maze")


def check_picture(width: int, height: int, largest: int = LARGEST_PICTURE) -> None:
    if width * height > largest:
        high = largest // 1_000_000
        raise InputError("error.picture_too_large", width=width, height=height, high=high)


def shrink_factor(data: bytes, width: int, height: int) -> int:
    """Return how many times to shrink a picture file. Raises InputError if it is too large."""
    is_jpeg, factor = data.startswith(b"\xff\xd8"), 1
    check_picture(width, height, LARGEST_PHOTO if is_jpeg else LARGEST_PICTURE)
    while is_jpeg and width * height > _DECODED_PHOTO * factor**2:
        factor *= 2  # A JPEG can be decoded at a half, a quarter or an eighth of its size.
    return factor
