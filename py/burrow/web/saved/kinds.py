"""Each kind of stored entry, declared once. Saving, export and import all read this table."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from burrow.web.saved import records
from burrow.web.saved.records import DailyResult, DailyTries, Miss, Result, SavedGame, SavedWalk

T = TypeVar("T")
N = TypeVar("N", int, DailyResult, DailyTries)

_ELSEWHERE = "# From a backup, or another tab:"


def _keep_ours(own: T, _theirs: T) -> T:
    return own


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    key: str  # Where there are many entries of a kind, `{}` stands for the name of one.
    parse: Callable[[Any, str], T]  # From the data and that name.
    merge: Callable[[T, T], T] = _keep_ours  # Ours and theirs, from a backup or another tab.
    has_rows: bool = False  # A list or a dict, whose good rows outlive a bad one.
    dump: Callable[[T], object] = lambda value: value
    is_on_demand: bool = False  # Too many or too large to be loaded at start-up.
    is_exported: bool = True  # False if it is derived from other entries, or about this browser.

    def name_in(self, key: str) -> str | None:
        """None if the key is of another kind."""
        before, has_name, after = self.key.partition("{}")
        if not (key.startswith(before) and key.endswith(after)):
            return None
        name = key[len(before) : len(key) - len(after)]
        return name if ":" not in name and (has_name or not name) else None


def _keep_our_rows(own: dict[str, T], theirs: dict[str, T]) -> dict[str, T]:
    return own | {name: value for name, value in theirs.items() if name not in own}


def _join(own: list[T], theirs: list[T]) -> list[T]:
    return list(dict.fromkeys(own + theirs))


def _join_each(own: dict[str, list[T]], theirs: dict[str, list[T]]) -> dict[str, list[T]]:
    return own | {name: _join(own.get(name, []), rows) for name, rows in theirs.items()}


def _join_results(own: list[Result], theirs: list[Result]) -> list[Result]:
    known = set(own)
    return own + [result for result in theirs if result not in known]


def _keep_most_practised(own: dict[str, Miss], theirs: dict[str, Miss]) -> dict[str, Miss]:
    return own | {
        k: miss for k, miss in theirs.items() if k not in own or miss.tries > own[k].tries
    }


def _keep_lowest(own: dict[str, N], theirs: dict[str, N]) -> dict[str, N]:
    return theirs | {name: min(value, theirs.get(name, value)) for name, value in own.items()}


def _keep_highest(own: dict[str, N], theirs: dict[str, N]) -> dict[str, N]:
    return theirs | {name: max(value, theirs.get(name, value)) for name, value in own.items()}


def _merge_code(own: str, theirs: str) -> str:
    """No rule could mix two programs, so theirs follows ours as a comment."""
    if theirs.startswith(own.rstrip()):
        return theirs
    comment = "".join(f"# {line}\n" for line in theirs.splitlines())
    return own if theirs in own or comment in own else f"{own}\n\n{_ELSEWHERE}\n{comment}"


# Games are written and merged only by `SavedGames`, which keeps their list in step with them.
MINES_GAME: Kind[SavedGame] = Kind(
    "mines:game:{}", records.parse_game, dump=records.dump_game, is_on_demand=True
)
MAZE_WALK: Kind[SavedWalk] = Kind("maze:game:{}", records.parse_walk, dump=records.dump_walk)
CODE_WALK: Kind[SavedWalk] = Kind("code:game:{}", records.parse_walk, dump=records.dump_walk)
GAME_KINDS: dict[str, Kind[Any]] = {"mines": MINES_GAME, "maze": MAZE_WALK, "code": CODE_WALK}
GAME_LIST = Kind(
    "games:{}", records.parse_game_list, _keep_our_rows, has_rows=True, is_exported=False
)

RESULTS = Kind("mines:results:{}", records.parse_results, _join_results, has_rows=True)
TOTALS = Kind("mines:totals:{}", records.parse_totals, is_exported=False)
UNSTUDIED = Kind("mines:unstudied:{}", records.parse_game, dump=records.dump_game)
LOSSES = Kind("mines:losses:{}", records.parse_losses, _join_each, has_rows=True)
MISSES = Kind("mines:misses", records.parse_misses, _keep_most_practised, has_rows=True)
PROGRESS = Kind("lessons:progress", records.parse_counts, _keep_highest, has_rows=True)
ANSWERED = Kind("lessons:answered:{}", records.parse_numbers, _join, has_rows=True)
BEST_TIMES = Kind("maze:best-times", records.parse_best_times, _keep_lowest, has_rows=True)
STARS = Kind("journey:stars", records.parse_stars, _keep_highest, has_rows=True)
DAILIES = Kind("{}:dailies", records.parse_dailies, _keep_lowest, has_rows=True)
DAILY_TRIES = Kind("{}:daily-tries", records.parse_daily_tries, _keep_highest, has_rows=True)
MAZE_FILE = Kind("maze:file:{}", records.parse_text, is_on_demand=True)
DRAFT = Kind("code:draft:{}", records.parse_text, _merge_code)
VERSION = Kind("code:version:{}", records.parse_version)
PASSED = Kind("code:passed", records.parse_keys, _join, has_rows=True)
PREFERENCES = Kind("preferences", records.parse_texts, _keep_our_rows, has_rows=True)
LAST_ADDRESS = Kind("{}:last", records.parse_text)
SEEN = Kind("seen:{}", records.parse_counts, _keep_highest, has_rows=True)
MIGRATED = Kind("migrated", records.parse_counts, _keep_our_rows, has_rows=True, is_exported=False)

KINDS: tuple[Kind[Any], ...] = (
    *(MINES_GAME, MAZE_WALK, CODE_WALK, GAME_LIST, RESULTS, TOTALS, UNSTUDIED, LOSSES, MISSES),
    *(PROGRESS, ANSWERED, BEST_TIMES, STARS, DAILIES, DAILY_TRIES, MAZE_FILE, DRAFT, VERSION),
    *(PASSED, PREFERENCES, LAST_ADDRESS, SEEN, MIGRATED),
)
# With the first of these, it is worth asking the browser never to clear the storage.
PROGRESS_KINDS = (RESULTS, BEST_TIMES, STARS, DAILIES, PROGRESS, PASSED, VERSION, MAZE_FILE)


def is_players_work(key: str) -> bool:
    """False for the entries that merely looking at a view writes."""
    return all(kind.name_in(key) is None for kind in (PREFERENCES, LAST_ADDRESS, SEEN, MIGRATED))


def kind_of(key: str) -> tuple[Kind[Any], str] | None:
    """The kind of an entry, and its name."""
    return next(((kind, name) for kind in KINDS if (name := kind.name_in(key)) is not None), None)
