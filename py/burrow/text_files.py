"""From a file's bytes to its text and rows, however it was saved."""

import json
import re
from typing import Any

from burrow.messages import InputError
from burrow.query import quoted

Line = tuple[int, str]  # Its number in the file, and its text.

DEEPEST = 32  # Lists and objects within each other. Far more would overflow Pyodide's stack.

_SAMPLE = 4096
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise InputError("error.file_size", high=largest // 2**20)


def decode(data: bytes, errors: str = "replace") -> str:
    """The text, with plain line ends."""
    content = data.decode(json.detect_encoding(data), errors)
    return content.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n").rstrip("\x1a")


def is_binary(data: bytes) -> bool:
    return bool(re.search("[\0-\x08\x0e-\x19]", decode(data[:_SAMPLE])))


def parse_json(content: str) -> Any:
    """Raises ValueError if it is broken, and InputError, which is one, if it is too deep."""
    bare = re.sub(r'"(?:[^"\\]++|\\.)*+"?', "", content).encode(errors="replace")
    brackets = bare.translate(bytes.maketrans(b"{}", b"[]"), _NOT_BRACKETS)
    for level in range(DEEPEST + 1):
        if b"[" * (DEEPEST + 1) in brackets or (level == DEEPEST and b"[]" in brackets):
            raise InputError("error.too_deep", high=DEEPEST)
        brackets = brackets.replace(b"[]", b"")  # The innermost level.
    return json.loads(content)


def filled_lines(content: str) -> list[Line]:
    """The lines that are not blank, without white space at their ends."""
    lines, number, seen = [], 1, 0
    for found in re.finditer(r"\S(.*\S)?", content):  # A list of the blank ones could be huge.
        number, seen = number + content.count("\n", seen, found.start()), found.start()
        lines.append((number, found[0]))
    return lines


def joined_rows(rows: list[Line], width: int, height: int, allowed: str) -> str:
    for line, row in rows[:height]:
        if stray := row.strip(allowed)[:1]:
            raise InputError("error.row_character", line=line, value=quoted(stray), allowed=allowed)
        if len(row) != width:
            raise InputError("error.row_length", line=line, count=len(row), expected=width)
    if len(rows) != height:
        raise InputError("error.row_count", count=len(rows), expected=height)
    return "".join(row for _, row in rows)
