"""Studies finished games for the speed coach, and keeps what it finds.

Nothing is studied during play. When the coach or a rush is opened, it catches up with the list of
games. So a game from a backup is studied too, and a deleted game no longer counts.
"""

import zlib
from collections.abc import Iterator
from datetime import date
from functools import partial
from itertools import islice
from typing import NamedTuple

from burrow.mines.game import OPEN, Game
from burrow.mines.metrics import score
from burrow.mines.settings import MinesSettings
from burrow.mines.speed.ideas import ideas_in
from burrow.mines.speed.timing import timing_of
from burrow.mines.speed.trends import Played
from burrow.query import decode_query
from burrow.web.control.commands import Call, Command
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.play.results import result_group
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import MINES_GAME, STUDIES
from burrow.web.saved.records import ListedGame
from burrow.web.saved.results import Results
from burrow.web.saved.speed_records import Study
from burrow.web.saved.store import Store
from burrow.work import Work, with_progress

IMPORTED = "&imported=1"  # This ends the group of games from files, which have no results.

_BATCH = 200  # What is found is stored after so many games, so that Cancel loses little.
_MOST_CELLS = 2500  # In a larger game, the ideas would take too long to find.
_SECONDS_A_DAY = 86_400


class StudiedGame(NamedTuple):
    name: str
    day: date
    won: bool
    study: Study


class Studies:
    def __init__(self, store: Store) -> None:
        self._store, self._games = store, SavedGames(store, MINES_GAME)

    def all(self) -> list[StudiedGame]:
        """Return the games that count and have been studied, the oldest first."""
        return [
            StudiedGame(name, date.fromtimestamp(row.played), row.result == "won", study)
            for name, row, study in self._finished()
            if study and study.group
        ][::-1]

    def waiting(self) -> int:
        return sum(study is None for _, _, study in self._finished())

    def studying(self, total: int) -> Work[Command]:
        """Study a batch of games, and return the command that stores it.

        `total` is how many games were waiting at first, by which the progress is measured.
        """
        waiting = [(name, row) for name, row, study in self._finished() if study is None]
        found: dict[str, dict[str, Study]] = {}
        keys = (self._store.key_of(MINES_GAME, name) for name, _ in waiting[:_BATCH])
        yield from self._store.loading(list(keys))
        for done, (name, row) in enumerate(islice(waiting, _BATCH), total - len(waiting)):
            study = yield from with_progress(max(done, 0) / total, self._study(name))
            found.setdefault(_entry_of(row), {})[_row_of(name, row)] = study
        return Call(partial(self._keep, found))

    def game(self, name: str) -> Work[Game | None]:
        """Load a saved game. It is None if another tab has deleted it."""
        yield from self._store.loading([self._store.key_of(MINES_GAME, name)])
        attempt = self._attempt(name)
        return attempt.game if attempt else None

    def played(self, group: str, studied: list[StudiedGame]) -> list[Played]:
        """Return a group's games, the oldest first. Its results outlast the saved games."""
        own = [game for game in studied if game.study.group == group]
        if group.endswith(IMPORTED):
            return [
                Played(day, won, s.ms, s.three_bv, s.clicks, s.flags, name)
                for name, day, won, s in own
            ]
        saved = {(game.study.seed, game.study.ms): (game.study.flags, game.name) for game in own}
        return [
            Played(
                date.fromisoformat(day),
                won,
                ms,
                three_bv,
                clicks,
                *saved.get((seed, ms), (None, "")),
            )
            for seed, day, won, ms, three_bv, clicks in Results(self._store).of(group)
        ]

    def _finished(self) -> Iterator[tuple[str, ListedGame, Study | None]]:
        entry, studies = "", dict[str, Study]()
        for name, row in self._games.listed():
            if row.result != "playing":
                if entry != (entry := _entry_of(row)):
                    studies = self._store.read(STUDIES, entry) or {}
                yield name, row, studies.get(_row_of(name, row))

    def _attempt(self, name: str) -> Attempt | None:
        saved = self._games.load(name)
        return saved and Attempt(MinesSettings.from_query(decode_query(name)), saved, lambda: 0)

    def _study(self, name: str) -> Work[Study]:
        attempt = self._attempt(name)
        if (
            not attempt
            or attempt.settings.puzzle
            or attempt.settings.opened
            or not attempt.game.field
        ):
            return Study("")
        if attempt.helped and not attempt.is_opened:
            return Study("")
        game, figures = attempt.game, score(attempt.game)
        group = result_group(game.settings) + IMPORTED * attempt.is_opened
        flags = len(
            {
                m.cell
                for m in game.moves
                if m.action in ("flag", "mark") and game.state[m.cell] != OPEN
            }
        )
        study = Study(group, game.settings.seed, figures.ms, figures.three_bv, game.clicks, flags)
        if game.settings.cells > _MOST_CELLS:
            return study
        sums, slow_moves = timing_of(game, (yield from ideas_in(game)))
        return study._replace(sums=sums, slow_moves=slow_moves)

    def _keep(self, found: dict[str, dict[str, Study]]) -> None:
        for entry, studies in found.items():
            self._store.write(STUDIES, (self._store.read(STUDIES, entry) or {}) | studies, entry)


def _entry_of(row: ListedGame) -> str:
    return str(row.played // _SECONDS_A_DAY)


def _row_of(name: str, row: ListedGame) -> str:
    """Another try can take over a game's name, so its moves and time are part of this."""
    return f"{zlib.crc32(f'{name} {row.moves} {row.ms}'.encode()):08x}"
