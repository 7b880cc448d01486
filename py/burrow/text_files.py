"""Decode a text file and split it into numbered rows."""

import json
import re
from typing import Any

from burrow.messages import InputError
from burrow.query import quoted

Line = tuple[int, str]  # A line's number in the file, counted from 1, and its text.

# JSON may nest lists and objects this deep. Much deeper nesting would overflow Pyodide's stack.
MAX_NESTING = 32

_SAMPLE_BYTES = 4096  # This much of a file is enough to tell text from binary data.
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_size(size: int, largest: int) -> None:
    """Raise InputError if a file's size in bytes is over the limit."""
    if size > largest:
        raise InputError("error.file_size", high=largest // 2**20)


def decode(data: bytes, errors: str = "replace") -> str:
    """Decode UTF-8, 16 or 32, make every line end a newline, and drop any DOS end-of-file mark.

    Other bytes become U+FFFD, which does no harm in a comment or a player's name. Where any
    character may matter, pass "strict", and they raise InputError.
    """
    try:
        content = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError:
        raise InputError("error.not_utf8") from None
    return content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def is_binary(data: bytes) -> bool:
    """Tell whether the file begins with control characters that text would not have."""
    return bool(re.search("[\0-\x08\x0e-\x19]", decode(data[:_SAMPLE_BYTES])))


def is_xml(data: bytes) -> bool:
    """Tell whether the file begins as XML does."""
    return bool(re.match(r"\s*<[\w?!]", decode(data[:_SAMPLE_BYTES]))) and not is_binary(data)


def parse_json(content: str) -> Any:
    """Parse JSON, after checking that it is not nested too deeply.

    Raises InputError if it is too deep, and ValueError if it is broken. InputError is a ValueError.
    """
    # Measure the depth without recursion: keep only the brackets outside strings, and then remove
    # the innermost pairs again and again.
    without_strings = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", content).encode(errors="replace")
    brackets = without_strings.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for depth in range(MAX_NESTING + 1):
        if b"[" * (MAX_NESTING + 1) in brackets or (depth == MAX_NESTING and b"[]" in brackets):
            raise InputError("error.too_deep", high=MAX_NESTING)
        brackets = brackets.replace(b"[]", b"")
    return json.loads(content)


def non_blank_lines(content: str) -> list[Line]:
    """List the lines that are not blank, with their numbers and without surrounding white space."""
    lines, number, counted_to = [], 1, 0
    # Search instead of splitting, since a file could hold millions of blank lines.
    for found in re.finditer(r"\S(.*\S)?", content):
        number, counted_to = number + content.count("\n", counted_to, found.start()), found.start()
        lines.append((number, found[0]))
    return lines


def joined_rows(rows: list[Line], width: int, height: int, allowed: str) -> str:
    """Check that rows form a grid of this size with only allowed symbols, and join them."""
    for line, row in rows[:height]:
        if "\N{REPLACEMENT CHARACTER}" in row:
            raise InputError("error.not_utf8")
        if stray := row.strip(allowed)[:1]:
            raise InputError("error.row_character", line=line, value=quoted(stray), allowed=allowed)
        if len(row) != width:
            raise InputError("error.row_length", line=line, count=len(row), expected=width)
    if len(rows) != height:
        raise InputError("error.row_count", count=len(rows), expected=height)
    return "".join(row for _, row in rows)


def require(holds: bool, key: str) -> None:
    """Raise ValueError, naming the faulty key of a document, unless the condition holds."""
    if not holds:
        raise ValueError(key)
