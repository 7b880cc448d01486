"""The games of one view, each kept under its address."""

from typing import Generic, TypeVar

from burrow.query import Query, encode_query
from burrow.web.address import decode_query
from burrow.web.saved.kinds import FINISHED, LAST_ADDRESS, UNFINISHED, Kind
from burrow.web.saved.store import Store

R = TypeVar("R")

KEPT = 30  # Unfinished games, and as many finished ones, so that neither crowds out the other.


class SavedGames(Generic[R]):
    def __init__(self, store: Store, kind: Kind[R]) -> None:
        self._store, self._kind = store, kind
        self.view = kind.key.partition(":")[0]

    def last_shown(self) -> Query:
        """Empty on a first visit."""
        return decode_query(self._store.read(LAST_ADDRESS, self.view) or "")

    def note_shown(self, address: Query) -> None:
        self._store.write(LAST_ADDRESS, encode_query(address), self.view)

    def load(self, address: Query) -> R | None:
        return self._store.read(self._kind, encode_query(address))

    def save(self, address: Query, game: R, is_over: bool) -> None:
        key = self._key(address)
        self._store.write(self._kind, game, encode_query(address))
        own, other = (FINISHED, UNFINISHED) if is_over else (UNFINISHED, FINISHED)
        keys = self._listed(own)
        if keys[:1] == [key]:
            return
        # One goes for each new one, so an import may leave more than are usually kept.
        if key not in keys and len(keys) >= KEPT:
            oldest = keys.pop()
            if oldest not in self._listed(other):
                self._store.put(oldest, None)
        self._store.write(own, [key, *(k for k in keys if k != key)], self.view)
        self._unlist(other, key)

    def forget(self, address: Query) -> None:
        self._store.put(self._key(address), None)
        for games in (UNFINISHED, FINISHED):
            self._unlist(games, self._key(address))

    def set_aside(self, address: Query) -> None:
        self._store.set_aside(self._key(address), self._store.get(self._key(address)) or "")
        self.forget(address)

    def addresses(self, games: Kind[list[str]], containing: str = "") -> list[Query]:
        """Of the `UNFINISHED` or the `FINISHED`, the latest played first."""
        prefix = self._key({})
        keys = [key for key in self._listed(games) if containing in key]
        return [decode_query(key.removeprefix(prefix)) for key in keys]

    def _key(self, address: Query) -> str:
        return self._kind.key.format(encode_query(address))

    def _listed(self, games: Kind[list[str]]) -> list[str]:
        prefix = self._key({})
        return [key for key in self._store.read(games, self.view) or [] if key.startswith(prefix)]

    def _unlist(self, games: Kind[list[str]], key: str) -> None:
        if key in (keys := self._listed(games)):
            self._store.write(games, [k for k in keys if k != key], self.view)
