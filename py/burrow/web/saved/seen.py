"""How much of each puzzle the player has seen. This is kept even after its game is deleted."""

import zlib

from burrow.web.saved.kinds import SEEN
from burrow.web.saved.store import Store

# From least to most: nothing; a game was begun; a whole maze was in sight; help was given.
NOTHING, BEGUN, SHOWN, REVEALED = range(4)


class SeenPuzzles:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game

    def of(self, puzzle: str) -> int:
        checksum = checksum_of(puzzle)
        return self._group_of(checksum).get(checksum, NOTHING)

    def note(self, puzzle: str, seen: int) -> None:
        """Note how much was seen. The stored amount only ever rises."""
        checksum = checksum_of(puzzle)
        if seen > (group := self._group_of(checksum)).get(checksum, NOTHING):
            self._store.write(SEEN, group | {checksum: seen}, group_name(self._game, checksum))

    def _group_of(self, checksum: str) -> dict[str, int]:
        return self._store.read(SEEN, group_name(self._game, checksum)) or {}


def checksum_of(puzzle: str) -> str:
    return f"{zlib.crc32(puzzle.encode()):08x}"


def group_name(game: str, checksum: str) -> str:
    """Return the name of a puzzle's entry. There are 256 for each game, so each stays small."""
    return f"{game}@{checksum[:2]}"
