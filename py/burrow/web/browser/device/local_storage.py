"""The browser's storage, which may be full, blocked, and changed by other tabs."""

import contextlib
import json
from collections.abc import Callable, Mapping
from typing import Any

from pyodide.ffi import JsException
from pyscript import window

from burrow.web.browser.dom import listen


class LocalStorage:
    def __init__(self) -> None:
        # All sites of one GitHub Pages owner share their storage, so the key names our folder.
        self._prefix = f"burrow:{window.location.pathname.rpartition('/')[0]}/:"
        self._items: Any = None
        with contextlib.suppress(JsException):
            self._items = window.localStorage
        self._has_asked = False
        self._is_there = hasattr(self._items, "getItem")

    def get(self, key: str) -> str | None:
        entry = self._items.getItem(self._prefix + key) if self._is_there else None
        return entry if isinstance(entry, str) else None

    def put(self, key: str, entry: str | None) -> bool:
        if not self._is_there:
            return False
        try:
            if entry is None:
                self._items.removeItem(self._prefix + key)
            else:
                self._items.setItem(self._prefix + key, entry)
        except JsException:
            return False
        return True

    def all_keys(self) -> list[str]:
        keys = window.Object.keys(self._items).to_py() if self._is_there else []
        return [key.removeprefix(self._prefix) for key in keys if key.startswith(self._prefix)]

    def make_lasting(self) -> None:
        if not self._has_asked and hasattr(getattr(window.navigator, "storage", None), "persist"):
            self._has_asked = True
            window.navigator.storage.persist().catch(window.console.warn)

    def on_other_tab(self, handler: Callable[[], None]) -> None:
        def hear(event: Any) -> None:
            if (
                event.key
                and event.key.startswith(self._prefix)
                and not event.key.endswith("stand-in")
            ):
                handler()

        listen(window, "storage", hear)


def carry_over_reload(unsaved: Mapping[str, str | None]) -> None:
    """In the history entry, which outlives a reload even where storage is refused."""
    if unsaved:
        window.history.replaceState(json.dumps(unsaved), "")


def carried_over() -> dict[str, str | None]:
    carried = window.history.state
    window.history.replaceState(None, "")
    return dict(json.loads(carried)) if isinstance(carried, str) else {}
