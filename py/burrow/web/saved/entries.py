"""Converts between an entry's data and its stored text, which is JSON with a format version."""

import contextlib
import json
from typing import Any, TypeVar

from burrow.text_files import parse_json
from burrow.web.saved.kinds import Kind
from burrow.web.saved.records import DAMAGE

T = TypeVar("T")

FORMAT = 2


def wrap(data: object) -> str:
    return json.dumps({"format": FORMAT, "data": data}, separators=(",", ":"))


def unwrap(entry: str, version: int = FORMAT) -> Any:
    """Return an entry's data, or None if the text is broken or of another format."""
    with contextlib.suppress(*DAMAGE):
        envelope = parse_json(entry)
        if envelope["format"] == version:
            return envelope["data"]
    return None


def salvage(kind: Kind[T], name: str, data: Any) -> tuple[T | None, bool]:
    """Parse as much of the data as possible. Return the value, and whether nothing was lost."""
    if (whole := _parsed(kind, name, data)) is not None:
        return whole, True
    good: object = None
    if kind.has_rows and isinstance(data, list):
        good = [row for row in data if _parsed(kind, name, [row])]
    elif kind.has_rows and isinstance(data, dict):
        good = {key: row for key, row in data.items() if _parsed(kind, name, {key: row})}
    return _parsed(kind, name, good) if good else None, False


def _parsed(kind: Kind[T], name: str, data: object) -> T | None:
    with contextlib.suppress(*DAMAGE):
        return kind.parse(data, name)
    return None
