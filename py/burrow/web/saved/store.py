"""Reading and writing entries, so that neither damage, a full disk nor another tab loses any."""

import zlib
from collections.abc import Mapping
from typing import Any, NamedTuple, Protocol, TypeVar

from burrow.web.saved.entries import salvage, unwrap, wrap
from burrow.web.saved.kinds import PROGRESS_KINDS, Kind, kind_of

T = TypeVar("T")

SET_ASIDE = "set-aside:"  # The beginning of the keys of entries that could not be read.
STAND_IN = "stand-in"  # A key that is no data of the player's.


class Storage(Protocol):
    """Text by key, shared with other tabs."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, entry: str | None) -> bool:
        """None removes. False if the storage is full or blocked."""

    def all_keys(self) -> list[str]: ...

    def make_lasting(self) -> None:
        """Ask the browser not to clear it when the disk runs low, or the site goes unvisited."""


class _Held(NamedTuple):
    entry: str | None
    replaces: str | None  # What the storage had when we last looked.


class Store:
    """What the storage refuses to keep is held here, and offered again at each write."""

    def __init__(self, storage: Storage, unsaved: Mapping[str, str | None] = {}) -> None:
        self._storage = storage
        self._held = {key: _Held(entry, storage.get(key)) for key, entry in unsaved.items()}
        self.has_set_aside = False

    @property
    def unsaved(self) -> dict[str, str | None]:
        return {key: held.entry for key, held in self._held.items()}

    def read(self, kind: Kind[T], name: str = "") -> T | None:
        """The entry, or as much of it as can be read. A damaged one is set aside."""
        key = kind.key.format(name)
        if (entry := self.get(key)) is None:
            return None
        value, is_whole = salvage(kind, name, unwrap(entry))
        if not is_whole:
            self.set_aside(key, entry)
            self.put(key, None if value is None else wrap(kind.dump(value)))
        return value

    def write(self, kind: Kind[T], value: T, name: str = "") -> None:
        self.put(kind.key.format(name), wrap(kind.dump(value)))
        if kind in PROGRESS_KINDS:
            self._storage.make_lasting()

    def remove(self, kind: Kind[Any], name: str) -> None:
        self.put(kind.key.format(name), None)

    def names(self, kind: Kind[Any]) -> list[str]:
        return [name for key in self.all_keys() if (name := kind.name_in(key)) is not None]

    def all_keys(self) -> list[str]:
        removed = {key for key, held in self._held.items() if held.entry is None}
        return sorted({*self._storage.all_keys(), *self._held} - removed - {STAND_IN})

    def set_aside(self, key: str, entry: str) -> None:
        self.has_set_aside = True
        self.put(f"{SET_ASIDE}{zlib.crc32(entry.encode(errors='replace')):08x}:{key}", entry)

    def get(self, key: str) -> str | None:
        return self._caught_up(key) if key in self._held else self._storage.get(key)

    def put(self, key: str, entry: str | None) -> None:
        if not self._held and self._storage.put(key, entry):
            return
        replaces = self._held[key].replaces if key in self._held else self._storage.get(key)
        self._held[key] = _Held(entry, replaces)
        for waiting in list(self._held):
            if self._may_replace(waiting) and self._storage.put(waiting, self._caught_up(waiting)):
                del self._held[waiting]

    def _may_replace(self, key: str) -> bool:
        """An unreadable entry stays where it is until its copy is safe."""
        return not any(k.startswith(SET_ASIDE) and k.endswith(f":{key}") for k in self._held)

    def _caught_up(self, key: str) -> str | None:
        """The held entry, merged with whatever another tab has stored meanwhile."""
        held, stored = self._held[key], self._storage.get(key)
        if stored is not None and stored != held.replaces:
            self._held[key] = _Held(_merged(key, held.entry, stored), stored)
        return self._held[key].entry


def _merged(key: str, own: str | None, theirs: str) -> str:
    if own is None or (found := kind_of(key)) is None:
        return theirs
    kind, name = found
    (ours, _), (other, is_whole) = (salvage(kind, name, unwrap(entry)) for entry in (own, theirs))
    if ours is None or not is_whole:
        return theirs  # Reading it will set it aside, where writing ours would erase it.
    return wrap(kind.dump(kind.merge(ours, other)))
