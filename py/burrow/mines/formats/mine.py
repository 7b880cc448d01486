"""Read and write positions as text: `.mine` files, and rows as people type them.

A `.mine` file begins with the line `WIDTHxHEIGHTxMINES`. Each row has a digit for an open cell, `F`
for a flag and `H` for a covered cell. Typed rows may lack the header, and use other symbols.
"""

import re

from burrow.messages import InputError, listed
from burrow.mines.position import Position
from burrow.mines.settings import MAX_SIDE
from burrow.query import quoted, whole_number
from burrow.text_files import Line, joined_rows

HEADER = re.compile(r"(-?\d+) *[xX\N{MULTIPLICATION SIGN}] *(-?\d+)(?: *[xX/] *(-?\d+))?")

_COVERED = "H#-.?"  # The symbols that people use for a covered cell.
_FLAGS = "F!"
_SYMBOLS = f"012345678{_FLAGS}{_COVERED}"
_SAMPLE = 400  # So many lines, and so much of each, are enough to judge a text by.


class MineCountError(InputError):
    """The position does not say how many mines it has."""


def is_like_typed_rows(lines: list[Line]) -> bool:
    """Tell whether the first lines hold enough symbols of cells to be meant as a position."""
    cells = "".join(_without_separators(line[:_SAMPLE]) for _, line in lines[:_SAMPLE])
    has_digit = any(map(str.isdigit, cells))
    # Symbols that we do not know may be most of a position, but then it still has its numbers.
    is_even = len({len(_without_separators(line[:_SAMPLE])) for _, line in lines[:_SAMPLE]}) == 1
    known = sum(cell in _SYMBOLS for cell in cells)
    return 2 * known > len(cells) or (has_digit and is_even and len(lines) > 1)


def from_mine(lines: list[Line], mines: str | None = None) -> Position:
    """Read a position. If `mines` is given, it overrides the mine count in the header."""
    header = HEADER.fullmatch(lines[0][1])
    rows = [(line, _without_separators(row)) for line, row in lines[bool(header) :]]
    size = (header[1], header[2]) if header else (len(rows[0][1]), len(rows))
    width = whole_number("width", size[0], 1, MAX_SIDE)
    height = whole_number("height", size[1], 1, MAX_SIDE)
    cells = joined_rows(rows, width, height, _SYMBOLS)
    # If two of the symbols for a covered cell appear, one of them may really mean an open, empty
    # cell. So refuse that, except for H with ?, which are known to be used together.
    if len(used := [mark for mark in _COVERED if mark in cells]) > 1 and used != ["H", "?"]:
        raise InputError("error.two_covered", values=listed(map(quoted, used)))
    if (count := header[3] if header and mines is None else mines) is None:
        raise MineCountError("error.mine_count_missing")
    numbers = {cell: int(mark) for cell, mark in enumerate(cells) if mark.isdigit()}
    flags = frozenset(cell for cell, mark in enumerate(cells) if mark in _FLAGS)
    return Position(width, height, whole_number("mines", count, 0, width * height), numbers, flags)


def _without_separators(row: str) -> str:
    return re.sub(r"[\s,;|\"]", "", row.upper())


def to_mine(position: Position) -> str:
    width = position.width
    cells = "".join(
        str(position.numbers.get(cell, "F" if cell in position.flags else "H"))
        for cell in range(width * position.height)
    )
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    return "\n".join([f"{width}x{position.height}x{position.mines}", *rows, ""])
