"""Chooses the settings of the next field, from the field on show and the player's preferences."""

import re
from typing import NamedTuple

from burrow.dice import fresh_seed
from burrow.mines.settings import GRADES, PRESETS, MinesSettings
from burrow.query import Query
from burrow.web.saved.preferences import Preferences

# The ways to deal a field: purely by chance, so that it needs no guess, or to a grade.
DEALINGS = ("luck", "fair", *GRADES)


class Options(NamedTuple):
    """The values with which the Options dialog opens."""

    width: int
    height: int
    mines: int
    is_first_safe: bool


def options_of(now: MinesSettings, preferences: Preferences) -> Options:
    return Options(now.width, now.height, now.mines, _is_first_safe(now, preferences))


def with_preferred_dealing(query: Query, preferences: Preferences) -> Query:
    """Add the player's preferred dealing to a query that leaves it open.

    A query with a seed is left alone, since it must give everyone the same puzzle.
    """
    if "seed" in query or "logic" in query or "noguess" in query:
        return query
    is_safe = preferences.is_on("safe_first")
    if not query:  # This is a first visit.
        return {"size": "9x9", **_as_query(_preferred(preferences) or "easy", is_safe)}
    return {**_as_query(_preferred(preferences) or "luck", is_safe), **query}


def dealing_of(settings: MinesSettings) -> str:
    return settings.logic or ("fair" if settings.no_guess else "luck")


def _is_first_safe(now: MinesSettings, preferences: Preferences) -> bool:
    """Return the player's preference. If they have set none, go by the field on show."""
    return preferences.is_on("safe_first") if preferences.get("safe_first") else now.first == "safe"


def next_game(now: MinesSettings, preferences: Preferences, changes: Query) -> dict[str, str]:
    """Return the query of a new field like the one on show.

    `changes` may give another preset (as `level`), `dealing` or `safe_first`.
    """
    usual, size = dealing_of(now), (now.width, now.height, now.mines)
    if _is_daily_or_opened(now):
        size = _last_size(preferences)
        last = preferences.get("last_dealing")
        usual = last if last in DEALINGS else _preferred(preferences) or "luck"
    width, height, mines = PRESETS.get(changes.get("level", ""), size)
    numbers = {"width": width, "height": height, "mines": mines, "seed": fresh_seed()}
    is_safe = changes.get("safe_first", str(int(_is_first_safe(now, preferences)))) == "1"
    query = _as_query(changes.get("dealing", usual), is_safe)
    return {name: str(number) for name, number in numbers.items()} | query


def remember_size_and_dealing(now: MinesSettings, preferences: Preferences) -> None:
    """Store what New game should go back to after a daily puzzle, a retry or an opened file."""
    if not _is_daily_or_opened(now):
        preferences.set("last_dealing", dealing_of(now))
        preferences.set("last_size", f"{now.width} {now.height} {now.mines}")


def _last_size(preferences: Preferences) -> tuple[int, int, int]:
    found = re.fullmatch("([0-9]+) ([0-9]+) ([0-9]+)", preferences.get("last_size"))
    return (int(found[1]), int(found[2]), int(found[3])) if found else PRESETS["beginner"]


def _is_daily_or_opened(settings: MinesSettings) -> bool:
    return settings.day is not None or settings.layout is not None


def _preferred(preferences: Preferences) -> str:
    """Return the dealing that the player last chose, or an empty string if they never chose."""
    dealing = preferences.get("dealing")
    return dealing if dealing in DEALINGS else ""


def _as_query(dealing: str, is_safe: bool) -> dict[str, str]:
    if dealing == "luck":
        return {"first": "safe" if is_safe else "opening"}
    return {"noguess": "1"} if dealing == "fair" else {"logic": dealing}
