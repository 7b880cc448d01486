"""Finding an algorithm's stack, queue or heap, by how its code takes from it."""

import re
from collections import deque
from collections.abc import Mapping
from functools import lru_cache
from heapq import nsmallest
from itertools import islice
from typing import Any, NamedTuple

from burrow.maze.watching.values import Value, brief, cell_in

MOST_ENTRIES = 40

_TAKING = (
    ("heap", r"heappop\((\w+)"),
    ("queue", r"(\w+)\.pop(?:left\(|\(0\))"),
    ("queue", r"for \w+ in (\w*wave):"),
    ("stack", r"(\w+)\.pop\((?:-1)?\)"),
    ("bag", r"dice\.take\((\w+)"),
)
KINDS = {kind for kind, _ in _TAKING}


class Frontier(NamedTuple):
    kind: str
    name: str
    size: int
    entries: list[Value]  # The first few, in the order in which they will be taken.


def frontier_of(source: str, variables: Mapping[str, Any], size: int) -> Frontier | None:
    for kind, name in _candidates(source):
        if isinstance(items := variables.get(name), list | deque):
            entries = [_entry(item, kind, size) for item in _first(items, kind)]
            return Frontier(kind, name, len(items), entries)
    return None


@lru_cache(8)
def _candidates(source: str) -> list[tuple[str, str]]:
    code = re.sub("#.*", "", source)
    return [(kind, name) for kind, taking in _TAKING for name in re.findall(taking, code)]


def _first(items: Any, kind: str) -> list[Any]:
    if kind == "heap":
        try:
            return nsmallest(MOST_ENTRIES, items)
        except TypeError:  # A learner's entries, two of which the heap has not yet compared.
            pass
    return list(islice(reversed(items) if kind == "stack" else items, MOST_ENTRIES))


def _entry(item: Any, kind: str, size: int) -> Value:
    """Named by its cell. Its text is its priority, if it has one."""
    if (cell := cell_in(item, size)) is None:
        return Value(brief(item), "", [])
    has_priority = kind == "heap" and isinstance(item, tuple | list) and len(item) > 1
    return Value(str(cell), brief(item[0]) if has_priority else "", [cell])
