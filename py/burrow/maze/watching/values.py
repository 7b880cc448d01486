"""Describe an algorithm's variables for the debugger: as short text, and as cells to light up."""

import re
import reprlib
from array import array
from collections import deque
from collections.abc import Iterable, Sequence
from itertools import compress, islice
from math import inf
from typing import Any, NamedTuple

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.state import State
from burrow.maze.watching.scenes import SMALL

COLLECTIONS = (list, tuple, set, frozenset, deque, dict, range, bytearray, array)
SHOWN_TYPES = (int, float, str, type(None), *COLLECTIONS)
LONGEST_VALUE = 120  # The most characters in the text of one value.

_PLAIN = {bool, int, float, type(None)}
# The values that algorithms use for a cell that they have not reached.
_UNSET = {NOWHERE, inf, None}
_MOST_ITEMS = 8  # A longer collection is cut short with an ellipsis.
# A cell is a plain int, so only a variable's name can tell it from a count. These names are taken
# not to hold cells.
_NO_CELLS = re.compile(
    r"^[fghijknxy]$|cost|moves|count|index|side|turn|dist|total|score|priority|depth|length|size"
    r"|steps|^(left|oldest|cut|rows|columns|walls|limit|number|needs?|missing|risk)$"
)
_DEEPEST = 3  # Nested collections are followed to this depth.
_MOST_BITS = 10_000  # Python refuses to convert an int of much more than this to text.


class Value(NamedTuple):
    """A variable as it is shown: its name, its value as text, and the cells that it refers to."""

    name: str
    text: str
    cells: list[int]
    state: State | None = None  # The one state that it stands for, if any.
    is_stale: bool = False  # It is an entry of a heap, whose state will have been taken already.


def value_of(name: str, value: Any, size: int) -> Value:
    """Describe one variable. `size` is the number of cells in the grid."""
    if state := state_in(value) if isinstance(value, tuple) else None:
        return Value(name, brief(value)[:LONGEST_VALUE], _as_cells([state], size), state)
    if _is_table(value, size):
        return _table(name, value)
    is_many = isinstance(value, COLLECTIONS)
    items = list(islice(value, SMALL)) if is_many else [value]
    may_be_cells = isinstance(value, dict) or not _NO_CELLS.search(name)
    return Value(name, brief(value)[:LONGEST_VALUE], _as_cells(items, size) if may_be_cells else [])


def _as_cells(items: list[Any], size: int) -> list[int]:
    """Return the cells that the entries stand for, or nothing if any entry is not a cell."""
    if _types_in(items) != {int}:
        items = [cell_in(item, size) for item in items]
    are_cells = _types_in(items) == {int} and min(items) >= 0 and max(items) < size
    return items if are_cells else []


def _types_in(items: Iterable[object]) -> set[type]:
    """Return the entries' types. It avoids a Python loop, because it runs for every frame drawn."""
    return set(map(type, items))


def cell_in(item: object, size: int) -> int | None:
    """Return the cell that a value stands for, or None.

    A tuple such as `(cost, cell)`, or a route, stands for the cell at its end.
    """
    for _ in range(_DEEPEST):
        if isinstance(item, tuple | list) and item:
            item = item.cell if isinstance(item, State) else item[-1]
    return item if type(item) is int and 0 <= item < size else None


def state_in(item: object) -> State | None:
    """Return the state that a value stands for, in the same way as `cell_in`."""
    for _ in range(_DEEPEST):
        if isinstance(item, tuple | list) and item and not isinstance(item, State):
            item = item[-1]
    return item if isinstance(item, State) else None


def identity_of(state: object) -> object:
    """Return what tells a state or a cell from others. A state with no facts is just its cell."""
    if isinstance(state, State):
        return state if state.facts else state.cell
    return state if type(state) is int else None


def brief(value: Any, depth: int = _DEEPEST) -> str:
    """Return a short text for a value, with floats rounded and long collections cut short."""
    if isinstance(value, State):
        return value.in_words() if depth == _DEEPEST else f"({value.in_words()})"
    if isinstance(value, float):
        return f"{round(value, 1):g}"
    if not isinstance(value, COLLECTIONS) or isinstance(value, range):
        is_plain = isinstance(value, SHOWN_TYPES) and not _is_huge(value)
        return reprlib.repr(value) if is_plain else type(value).__name__
    if not depth:
        return "…"
    if isinstance(value, dict):
        pairs = (f"{brief(k, depth - 1)}: {brief(v, depth - 1)}" for k, v in value.items())
        return f"{{{_first_few(pairs)}}}"
    ends = (
        "{}" if isinstance(value, set | frozenset) else "()" if isinstance(value, tuple) else "[]"
    )
    return f"{ends[0]}{_first_few(brief(item, depth - 1) for item in value)}{ends[1]}"


def _is_huge(value: object) -> bool:
    """Tell whether a value is an int that is too large to print."""
    return isinstance(value, int) and value.bit_length() > _MOST_BITS


def _first_few(texts: Iterable[str]) -> str:
    first = list(islice(texts, _MOST_ITEMS + 1))
    return ", ".join(first if len(first) <= _MOST_ITEMS else [*first[:-1], "…"])


def _is_table(value: object, size: int) -> bool:
    """Tell whether a value is indexed by cell, like `came_from`.

    A list that holds every cell exactly once has the same length, but is taken for a route.
    """
    if not isinstance(value, list | bytearray | array) or len(value) != size:
        return False
    if size > SMALL or _types_in(value) != {int}:
        return True
    return len(set(value)) < size or (min(value), max(value)) != (0, size - 1)


def _table(name: str, table: Sequence[Any]) -> Value:
    """Describe a table that is indexed by cell, showing only the entries that have been set."""
    if len(table) > SMALL:
        return Value(name, brief(table), [])
    cells = list(compress(range(len(table)), _which_are_set(table)))
    words = _first_few(f"[{cell}]={brief(table[cell], 1)}" for cell in cells)
    return Value(name, words[:LONGEST_VALUE], cells)


def _which_are_set(table: Sequence[Any]) -> Iterable[object]:
    if isinstance(table, bytearray):
        return table
    if not _types_in(table) <= _PLAIN:  # Comparing a learner's own objects might raise an error.
        table = [entry if type(entry) in _PLAIN else True for entry in table]
    return table if _UNSET.isdisjoint(table) else [entry not in _UNSET for entry in table]
