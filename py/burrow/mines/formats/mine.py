"""Positions (`.mine`): a line `WxHxM`, then rows of 0 to 8, H, F and ?."""

import re

from burrow.mines.position import Position
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number
from burrow.text_files import Line, joined_rows

HEADER = re.compile(r"(-?\d+) *[xX] *(-?\d+) *[xX] *(-?\d+)")


def from_mine(lines: list[Line]) -> Position:
    header = HEADER.fullmatch(lines[0][1])
    assert header
    width = whole_number("width", header[1], 1, MAX_SIDE)
    height = whole_number("height", header[2], 1, MAX_SIDE)
    mines = whole_number("mines", header[3], 0, width * height)
    rows = [(line, "".join(row.upper().split())) for line, row in lines[1:]]
    cells = joined_rows(rows, width, height, "012345678HF?")
    numbers = {cell: int(mark) for cell, mark in enumerate(cells) if mark.isdigit()}
    flags = frozenset(cell for cell, mark in enumerate(cells) if mark == "F")
    return Position(width, height, mines, numbers, flags)


def to_mine(position: Position) -> str:
    width = position.width
    cells = "".join(
        str(position.numbers.get(cell, "F" if cell in position.flags else "H"))
        for cell in range(width * position.height)
    )
    rows = [cells[first : first + width] for first in range(0, len(cells), width)]
    return "\n".join([f"{width}x{position.height}x{position.mines}", *rows, ""])
