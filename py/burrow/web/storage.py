"""What the player keeps in this browser. Every entry carries its format version."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from pyodide.ffi import JsException

from burrow.web.dom import window

T = TypeVar("T")

_FORMAT = 1
_DAMAGE = (ValueError, TypeError, LookupError, AttributeError)


class Store:
    def __init__(self, on_failure: Callable[[], None]) -> None:
        self._on_failure = on_failure
        # All sites of one GitHub Pages owner share their storage, so the key names our folder.
        self._prefix = f"burrow:{window.location.pathname.rpartition('/')[0]}/:"

    def read(self, key: str, parse: Callable[[Any], T]) -> T | None:
        """The entry as `parse` makes it, or None. One that cannot be read is set aside."""
        try:
            stored = window.localStorage.getItem(self._prefix + key)
        except JsException:
            return None
        if not isinstance(stored, str):
            return None
        try:
            entry = json.loads(stored)
            if entry["format"] == _FORMAT:
                return parse(entry["data"])
        except _DAMAGE:
            pass
        if self._put(f"set-aside:{window.Date.now()}:{key}", stored):
            self.remove(key)
        return None

    def write(self, key: str, data: object) -> None:
        self._put(key, json.dumps({"format": _FORMAT, "data": data}, separators=(",", ":")))

    def keys(self, beginning: str = "") -> list[str]:
        try:
            stored = window.Object.keys(window.localStorage).to_py()
        except JsException:
            return []
        start = self._prefix + beginning
        return sorted(key.removeprefix(self._prefix) for key in stored if key.startswith(start))

    def remove(self, key: str) -> None:
        try:
            window.localStorage.removeItem(self._prefix + key)
        except JsException:
            self._on_failure()

    def _put(self, key: str, value: str) -> bool:
        try:
            window.localStorage.setItem(self._prefix + key, value)
        except JsException:  # Full, or blocked.
            self._on_failure()
            return False
        return True


class Preferences:
    """Choices that are not part of any puzzle. They are text, as a form gives them."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._values = self._read()

    def get(self, name: str, default: str = "") -> str:
        return self._values.get(name, default)

    def is_on(self, name: str) -> bool:
        return self.get(name) == "1"

    def set(self, name: str, value: str) -> None:
        self._values |= self._read() | {name: value}  # Another tab may have changed others.
        self._store.write("preferences", self._values)

    def _read(self) -> dict[str, str]:
        return self._store.read("preferences", lambda d: {k: str(v) for k, v in d.items()}) or {}
