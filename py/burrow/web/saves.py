"""The games in progress of one view, each kept under its address."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from burrow.query import Query
from burrow.web.address import decode_query, encode_query
from burrow.web.storage import Store, parse_text

T = TypeVar("T")

_KEPT = 30


def parse_keys(data: Any) -> list[str]:
    return list(map(parse_text, data))


def moves_in(game: Any) -> Sequence[object]:
    """Of a saved game of either kind."""
    return [list(move) for move in game["moves"]] if "moves" in game else parse_text(game["walk"])


class Saves:
    def __init__(self, store: Store, view: str) -> None:
        self._store = store
        self._view = view
        self._game_prefix = f"{view}:game:"

    def last(self) -> Query:
        """The address of the game that was shown last; empty on a first visit."""
        return self._store.read(f"{self._view}:last", decode_query) or {}

    def show(self, query: Query) -> None:
        self._store.write(f"{self._view}:last", encode_query(query))

    def load(self, query: Query, parse: Callable[[Any], T]) -> T | None:
        return self._store.read(self.key(query), parse)

    def save(self, query: Query, game: object) -> None:
        key = self.key(query)
        self._store.write(key, game)
        recent = self._recent()
        if recent[:1] != [key]:
            # One goes for each new one, so an import may leave more than are usually kept.
            if key not in recent and len(recent) >= _KEPT:
                self._store.remove(recent.pop())
            self._store.write(f"{self._view}:recent", [key, *(k for k in recent if k != key)])

    def forget(self, query: Query) -> None:
        key = self.key(query)
        self._store.remove(key)
        self._store.write(f"{self._view}:recent", [k for k in self._recent() if k != key])

    def addresses(self) -> list[Query]:
        """Of all that are kept, the latest played first."""
        return [decode_query(key.removeprefix(self._game_prefix)) for key in self._recent()]

    def key(self, query: Query) -> str:
        return self._game_prefix + encode_query(query)

    def _recent(self) -> list[str]:
        keys = self._store.read(f"{self._view}:recent", parse_keys) or []
        return [key for key in keys if key.startswith(self._game_prefix)]
