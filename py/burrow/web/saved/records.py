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
_LAST_SECOND = 2**35  # About the year 3000. A later time could not be shown as a date.
_OUTCOMES = ("playing", "won", "lost")


class SavedGame(NamedTuple):
    moves: "tuple[Move, ...]"
    mines: list[int] | None  # Kept, since dealing without guessing can take seconds.
    helped: bool
    ms: int
    paused: bool = False
    shows_odds: bool = False
    flag_mode: bool = False
    result: str = "playing"
    played: int = 0  # When the last move was made, in seconds since 1970.

    @property
    def move_count(self) -> int:
        return len(self.moves)


class SavedWalk(NamedTuple):
    walk: str
    helped: bool
    ms: int
    strikes: int = 0  # The bumps that counted before Three strikes was switched off.
    result: str = "playing"
    played: int = 0

    @property
    def moves(self) -> str:
        return self.walk

    @property
    def move_count(self) -> int:
        """As the page counts them: a bump is no move, and an undo takes one back."""
        return max(len(self.walk) - self.walk.count("x") - 2 * self.walk.count("u"), 0)


class ListedGame(NamedTuple):
    """What the list of games shows of one, without loading its moves."""

    played: int
    result: str
    moves: int
    ms: int
    label: str  # `own` if it was opened or edited, `brief` if it may be pruned, or else empty.


class Result(NamedTuple):
    seed: int
    day: str
    won: bool
    ms: int
    three_bv: int
    clicks: int


class Totals(NamedTuple):
    """What all the results of one level add up to."""

    size: int = 0  # The characters in the stored results, which tell whether this is up to date.
    games: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: tuple[Result, ...] = ()
    latest_wins: tuple[Result, ...] = ()


class Version(NamedTuple):
    """Of a program in the playground."""

    day: str
    was_replaced: bool  # Or else it was run.
    code: str
    number: int  # Later versions of a program have higher numbers.


class DailyResult(NamedTuple):
    """Of the first win. The lesser of two is the better."""

    is_off_day: bool  # Solved before or after its day, so it adds to no streak.
    helped: bool
    ms: int  # Of all tries together.
    tries: int = 1


class DailyTries(NamedTuple):
    """The tries at a daily puzzle so far."""

    begun: int = 0
    ms: int = 0  # Of those that were given up.
    was_begun_on_its_day: bool = False
    helped: bool = False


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


def dump_walk(record: SavedGame | SavedWalk) -> dict[str, object]:
    """For JSON. A field that has its default is left out."""
    defaults = record._field_defaults.items()
    return {n: value for n, value in record._asdict().items() if (n, value) not in defaults}


def dump_game(game: SavedGame) -> dict[str, object]:
    """Its moves are one string, such as `o40@0 f3@1250`, which halves a player's data."""
    moves = " ".join([f"{action[0]}{cell}@{ms}" for action, cell, ms in game.moves])
    return dump_walk(game) | {"moves": moves}


def parse_text(data: Any, _name: str = "") -> str:
    return _exactly(str, data)


def parse_texts(data: Any, _name: str = "") -> dict[str, str]:
    return {name: parse_text(value) for name, value in data.items()}


def parse_keys(data: Any, _name: str = "") -> list[str]:
    return [parse_text(key) for key in _exactly(list, data)]


def parse_counts(data: Any, _name: str = "") -> dict[str, int]:
    return {name: _count(value) for name, value in data.items()}


def parse_numbers(data: Any, _name: str = "") -> list[int]:
    # The checks run in C, since a keen player's lists have tens of thousands of numbers.
    if {*map(type, _exactly(list, data))} - {int}:
        raise TypeError("not a whole number")
    return list(data)


