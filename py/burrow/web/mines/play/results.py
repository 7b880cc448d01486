"""Result groups, under which results are kept and compared, and the words for a result."""

from dataclasses import replace

from burrow.messages import text
from burrow.mines.metrics import Score
from burrow.mines.settings import MinesSettings
from burrow.query import decode_query, encode_query
from burrow.web.control.clock import clock_text
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import MINES_GAME
from burrow.web.saved.records import Result
from burrow.web.saved.store import Store

_FEWEST_SOLVED = 3  # With less of the 3BV solved, the estimate is mostly the first click's luck.


def result_group(settings: MinesSettings) -> str:
    """Return the name of the group of all games with this board, mine count and dealing."""
    query = replace(settings, start=None, layout=None, opened=frozenset()).to_query()
    del query["seed"]
    return encode_query(query)


def group_title(group: str) -> str:
    """Return a result group's name in the player's words, such as "Beginner · Easy"."""
    settings = MinesSettings.from_query(decode_query(group))
    parts = [settings.title if settings.level == "custom" else text(f"level.{settings.level}")]
    if settings.grid != MinesSettings.grid:
        parts.append(text(f"grid.{settings.grid}"))
    if settings.wrap:
        parts.append(text("name.wrap"))
    if settings.logic:
        parts.append(text(f"grade.{settings.logic}"))
    elif settings.no_guess:
        parts.append(text("switch.noguess"))
    elif settings.first == "safe":
        parts.append(text("mines.classic_start"))
    if settings.strict:
        parts.append(text("name.strict"))
    return " · ".join(parts)


def rates(figures: Score) -> dict[str, str]:
    speed, efficiency = figures.speed, figures.efficiency
    return {
        "speed": "-" if speed is None else f"{speed:.2f}",
        "efficiency": "-" if efficiency is None else f"{efficiency:.0%}",
    }


def estimate_text(figures: Score) -> str:
    """Return a sentence on what a lost game's time would have been, if that can be told."""
    ms, is_telling = figures.estimated_ms, figures.solved >= _FEWEST_SOLVED
    return text("score.on_pace", time=clock_text(ms)) if ms and is_telling else ""


def game_of(store: Store, group: str, win: Result) -> str | None:
    """Return the name of the saved game that set this time, or None if it was deleted."""
    settings = replace(MinesSettings.from_query(decode_query(group)), seed=win.seed)
    games = SavedGames(store, MINES_GAME).listed(f"{encode_query(settings.to_query())}&start=")
    return next((name for name, row in games if (row.result, row.ms) == ("won", win.ms)), None)
