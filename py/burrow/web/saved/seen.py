"""How much of each puzzle the player has been shown. It outlasts the game that showed it."""

import zlib

from burrow.web.saved.kinds import SEEN
from burrow.web.saved.store import Store

# A game was begun on it; all of a maze was in sight; help was given, or a field begun again.
NOTHING, BEGUN, SHOWN, REVEALED = range(4)

_KEPT = 1000  # Puzzles of each game.


class SeenPuzzles:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game

    def of(self, puzzle: str) -> int:
        return self._all().get(_digest(puzzle), NOTHING)

    def note(self, puzzle: str, seen: int) -> None:
        """What was shown cannot be unseen, so this only ever raises it."""
        puzzles, name = self._all(), _digest(puzzle)
        if seen > puzzles.pop(name, NOTHING):
            self._store.write(SEEN, dict([*puzzles.items(), (name, seen)][-_KEPT:]), self._game)

    def _all(self) -> dict[str, int]:
        return self._store.read(SEEN, self._game) or {}


def _digest(puzzle: str) -> str:
    return f"{zlib.crc32(puzzle.encode()):08x}"
