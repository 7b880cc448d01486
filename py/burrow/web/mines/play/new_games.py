"""Chooses the settings of the next field, from the field on show and the player's preferences."""

import re
from typing import NamedTuple

from burrow.dice import fresh_seed
from burrow.mines.boards.grids import GRIDS, fitting_width
from burrow.mines.reasoning.grading import GRADES
from burrow.mines.settings import PRESETS, MinesSettings
from burrow.query import Query
from burrow.web.saved.preferences import Preferences

# The ways to deal a field: purely by chance, so that it needs no guess, or to a grade.
DEALINGS = ("luck", "fair", *GRADES)


class Options(NamedTuple):
    """The values with which the Options dialog opens."""

    size: tuple[int, int, int]  # The width, the height and the mine count.
    grid: str
    wrap: bool
    is_strict: bool
    is_first_safe: bool


def options_of(now: MinesSettings, preferences: Preferences) -> Options:
    size = _last_size(preferences) if now.puzzle else (now.width, now.height, now.mines)
    rules = _is_strict(now, preferences), _is_first_safe(now, preferences)
    return Options(size, *_usual_board(now, preferences), *rules)


def with_preferred_dealing(query: Query, preferences: Preferences) -> Query:
    """Add the player's preferred dealing to a query that leaves it open.

    A query with a seed is left alone, since it must give everyone the same puzzle.
    """
    if "seed" in query or "logic" in query or "noguess" in query:
        return query
    rules = preferences.is_on("safe_first"), preferences.is_on("strict")
    if not query:  # This is a first visit.
        return {"size": "9x9", **_as_query(_preferred(preferences) or "easy", *rules)}
    usual = "fair" if query.get("strict") == "1" else "luck"
    return {**_as_query(_preferred(preferences) or usual, *rules), **query}


def dealing_of(settings: MinesSettings) -> str:
    return settings.logic or ("fair" if settings.no_guess else "luck")


def _is_first_safe(now: MinesSettings, preferences: Preferences) -> bool:
    """Return the player's preference. If they have set none, go by the field on show."""
    return preferences.is_on("safe_first") if preferences.get("safe_first") else now.first == "safe"


def _is_strict(now: MinesSettings, preferences: Preferences) -> bool:
    return preferences.is_on("strict") if preferences.get("strict") or now.puzzle else now.strict


def _usual_board(now: MinesSettings, preferences: Preferences) -> tuple[str, bool]:
    """Return the grid of the next field, and whether it wraps around."""
    if not _is_daily_or_opened(now):
        return now.grid, now.wrap
    grid = preferences.get("last_grid")
    return grid if grid in GRIDS else GRIDS[0], preferences.is_on("last_wrap")


def next_game(now: MinesSettings, preferences: Preferences, changes: Query) -> dict[str, str]:
    """Return the query of a new field like the one on show.

    `changes` may give another preset (as `level`), `dealing`, `safe_first`, `strict`, or a `grid`
    with its `wrap`.
    """
    usual, size = dealing_of(now), _size_of(now)
    if _is_daily_or_opened(now):
        size = _last_size(preferences)
        last = preferences.get("last_dealing")
        usual = last if last in DEALINGS else _preferred(preferences) or "luck"
    width, height, mines = PRESETS.get(changes.get("level", ""), size)
    grid, wrap = _usual_board(now, preferences)
    if "grid" in changes:
        grid, wrap = changes["grid"], changes.get("wrap") == "1"
    width = fitting_width(width, height, grid, wrap)
    numbers = {"width": width, "height": height, "mines": mines, "seed": fresh_seed()}
    is_safe = changes.get("safe_first", str(int(_is_first_safe(now, preferences)))) == "1"
    is_strict = changes.get("strict", str(int(_is_strict(now, preferences)))) == "1"
    query = _as_query(changes.get("dealing", usual), is_safe, is_strict)
    board = {"grid": grid, "wrap": str(int(wrap))}
    return {name: str(number) for name, number in numbers.items()} | board | query


def remember_size_and_dealing(now: MinesSettings, preferences: Preferences) -> None:
    """Store what New game should go back to after a daily puzzle, a retry or an opened file."""
    if not _is_daily_or_opened(now):
        preferences.set("last_dealing", dealing_of(now))
        preferences.set("last_size", " ".join(map(str, _size_of(now))))
        preferences.set("last_grid", now.grid)
        preferences.set("last_wrap", str(int(now.wrap)))


def _size_of(settings: MinesSettings) -> tuple[int, int, int]:
    """Return the width, height and mine count, without a column that a preset got for wrapping."""
    return PRESETS.get(settings.level, (settings.width, settings.height, settings.mines))


def _last_size(preferences: Preferences) -> tuple[int, int, int]:
    found = re.fullmatch("([0-9]+) ([0-9]+) ([0-9]+)", preferences.get("last_size"))
    return (int(found[1]), int(found[2]), int(found[3])) if found else PRESETS["beginner"]


def _is_daily_or_opened(settings: MinesSettings) -> bool:
    return settings.day is not None or settings.layout is not None


def _preferred(preferences: Preferences) -> str:
    """Return the dealing that the player last chose, or an empty string if they never chose."""
    dealing = preferences.get("dealing")
    return dealing if dealing in DEALINGS else ""


def _as_query(dealing: str, is_safe: bool, is_strict: bool) -> dict[str, str]:
    if dealing == "luck":
        return {"first": "safe" if is_safe else "opening"}
    query = {"noguess": "1"} if dealing == "fair" else {"logic": dealing}
    return query | {"strict": "1"} if is_strict else query
