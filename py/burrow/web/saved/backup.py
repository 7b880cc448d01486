"""A backup: one file with everything that the player has stored.

Importing a backup adds to what is stored, and never removes anything.
"""

import json
import zlib
from collections import Counter
from datetime import date
from typing import Any

from burrow.messages import InputError, text
from burrow.query import quoted
from burrow.text_files import decode, parse_json
from burrow.web.saved.entries import FORMAT, salvage, unwrap
from burrow.web.saved.kinds import PLAYERS, kind_of, player_of, prefix_of
from burrow.web.saved.merging import Effect, merging
from burrow.web.saved.migrations import format_1
from burrow.web.saved.records import DAMAGE, parse_texts
from burrow.web.saved.store import SET_ASIDE, Store
from burrow.work import Work

Effects = Counter[Effect]

# A backup of more characters is split into files that are small enough to be imported again.
_LARGEST_PART = 64 * 2**20
_BATCH = 1000  # This many entries are loaded at a time.
_MESSAGES: dict[Effect, str] = {
    "gained": "status.imported",
    "damaged": "status.import_damaged",
    "differed": "status.import_differed",
}


def exporting(store: Store, largest_part: int = _LARGEST_PART) -> Work[list[str]]:
    """Return the text of the backup's files. There is usually one.

    Each entry is on a line of its own, and each file is a valid backup by itself.
    """
    on_demand = yield from store.listing_on_demand()
    for start in range(0, len(on_demand), _BATCH):
        yield from store.loading(on_demand[start : start + _BATCH])
        yield start / len(on_demand) / 2
    keys, set_aside = sorted([*store.find(), *on_demand]), {}
    parts, size = [list[str]()], 0
    for done, key in enumerate(keys):
        entry, found = store.get(key), kind_of(key)
        if entry is None or (found and not found[0].is_exported):
            continue
        if found and (data := unwrap(entry)) is not None:
            line = f"{json.dumps(key)}: {json.dumps(data, separators=(',', ':'))}"
            if (size := size + len(line)) > largest_part:
                parts, size = [*parts, []], len(line)
            parts[-1].append(line)
        else:
            set_aside[key] = entry
        yield (1 + done / len(keys)) / 2
    return [_file_of(lines, {} if n else set_aside) for n, lines in enumerate(parts)]


def file_names(day: date, parts: int) -> list[str]:
    numbers = [f"-{n}-of-{parts}" for n in range(1, parts + 1)] if parts > 1 else [""]
    return [f"burrow-backup-{day}{number}.json" for number in numbers]


def _file_of(lines: list[str], set_aside: dict[str, str]) -> str:
    head = json.dumps({"burrow": "backup", "format": FORMAT, "set_aside": set_aside})
    return head.removesuffix("}") + ', "entries": {\n' + ",\n".join(lines) + "\n}}\n"


def importing(store: Store, data: bytes) -> Work[Effects]:
    """Merge a backup into the store, and count what became of its entries."""
    version, content, set_aside = _read(data)
    entries, damaged = list(_with_own_first_player(store, content).items()), dict[str, object]()
    if version != FORMAT:
        entries, damaged = yield from format_1.converting(content, content)
    for key, entry in set_aside.items():
        store.put(SET_ASIDE + key.removeprefix(SET_ASIDE), entry)
    for key, old in damaged.items():
        store.set_aside(key, format_1.wrap(old))
    effects = yield from merging(store, entries)
    effects["damaged"] += len(damaged)
    store.has_set_aside = False  # The count of damaged entries already tells the player.
    return effects


def _with_own_first_player(store: Store, content: dict[str, Any]) -> dict[str, Any]:
    """If the backup's first player has another name than ours, they are another person.

    Their entries then go to our player of that name, or else to a new one.
    """
    theirs = salvage(PLAYERS, "", content.get(PLAYERS.key, {}))[0] or {}
    ours = {name: player for player, (name, *_) in (store.read(PLAYERS) or {}).items()}
    name = theirs[""][0] if "" in theirs else ""
    is_ours_named = any(other and not player for other, player in ours.items())
    owner = ours.get(name, f"{zlib.crc32(name.encode()):08x}" if is_ours_named else "")
    if not (name and owner):
        return content

    def moved(key: str) -> str:
        found = kind_of(key)
        is_first_players = found and not (found[0].is_shared or player_of(key))
        return prefix_of(owner) + key if is_first_players else key

    renamed = {player or owner: row for player, row in theirs.items()}
    return {moved(key): data for key, data in content.items()} | {PLAYERS.key: renamed}


def in_words(effects: Effects) -> str:
    parts = [text(key, count=effects[name]) for name, key in _MESSAGES.items() if effects[name]]
    return " ".join(parts) or text("status.nothing_new")


def _read(data: bytes) -> tuple[int, dict[str, Any], dict[str, str]]:
    """Return a backup's format version, its entries, and the entries that it had set aside."""
    try:
        content = parse_json(decode(data))
        if content["burrow"] != "backup":
            raise ValueError(content["burrow"])
        version = content["format"]
        if version in (format_1.VERSION, FORMAT):
            return version, dict(content["entries"].items()), parse_texts(content["set_aside"])
    except InputError:
        raise
    except DAMAGE:
        raise InputError("error.backup") from None
    raise InputError("error.backup_version", value=quoted(version))
