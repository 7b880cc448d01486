"""Best times, one for each kind of maze."""

from datetime import date

from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import text
from burrow.query import encode_query
from burrow.web.address import decode_query
from burrow.web.control.clock import result_text
from burrow.web.saved.kinds import BEST_TIMES
from burrow.web.saved.store import Store


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store

    def add(self, puzzle: Puzzle, milliseconds: int) -> None:
        """Keep a time if it is the best of its kind."""
        times, kind = self._times(), _kind(puzzle)
        best = min(times.pop(kind, milliseconds), milliseconds)
        self._store.write(BEST_TIMES, times | {kind: best})

    def best(self, puzzle: Puzzle) -> int | None:
        return self._times().get(_kind(puzzle))

    def rows(self) -> list[tuple[str, str]]:
        """A name and a time for each, the latest played first."""
        return [(_name(kind), result_text(ms)) for kind, ms in reversed(self._times().items())]

    def _times(self) -> dict[str, int]:
        return dict(self._store.read(BEST_TIMES) or {})


def _kind(puzzle: Puzzle) -> str:
    if day := puzzle.ungraded_day:
        return encode_query({"daily": day.isoformat()})
    return encode_query({key: value for key, value in puzzle.to_query().items() if key != "seed"})


def _name(kind: str) -> str:
    query = decode_query(kind)
    if "daily" in query:
        return text("maze.daily", day=date.fromisoformat(query["daily"]))
    puzzle = Puzzle.from_query(query)
    maze = puzzle.maze
    size = text("maze.size", width=maze.width, height=maze.height)
    parts = [
        *(
            [text(f"grade.{puzzle.grade}")]
            if puzzle.grade
            else [size, text(f"generator.{maze.algorithm}")]
        ),
        *(text(f"{name}.{query[name]}") for name in ("grid", "shape", "ends") if name in query),
        *(
            f"{text(f'name.{name}')} {query[name]}"
            for name in ("braid", "weave", "terrain", "density")
            if name in query
        ),
        *(text(f"switch.{name}") for name in ("strikes", "fog") if name in query),
    ]
    return " · ".join(filter(None, [*parts, maze.word]))
