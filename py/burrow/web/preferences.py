"""Choices that are not part of any puzzle. They are text, as a form gives them."""

from collections.abc import Callable

from burrow.web.storage import Store, parse_texts

_KEY = "preferences"


class Preferences:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = self._read()
        self.watchers: list[Callable[[], None]] = []  # Told of changes from outside.
        store.watchers.append(self._on_change)

    def get(self, name: str, default: str = "") -> str:
        return self._values.get(name, default)

    def is_on(self, name: str) -> bool:
        return self.get(name) == "1"

    def set(self, name: str, value: str) -> None:
        self._values = self._read() | {name: value}  # Another tab may have changed others.
        self._store.write(_KEY, self._values)

    def _read(self) -> dict[str, str]:
        return self._store.read(_KEY, parse_texts) or {}

    def _on_change(self, key: str) -> None:
        if key == _KEY:
            self._values = self._read()
            for watcher in self.watchers:
                watcher()
