"""How much of each puzzle the player has been shown. It outlasts the game that showed it."""

import zlib

from burrow.web.saved.kinds import SEEN
from burrow.web.saved.store import Store

# A game was begun on it; all of a maze was in sight; help was given, or a field begun again.
NOTHING, BEGUN, SHOWN, REVEALED = range(4)


class SeenPuzzles:
    def __init__(self, store: Store, game: str) -> None:
        self._store, self._game = store, game

    def of(self, puzzle: str) -> int:
        checksum = checksum_of(puzzle)
        return self._group_of(checksum).get(checksum, NOTHING)

    def note(self, puzzle: str, seen: int) -> None:
        """What was shown cannot be unseen, so this only ever raises it."""
        checksum = checksum_of(puzzle)
        if seen > (group := self._group_of(checksum)).get(checksum, NOTHING):
            self._store.write(SEEN, group | {checksum: seen}, group_name(self._game, checksum))

    def _group_of(self, checksum: str) -> dict[str, int]:
        return self._store.read(SEEN, group_name(self._game, checksum)) or {}


def checksum_of(puzzle: str) -> str:
    return f"{zlib.crc32(puzzle.encode()):08x}"


def group_name(game: str, checksum: str) -> str:
    """Puzzles are spread over 256 entries, so that each stays small however many were played."""
    return f"{game}@{checksum[:2]}"
