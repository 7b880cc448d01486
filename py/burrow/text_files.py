"""From a file's bytes to its text and rows, however it was saved."""

import codecs
import re

from burrow.messages import InputError
from burrow.query import quoted

Line = tuple[int, str]  # Its number in the file, and its text.

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise InputError("error.file_size", high=largest // 2**20)


def decode(data: bytes) -> str:
    """The text, with plain line ends."""
    wide = _wide_encoding(data)
    try:
        content = data.decode(wide or "utf-8-sig")
    except UnicodeDecodeError:
        content = data.decode(wide or "cp1252", errors="replace")
    return re.sub(r"\r\r?\n|\r", "\n", content).rstrip("\x1a")


def is_binary(data: bytes) -> bool:
    return not _wide_encoding(data) and bool(re.search(rb"[\0-\x08\x0e-\x19]", data[:_SAMPLE]))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as plain characters with a zero byte beside each.
    for encoding, pattern in (
        ("utf-16-le", rb"([\t\n\r -~]\0){4}"),
        ("utf-16-be", rb"(\0[\t\n\r -~]){4}"),
    ):
        if re.match(pattern, data):
            return encoding
    return None


def filled_lines(content: str) -> list[Line]:
    """The lines that are not blank, without white space at their ends."""
    return [(n, line.strip()) for n, line in enumerate(content.splitlines(), 1) if line.strip()]


def joined_rows(rows: list[Line], width: int, height: int, allowed: str) -> str:
    for line, row in rows[:height]:
        if stray := row.strip(allowed)[:1]:
            raise InputError("error.row_character", line=line, value=quoted(stray), allowed=allowed)
        if len(row) != width:
            raise InputError("error.row_length", line=line, count=len(row), expected=width)
    if len(rows) != height:
        raise InputError("error.row_count", count=len(rows), expected=height)
    return "".join(row for _, row in rows)
