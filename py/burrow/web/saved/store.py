"""Reading and writing entries, so that neither damage, a full disk nor another tab loses any.

The browser's database is asynchronous, and controllers are not. So the store reads from a copy in
memory, and holds each write as a pending change until the database has committed it. All that is
written in one turn of the page is committed in one transaction, or not at all.

A change remembers the entry that it replaces, its base. The database refuses it if another tab has
changed that entry meanwhile. The two are then merged, and the commit is tried again.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import Any, Literal, NamedTuple, Protocol, TypeVar, cast

from burrow.messages import InputError
from burrow.web.saved.entries import salvage, unwrap, wrap
from burrow.web.saved.kinds import Kind, prefix_of
from burrow.work import WAITING, Work

T = TypeVar("T")

Outcome = Literal["saved", "conflict", "full", "blocked"]

SET_ASIDE = "set-aside:"  # The beginning of the keys of entries that could not be read.

# At most this many parsed entries are cached, since an import reads thousands only once.
_MOST_CACHED = 300


class Change(NamedTuple):
    """A write that the database has not committed yet."""

    entry: str | None  # The new text, or None to remove the entry.
    base: str | None
    is_on_demand: bool
    # A deletion ignores its base and is committed alone, so that it works when storage is full.
    is_deletion: bool = False


class Conflict(NamedTuple):
    """An entry that this tab and another have both changed."""

    key: str
    base: str | None
    theirs: str | None


class NotLoadedError(Exception):
    """These entries are loaded on demand, and are not in memory yet."""

    def __init__(self, *keys: str) -> None:
        super().__init__(*keys)
        self.keys = keys


class Storage(Protocol):
    """The database: text by key, shared with other tabs. Most entries are always in memory."""

    def get(self, key: str) -> str | None:
        """Return the entry, or None if there is no such entry in memory."""

    def is_loaded(self, key: str) -> bool:
        """Return whether this entry, of a kind that is loaded on demand, has been loaded."""

    def find(self, prefix: str, containing: str) -> list[str]:
        """Return the keys with this prefix whose entries contain this text.

        Entries that are loaded on demand are not searched.
        """

    def size(self, prefix: str) -> int:
        """Return the total length of the entries that `find` gives for this prefix."""

    def load(self, keys: list[str], then: Callable[[bool], None]) -> None:
        """Bring entries into memory, and tell whether that worked."""

    def list_on_demand(self, then: Callable[[list[str] | None], None]) -> None:
        """Give the keys of all entries that are loaded on demand, or None after a failure."""

    def commit(self, changes: Mapping[str, Change], then: Callable[[Outcome], None]) -> None:
        """Make all of the changes or none. After a conflict, `get` gives the other tab's entry."""

    def after_this_turn(self, callback: Callable[[], None]) -> None: ...


