"""Each kind of stored entry, declared once. Saving, export and import all read this table."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from burrow.web.saved import records
from burrow.web.saved.records import DailyResult, Miss, Result, SavedGame, SavedWalk

T = TypeVar("T")
G = TypeVar("G", SavedGame, SavedWalk)
N = TypeVar("N", int, DailyResult)

_ELSEWHERE = "# From a backup, or another tab:"


@dataclass(frozen=True)
class Kind(Generic[T]):
    key: str  # Where there are many entries of a kind, `{}` stands for the name of one.
    parse: Callable[[Any, str], T]  # From the data and that name.
    merge: Callable[[T, T], T]  # Ours and theirs, from a backup or another tab.
    has_rows: bool = False  # A list or a dict, whose good rows outlive a bad one.
    dump: Callable[[T], object] = lambda value: value

    def name_in(self, key: str) -> str | None:
        """None if the key is of another kind."""
        found = re.fullmatch(self.key.replace("{}", "([^:]*)"), key)
        return "".join(found.groups()) if found else None


def _keep_ours(own: T, _theirs: T) -> T:
    return own


def _merge_texts(own: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    return own | {name: value for name, value in theirs.items() if name not in own}


def _merge_rows(own: list[T], theirs: list[T]) -> list[T]:
    return list(dict.fromkeys(own + theirs))


def have_parted(own: object, theirs: object) -> bool:
    """Whether these are two games on one puzzle, of which neither goes on from the other."""
    if not isinstance(own, SavedGame | SavedWalk) or not isinstance(theirs, SavedGame | SavedWalk):
        return False
    shared = min(len(own.moves), len(theirs.moves))
    return own.moves[:shared] != theirs.moves[:shared]


def _merge_games(own: G, theirs: G) -> G:
    """Theirs only if it goes on from where ours stands. If it went another way, it showed more."""
    if have_parted(own, theirs):
        return own._replace(helped=True)
    return theirs if len(theirs.moves) > len(own.moves) else own


def _merge_results(own: list[Result], theirs: list[Result]) -> list[Result]:
    known = set(own)
    new = [result for result in theirs if result not in known]
    return sorted(own + new, key=lambda result: result.day) if new else own


def _keep_most_practised(own: dict[str, Miss], theirs: dict[str, Miss]) -> dict[str, Miss]:
    return own | {
        k: miss for k, miss in theirs.items() if k not in own or miss.tries > own[k].tries
    }


def _keep_lowest(own: dict[str, N], theirs: dict[str, N]) -> dict[str, N]:
    return theirs | {name: min(value, theirs.get(name, value)) for name, value in own.items()}


def _keep_highest(own: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return theirs | {name: max(value, theirs.get(name, value)) for name, value in own.items()}


def _merge_code(own: str, theirs: str) -> str:
    """No rule could mix two programs, so theirs follows ours as a comment."""
    if theirs.startswith(own.rstrip()):
        return theirs
    comment = "".join(f"# {line}\n" for line in theirs.splitlines())
    return own if theirs in own or comment in own else f"{own}\n\n{_ELSEWHERE}\n{comment}"


MINES_GAME = Kind("mines:game:{}", records.parse_game, _merge_games, dump=records.as_object)
MAZE_WALK = Kind("maze:game:{}", records.parse_walk, _merge_games, dump=records.as_object)
CODE_WALK = Kind("code:game:{}", records.parse_walk, _merge_games, dump=records.as_object)
RESULTS = Kind("mines:results:{}", records.parse_results, _merge_results, has_rows=True)
BEST_GAME = Kind("mines:best:{}", records.parse_game, _keep_ours, dump=records.as_object)
UNSTUDIED = Kind("mines:unstudied:{}", records.parse_game, _keep_ours, dump=records.as_object)
LOSSES = Kind("mines:losses:{}", records.parse_losses, _merge_rows, has_rows=True)
MISSES = Kind("mines:misses", records.parse_misses, _keep_most_practised, has_rows=True)
PROGRESS = Kind("lessons:progress", records.parse_counts, _keep_highest, has_rows=True)
BEST_TIMES = Kind("maze:best-times", records.parse_best_times, _keep_lowest, has_rows=True)
STARS = Kind("journey:stars", records.parse_stars, _keep_highest, has_rows=True)
DAILIES = Kind("{}:dailies", records.parse_dailies, _keep_lowest, has_rows=True)
MAZE_FILES = Kind("maze:files", records.parse_texts, _merge_texts, has_rows=True)
DRAFT = Kind("code:draft:{}", records.parse_text, _merge_code)
VERSIONS = Kind("code:versions:{}", records.parse_versions, _merge_rows, has_rows=True)
PASSED = Kind("code:passed", records.parse_keys, _merge_rows, has_rows=True)
PREFERENCES = Kind("preferences", records.parse_texts, _merge_texts, has_rows=True)
LAST_ADDRESS = Kind("{}:last", records.parse_text, _keep_ours)
UNFINISHED = Kind("{}:recent", records.parse_keys, _merge_rows, has_rows=True)
FINISHED = Kind("{}:finished", records.parse_keys, _merge_rows, has_rows=True)
SEEN = Kind("{}:seen", records.parse_counts, _keep_highest, has_rows=True)

KINDS: tuple[Kind[Any], ...] = (
    *(MINES_GAME, MAZE_WALK, CODE_WALK, RESULTS, BEST_TIMES, MAZE_FILES, DRAFT),
    *(BEST_GAME, UNSTUDIED, LOSSES, MISSES, PROGRESS, STARS, DAILIES, VERSIONS, PASSED),
    *(PREFERENCES, LAST_ADDRESS, UNFINISHED, FINISHED, SEEN),
)
PROGRESS_KINDS = (RESULTS, BEST_TIMES, STARS, DAILIES, PROGRESS, PASSED, VERSIONS)


def kind_of(key: str) -> tuple[Kind[Any], str] | None:
    """The kind of an entry, and its name."""
    return next(((kind, name) for kind in KINDS if (name := kind.name_in(key)) is not None), None)
