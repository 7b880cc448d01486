"""Read and write MBF, the Minesweeper Board Format.

A file has a byte for the width, a byte for the height, two bytes for the mine count, and then a
byte each for the x and y of every mine.
"""

from burrow.messages import InputError
from burrow.mines.field import Field

_HEADER_BYTES = 4


def from_mbf(data: bytes) -> Field:
    if len(data) < _HEADER_BYTES:
        raise InputError("error.mbf_header")
    width, height, count = data[0], data[1], int.from_bytes(data[2:_HEADER_BYTES], "big")
    if not width or not height:
        raise InputError("error.mbf_size", width=width, height=height)
    if len(data) != _HEADER_BYTES + 2 * count:
        raise InputError(
            "error.mbf_length", mines=count, expected=_HEADER_BYTES + 2 * count, count=len(data)
        )
    mines: set[int] = set()
    for x, y in zip(data[_HEADER_BYTES::2], data[_HEADER_BYTES + 1 :: 2], strict=True):
        if x >= width or y >= height:
            raise InputError("error.mbf_outside", x=x, y=y, width=width, height=height)
        if y * width + x in mines:
            raise InputError("error.mbf_twice", x=x, y=y)
        mines.add(y * width + x)
    return Field(width, height, mines)


def to_mbf(field: Field) -> bytes:
    places = (bytes(divmod(mine, field.width)[::-1]) for mine in sorted(field.mines))
    return (
        bytes([field.width, field.height]) + len(field.mines).to_bytes(2, "big") + b"".join(places)
    )
