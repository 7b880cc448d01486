"""The types of stored values, and the parsers that check them.

A parser takes the data that JSON gave and the entry's name. If the data is damaged, it raises one
of `DAMAGE`. Whatever it accepts can be played and drawn, so any later failure is a bug. The engines
are imported late, so that each game can start without the other's code.
"""

import re
from collections.abc import Collection
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from burrow.days import read_day
from burrow.query import decode_query

if TYPE_CHECKING:
    from burrow.mines.game import Move
    from burrow.mines.training.exercise import Goal

T = TypeVar("T")

DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)

PENCILS = (1, 2, 3)

PLAYER_ID = "[0-9a-f]{8}"

_LARGEST = 2**53
_LAST_SECOND = 2**35  # This is about the year 3000. A later time could not be shown as a date.
_OUTCOMES = ("playing", "won", "lost")


class SavedGame(NamedTuple):
    """An attempt at a field, as it is stored."""

    moves: "tuple[Move, ...]"
    mines: list[int] | None  # The mines are stored, since dealing them again can take seconds.
    helped: bool
    ms: int
    paused: bool = False
    shows_odds: bool = False
    flag_mode: bool = False
    result: str = "playing"
    played: int = 0  # When the last move was made, in seconds since 1970.
    slips: int = 0  # The moves that the strict rule refused.
    hints: int = 0  # Only a puzzle counts them.
    pencil: tuple[tuple[int, int], ...] = ()  # Each marked cell, with one of PENCILS.
    path: str = ""  # The pointer's path, as `PointerPath` spells it.

    @property
    def move_count(self) -> int:
        return len(self.moves)

    @property
    def progress(self) -> tuple[object, ...]:
        """All that another tab must take up, or it would undo it by saving."""
        return self.moves, self.helped, self.slips, self.hints, self.pencil


class SavedWalk(NamedTuple):
    """An attempt at a maze, as it is stored.

    `walk` has a digit for each move, `x` for each bump into a wall, and `u` for each undo.
    """

    walk: str
    helped: bool
    ms: int
    strikes: int = 0  # The bumps that counted before Three strikes was switched off.
    result: str = "playing"
    played: int = 0
    pace: str = ""  # The wait before each move, for a ghost (`maze/playing/race.py`).

    @property
    def moves(self) -> str:
        return self.walk

    @property
    def progress(self) -> tuple[object, ...]:
        return self.walk, self.helped

    @property
    def move_count(self) -> int:
        """The moves as the page counts them: a bump is no move, and an undo takes one back."""
        return max(len(self.walk) - self.walk.count("x") - 2 * self.walk.count("u"), 0)


class ListedGame(NamedTuple):
    """One row of the list of games. It can be shown without loading the game's moves."""

    played: int
    result: str
    moves: int
    ms: int
    # This is `own` for an opened or edited puzzle, `brief` for a game that may be pruned, or else
    # empty.
    label: str


class Result(NamedTuple):
    """How one Minesweeper game without help ended. `three_bv` is the fewest clicks that win it."""

    seed: int
    day: str
    won: bool
    ms: int
    three_bv: int
    clicks: int


class Totals(NamedTuple):
    """What all the results of one result group add up to."""

    # The length of the stored results. If that has changed, these totals are out of date.
    size: int = 0
    games: int = 0
    wins: int = 0
    streak: int = 0
    longest_streak: int = 0
    best: tuple[Result, ...] = ()
    latest_wins: tuple[Result, ...] = ()


class Version(NamedTuple):
    """An earlier version of a program in the playground."""

    day: str
    # True if it was kept because it was replaced, and False if because it was run.
    was_replaced: bool
    code: str
    number: int  # Later versions of a program have higher numbers.


class DailyResult(NamedTuple):
    """The first win of a daily puzzle. Of two results, the one that sorts first is better."""

    is_off_day: bool  # True if it was solved before or after its day, and so joins no streak.
    helped: bool
    ms: int  # The time of all tries together.
    tries: int = 1


class DailyTries(NamedTuple):
    """The tries at a daily puzzle so far."""

    begun: int = 0
    ms: int = 0  # The time of the tries that were given up.
    was_begun_on_its_day: bool = False
    helped: bool = False


class Miss(NamedTuple):
    """A position that the player got wrong in a game, and their progress in practising it."""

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
    """Return a saved game as data for JSON, without the fields that have their default value."""
    defaults = record._field_defaults.items()
    return {n: value for n, value in record._asdict().items() if (n, value) not in defaults}


def dump_game(game: SavedGame) -> dict[str, object]:
    """Like `dump_walk`, but with the moves as one string, which halves the size.

    In `o40@0 f3@1250`, each move is the initial of its action, its cell and its time.
    """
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
    # `map` keeps this loop in C, since a keen player's lists have tens of thousands of numbers.
    if {*map(type, _exactly(list, data))} - {int}:
        raise TypeError("not a whole number")
    return list(data)


def parse_game(data: Any, address: str) -> SavedGame:
    from burrow.mines.game import ACTIONS, Move
    from burrow.mines.pointer import PointerPath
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
    slips, hints = _count(data.get("slips", 0)), _count(data.get("hints", 0))
    pencil = tuple(
        (_count(cell, cells), PENCILS[PENCILS.index(mark)]) for cell, mark in data.get("pencil", ())
    )
    switches, path = (paused, shows_odds, flag_mode), parse_text(data.get("path", ""))
    for ms, cell in PointerPath(path).visits():
        _count(ms), _count(cell, cells)
    return SavedGame(
        moves, mines, helped, ms, *switches, *_result_and_time(data), slips, hints, pencil, path
    )


def parse_walk(data: Any, _address: str) -> SavedWalk:
    if not re.fullmatch("[0-7xu]*", data["walk"]):
        raise ValueError("an unknown move")
    helped, strikes = _exactly(bool, data["helped"]), _count(data.get("strikes", 0), 3)
    if not re.fullmatch("[0-9a-zA-Z]*", pace := data.get("pace", "")):
        raise ValueError("an unknown pace")
    ms = _count(data["ms"])
    return SavedWalk(data["walk"], helped, ms, strikes, *_result_and_time(data), pace)


def parse_players(data: Any, _name: str) -> dict[str, list[str]]:
    if not all(re.fullmatch(f"({PLAYER_ID})?", player) for player in data):
        raise ValueError("an unknown player")
    return {player: parse_keys([name, art, hat]) for player, (name, art, hat) in data.items()}


def _result_and_time(data: Any) -> tuple[str, int]:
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


def parse_results(data: Any, group_and_day: str) -> list[Result]:
    from burrow.mines.settings import MinesSettings

    MinesSettings.from_query(decode_query(group_and_day.partition("@")[0]))
    return [
        Result(_count(seed), _day(day), _exactly(bool, won), *map(_count, counts))
        for seed, day, won, *counts in _exactly(list, data)
    ]


def parse_totals(data: Any, group: str) -> Totals:
    size, games, wins, streak, longest_streak = map(_count, data[:-2])
    best, latest_wins = (tuple(parse_results(rows, group)) for rows in data[-2:])
    return Totals(size, games, wins, streak, longest_streak, best, latest_wins)


def parse_losses(data: Any, _group: str) -> dict[str, list[int]]:
    """Parse the seeds of lost games. Each key is a cause and a lesson, with a space between."""
    from burrow.mines.reasoning.review import CAUSES
    from burrow.mines.training.lessons import LESSONS

    for cause, topic in map(str.split, data):
        _one_of(CAUSES, cause)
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
    if type(value) is not wanted:  # `isinstance` would accept True as an int.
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
