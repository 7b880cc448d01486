"""Taking over what earlier releases keep in `localStorage`.

A tab that still runs such a release goes on reading and writing there. So its entries stay in place
for a while, and a checksum of each tells whether it has changed since we last took it over.
"""

import zlib
from collections.abc import Mapping

from burrow.web.saved.entries import unwrap
from burrow.web.saved.kinds import DRAFT, MIGRATED
from burrow.web.saved.store import SET_ASIDE, Store
from burrow.work import Work

# The old entries are kept for so many days after their last change. By then, no tab of an earlier
# release is likely to be open.
_DAYS_KEPT = 14
_DAY = "day of last change"  # This key is stored among the checksums. No old entry has such a key.


def players_entries(stored: Mapping[str, str]) -> dict[str, str]:
    """Leave out an earlier release's placeholder, which it stored among the player's data."""
    return {key: entry for key, entry in stored.items() if key != "stand-in"}


def changed_keys(store: Store, old: Mapping[str, str]) -> list[str]:
    """Return the keys of the old entries that are new or changed since the last migration."""
    checksums = store.read(MIGRATED) or {}
    return [key for key, entry in old.items() if checksums.get(key) != _checksum(entry)]


def may_be_removed(store: Store, old: Mapping[str, str]) -> bool:
    """Return whether all the old entries are safe in the database, and long unchanged."""
    changed_on = (store.read(MIGRATED) or {}).get(_DAY)
    is_old = changed_on is not None and store.now().toordinal() - changed_on > _DAYS_KEPT
    return is_old and not store.pending and not changed_keys(store, old)


def migrating(store: Store, old: Mapping[str, str]) -> Work[None]:
    """Convert the old entries that have changed, and merge them into the store."""
    # Imported late, since most visits only ask whether anything has changed.
    from burrow.web.saved.merging import merging
    from burrow.web.saved.migrations import format_1

    checksums, changed = store.read(MIGRATED) or {}, changed_keys(store, old)
    unwrapped = {key: unwrap(old[key], format_1.VERSION) for key in old}
    readable = {k: v for k, v in unwrapped.items() if v is not None and not k.startswith(SET_ASIDE)}
    entries, damaged = yield from format_1.converting(readable, readable.keys() & changed)
    for key in changed:
        if key.startswith(SET_ASIDE):
            store.put(key, old[key])
        elif key in damaged or key not in readable:
            store.set_aside(key, old[key])
        elif program := DRAFT.name_in(key):
            # If only the old tab has changed the draft, its text replaces ours without a merge.
            with store.as_player(""):  # Format 1 knew only the first player.
                ours = _checksum(format_1.wrap(store.read(DRAFT, program)))
                if ours == checksums.get(key) and isinstance(readable[key], str):
                    store.write(DRAFT, readable[key], program)
    yield from merging(store, entries)
    checksums = {key: _checksum(entry) for key, entry in old.items()}
    store.write(MIGRATED, checksums | {_DAY: store.now().toordinal()})


def _checksum(entry: str) -> int:
    return zlib.crc32(entry.encode(errors="replace"))
