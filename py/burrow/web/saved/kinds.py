"""Every kind of stored entry.

To add a kind, declare it below with a key, a parser from `records.py` and a merge.
Then `store.read(KIND)` and the command `Write(KIND, value)` work, and its entries are checked for
damage, merged with those of other tabs, and included in backups.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from burrow.web.saved import records, speed_records
from burrow.web.saved.records import DailyResult, DailyTries, Miss, Result, SavedGame, SavedWalk

T = TypeVar("T")
N = TypeVar("N", int, DailyResult, DailyTries)

_ELSEWHERE = "# From a backup, or another tab:"


KINDS: "list[Kind[Any]]" = []  # Each kind adds itself to this list when it is declared.


def _keep_ours(own: T, _theirs: T) -> T:
    return own


@dataclass(frozen=True, eq=False)
class Kind(Generic[T]):
    """A sort of entry, whose values are of type `T`."""

    # If there are many entries of the kind, the key has `{}` where the name of one goes.
    key: str
    # Takes the data that JSON gave and the entry's name. It raises if the data is damaged.
    parse: Callable[[Any, str], T]
    # Combines our value with one from a backup or another tab.
    merge: Callable[[T, T], T] = _keep_ours
    # True if the data is a list or a dict, whose good rows are kept when one row is damaged.
    has_rows: bool = False
    # Turns a value into data for JSON.
    dump: Callable[[T], object] = lambda value: value
    # True if the entries are too many or too large to be loaded at start-up.
    is_on_demand: bool = False
    # False if it stays out of backups, as it is derived from others or concerns only this browser.
    is_exported: bool = True
    # True if writing it is a reason to ask the browser never to clear our storage.
    is_progress: bool = False
    # False if merely looking at a view writes it, so that losing it deserves no warning.
    is_players_work: bool = True
    # True if all the players of this device have it in common.
    is_shared: bool = False

    def __post_init__(self) -> None:
        KINDS.append(self)

    def name_in(self, key: str) -> str | None:
        """Return the name of the entry with this key, or None if the key is of another kind."""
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


def _keep_longer(own: speed_records.Rush, theirs: speed_records.Rush) -> speed_records.Rush:
    return max(own, theirs, key=lambda rush: len(rush.answers))


def _keep_lowest(own: dict[str, N], theirs: dict[str, N]) -> dict[str, N]:
    return theirs | {name: min(value, theirs.get(name, value)) for name, value in own.items()}


def _keep_highest(own: dict[str, N], theirs: dict[str, N]) -> dict[str, N]:
    return theirs | {name: max(value, theirs.get(name, value)) for name, value in own.items()}


def _merge_code(own: str, theirs: str) -> str:
    """Keep both programs. They cannot be mixed, so theirs is appended to ours as a comment."""
    if theirs.startswith(own.rstrip()):
        return theirs
    comment = "".join(f"# {line}\n" for line in theirs.splitlines())
    return own if theirs in own or comment in own else f"{own}\n\n{_ELSEWHERE}\n{comment}"


def prefix_of(player: str) -> str:
    """Return the beginning of a player's keys. The first player's have none."""
    return f"player:{player}:" if player else ""


def player_of(key: str) -> str:
    found = re.match(f"player:({records.PLAYER_ID}):", key)
    return found[1] if found else ""


def kind_of(key: str) -> tuple[Kind[Any], str] | None:
    """Return the kind of the entry with this key, and the entry's name."""
    key = key.removeprefix(prefix_of(player_of(key)))
    return next(((kind, name) for kind in KINDS if (name := kind.name_in(key)) is not None), None)


def is_players_work(key: str) -> bool:
    """Return whether the player should be warned before this entry is lost."""
    found = kind_of(key)
    return found is None or found[0].is_players_work


