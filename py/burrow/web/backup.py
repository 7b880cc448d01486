"""One file that holds all that the player has stored. Importing it adds, and never takes away."""

import json
import re
from collections.abc import Callable
from typing import Any

from burrow.messages import InputError
from burrow.query import quoted
from burrow.text_files import decode
from burrow.web.maze.records import parse_times
from burrow.web.mines.results import Result, parse_results
from burrow.web.saves import moves_in, parse_keys
from burrow.web.storage import DAMAGE, FORMAT, SET_ASIDE, Store, parse_text, parse_texts


def export(store: Store) -> str:
    keys = [key for key in store.keys() if not key.startswith(SET_ASIDE)]  # noqa: SIM118
    entries = {key: store.read(key, lambda data: data) for key in keys}
    content = {
        "burrow": "backup",
        "format": FORMAT,
        "entries": {key: data for key, data in entries.items() if data is not None},
        "set_aside": {key: store.raw(key) for key in store.keys(SET_ASIDE)},
    }
    return json.dumps(content)


def merge(store: Store, data: bytes) -> int:
    """Add a backup to the store, and count the entries that gained by it."""
    entries, set_aside = _read(data)
    for key, stored in set_aside.items():
        store.put(SET_ASIDE + key.removeprefix(SET_ASIDE), stored)
    changed = [key for key, theirs in entries.items() if _merge_entry(store, key, theirs)]
    for key in changed:
        store.tell_watchers(key)
    return len(changed)


def _read(data: bytes) -> tuple[dict[str, Any], dict[str, str]]:
    try:
        content = json.loads(decode(data))
        if content["burrow"] != "backup":
            raise ValueError(content["burrow"])
        version = content["format"]
        if version == FORMAT:
            return dict(content["entries"].items()), parse_texts(content["set_aside"])
    except DAMAGE:
        raise InputError("error.backup") from None
    raise InputError("error.backup_version", value=quoted(version))


def _merge_entry(store: Store, key: str, data: object) -> bool:
    try:
        ((parse, join),) = [rule for pattern, rule in _RULES.items() if re.fullmatch(pattern, key)]
        theirs = parse(data)
    except DAMAGE:
        store.set_aside(key, json.dumps({"format": FORMAT, "data": data}))
        return False
    own = store.read(key, parse)
    joined = theirs if own is None else join(own, theirs)
    if joined == own:
        return False
    store.write(key, joined)
    return True


def _parse_game(game: Any) -> Any:
    moves_in(game)
    return game


def _join_games(own: Any, theirs: Any) -> Any:
    """Theirs only if it goes on from where ours stands."""
    ours, other = moves_in(own), moves_in(theirs)
    return theirs if len(other) > len(ours) and other[: len(ours)] == ours else own


def _join_results(own: list[Result], theirs: list[Result]) -> list[Result]:
    known = set(own)
    new = [result for result in theirs if result not in known]
    return sorted(own + new, key=lambda result: result.day) if new else own


def _join_times(own: dict[str, int], theirs: dict[str, int]) -> dict[str, int]:
    return theirs | {kind: min(ms, theirs.get(kind, ms)) for kind, ms in own.items()}


def _join_code(own: str, theirs: str) -> str:
    """No rule could mix two programs, so theirs follows ours as a comment."""
    if theirs.startswith(own.rstrip()):
        return theirs
    comment = "".join(f"# {line}\n" for line in theirs.splitlines())
    return own if theirs in own or comment in own else f"{own}\n\n{comment}"


def _join_texts(own: dict[str, str], theirs: dict[str, str]) -> dict[str, str]:
    return own | {name: value for name, value in theirs.items() if name not in own}


# For each kind of key, how to check its data, and how to join ours with theirs.
_RULES: dict[str, tuple[Callable[[Any], Any], Callable[[Any, Any], Any]]] = {
    "preferences|maze:files": (parse_texts, _join_texts),
    r"\w+:last": (parse_text, lambda own, _: own),
    r"\w+:recent": (parse_keys, lambda own, theirs: list(dict.fromkeys(own + theirs))),
    r"\w+:game:.*": (_parse_game, _join_games),
    "mines:results:.*": (parse_results, _join_results),
    "maze:best-times": (parse_times, _join_times),
    "code:draft:.*": (parse_text, _join_code),
}
