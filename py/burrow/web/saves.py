"""The games in progress of one view, each kept under its address."""

from collections.abc import Callable
from typing import Any, TypeVar

from burrow.query import Query
from burrow.web.address import decode_query, encode_query
from burrow.web.storage import Store

T = TypeVar("T")

_KEPT = 12


class Saves:
    def __init__(self, store: Store, view: str) -> None:
        self._store = store
        self._view = view

    def last(self) -> Query:
        """The address of the game that was shown last; empty on a first visit."""
        return self._store.read(f"{self._view}:last", decode_query) or {}

    def show(self, query: Query) -> None:
        self._store.write(f"{self._view}:last", encode_query(query))

    def load(self, query: Query, parse: Callable[[Any], T]) -> T | None:
        return self._store.read(self._key(query), parse)

    def save(self, query: Query, game: object) -> None:
        key = self._key(query)
        self._store.write(key, game)
        recent = self._recent()
        if recent[:1] != [key]:
            recent = [key, *(other for other in recent if other != key)]
            for oldest in recent[_KEPT:]:
                self._store.remove(oldest)
            self._store.write(f"{self._view}:recent", recent[:_KEPT])

    def forget(self, query: Query) -> None:
        key = self._key(query)
        self._store.remove(key)
        self._store.write(f"{self._view}:recent", [k for k in self._recent() if k != key])

    def _recent(self) -> list[str]:
        return self._store.read(f"{self._view}:recent", lambda data: list(map(str, data))) or []

    def _key(self, query: Query) -> str:
        return f"{self._view}:game:{encode_query(query)}"
