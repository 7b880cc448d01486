"""Best times, one for each kind of maze."""

from collections.abc import Mapping
from datetime import date

from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import text
from burrow.query import decode_query, encode_query
from burrow.web.control.clock import result_text
from burrow.web.saved.kinds import BEST_TIMES
from burrow.web.saved.store import Store


def read(store: Store) -> Mapping[str, int]:
    """Milliseconds by the kind of maze, the latest played last."""
    return store.read(BEST_TIMES) or {}


def add(store: Store, puzzle: Puzzle, milliseconds: int) -> None:
    """Keep a time if it is the best of its kind."""
    times, kind = dict(read(store)), _kind(puzzle)
    best = min(times.pop(kind, milliseconds), milliseconds)
    store.write(BEST_TIMES, times | {kind: best})


def best_for(store: Store, puzzle: Puzzle) -> int | None:
    return read(store).get(_kind(puzzle))


def rows(times: Mapping[str, int]) -> list[tuple[str, str]]:
    """A name and a time in words for each kind, the latest played first."""
    return [(_name(kind), result_text(ms)) for kind, ms in reversed([*times.items()])]


def _kind(puzzle: Puzzle) -> str:
    """The puzzle's address without its seed."""
    return encode_query(
        {key: value for key, value in puzzle.to_query().items() if key not in ("seed", "race")}
    )


def _name(kind: str) -> str:
    query = decode_query(kind)
    if "daily" in query:
        return text("maze.daily", day=date.fromisoformat(query["daily"]))
    puzzle = Puzzle.from_query(query)
    maze = puzzle.settings
    size = text("maze.size", width=maze.width, height=maze.height)
    parts = [
        *(
            [text(f"grade.{query['grade']}")]
            if "grade" in query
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
