"""What the player keeps in this browser. Every entry carries its format version."""

import contextlib
import json
import zlib
from collections.abc import Callable
from typing import Any, TypeVar

from pyodide.ffi import JsException

from burrow.web.dom import Event, listen, window

T = TypeVar("T")

FORMAT = 1
SET_ASIDE = "set-aside:"  # The beginning of the keys of entries that could not be read.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, ArithmeticError, RecursionError)


def parse_text(data: Any) -> str:
    if not isinstance(data, str):
        raise TypeError(data)
    return data


def parse_texts(data: Any) -> dict[str, str]:
    return {name: parse_text(value) for name, value in data.items()}


class Store:
    """What the browser refuses to keep, being full or blocked, is held while the page lives."""

    def __init__(self, show_notice: Callable[[str, bool], None]) -> None:
        self._show_notice = show_notice
        # All sites of one GitHub Pages owner share their storage, so the key names our folder.
        self._prefix = f"burrow:{window.location.pathname.rpartition('/')[0]}/:"
        carried = window.history.state
        self._unsaved: dict[str, str | None] = (
            json.loads(carried) if isinstance(carried, str) else {}
        )
        window.history.replaceState(None, "")
        self.watchers: list[Callable[[str], None]] = []  # Told each key that changes from outside.
        listen(window, "storage", self._on_other_tab)

    def read(self, key: str, parse: Callable[[Any], T]) -> T | None:
        """The entry as `parse` makes it, or None. One that cannot be read is set aside."""
        stored = self.raw(key)
        if stored is None:
            return None
        with contextlib.suppress(*DAMAGE):
            entry = json.loads(stored)
            if entry["format"] == FORMAT:
                return parse(entry["data"])
        self.set_aside(key, stored)
        self.remove(key)
        return None

    def write(self, key: str, data: object) -> None:
        self.put(key, json.dumps({"format": FORMAT, "data": data}, separators=(",", ":")))

    def remove(self, key: str) -> None:
        self.put(key, None)

    def set_aside(self, key: str, stored: str) -> None:
        self.put(f"{SET_ASIDE}{zlib.crc32(stored.encode(errors='replace')):08x}:{key}", stored)
        self._show_notice("status.set_aside", True)

    def keys(self, beginning: str = "") -> list[str]:
        keys = set(self._unsaved)
        with contextlib.suppress(JsException):
            stored = window.Object.keys(window.localStorage).to_py()
            keys |= {
                key.removeprefix(self._prefix) for key in stored if key.startswith(self._prefix)
            }
        return sorted(k for k in keys if k.startswith(beginning) and self._unsaved.get(k, True))

    def raw(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        with contextlib.suppress(JsException):
            if isinstance(stored := window.localStorage.getItem(self._prefix + key), str):
                return stored
        return None

    def put(self, key: str, stored: str | None) -> None:
        """Keep an entry, and try again with any that were refused: there may be room now."""
        self._unsaved[key] = stored
        for waiting, value in list(self._unsaved.items()):
            # An unreadable entry stays where it is until its copy is safe.
            if not any(
                k.startswith(SET_ASIDE) and k.endswith(f":{waiting}") for k in self._unsaved
            ):
                with contextlib.suppress(JsException):
                    if value is None:
                        window.localStorage.removeItem(self._prefix + waiting)
                    else:
                        window.localStorage.setItem(self._prefix + waiting, value)
                    del self._unsaved[waiting]
        self._show_notice("status.cannot_save", bool(self._unsaved))

    def carry_over_reload(self) -> None:
        if self._unsaved:
            window.history.replaceState(json.dumps(self._unsaved), "")

    def tell_watchers(self, key: str) -> None:
        for watcher in self.watchers:
            watcher(key)

    def _on_other_tab(self, event: Event) -> None:
        if event.key and event.key.startswith(self._prefix):
            self.tell_watchers(event.key.removeprefix(self._prefix))
