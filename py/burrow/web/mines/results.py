"""The results of games played without help, for each level, and what they add up to."""

from dataclasses import replace
from datetime import date
from itertools import groupby

from burrow.messages import text
from burrow.mines.field import Field
from burrow.mines.game import Game
from burrow.mines.metrics import Score
from burrow.mines.settings import MinesSettings
from burrow.query import encode_query
from burrow.web.address import decode_query
from burrow.web.saved.kinds import BEST_GAME, RESULTS
from burrow.web.saved.records import Result, SavedGame
from burrow.web.saved.store import Store

BEST_KEPT = 5  # Of each level, with their replays.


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
    if settings.logic:
        parts.append(text(f"grade.{settings.logic}"))
    elif settings.no_guess:
        parts.append(text("switch.noguess"))
    elif settings.first == "safe":
        parts.append(text("mines.classic_start"))
    return " · ".join(parts)


def streaks(results: list[Result]) -> tuple[int, int]:
    """The current run of wins, and the longest."""
    runs = [len(list(run)) * won for won, run in groupby(result.won for result in results)]
    return (runs[-1], max(runs)) if runs else (0, 0)


def rates(figures: Score) -> dict[str, str]:
    speed, efficiency = figures.speed, figures.efficiency
    return {
        "speed": "-" if speed is None else f"{speed:.2f}",
        "efficiency": "-" if efficiency is None else f"{efficiency:.0%}",
    }


class Results:
    def __init__(self, store: Store) -> None:
        self._store = store

    def levels(self) -> list[str]:
        return [level for level in self._store.names(RESULTS) if self.of(level)]

    def of(self, level: str) -> list[Result]:
        return self._store.read(RESULTS, level) or []

    def has_played(self, settings: MinesSettings) -> bool:
        return any(result.seed == settings.seed for result in self.of(level_of(settings)))

    def best(self, level: str) -> list[Result]:
        wins = [result for result in self.of(level) if result.won]
        return sorted(wins, key=lambda win: win.ms)[:BEST_KEPT]

    def is_best(self, settings: MinesSettings) -> bool:
        """Whether this seed holds its level's best time."""
        return [win.seed for win in self.best(level_of(settings))[:1]] == [settings.seed]

    def has_replay(self, level: str, seed: int) -> bool:
        """A best time has one if it was set since replays are kept."""
        return bool((saved := self._best_game(level, seed)) and saved.mines)

    def replay_of(self, level: str, seed: int) -> Game | None:
        if not ((saved := self._best_game(level, seed)) and saved.mines):
            return None
        size = MinesSettings.from_query(decode_query(level))
        game = Game(MinesSettings.for_field(Field(size.width, size.height, saved.mines)))
        for move in saved.moves:
            game.play(move)
        return game

    def add(self, game: Game, saved: SavedGame, figures: Score, day: date) -> None:
        level, seed, won = level_of(game.settings), game.settings.seed, game.result == "won"
        result = Result(seed, day.isoformat(), won, figures.ms, figures.three_bv, figures.clicks)
        before = self.best(level)
        self._store.write(RESULTS, [*self.of(level), result], level)
        if result in (after := self.best(level)):
            self._store.write(BEST_GAME, saved, f"{level}&seed={seed}")
            for beaten in set(before) - set(after):
                self._store.remove(BEST_GAME, f"{level}&seed={beaten.seed}")

    def _best_game(self, level: str, seed: int) -> SavedGame | None:
        return self._store.read(BEST_GAME, f"{level}&seed={seed}")
