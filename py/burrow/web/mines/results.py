"""The results of games played without help, for each level, and what they add up to."""

from dataclasses import replace
from datetime import date
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from burrow.messages import text
from burrow.mines.game import Game
from burrow.mines.metrics import score
from burrow.mines.settings import MinesSettings
from burrow.web.address import decode_query, encode_query

if TYPE_CHECKING:
    from burrow.web.storage import Store

_PREFIX = "mines:results:"


class Result(NamedTuple):
    seed: int
    day: str
    won: bool
    ms: int
    three_bv: int
    clicks: int


def parse_results(rows: Any) -> list[Result]:
    return [
        Result(int(seed), str(day), bool(won), *map(int, rest)) for seed, day, won, *rest in rows
    ]


def level_of(settings: MinesSettings) -> str:
    """Games share a level if they have the same size, mines and dealing."""
    query = replace(settings, start=None, layout=None, opened=frozenset()).to_query()
    del query["seed"]
    return encode_query(query)


def level_name(level: str) -> str:
    settings = MinesSettings.from_query(decode_query(level))
    size = text(
        "mines.custom_level", width=settings.width, height=settings.height, mines=settings.mines
    )
    parts = [size if settings.level == "custom" else text(f"level.{settings.level}")]
    if settings.no_guess:
        parts.append(text("switch.noguess"))
    elif settings.first == "safe":
        parts.append(text("mines.classic_start"))
    return " · ".join(parts)


def streaks(results: list[Result]) -> tuple[int, int]:
    """The current run of wins, and the longest."""
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    return (runs[-1], max(runs)) if runs else (0, 0)


class Results:
    def __init__(self, store: "Store") -> None:
        self._store = store

    def levels(self) -> list[str]:
        levels = [key.removeprefix(_PREFIX) for key in self._store.keys(_PREFIX)]
        return [level for level in levels if self.of(level)]

    def of(self, level: str) -> list[Result]:
        def parse(rows: Any) -> list[Result]:
            level_name(level)
            return parse_results(rows)

        return self._store.read(_PREFIX + level, parse) or []

    def has_played(self, settings: MinesSettings) -> bool:
        return any(result.seed == settings.seed for result in self.of(level_of(settings)))

    def add(self, game: Game) -> bool:
        """Keep a finished game, and tell whether it is the level's best time."""
        level, figures, won = level_of(game.settings), score(game), game.result == "won"
        earlier, today = self.of(level), date.today().isoformat()
        result = Result(
            game.settings.seed, today, won, figures.ms, figures.three_bv, figures.clicks
        )
        self._store.write(_PREFIX + level, [*earlier, result])
        return won and all(result.ms < other.ms for other in earlier if other.won)
