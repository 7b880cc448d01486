"""Looking inside a learner's code, by running it once more in the sandbox, to the step on show."""

import json

from burrow.maze.exercises.algorithm import load
from burrow.maze.maze import Maze
from burrow.maze.watching.frontier import KINDS, MOST_ENTRIES, Frontier
from burrow.maze.watching.probe import Probe, StackSnapshot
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
    """The program's state at a step, as JSON. It is `null` if this run does not get that far."""
    key = code, seed, bytes(maze.passages), maze.terrain
    if key not in _latest:
        _latest.clear()
        _latest[key] = Probe(lambda: load(code, seed).call(maze.copy(), seed), maze.grid.size)
    try:
        with own_streams():
            snapshot = finish(_latest[key].look(position))
    except (Exception, SystemExit):  # The recording has already reported this error.
        _latest.clear()
        snapshot = None
    return json.dumps(snapshot and _fields(snapshot))


def _fields(snapshot: StackSnapshot) -> list[object]:
    def packed(values: list[Value]) -> list[object]:
        return [(name, words, replies.pack_numbers(cells)) for name, words, cells in values]

    calls, source, line, variables, frontier = snapshot
    return [
        calls[-_MOST_CALLS:],
        source,
        line,
        packed(variables[:_MOST_VARIABLES]),
        frontier and [frontier.kind, frontier.name, frontier.size, packed(frontier.entries)],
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
        [_read_value(value, maze) for value in replies.read_list(variables, _MOST_VARIABLES)],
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
        [_read_value(entry, maze) for entry in replies.read_list(entries, MOST_ENTRIES)],
    )


def _read_value(fields: object, maze: Maze) -> Value:
    name, words, packed = replies.read_fields(fields, 3)
    cells = replies.read_numbers(packed, SMALL).tolist()
    replies.read_number(max(cells, default=0), maze.grid.size)
    return Value(
        replies.read_text(name, LONGEST_VALUE), replies.read_text(words, LONGEST_VALUE), cells
    )
