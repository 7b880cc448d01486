"""Positions: `.mine` files, which begin with a line `WxHxM`, and rows as people type them."""

import re

from burrow.messages import InputError, listed
from burrow.mines.position import Position
from burrow.mines.settings import MAX_SIDE
from burrow.query import quoted, whole_number
from burrow.text_files import Line, joined_rows

HEADER = re.compile(r"(-?\d+) *[xX\N{MULTIPLICATION SIGN}] *(-?\d+)(?: *[xX/] *(-?\d+))?")

_COVERED = "H#-.?"
_SYMBOLS = f"012345678F{_COVERED}"


class MineCountError(InputError):
    """The position does not say how many mines it has."""


def is_typed_row(line: str) -> bool:
    return set(_squeezed(line)) <= set(_SYMBOLS)


def from_mine(lines: list[Line], mines: str | None = None) -> Position:
    """A mine count that is given takes the place of the header's."""
    header = HEADER.fullmatch(lines[0][1])
    rows = [(line, _squeezed(row)) for line, row in lines[bool(header) :]]
    size = (header[1], header[2]) if header else (len(rows[0][1]), len(rows))
    width = whole_number("width", size[0], 1, MAX_SIDE)
    height = whole_number("height", size[1], 1, MAX_SIDE)
    cells = joined_rows(rows, width, height, _SYMBOLS)
    # Where two are used, one may well mean an empty cell. Only H and ? are known to go together.
    if len(used := [mark for mark in _COVERED if mark in cells]) > 1 and used != ["H", "?"]:
        raise InputError("error.two_covered", values=listed(map(quoted, used)))
    if (count := header[3] if header and mines is None else mines) is None:
        raise MineCountError("error.mine_count_missing")
    numbers = {cell: int(mark) for cell, mark in enumerate(cells) if mark.isdigit()}
    flags = frozenset(cell for cell, mark in enumerate(cells) if mark == "F")
    return Position(width, height, whole_number("mines", count, 0, width * height), numbers, flags)


def _squeezed(row: str) -> str:
    return re.sub(r"[\s,;|]", "", row.upper())


def to_mine(position: Position) -> str:
    width = position.width
    cells = "".join(
        str(position.numbers.get(cell, "F" if cell in position.flags else "H"))
        for cell in range(width * position.height)
    )
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    return "\n".join([f"{width}x{position.height}x{position.mines}", *rows, ""])
