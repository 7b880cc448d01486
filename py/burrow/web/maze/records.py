"""Best times, one for each kind of maze and for each daily maze."""

from datetime import date
from typing import Any

from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import text
from burrow.web.address import decode_query, encode_query
from burrow.web.clock import result_text
from burrow.web.storage import Store

_KEY = "maze:best-times"


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, puzzle: Puzzle, milliseconds: int) -> bool:
        """Keep a time if it is the best of its kind, and tell whether it is."""
        times, kind = self._times(), _kind(puzzle)
        is_best = milliseconds < times.get(kind, milliseconds + 1)
        best = min(times.pop(kind, milliseconds), milliseconds)
        self._store.write(_KEY, times | {kind: best})
        return is_best

    def rows(self) -> list[tuple[str, str]]:
        """A name and a time for each, the latest played first."""
        return [(_name(kind), result_text(ms)) for kind, ms in reversed(self._times().items())]

    def _times(self) -> dict[str, int]:
        return self._store.read(_KEY, parse_times) or {}


def parse_times(data: Any) -> dict[str, int]:
    return {kind: int(ms) for kind, ms in data.items() if _name(kind)}


def _kind(puzzle: Puzzle) -> str:
    if day := puzzle.day:
        return encode_query({"daily": day.isoformat()})
    return encode_query({key: value for key, value in puzzle.to_query().items() if key != "seed"})


def _name(kind: str) -> str:
    query = decode_query(kind)
    if "daily" in query:
        return text("maze.daily", day=date.fromisoformat(query["daily"]))
    puzzle = Puzzle.from_query(query)
    maze = puzzle.maze
    parts = [
        text("maze.size", width=maze.width, height=maze.height),
        text(f"generator.{maze.algorithm}"),
        *(text(f"{name}.{query[name]}") for name in ("grid", "shape", "ends") if name in query),
        *(
            f"{text(f'name.{name}')} {query[name]}"
            for name in ("braid", "density")
            if name in query
        ),
        *(text(f"switch.{name}") for name in ("strikes", "fog") if name in query),
    ]
    return " · ".join(filter(None, [*parts, maze.word]))
