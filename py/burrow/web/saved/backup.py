"""One file that holds all that the player has stored. Importing it adds, and never takes away."""

import json
from typing import Any, NamedTuple

from burrow.messages import InputError, text
from burrow.query import quoted
from burrow.text_files import decode, parse_json
from burrow.web.saved.entries import FORMAT, salvage, wrap
from burrow.web.saved.kinds import have_parted, kind_of
from burrow.web.saved.records import DAMAGE, parse_texts
from burrow.web.saved.store import SET_ASIDE, Store


class Import(NamedTuple):
    gained: int  # Entries that the backup added to.
    damaged: int  # Entries of which some or all was set aside.
    parted: int  # Games that went another way than the player's own.

    def in_words(self) -> str:
        keys = ("status.imported", "status.import_damaged", "status.import_parted")
        parts = [text(key, count=count) for key, count in zip(keys, self, strict=True) if count]
        return " ".join(parts) or text("status.nothing_new")


def export(store: Store) -> str:
    entries = {}
    for key in store.all_keys():
        if found := kind_of(key):
            kind, name = found
            if (value := store.read(kind, name)) is not None:
                entries[key] = kind.dump(value)
    set_aside = {key: store.get(key) for key in store.all_keys() if key not in entries}
    return json.dumps(
        {"burrow": "backup", "format": FORMAT, "entries": entries, "set_aside": set_aside}
    )


def merge(store: Store, data: bytes) -> Import:
    entries, set_aside = _read(data)
    for key, entry in set_aside.items():
        store.put(SET_ASIDE + key.removeprefix(SET_ASIDE), entry)
    outcomes = [_merge_entry(store, key, theirs) for key, theirs in entries.items()]
    store.has_set_aside = False  # The outcome tells of it.
    return Import(*map(sum, zip(Import(0, 0, 0), *outcomes, strict=True)))


def _read(data: bytes) -> tuple[dict[str, Any], dict[str, str]]:
    try:
        content = parse_json(decode(data))
        if content["burrow"] != "backup":
            raise ValueError(content["burrow"])
        version = content["format"]
        if version == FORMAT:
            return dict(content["entries"].items()), parse_texts(content["set_aside"])
    except InputError:
        raise
    except DAMAGE:
        raise InputError("error.backup") from None
    raise InputError("error.backup_version", value=quoted(version))


def _merge_entry(store: Store, key: str, data: object) -> Import:
    has_gained = is_whole = has_parted = False
    if found := kind_of(key):
        kind, name = found
        (theirs, is_whole), own = salvage(kind, name, data), store.read(kind, name)
        if theirs is not None:
            has_parted = have_parted(own, theirs)
            merged = theirs if own is None else kind.merge(own, theirs)
            if has_gained := merged != own:
                store.write(kind, merged, name)
    if has_parted or not is_whole:
        store.set_aside(key, wrap(data))
    return Import(int(has_gained), int(not is_whole), int(has_parted))
