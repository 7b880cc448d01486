"""The settings of the next field."""

from burrow.dice import fresh_seed
from burrow.mines.settings import LEVELS, MinesSettings
from burrow.query import Query
from burrow.web.saved.preferences import Preferences

DEALING = ("noguess", "safe_first")  # The names of its switches and preferences.


def with_preferred_dealing(query: Query, preferences: Preferences) -> Query:
    """A link with a seed is one exact puzzle, whoever opens it; any other deals as preferred."""
    if "seed" in query:
        return query
    return {**_as_query({name: preferences.get(name) for name in DEALING}), **query}


def next_dealing(now: MinesSettings, preferences: Preferences) -> dict[str, str]:
    """The switches as the player set them; until then, as in the game on show."""
    on_show = {"noguess": now.no_guess and not now.day, "safe_first": now.first == "safe"}
    return {name: preferences.get(name) or str(int(on_show[name])) for name in DEALING}


def next_game(now: MinesSettings, dealing: Query, level: str = "") -> dict[str, str]:
    width, height, mines = LEVELS.get(level, (now.width, now.height, now.mines))
    numbers = {"width": width, "height": height, "mines": mines, "seed": fresh_seed()}
    return {name: str(number) for name, number in numbers.items()} | _as_query(dealing)


def _as_query(dealing: Query) -> dict[str, str]:
    first = "safe" if dealing["safe_first"] == "1" else "opening"
    return {"noguess": str(int(dealing["noguess"] == "1")), "first": first}