# Saved games. Only `SavedGames` writes and merges them, since it also keeps their list up to date.
MINES_GAME: Kind[SavedGame] = Kind(
    "mines:game:{}", records.parse_game, dump=records.dump_game, is_on_demand=True
)
MAZE_WALK: Kind[SavedWalk] = Kind("maze:game:{}", records.parse_walk, dump=records.dump_walk)
CODE_WALK: Kind[SavedWalk] = Kind("code:game:{}", records.parse_walk, dump=records.dump_walk)
GAME_KINDS: dict[str, Kind[Any]] = {"mines": MINES_GAME, "maze": MAZE_WALK, "code": CODE_WALK}
GAME_LIST = Kind(
    "games:{}", records.parse_game_list, _keep_our_rows, has_rows=True, is_exported=False
)

# Minesweeper and its lessons
RESULTS = Kind(
    "mines:results:{}", records.parse_results, _join_results, has_rows=True, is_progress=True
)
TOTALS = Kind("mines:totals:{}", records.parse_totals, is_exported=False)
# A finished game that the trainer has yet to search for mistakes.
UNSTUDIED = Kind("mines:unstudied:{}", records.parse_game, dump=records.dump_game)
# The games that were lost, by the cause of the loss.
LOSSES = Kind("mines:losses:{}", records.parse_losses, _join_each, has_rows=True)
# The positions in which the player made a mistake, which come back as drills.
MISSES = Kind("mines:misses", records.parse_misses, _keep_most_practised, has_rows=True)
PROGRESS = Kind(
    "lessons:progress", records.parse_counts, _keep_highest, has_rows=True, is_progress=True
)
PUZZLE_STARS = Kind(
    "mines:stars", records.parse_stars, _keep_highest, has_rows=True, is_progress=True
)
STUDIES = Kind(
    "mines:studies:{}",
    speed_records.parse_studies,
    _keep_our_rows,
    has_rows=True,
    is_exported=False,
    is_players_work=False,
)
RUSHES = Kind("mines:rush:{}", speed_records.parse_rush, _keep_longer, is_progress=True)
ANSWERED = Kind("lessons:answered:{}", records.parse_numbers, _join, has_rows=True)

# Mazes and the playground
BEST_TIMES = Kind(
    "maze:best-times", records.parse_best_times, _keep_lowest, has_rows=True, is_progress=True
)
STARS = Kind("journey:stars", records.parse_stars, _keep_highest, has_rows=True, is_progress=True)
MAZE_PUZZLE_STARS = Kind(
    "maze:stars", records.parse_stars, _keep_highest, has_rows=True, is_progress=True
)
MAZE_FILE = Kind("maze:file:{}", records.parse_text, is_on_demand=True, is_progress=True)
DRAFT = Kind("code:draft:{}", records.parse_text, _merge_code)
VERSION = Kind("code:version:{}", records.parse_version, is_progress=True)
# The file of a teacher's exercise that came in a link.
EXERCISE = Kind("code:exercise:{}", records.parse_text, is_progress=True)
PASSED = Kind("code:passed", records.parse_keys, _join, has_rows=True, is_progress=True)

# The stories that the player has made for books, each packed as the setting `stories` is.
STORIES = Kind("print:stories", records.parse_keys, _join, has_rows=True, is_progress=True)

# Both games, and the page as a whole
DAILIES = Kind("{}:dailies", records.parse_dailies, _keep_lowest, has_rows=True, is_progress=True)
DAILY_TRIES = Kind("{}:daily-tries", records.parse_daily_tries, _keep_highest, has_rows=True)
LAST_ADDRESS = Kind("{}:last", records.parse_text, is_players_work=False)
# How much of each puzzle the player has been shown, which decides whether it can set a record.
SEEN = Kind("seen:{}", records.parse_counts, _keep_highest, has_rows=True, is_players_work=False)
PREFERENCES = Kind(
    "preferences",
    records.parse_texts,
    _keep_our_rows,
    has_rows=True,
    is_players_work=False,
    is_shared=True,
)
PLAYERS = Kind("players", records.parse_players, _keep_our_rows, has_rows=True, is_shared=True)
MIGRATED = Kind(
    "migrated",
    records.parse_counts,
    _keep_our_rows,
    has_rows=True,
    is_exported=False,
    is_players_work=False,
    is_shared=True,
)
