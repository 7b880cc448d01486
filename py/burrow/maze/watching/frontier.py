"""Find an algorithm's frontier: the stack, queue or heap of cells that wait for their turn.

The name of a variable plays no part. The candidates are the variables whose value is a list or a
deque. A value alone seldom tells the order in which it is emptied, since the same list of cells
could be a stack, a queue or a finished route. So the syntax tree of the code is searched for the
operation that takes entries out of each candidate, such as `pop()`, `popleft()` or `heappop`.

If the code takes entries out in a way that this search misses, as in a helper function, the values
alone decide: a deque of cells is a queue, and a list of priorities in heap order is a heap.
"""

import ast
from collections import deque
from collections.abc import Container, Iterator, Mapping
from functools import lru_cache
from heapq import heappop, nsmallest
from itertools import islice
from typing import Any, NamedTuple

from burrow.dice import Dice
from burrow.maze.watching.values import LONGEST_VALUE, Value, brief, cell_in, identity_of, state_in

MOST_ENTRIES = 40  # The inspector has no room for more.
# A bag is emptied in random order. If an algorithm has several kinds, the earliest here is shown.
KINDS = ("heap", "queue", "stack", "bag")


class Frontier(NamedTuple):
    kind: str  # One of KINDS.
    name: str  # The name of the variable that holds it.
    size: int
    entries: list[Value]  # The first few entries, in the order in which they will be taken.


class _Call(NamedTuple):
    """A call in the code, of the form `owner.function(argument)` or `function(argument)`."""

    owner: str  # Empty for a plain function.
    function: str
    argument: str  # The source of the first argument, or empty if there is none.


def frontier_of(
    source: str,
    variables: Mapping[str, Any],
    module_globals: Mapping[str, Any],
    size: int,
    visited: Container[object] = (),
) -> Frontier | None:
    """Return the frontier among an algorithm's local variables. `size` is that of the grid."""
    candidates = {name: v for name, v in variables.items() if isinstance(v, list | deque)}
    removals = list(_removals(source, {**module_globals, **variables}))
    found = [(kind, name) for kind, name in removals if name in candidates]
    if not found:
        uses_heap = any(kind == "heap" for kind, _ in removals)
        found = list(_kinds_by_value(candidates, size, uses_heap))
    if not found:
        return None
    kind, name = min(found, key=lambda pair: KINDS.index(pair[0]))
    entries = [_entry(entry, kind, size) for entry in _next_entries(candidates[name], kind)]
    if kind == "heap":
        entries = _with_stale_marked(entries, visited)
    return Frontier(kind, name, len(candidates[name]), entries)


def _with_stale_marked(entries: list[Value], visited: Container[object]) -> list[Value]:
    """An entry is stale if its state was visited before, or has an earlier entry too."""
    keys = [identity_of(entry.state or next(iter(entry.cells), None)) for entry in entries]
    if all(key in visited for key in keys):  # This code calls a state visited once it is noted.
        visited = ()
    return [
        entry._replace(is_stale=key is not None and (key in visited or key in keys[:index]))
        for index, (entry, key) in enumerate(zip(entries, keys, strict=True))
    ]


def _removals(source: str, values: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    """Yield the kind and the name of each collection that the code takes entries from."""
    calls, looped_over = _parse(source)
    for owner, function, argument in calls:
        if function == "heappop" or (not owner and values.get(function) is heappop):
            yield "heap", argument
        elif function == "popleft" or (function, argument) == ("pop", "0"):
            yield "queue", owner
        elif function == "pop" and argument in ("", "-1"):
            yield "stack", owner
        elif function == "take" and isinstance(values.get(owner), Dice):
            yield "bag", argument
    for name in looped_over:
        yield "queue", name


@lru_cache(8)  # The inspector asks about the same few files at every step.
def _parse(source: str) -> tuple[list[_Call], list[str]]:
    """Return the code's calls in reading order, and the lists that a loop uses as queues."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, RecursionError):  # The rest of the inspector works without a frontier.
        return [], []
    calls = [node for node in nodes if isinstance(node, ast.Call)]
    calls.sort(key=lambda call: (call.lineno, call.col_offset))
    return list(map(_describe, calls)), [name for node in nodes if (name := _queue_in_loop(node))]


def _describe(call: ast.Call) -> _Call:
    first = call.args[0] if call.args else None
    argument = "" if first is None else ast.unparse(first)
    if isinstance(call.func, ast.Attribute):
        return _Call(_name_of(call.func.value), call.func.attr, argument)
    return _Call("", _name_of(call.func), argument)


def _queue_in_loop(node: ast.AST) -> str:
    """Return the name of the list that this loop uses as a queue, or an empty string.

    A search by waves says `while cells: for cell in cells: ...`. Another kind of search appends to
    the list that its `for` loop is reading.
    """
    if isinstance(node, ast.While) and (name := _name_of(node.test)):
        loops = [inner for inner in node.body if isinstance(inner, ast.For)]
        return name if any(_name_of(loop.iter) == name for loop in loops) else ""
    if isinstance(node, ast.For) and (name := _name_of(node.iter)):
        calls = [_describe(inner) for inner in ast.walk(node) if isinstance(inner, ast.Call)]
        return name if any((c.owner, c.function) == (name, "append") for c in calls) else ""
    return ""


def _name_of(node: ast.expr) -> str:
    return node.id if isinstance(node, ast.Name) else ""


def _kinds_by_value(
    candidates: Mapping[str, Any], size: int, uses_heap: bool
) -> Iterator[tuple[str, str]]:
    """Yield the kind and the name of each candidate whose type and content give its kind away."""
    for name, collection in candidates.items():
        entries = list(islice(collection, MOST_ENTRIES))
        if any(cell_in(entry, size) is None for entry in entries):
            continue
        if isinstance(collection, deque):
            yield "queue", name
        elif uses_heap and _is_heap_of_priorities(entries):
            yield "heap", name


def _is_heap_of_priorities(entries: list[Any]) -> bool:
    """Tell whether each entry is a tuple whose first number is no lower than its parent's."""
    if not entries or not all(isinstance(e, tuple) and type(e[0]) in (int, float) for e in entries):
        return False
    return all(entries[(n - 1) // 2][0] <= entries[n][0] for n in range(1, len(entries)))


def _next_entries(collection: Any, kind: str) -> list[Any]:
    if kind == "heap":
        try:
            return nsmallest(MOST_ENTRIES, collection)
        except TypeError:  # A learner's heap may hold entries that cannot be compared.
            pass
    return list(islice(reversed(collection) if kind == "stack" else collection, MOST_ENTRIES))


def _entry(entry: Any, kind: str, size: int) -> Value:
    """Describe an entry: its name is its cell, and its text is its priority if it has one."""
    if (cell := cell_in(entry, size)) is None:
        return Value(brief(entry), "", [])
    state = state_in(entry)
    has_priority = kind == "heap" and isinstance(entry, tuple | list) and len(entry) > 1
    priority = brief(entry[0]) if has_priority and entry is not state else ""
    return Value(state.in_words()[:LONGEST_VALUE] if state else str(cell), priority, [cell], state)
