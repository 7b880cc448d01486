"""The settings of the next field."""

import re

from burrow.dice import fresh_seed
from burrow.mines.settings import GRADES, LEVELS, MinesSettings
from burrow.query import Query
from burrow.web.saved.preferences import Preferences

# A field as chance lays it; one that needs no guess, whatever its logic; or one of a grade.
DEALINGS = ("luck", "fair", *GRADES)


def with_preferred_dealing(query: Query, preferences: Preferences) -> Query:
    """A link with a seed is one exact puzzle, whoever opens it; any other deals as preferred."""
    if "seed" in query or "logic" in query or "noguess" in query:
        return query
    is_safe = preferences.is_on("safe_first")
    if not query:  # A first visit.
        return {"size": "9x9", **_as_query(_preferred(preferences) or "easy", is_safe)}
    return {**_as_query(_preferred(preferences) or "luck", is_safe), **query}


def dealing_of(settings: MinesSettings) -> str:
    return settings.logic or ("fair" if settings.no_guess else "luck")


def is_first_safe(now: MinesSettings, preferences: Preferences) -> bool:
    """As the player set it; until then, as in the game on show."""
    return preferences.is_on("safe_first") if preferences.get("safe_first") else now.first == "safe"


def next_game(now: MinesSettings, preferences: Preferences, changes: Query) -> dict[str, str]:
    """Like the game on show, but for a new `level`, `dealing` or `safe_first`."""
    usual, size = dealing_of(now), (now.width, now.height, now.mines)
    if _is_special(now):
        size = _last_size(preferences)
        last = preferences.get("last_dealing")
        usual = last if last in DEALINGS else _preferred(preferences) or "luck"
    width, height, mines = LEVELS.get(changes.get("level", ""), size)
    numbers = {"width": width, "height": height, "mines": mines, "seed": fresh_seed()}
    is_safe = changes.get("safe_first", str(int(is_first_safe(now, preferences)))) == "1"
    query = _as_query(changes.get("dealing", usual), is_safe)
    return {name: str(number) for name, number in numbers.items()} | query


def note_kind_of_field(now: MinesSettings, preferences: Preferences) -> None:
    """So that New game comes back to it after the Daily, a retry or a file."""
    if not _is_special(now):
        preferences.set("last_dealing", dealing_of(now))
        preferences.set("last_size", f"{now.width} {now.height} {now.mines}")


def _last_size(preferences: Preferences) -> tuple[int, int, int]:
    found = re.fullmatch("([0-9]+) ([0-9]+) ([0-9]+)", preferences.get("last_size"))
    return (int(found[1]), int(found[2]), int(found[3])) if found else LEVELS["beginner"]


def _is_special(settings: MinesSettings) -> bool:
    return settings.day is not None or settings.layout is not None


def _preferred(preferences: Preferences) -> str:
    if preferences.get("dealing") in DEALINGS:
        return preferences.get("dealing")
    return "fair" if preferences.is_on("noguess") else ""  # The switch that came before grades.


def _as_query(dealing: str, is_safe: bool) -> dict[str, str]:
    if dealing == "luck":
        return {"first": "safe" if is_safe else "opening"}
    return {"noguess": "1"} if dealing == "fair" else {"logic": dealing}
