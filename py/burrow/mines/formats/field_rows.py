"""Read a field that is typed as rows, or saved from a spreadsheet.

A mine is `*` among `.`, `0` or empty cells, or `1` among `0` or empty cells. A position is never
mistaken for one, since it has no `*`, and needs a symbol for its covered cells.
"""

import re

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.formats.mine import HEADER
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number
from burrow.text_files import Line, joined_rows

# Programming exercises give the size as two plain numbers, and perhaps the mine count as a third.
_PLAIN_HEADER = re.compile(r"(\d{1,5})[\s,;]+(\d{1,5})(?:[\s,;]+(\d{1,5}))?[\s,;]*")
_SEPARATOR = r"\s*[,;|]\s*|\s+"
_WRAPPING = r"""[\[\]{}()"']"""
_DECIMAL = r"[01]\.(0*|0+e\+00)"  # NumPy and pandas write 1 as 1., 1.0 or 1.0e+00.
_EMPTY = " "  # Stands for an empty cell of a spreadsheet.
# This is many times the largest field. A longer text is not taken apart, to save time.
_MOST_CHARACTERS = 50 * MAX_SIDE**2


def from_field_rows(lines: list[Line]) -> Field | None:
    """Read the rows, which may follow a header. The result is None if they are no field."""
    if sum(len(line) for _, line in lines) > _MOST_CHARACTERS:
        return None
    header = _header_of(lines)
    rows = [(number, _cells_in(line)) for number, line in lines[bool(header) :]]
    rows = [(number, cells) for number, cells in rows if cells]
    symbols = _mine_and_safe(["".join(cells) for _, cells in rows])
    # Pairs of digits with spaces between them are MBF in hex, which may have only 0s and 1s too.
    is_hex = all(len(cells) > 1 and {len(cell) for cell in cells} == {2} for _, cells in rows)
    if not symbols or is_hex:
        return None
    mine, safe = symbols
    joined = [(number, "".join(cells)) for number, cells in rows]
    if safe != _EMPTY:
        joined = _without_margins(joined)
    width = whole_number("width", len(joined[0][1]), 1, MAX_SIDE)
    height = whole_number("height", len(joined), 1, MAX_SIDE)
    cells = joined_rows(joined, width, height, mine + safe)
    field = Field(width, height, (cell for cell, mark in enumerate(cells) if mark == mine))
    if header:
        _check_header(header, lines[0][0], field)
    return field


def _header_of(lines: list[Line]) -> re.Match[str] | None:
    first = lines[0][1]
    is_row = set(_cells_in(first)) <= {"0", "1", _EMPTY}
    return HEADER.fullmatch(first) or (None if is_row else _PLAIN_HEADER.fullmatch(first))


def _cells_in(line: str) -> list[str]:
    """Split a row at its separators. A row without any stays in one piece."""
    bare = re.sub(_WRAPPING, "", line).strip()
    cells = re.split(_SEPARATOR, bare) if bare else []
    if len(cells) > 1 and all(re.fullmatch(_DECIMAL, cell) for cell in cells):
        return [cell[0] for cell in cells]
    return [cell or _EMPTY for cell in cells]


def _mine_and_safe(rows: list[str]) -> tuple[str, str] | None:
    """Return the symbols of a mine and of a safe cell, or None if the rows are no field."""
    used = set("".join(rows))
    # A few other symbols are left for the caller to name, unless they are a position's numbers.
    others = [mark for mark in "".join(rows[:1]) if mark not in "*.0" + _EMPTY]
    if "*" in used and 2 * len(others) < len(rows[0]) and not any(map(str.isdigit, others)):
        return "*", next((safe for safe in ".0" if safe in used), _EMPTY if _EMPTY in used else ".")
    if "1" in used and used <= set("01" + _EMPTY) and len(rows) > 1:
        return "1", _EMPTY if _EMPTY in used and "0" not in used else "0"
    return None


def _without_margins(rows: list[Line]) -> list[Line]:
    """Drop the empty rows and columns that a spreadsheet saves around the cells."""
    filled = [(number, row.rstrip(_EMPTY)) for number, row in rows if row.strip(_EMPTY)]
    indent = min(len(row) - len(row.lstrip(_EMPTY)) for _, row in filled)
    return [(number, row[indent:]) for number, row in filled]


def _check_header(header: re.Match[str], line: int, field: Field) -> None:
    """Raise InputError unless the header gives the size, in either order, and the mine count."""
    *size, mines = header.groups()
    is_right_size = sorted(map(int, size)) == sorted((field.width, field.height))
    if not is_right_size or (mines and int(mines) != len(field.mines)):
        found = f"{field.width}x{field.height}x{len(field.mines)}"
        raise InputError("error.field_header", line=line, value=header[0], expected=found)
