"""The browser's database, which may be full, blocked, and changed by other tabs.

static/database.js does the reading and writing.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any

from pyscript import window

from burrow.web.browser.dom import guarded, guarded_once
from burrow.web.saved.store import Change, Outcome


class Database:
    """Implements `saved.store.Storage`, which explains each method."""

    def __init__(self) -> None:
        self._database = window.site.database

    def get(self, key: str) -> str | None:
        entry = self._database.get(key)
        return entry if isinstance(entry, str) else None

    def is_loaded(self, key: str) -> bool:
        return bool(self._database.isLoaded(key))

    def find(self, prefix: str, containing: str) -> list[str]:
        return list(json.loads(self._database.find(prefix, containing)))

    def size(self, prefix: str) -> int:
        return int(self._database.size(prefix))

    def load(self, keys: list[str], then: Callable[[bool], None]) -> None:
        self._database.load(json.dumps(keys), guarded_once(then))

    def list_on_demand(self, then: Callable[[list[str] | None], None]) -> None:
        self._database.listOnDemand(guarded_once(lambda keys: then(json.loads(keys))))

    def commit(self, changes: Mapping[str, Change], then: Callable[[Outcome], None]) -> None:
        self._database.commit(_as_json(changes, {}), guarded_once(then))

    def after_this_turn(self, callback: Callable[[], None]) -> None:
        window.queueMicrotask(guarded_once(callback))

    def on_other_tab(self, handler: Callable[[], None]) -> None:
        self._database.onChange = guarded(handler)


def write_journal(pending: Mapping[str, Change], in_flight: Mapping[str, Change]) -> bool:
    """Store the changes that a closing tab would lose. Return False if they cannot outlast it."""
    journal = _as_json(pending, in_flight) if pending else ""
    return bool(window.site.localNotes.writeJournal(journal))


def journals() -> dict[str, dict[str, Change]]:
    """Return the changes that closed tabs have left, by the name of each journal."""
    found: dict[str, list[Any]] = json.loads(window.site.localNotes.journals())
    return {name: {row["key"]: _as_change(row) for row in rows} for name, rows in found.items()}


def write_note(name: str, value: object) -> None:
    """Put a small value into `localStorage`, where the start-up scripts can read it.

    None removes the note.
    """
    window.site.localNotes.write(name, "" if value is None else json.dumps(value))


def has_note(name: str) -> bool:
    return bool(window.site.localNotes.has(name))


def old_entries() -> dict[str, str]:
    """Return everything that earlier releases keep in `localStorage`."""
    return dict(json.loads(window.site.localNotes.oldEntries()))


def remove_old_entries() -> None:
    window.site.localNotes.removeOldEntries()


def ask_to_persist() -> bool:
    """Ask the browser not to clear the database when space runs short.

    Return False if this browser cannot be asked.
    """
    can_ask = hasattr(getattr(window.navigator, "storage", None), "persist")
    if can_ask:
        window.navigator.storage.persist().catch(window.console.warn)
    return can_ask


def is_cleared_after_a_week() -> bool:
    """Return whether the browser clears our storage after a week without a visit.

    Safari does that, unless the site is on the home screen.
    """
    navigator = window.navigator
    return "Apple" in navigator.vendor and not getattr(navigator, "standalone", False)


def _as_json(changes: Mapping[str, Change], in_flight: Mapping[str, Change]) -> str:
    """Write changes as static/database.js takes them.

    A commit that is in flight may or may not go through, so the entry that it writes is a second
    base that the change may replace.
    """
    rows = []
    for key, change in changes.items():
        bases = [change.base, *([in_flight[key].entry] if key in in_flight else [])]
        row = {"key": key, "entry": change.entry, "isOnDemand": change.is_on_demand}
        rows.append(row | {"bases": None if change.is_deletion else bases})
    return json.dumps(rows)


def _as_change(row: Any) -> Change:
    bases = row["bases"]
    return Change(row["entry"], bases and bases[0], row["isOnDemand"], is_deletion=not bases)