def parse_game(data: Any, address: str) -> SavedGame:
    from burrow.mines.game import ACTIONS, Move
    from burrow.mines.settings import MinesSettings

    settings = MinesSettings.from_query(decode_query(address))
    actions, cells = {action[0]: action for action in ACTIONS}, settings.cells
    moves = tuple(
        Move(actions[what[0]], _count(int(what[1:]), cells), _count(int(ms)))
        for what, _, ms in (move.partition("@") for move in parse_text(data["moves"]).split())
    )
    mines = None if data["mines"] is None else [_count(cell, cells) for cell in data["mines"]]
    if mines is not None and len(set(mines)) != settings.mines:
        raise ValueError("the wrong number of mines")
    paused, shows_odds, flag_mode = (
        _exactly(bool, data.get(name, False)) for name in ("paused", "shows_odds", "flag_mode")
    )
    helped, ms = _exactly(bool, data["helped"]), _count(data["ms"])
    return SavedGame(moves, mines, helped, ms, paused, shows_odds, flag_mode, *_standing(data))


def parse_walk(data: Any, _address: str) -> SavedWalk:
    if not re.fullmatch("[0-7xu]*", data["walk"]):
        raise ValueError("an unknown move")
    helped, strikes = _exactly(bool, data["helped"]), _count(data.get("strikes", 0), 3)
    return SavedWalk(data["walk"], helped, _count(data["ms"]), strikes, *_standing(data))


def _standing(data: Any) -> tuple[str, int]:
    result = _one_of(_OUTCOMES, data.get("result", "playing"))
    return result, _count(data.get("played", 0), _LAST_SECOND)


def parse_game_list(data: Any, _hour: str) -> dict[str, ListedGame]:
    return {
        name: ListedGame(
            _count(played, _LAST_SECOND),
            _one_of(_OUTCOMES, result),
            _count(moves),
            _count(ms),
            parse_text(label),
        )
        for name, (played, result, moves, ms, label) in data.items()
    }


def parse_results(data: Any, level_and_day: str) -> list[Result]:
    from burrow.mines.settings import MinesSettings

    MinesSettings.from_query(decode_query(level_and_day.partition("@")[0]))
    return [
        Result(_count(seed), _day(day), _exactly(bool, won), *map(_count, counts))
        for seed, day, won, *counts in _exactly(list, data)
    ]


def parse_totals(data: Any, level: str) -> Totals:
    size, games, wins, streak, longest_streak = map(_count, data[:-2])
    best, latest_wins = (tuple(parse_results(rows, level)) for rows in data[-2:])
    return Totals(size, games, wins, streak, longest_streak, best, latest_wins)


def parse_losses(data: Any, _level: str) -> dict[str, list[int]]:
    """The seeds of the lost games, by their cause and their lesson with a space between."""
    from burrow.mines.reasoning.review import RISKY
    from burrow.mines.training.lessons import LESSONS

    for cause, topic in map(str.split, data):
        _one_of(RISKY, cause)
        _one_of(LESSONS, topic)
    return {reason: parse_numbers(seeds) for reason, seeds in data.items()}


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


def parse_version(data: Any, _name: str) -> Version:
    day, was_replaced, code, number = data
    return Version(_day(day), _exactly(bool, was_replaced), parse_text(code), _count(number))


def parse_stars(data: Any, _name: str) -> dict[str, int]:
    if not all(re.fullmatch("[1-9][0-9]{0,4}", level) for level in data):
        raise ValueError("an unknown level")
    return {level: _count(_exactly(int, stars) - 1, 3) + 1 for level, stars in data.items()}


def parse_dailies(data: Any, _game: str) -> dict[str, DailyResult]:
    return {
        read_day(day).isoformat(): DailyResult(
            _exactly(bool, is_off_day), _exactly(bool, helped), _count(ms), _count(tries)
        )
        for day, (is_off_day, helped, ms, tries) in data.items()
    }


def parse_daily_tries(data: Any, _game: str) -> dict[str, DailyTries]:
    return {
        _day(day): DailyTries(
            _count(begun), _count(ms), _exactly(bool, on_its_day), _exactly(bool, helped)
        )
        for day, (begun, ms, on_its_day, helped) in data.items()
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
