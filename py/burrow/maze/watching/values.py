"""An algorithm's variables as a reader sees them: in a few words, and as cells on the board."""

import re
import reprlib
from collections import deque
from collections.abc import Collection, Iterable
from itertools import islice
from math import inf
from typing import Any, NamedTuple

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.watching.scenes import SMALL

COLLECTIONS = (list, tuple, set, frozenset, deque, dict, range, bytearray)
SHOWN_TYPES = (int, float, str, type(None), *COLLECTIONS)

_UNSET = (NOWHERE, inf, None)
_MOST_ITEMS = 8
_LONGEST = 120  # Characters.
# A cell is just an int, so only its name can tell it from a count.
_NO_CELLS = re.compile(
    r"^[fghijknxy]$|cost|moves|count|index|side|turn|dist|total|score|priority|depth|length|size"
    r"|steps|^(left|oldest|cut|rows|columns|walls|state)$"
)


class Value(NamedTuple):
    name: str
    text: str
    cells: list[int]


def value_of(name: str, value: Any, size: int) -> Value:
    """The size is that of the grid."""
    if _is_table(value, size):
        return _table(name, value)
    is_many = isinstance(value, COLLECTIONS)
    items = list(islice(value, SMALL)) if is_many else [value]
    cells = [cell for item in items if (cell := cell_in(item, size)) is not None]
    if isinstance(value, dict):
        is_cells = len(cells) == len(items)
    else:
        is_cells = len(cells) == len(items) and not _NO_CELLS.search(name)
    return Value(name, brief(value)[:_LONGEST], cells if is_cells else [])


def cell_in(item: object, size: int) -> int | None:
    """An entry such as `(cost, cell)`, or a route, stands for the cell at its end."""
    for _ in range(3):
        if isinstance(item, tuple | list) and item:
            item = item[-1]
    return item if type(item) is int and 0 <= item < size else None


def brief(value: Any, depth: int = 3) -> str:
    if isinstance(value, float):
        return f"{round(value, 1):g}"
    if not isinstance(value, COLLECTIONS) or isinstance(value, range):
        is_plain = isinstance(value, SHOWN_TYPES) and not _is_huge(value)
        return reprlib.repr(value) if is_plain else type(value).__name__
    if not depth:
        return "…"
    if isinstance(value, dict):
        pairs = (f"{brief(k, depth - 1)}: {brief(v, depth - 1)}" for k, v in value.items())
        return f"{{{_some(pairs)}}}"
    ends = (
        "{}" if isinstance(value, set | frozenset) else "()" if isinstance(value, tuple) else "[]"
    )
    return f"{ends[0]}{_some(brief(item, depth - 1) for item in value)}{ends[1]}"


def _is_huge(value: object) -> bool:
    """Python refuses to write out such a number."""
    return isinstance(value, int) and value.bit_length() > 10_000


def _some(texts: Iterable[str]) -> str:
    first = list(islice(texts, _MOST_ITEMS + 1))
    return ", ".join(first if len(first) <= _MOST_ITEMS else [*first[:-1], "…"])


def _is_table(value: object, size: int) -> bool:
    """With an entry for each cell, as opposed to a list that happens to hold them all."""
    if not isinstance(value, list | bytearray) or len(value) != size:
        return False
    return size > SMALL or not all(type(n) is int for n in value) or set(value) != set(range(size))


def _table(name: str, table: Collection[Any]) -> Value:
    """Only its entries that have been set."""
    if len(table) > SMALL:
        return Value(name, brief(table), [])
    is_marked = isinstance(table, bytearray) or not any(_is_among(n, _UNSET) for n in table)
    blanks = (0, None) if is_marked else _UNSET
    entries = {cell: entry for cell, entry in enumerate(table) if not _is_among(entry, blanks)}
    words = _some(f"[{cell}]={brief(entry, 1)}" for cell, entry in entries.items())
    return Value(name, words[:_LONGEST], list(entries))


def _is_among(entry: object, blanks: tuple[object, ...]) -> bool:
    return (entry is None or isinstance(entry, int | float)) and entry in blanks
