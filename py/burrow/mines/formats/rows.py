"""The check that all formats made of rows of characters share."""

from burrow.messages import InputError
from burrow.query import quoted

Line = tuple[int, str]  # Its number in the file, and its text without white space at the ends.


def joined_rows(rows: list[Line], width: int, height: int, allowed: str) -> str:
    for line, row in rows[:height]:
        if stray := next((character for character in row if character not in allowed), None):
            raise InputError("error.row_character", line=line, value=quoted(stray), allowed=allowed)
        if len(row) != width:
            raise InputError("error.row_length", line=line, count=len(row), expected=width)
    if len(rows) != height:
        raise InputError("error.row_count", count=len(rows), expected=height)
    return "".join(row for _, row in rows)
