"""The browser's database without the browser. It behaves as static/database.js does."""

from datetime import datetime

from burrow.web.saved import backup
from burrow.web.saved.kinds import kind_of
from burrow.web.saved.merging import resolve_conflicts
from burrow.web.saved.store import Store
from burrow.work import finish


def is_on_demand(key):
    found = kind_of(key)
    return bool(found and found[0].is_on_demand)


class Storage:
    """The entries that all tabs share."""

    def __init__(self, entries=()):
        self.committed, self.writes = dict(entries), 0
        self.is_full = self.is_blocked = False
        self.due = []  # The callbacks to run once the present turn of the event loop has ended.

    @property
    def entries(self):
        self.end_turn()
        return self.committed

    def end_turn(self):
        while self.due:
            self.due.pop(0)()

    def open_store(self, now=lambda: datetime(2027, 3, 2, 12)):
        return Store(Connection(self), now, resolve_conflicts)


class Connection:
    """One tab's copy. It learns of other tabs' writes from `refresh`, or from a conflict."""

    def __init__(self, storage):
        self._shared, self._loaded = storage, {}
        storage.end_turn()
        self.refresh()

    def refresh(self):
        stored = self._shared.committed
        self._always = {key: entry for key, entry in stored.items() if not is_on_demand(key)}
        self._loaded = {key: stored.get(key) for key in self._loaded}

    def get(self, key):
        return self._always.get(key, self._loaded.get(key))

    def is_loaded(self, key):
        return key in self._loaded

    def find(self, prefix, containing):
        return [
            k for k, entry in self._always.items() if k.startswith(prefix) and containing in entry
        ]

    def size(self, prefix):
        return sum(len(self._always[key]) for key in self.find(prefix, ""))

    def load(self, keys, then):
        self._loaded |= {key: self._shared.committed.get(key) for key in keys}
        then(True)

    def list_on_demand(self, then):
        then(list(filter(is_on_demand, self._shared.committed)))

    def after_this_turn(self, callback):
        self._shared.due.append(callback)

    def commit(self, changes, then):
        self._shared.due.append(lambda: then(self._write(changes)))

    def _write(self, changes):
        shared, stored = self._shared, self._shared.committed
        if shared.is_blocked:
            return "blocked"
        if any(
            stored.get(key) not in (change.entry, change.base) and not change.is_deletion
            for key, change in changes.items()
        ):
            self._loaded |= dict.fromkeys(filter(is_on_demand, changes))
            self.refresh()
            return "conflict"
        if shared.is_full and any(change.entry for change in changes.values()):
            return "full"
        for key, change in changes.items():
            assert change.is_on_demand == is_on_demand(key), key
            shared.writes += 1
            for entries in (stored, self._loaded if change.is_on_demand else self._always):
                entries[key] = change.entry
                if change.entry is None and entries is not self._loaded:
                    del entries[key]
        return "saved"


def exported(store):
    (file,) = finish(backup.exporting(store))
    return file.encode()


def import_into(store, file):
    """Import a backup, and return what the player is told."""
    return backup.in_words(finish(backup.importing(store, file)))
