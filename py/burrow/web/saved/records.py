"""Stored data as typed records. A parser takes what JSON gave, and raises one of `DAMAGE`.

What passes here can be played and drawn, so any later failure is a bug and not damage.
The engines are imported late, so that each game starts without the other.
"""

import re
from collections.abc import Collection
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from burrow.days import read_day
from burrow.web.address import decode_query

if TYPE_CHECKING:
    from burrow.mines.game import Move
    from burrow.mines.training.exercise import Goal

T = TypeVar("T")

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

_LARGEST = 2**53


class SavedGame(NamedTuple):
    moves: "tuple[Move, ...]"
    mines: list[int] | None  # Kept, since dealing without guessing can take seconds.
    helped: bool
    ms: int
    paused: bool = False
    shows_odds: bool = False
    flag_mode: bool = False


class SavedWalk(NamedTuple):
    walk: str
    helped: bool
    ms: int

    @property
    def moves(self) -> str:
        return self.walk


class Result(NamedTuple):
    seed: int
    day: str
    won: bool
    ms: int
    three_bv: int
    clicks: int


class Version(NamedTuple):
    """Of a program in the playground."""

    day: str
    was_replaced: bool  # Or else it was run.
    code: str


class Loss(NamedTuple):
    seed: int
    cause: str
    topic: str


class DailyResult(NamedTuple):
    """Of the first win. The lesser of two is the better."""

    is_late: bool  # Solved after its day, so it adds to no streak.
    helped: bool
    ms: int


class Miss(NamedTuple):
    """An exercise from one of the player's games, and how the practice of it stands."""

    width: int
    height: int
    mines: str  # This and the next three are sets of cells, as bits in hex.
    opened: str
    flags: str
    area: str
    goal: "Goal"
    topic: str
    due: str
    streak: int = 0  # Right answers in a row.
    tries: int = 0


def as_object(record: SavedGame | SavedWalk) -> dict[str, object]:
    """For JSON. A field that has its default is left out."""
    unsaid = record._field_defaults.items()
    return {name: value for name, value in record._asdict().items() if (name, value) not in unsaid}


def parse_text(data: Any, _name: str = "") -> str:
    return _exactly(str, data)


def parse_texts(data: Any, _name: str = "") -> dict[str, str]:
    return {name: parse_text(value) for name, value in data.items()}


def parse_keys(data: Any, _name: str = "") -> list[str]:
    return [parse_text(key) for key in _exactly(list, data)]


def parse_counts(data: Any, _name: str = "") -> dict[str, int]:
    return {name: _count(value) for name, value in data.items()}


def parse_game(data: Any, address: str) -> SavedGame:
    from burrow.mines.game import ACTIONS, Move
    from burrow.mines.settings import MinesSettings

    settings = MinesSettings.from_query(decode_query(address))
    moves = tuple(
        Move(action, _count(cell, settings.cells), _count(ms))
        for action, cell, ms in _exactly(list, data["moves"])
    )
    if any(move.action not in ACTIONS for move in moves):
        raise ValueError("an unknown action")
    mines = data["mines"] and [_count(cell, settings.cells) for cell in data["mines"]]
    if mines is not None and len(set(mines)) != settings.mines:
        raise ValueError("the wrong number of mines")
    switches = (_exactly(bool, data.get(name, False)) for name in SavedGame._field_defaults)
    return SavedGame(moves, mines, _exactly(bool, data["helped"]), _count(data["ms"]), *switches)


def parse_walk(data: Any, _address: str) -> SavedWalk:
    if not re.fullmatch("[0-7xu]*", data["walk"]):
        raise ValueError("an unknown move")
    return SavedWalk(data["walk"], _exactly(bool, data["helped"]), _count(data["ms"]))


def parse_results(data: Any, level: str) -> list[Result]:
    from burrow.mines.settings import MinesSettings

    MinesSettings.from_query(decode_query(level))
    return [
        Result(_count(seed), _day(day), _exactly(bool, won), *map(_count, counts))
        for seed, day, won, *counts in _exactly(list, data)
    ]


def parse_losses(data: Any, _level: str) -> list[Loss]:
    from burrow.mines.reasoning.review import RISKY
    from burrow.mines.training.lessons import LESSONS

    return [
        Loss(_count(seed), _one_of(RISKY, cause), _one_of(LESSONS, topic))
        for seed, cause, topic in _exactly(list, data)
    ]


def parse_misses(data: Any, _name: str) -> dict[str, Miss]:
    return {name: _miss(Miss(*row)) for name, row in data.items()}


def _miss(miss: Miss) -> Miss:
    from burrow.mines.settings import MAX_SIDE
    from burrow.mines.training.lessons import LESSONS

    cells = _count(miss.width, MAX_SIDE + 1) * _count(miss.height, MAX_SIDE + 1)
    mines, opened, flags, _ = (_count(int(bits, 16), 1 << cells) for bits in miss[2:6])
    if mines & opened or flags & ~mines or (mines | opened).bit_count() == cells:
        raise ValueError("no position to go on from")
    _one_of(("safe", "mine", "guess"), miss.goal)
    _one_of(LESSONS, miss.topic)
    return miss._replace(due=_day(miss.due), streak=_count(miss.streak), tries=_count(miss.tries))


def parse_versions(data: Any, _program: str) -> list[Version]:
    return [
        Version(_day(day), _exactly(bool, was_replaced), parse_text(code))
        for day, was_replaced, code in _exactly(list, data)
    ]


def parse_stars(data: Any, _name: str) -> dict[str, int]:
    if not all(re.fullmatch("[1-9][0-9]{0,4}", level) for level in data):
        raise ValueError("an unknown level")
    return {level: _count(_exactly(int, stars) - 1, 3) + 1 for level, stars in data.items()}


def parse_dailies(data: Any, _game: str) -> dict[str, DailyResult]:
    return {
        read_day(day).isoformat(): DailyResult(
            _exactly(bool, is_late), _exactly(bool, helped), _count(ms)
        )
        for day, (is_late, helped, ms) in data.items()
    }


def parse_best_times(data: Any, _name: str) -> dict[str, int]:
    from burrow.maze.playing.puzzle import Puzzle

    for query in map(decode_query, data):
        if "daily" in query:
            _day(query["daily"])
        else:
            Puzzle.from_query(query)
    return parse_counts(data)


def _exactly(wanted: type[T], value: object) -> T:
    if type(value) is not wanted:  # To `isinstance`, True is an int.
        raise TypeError(value)
    return value


def _count(value: object, limit: int = _LARGEST) -> int:
    if not 0 <= (number := _exactly(int, value)) < limit:
        raise ValueError(value)
    return number


def _one_of(allowed: Collection[str], value: str) -> str:
    if value not in allowed:
        raise ValueError(value)
    return value


def _day(value: str) -> str:
    return date.fromisoformat(value).isoformat()
