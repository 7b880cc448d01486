"""Read an exercise's file. docs/exercises.md describes the format."""

import pkgutil
import tomllib
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, TypeVar

from burrow.messages import InputError, listed, text
from burrow.query import one_of, quoted

T = TypeVar("T")

LARGEST_EXERCISE = 2**20  # Bytes.
MAZE_EXERCISES = (
    *("wall_follower", "explorer", "digger", "shortest", "dijkstra", "a_star"),
    *("keys", "strawberries", "heuristic"),
)
BOT_EXERCISES = ("one_number", "pairs", "odds")
EXERCISES = (*MAZE_EXERCISES, *BOT_EXERCISES)

_MOST_CASES, _MOST_GAMES, _MOST_POINTS = 50, 1000, 1000
_SOURCES = ("link", "text", "file")
_ASKS = {
    "mazes": ("route", "on_foot", "shortest", "cheapest", "own_states", "heuristic", "perfect"),
    "fields": ("win", "proven", "safest"),
}
_KEYS_OF_CASE = {"mazes": ("at_most", "bonus"), "fields": ("games", "wins")}


@dataclass(frozen=True)
class Case:
    """One maze, or one kind of field, on which an answer is tried."""

    name: str
    link: str = ""
    content: bytes = b""  # A drawing or a file, if it has no link.
    points: int = 1  # For a right answer.
    at_most: int | None = None  # An answer that expands more states than this is not right.
    bonus: tuple[tuple[int, int], ...] = ()  # More points, each for expanding at most so many.
    games: int = 1  # The fields have the link's seed and those that follow it.
    wins: int = 0  # The games that a bot must win.

    @property
    def most_points(self) -> int:
        return self.points + sum(points for _, points in self.bonus)


@dataclass(frozen=True)
class Exercise:
    title: str
    task: str
    starter: str
    asks: tuple[str, ...]
    cases: tuple[Case, ...]
    is_for_bots: bool = False
    opens: str = ""  # A link to the maze or field that the page shows beside the code.
    may_borrow: bool = False  # An answer may call Burrow's own solvers.


def read_exercise(source: str, read_file: Callable[[str], bytes] | None = None) -> Exercise:
    """Raises InputError, naming the faulty key. Without `read_file`, a `file` is refused."""
    try:
        document = tomllib.loads(source)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError("error.exercise_syntax", reason=str(error)[:200]) from None
    _check_keys(document, ("title", "task", "starter", "asks", "opens", "may_borrow", *_ASKS))
    if len(kinds := [kind for kind in _ASKS if document.get(kind)]) != 1:
        raise InputError("error.exercise_cases")
    (kind,) = kinds
    if len(tables := _value(document, kind, list, [])) > _MOST_CASES:
        raise InputError("error.exercise_too_many", high=_MOST_CASES)
    if not (title := " ".join(_value(document, "title", str, "").split())):
        raise _wrong("title")
    given = document.get("asks", _ASKS[kind][0])
    asks = [given] if isinstance(given, str) else _value(document, "asks", list, [])
    return Exercise(
        title,
        _value(document, "task", str, "").strip(),
        _value(document, "starter", str, ""),
        tuple(one_of("asks", str(ask), _ASKS[kind]) for ask in asks),
        tuple(_case(table, kind, number, read_file) for number, table in enumerate(tables, 1)),
        kind == "fields",
        _value(document, "opens", str, ""),
        _value(document, "may_borrow", bool, False),
    )


def exercise_named(name: str) -> str:
    """Hyphens are accepted for underscores, since the solvers' names have them."""
    return one_of("exercise", name.replace("-", "_"), EXERCISES)


@cache
def data_file(path: str) -> str:
    return (pkgutil.get_data("burrow.exercises", path) or b"").decode()


def built_in(name: str) -> Exercise:
    """Give one of EXERCISES, in the language in use."""
    exercise = _as_written(name)
    cases = tuple(replace(case, name=text(f"check.{case.name}")) for case in exercise.cases)
    return replace(exercise, title=text(f"starter.{name}"), task=text(f"task.{name}"), cases=cases)


@cache
def _as_written(name: str) -> Exercise:
    return read_exercise(data_file(f"built_in/{name}.toml"))


def _case(table: Any, kind: str, number: int, read_file: Callable[[str], bytes] | None) -> Case:
    if not isinstance(table, dict):
        raise _wrong(kind)
    _check_keys(table, ("name", "points", *_SOURCES, *_KEYS_OF_CASE[kind]))
    name = " ".join(_value(table, "name", str, "").split()) or text(
        f"exercise.{kind}", number=number
    )
    link, drawing, file = sources = [_value(table, key, str, "") for key in _SOURCES]
    if sum(map(bool, sources)) != 1:
        raise InputError("error.exercise_source", name=name)
    if file and read_file is None:
        raise InputError("error.exercise_file", name=quoted(file))
    bonus = _value(table, "bonus", dict, {})
    if not all(states.isdecimal() and len(states) < 10 for states in bonus):
        raise _wrong("bonus")
    games = _count(table, "games", 1, _MOST_GAMES, low=1)
    return Case(
        name,
        link.strip(),
        read_file(file) if file and read_file else drawing.encode(),
        _count(table, "points", 1, _MOST_POINTS),
        _count(table, "at_most", 0, 2**31) if "at_most" in table else None,
        tuple((int(states), _count(bonus, states, 0, _MOST_POINTS)) for states in bonus),
        games,
        _count(table, "wins", 0, games),
    )


def _check_keys(table: dict[str, Any], allowed: Collection[str]) -> None:
    if unknown := [key for key in table if key not in allowed]:
        raise InputError("error.exercise_key", key=quoted(unknown[0]), allowed=listed(allowed))


def _value(table: dict[str, Any], key: str, kind: type[T], default: T) -> T:
    if type(value := table.get(key, default)) is not kind:
        raise _wrong(key)
    return value


def _count(table: dict[str, Any], key: str, default: int, high: int, low: int = 0) -> int:
    if not low <= (count := _value(table, key, int, default)) <= high:
        raise InputError("error.range", name=key, low=low, high=high, value=quoted(count))
    return count


def _wrong(key: str) -> InputError:
    return InputError("error.exercise_value", key=quoted(key))