class Store:
    """Reads and writes entries. The values that it returns are shared, so never change one."""

    def __init__(
        self,
        storage: Storage,
        now: Callable[[], datetime],
        resolve: Callable[["Store", list[Conflict]], None],
    ) -> None:
        self.now = now  # The local date and time, with which entries are stamped.
        self.player = ""  # The ID of the player whose entries are read and written.
        self.pending: dict[str, Change] = {}
        self.in_flight: dict[str, Change] = {}  # The changes that the database is committing now.
        self.trouble: Literal["", "full", "blocked"] = ""
        self.has_set_aside = self.has_progress = False
        # This is called when another tab has changed an entry, or when `trouble` has changed.
        self.on_change: Callable[[], None] = lambda: None
        self.on_commit: Callable[[], None] = lambda: None
        self._storage, self._resolve = storage, resolve
        self._cache: dict[str, tuple[str, Any]] = {}
        self._is_commit_due = False

    # Entries of a known kind

    def key_of(self, kind: Kind[Any], name: str) -> str:
        return prefix_of("" if kind.is_shared else self.player) + kind.key.format(name)

    @contextmanager
    def as_player(self, player: str) -> Iterator[None]:
        """Use another player's entries for a moment. Work must not yield meanwhile."""
        own, self.player = self.player, player
        try:
            yield
        finally:
            self.player = own

    def read(self, kind: Kind[T], name: str = "") -> T | None:
        """Return the entry's value, or as much of it as can be read. Damaged text is set aside."""
        key = self.key_of(kind, name)
        if not self.is_loaded(kind, name):
            raise NotLoadedError(key)
        if (entry := self.get(key)) is None:
            return None
        cached_entry, cached = self._cache.get(key, ("", None))
        if cached_entry == entry:
            return cast(T, cached)
        value, is_whole = salvage(kind, name, unwrap(entry))
        if is_whole:
            self._remember(key, entry, value)
        else:
            self.set_aside(key, entry)
            self.put(key, None if value is None else wrap(kind.dump(value)), kind.is_on_demand)
        return value

    def write(self, kind: Kind[T], value: T, name: str = "") -> None:
        key, entry = self.key_of(kind, name), wrap(kind.dump(value))
        self._remember(key, entry, value)
        self.put(key, entry, kind.is_on_demand)
        self.has_progress |= kind.is_progress

    def remove(self, kind: Kind[Any], name: str) -> None:
        """Remove an entry as part of a larger change, such as moving it to another name."""
        self.put(self.key_of(kind, name), None, kind.is_on_demand)

    def delete(self, kind: Kind[Any], name: str) -> None:
        """Delete an entry in a commit of its own, which works even while storage is full."""
        key = self.key_of(kind, name)
        self._hold(key, Change(None, self._base_of(key), kind.is_on_demand, is_deletion=True))

    def is_loaded(self, kind: Kind[Any], name: str) -> bool:
        key = self.key_of(kind, name)
        return not kind.is_on_demand or key in self.pending or self._storage.is_loaded(key)

    def names(self, kind: Kind[Any], beginning: str = "", containing: str = "") -> list[str]:
        """Return the sorted names of a kind's entries. `containing` is sought in their raw JSON."""
        start = len(self.key_of(kind, ""))
        return [key[start:] for key in self.find(self.key_of(kind, beginning), containing)]

    def size(self, kind: Kind[Any], beginning: str) -> int:
        """Return the total length of the entries whose names have this beginning."""
        prefix = self.key_of(kind, beginning)
        return self._storage.size(prefix) + sum(
            len(change.entry or "") - len(self._storage.get(key) or "")
            for key, change in self.pending.items()
            if key.startswith(prefix)
        )

    # Entries as text

    def get(self, key: str) -> str | None:
        return self.pending[key].entry if key in self.pending else self._storage.get(key)

    def put(self, key: str, entry: str | None, is_on_demand: bool = False) -> None:
        if entry != self.get(key):
            self._hold(key, Change(entry, self._base_of(key), is_on_demand))

    def find(self, prefix: str = "", containing: str = "") -> list[str]:
        """Like `Storage.find`, but sorted, and with the pending changes taken into account."""
        keys = {key for key in self._storage.find(prefix, containing) if key not in self.pending}
        for key, (entry, _, is_on_demand, _) in self.pending.items():
            if key.startswith(prefix) and entry is not None and not is_on_demand:
                keys.update([key] if containing in entry else [])
        return sorted(keys)

    def set_aside(self, key: str, entry: str) -> None:
        """Keep a copy of damaged text under another key, so that nothing is lost for good."""
        self.has_set_aside = True
        self.put(f"{SET_ASIDE}{zlib.crc32(entry.encode(errors='replace')):08x}:{key}", entry)

    # Entries that are loaded on demand

    def load(self, keys: Iterable[str], then: Callable[[bool], None]) -> None:
        missing = [key for key in keys if not (key in self.pending or self._storage.is_loaded(key))]
        if missing:
            self._storage.load(missing, then)
        else:
            then(True)

    def loading(self, keys: Iterable[str]) -> Work[None]:
        yield from _answer_of(partial(self.load, keys))

    def listing_on_demand(self) -> Work[list[str]]:
        """Return the keys of all on-demand entries. Some deleted ones may be among them."""
        stored = yield from _answer_of(self._storage.list_on_demand)
        return sorted({*stored, *(key for key, new in self.pending.items() if new.is_on_demand)})

    # Committing

    def adopt(self, changes: Mapping[str, Change]) -> None:
        """Take over the changes that a closed tab could not commit."""
        shared = [
            Conflict(key, change.base, change.entry)
            for key, change in changes.items()
            if key in self.pending
        ]
        for key, change in changes.items():
            self._hold(key, self.pending.get(key, change))
        self._resolve(self, shared)
        self._merge_with_storage()

    def follow_storage(self) -> None:
        """Take account of what another tab has just committed."""
        if not self.in_flight:
            self._merge_with_storage()
        self.on_change()

    def try_again(self) -> None:
        """Try again to commit the changes that the database has refused."""
        self._commit_soon()

    def _base_of(self, key: str) -> str | None:
        return self.pending[key].base if key in self.pending else self._storage.get(key)

    def _remember(self, key: str, entry: str, value: object) -> None:
        if len(self._cache) >= _MOST_CACHED:
            self._cache.clear()
        self._cache[key] = entry, value

    def _hold(self, key: str, change: Change) -> None:
        self.pending[key] = change
        self._commit_soon()

    def _commit_soon(self) -> None:
        if not self._is_commit_due:
            self._is_commit_due = True
            self._storage.after_this_turn(self._commit)

    def _commit(self) -> None:
        if self.in_flight or not self._is_commit_due:
            return
        self._is_commit_due = False
        deletions = {key: change for key, change in self.pending.items() if change.is_deletion}
        self.in_flight = deletions or dict(self.pending)
        if self.in_flight:
            self._storage.commit(self.in_flight, self._on_outcome)

    def _on_outcome(self, outcome: Outcome) -> None:
        sent, self.in_flight, trouble = self.in_flight, {}, self.trouble
        if outcome == "saved":
            for key, change in sent.items():
                if (latest := self.pending.pop(key)) is not change:
                    self.pending[key] = latest._replace(base=change.entry)
            was_all = not any(change.is_deletion for change in sent.values())
            self.trouble = "" if was_all or not self.pending else trouble
        elif outcome != "conflict":
            self.trouble = outcome
        has_merged = self._merge_with_storage()
        # Trying again at once after a failure would only fail again.
        self._is_commit_due |= bool(self.pending) and outcome in ("saved", "conflict")
        self.on_commit()
        if has_merged or self.trouble != trouble:
            self.on_change()
        self._commit()

    def _merge_with_storage(self) -> bool:
        """Merge each pending change with what another tab has stored. Return whether any was."""
        conflicts = []
        for key, change in self.pending.items():
            is_known = not change.is_on_demand or self._storage.is_loaded(key)
            if is_known and not change.is_deletion:
                stored = self._storage.get(key)
                if stored != change.base:
                    self.pending[key] = change._replace(base=stored)
                    conflicts.append(Conflict(key, change.base, stored))
        if conflicts:
            self._resolve(self, conflicts)
        return bool(conflicts)


def _answer_of(ask: Callable[[Callable[[Any], None]], None]) -> Work[Any]:
    """Wait for the storage to call back. None or False means that it failed."""
    answers: list[object] = []
    ask(answers.append)
    while not answers:
        yield WAITING
    if answers[0] is None or answers[0] is False:
        raise InputError("error.storage_read")
    return answers[0]
