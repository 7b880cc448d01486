"""Looking inside a learner's code, by running it once more in the sandbox, to the step on show."""

import json
from itertools import chain

from burrow.maze.maze import Maze
from burrow.maze.mechanics.keys import KEY_SHAPES
from burrow.maze.state import FACT_NAMES, State
from burrow.maze.trials.algorithm import load
from burrow.maze.watching.frontier import KINDS, MOST_ENTRIES, Frontier
from burrow.maze.watching.probe import Probe, StackSnapshot, snapshot_of_error
from burrow.maze.watching.scenes import SMALL
from burrow.maze.watching.values import LONGEST_VALUE, Value
from burrow.sandbox import replies
from burrow.sandbox.program import LINE_LIMIT, own_streams
from burrow.work import finish

_MOST_VARIABLES = 60
_MOST_CALLS = 1000
_LONGEST_BUILT_IN = 20_000  # Characters of source. The code may have called a built-in algorithm.

# The last program's probe is kept, so that showing the next step need not begin from the first.
_latest: dict[object, Probe] = {}


def snapshot_at(code: str, maze: Maze, seed: int, position: int) -> str:
    """The program's state at a step, as JSON. It is `null` if this run has no step at all.

    One step past the last that was recorded, it is the state at the error or at the faulty step.
    """
    key = code, seed, maze
    if key not in _latest:
        _latest.clear()
        _latest[key] = Probe(lambda: load(code, seed).call(maze.copy(), seed), maze.grid.size)
    try:
        with own_streams():
            probe = _latest[key]
            snapshot = finish(probe.look(position))
            if snapshot is None and position > 1:  # The fault lies in what the program returned.
                snapshot = finish(probe.look(position - 1))
    except (Exception, SystemExit) as error:  # The recording has already reported it.
        _latest.clear()
        snapshot = snapshot_of_error(error, maze.grid.size)
    return json.dumps(snapshot and _fields(snapshot))


def pack_values(values: list[Value]) -> list[object]:
    return [
        (name, words, replies.pack_numbers(cells), _pack_state(state), is_stale)
        for name, words, cells, state, is_stale in values[:_MOST_VARIABLES]
    ]


def read_values(values: object, size: int) -> list[Value]:
    """Raises InputError unless each can be shown on a board of this many cells."""
    return [_read_value(value, size) for value in replies.read_list(values, _MOST_VARIABLES)]


def _pack_state(state: State | None) -> str:
    """Pack the cell, and then a pair of numbers for each fact. A made-up state gives nothing."""
    try:
        facts = [
            (FACT_NAMES.index(name), KEY_SHAPES.index(value) if name == "keys" else value)
            for name, value in (state.facts if state else ())
        ]
        return replies.pack_numbers(chain([state.cell], *facts)) if state else ""
    except (ValueError, TypeError, OverflowError):
        return ""


def _fields(snapshot: StackSnapshot) -> list[object]:
    calls, source, line, variables, frontier = snapshot
    return [
        calls[-_MOST_CALLS:],
        source,
        line,
        pack_values(variables),
        frontier and [frontier.kind, frontier.name, frontier.size, pack_values(frontier.entries)],
    ]


def longest_snapshot(code: str) -> int:
    """The longest reply to accept: room for the source, the variables and the texts."""
    return 12 * len(code) + _MOST_VARIABLES * SMALL * replies.NUMBER_ROOM + 4 * replies.TEXT_ROOM


def read_snapshot(reply: str, code: str, maze: Maze) -> StackSnapshot | None:
    """Raises InputError unless the inspector can show all of it."""
    if (fields := replies.parse(reply)) is None:
        return None
    calls, source, line, variables, frontier = replies.read_fields(fields, 5)
    return StackSnapshot(
        [replies.read_text(name, LONGEST_VALUE) for name in replies.read_list(calls, _MOST_CALLS)],
        replies.read_text(source, max(len(code) + 1, _LONGEST_BUILT_IN)),
        replies.read_number(line, LINE_LIMIT),
        read_values(variables, maze.grid.size),
        None if frontier is None else _read_frontier(frontier, maze),
    )


def _read_frontier(fields: object, maze: Maze) -> Frontier:
    kind, name, size, entries = replies.read_fields(fields, 4)
    if replies.read_text(kind) not in KINDS:
        raise replies.bad_reply()
    return Frontier(
        kind,
        replies.read_text(name, LONGEST_VALUE),
        replies.read_number(size, 2**31),
        read_values(replies.read_list(entries, MOST_ENTRIES), maze.grid.size),
    )


def _read_value(fields: object, size: int) -> Value:
    name, words, packed, state, is_stale = replies.read_fields(fields, 5)
    cells = replies.read_numbers(packed, SMALL).tolist()
    replies.read_number(max(cells, default=0), size)
    name, words = (replies.read_text(each, LONGEST_VALUE) for each in (name, words))
    return Value(name, words, cells, _read_state(state, size), replies.read(bool, is_stale))


def _read_state(packed: object, size: int) -> State | None:
    numbers = replies.read_numbers(packed, SMALL).tolist()
    if len(numbers) % 2 == 0 or max(numbers[::2]) >= size:
        return None
    facts = []
    for index, value in zip(numbers[1::2], numbers[2::2], strict=True):
        name = FACT_NAMES[replies.read_number(index, len(FACT_NAMES))]
        is_key = name == "keys"
        facts.append(
            (name, KEY_SHAPES[replies.read_number(value, len(KEY_SHAPES))] if is_key else value)
        )
    return State(numbers[0], frozenset(facts))
