"""Merges entries from a backup, an earlier release or another tab with our own."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, Literal

from burrow.web.saved.entries import salvage, unwrap, wrap
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import GAME_KINDS, Kind, kind_of, player_of
from burrow.web.saved.results import Results
from burrow.web.saved.store import Conflict, Store
from burrow.work import Work

# What became of an entry: it added something to ours, it was wholly or partly unreadable, or it was
# a game whose moves differ from ours.
Effect = Literal["gained", "damaged", "differed"]

_BATCH = 200  # This many entries are loaded at a time.


def merging(store: Store, entries: Sequence[tuple[str, object]]) -> Work[Counter[Effect]]:
    """Merge these pairs of a key and its data into the store, and count what became of them."""
    effects: Counter[Effect] = Counter()
    for start in range(0, len(entries), _BATCH):
        batch = entries[start : start + _BATCH]
        yield from store.loading({needed for key, _ in batch for needed in _needs(store, key)})
        for key, data in batch:
            with store.as_player(player_of(key)):
                effects.update(_merge_entry(store, key, data))
            yield start / len(entries)
    results = Results(store)
    for group in results.groups():
        # Add up the totals now, or the click that ends the next game would be slow.
        results.totals(group)
        yield 1
    return effects


def _needs(store: Store, key: str) -> set[str]:
    """Return the keys that must be loaded before this entry can be merged."""
    kind, name = kind_of(key) or (None, "")
    if kind is None or not kind.is_on_demand:
        return set()
    with store.as_player(player_of(key)):
        return SavedGames(store, kind).keys_for(name) if _is_game(kind) else {key}


def _is_game(kind: Kind[Any]) -> bool:
    return kind in GAME_KINDS.values()


def _merge_entry(store: Store, key: str, data: object) -> list[Effect]:
    kind, name = kind_of(key) or (None, "")
    theirs, is_whole = salvage(kind, name, data) if kind and kind.is_exported else (None, False)
    effects: list[Effect] = []
    if not is_whole:
        store.set_aside(key, wrap(data))
        effects.append("damaged")
    if kind is None or theirs is None:
        return effects
    own = store.read(kind, name)
    if not _is_game(kind):
        store.write(kind, theirs if own is None else kind.merge(own, theirs), name)
    elif SavedGames(store, kind).merge(name, theirs):
        return ["differed"]
    return effects if store.read(kind, name) == own else [*effects, "gained"]


def resolve_conflicts(store: Store, conflicts: list[Conflict]) -> None:
    """Merge what another tab stored into our pending changes to the same entries."""
    # Games come last, since merging one also corrects its row in the list.
    for key, base, theirs in sorted(conflicts, key=lambda conflict: ":game:" in conflict.key):
        if theirs not in (None, store.get(key)) and (found := kind_of(key)):
            with store.as_player(player_of(key)):
                _resolve(store, *found, base, theirs or "")


def _resolve(store: Store, kind: Kind[Any], name: str, base_entry: str | None, entry: str) -> None:
    theirs, is_whole = salvage(kind, name, unwrap(entry))
    if not is_whole:
        store.set_aside(store.key_of(kind, name), entry)
    if theirs is None:
        return
    base, _ = salvage(kind, name, unwrap(base_entry or ""))
    own = store.read(kind, name)
    if _is_game(kind):
        _resolve_game(store, kind, name, base, own, theirs)
    elif isinstance(theirs, dict):
        store.write(kind, _merge_rows(kind, base or {}, own or {}, theirs), name)
    else:
        store.write(kind, theirs if own is None else kind.merge(own, theirs), name)


def _resolve_game(
    store: Store, kind: Kind[Any], name: str, base: Any, own: Any, theirs: Any
) -> None:
    """Merge a game that two tabs have both changed since `base`.

    A tab that changed only the clock gives way to one that changed the moves, even by a restart.
    """
    games = SavedGames(store, kind)
    if base and own and (own.moves, own.helped) == (base.moves, base.helped):
        store.write(kind, theirs, name)
    elif not base or (theirs.moves, theirs.helped) != (base.moves, base.helped):
        games.merge(name, theirs)
    games.list_again(name)


def _merge_rows(
    kind: Kind[Any], base: dict[str, Any], own: dict[str, Any], theirs: dict[str, Any]
) -> Any:
    """Merge two dicts that both began as `base`.

    A row that only one tab changed or removed stays as that tab left it. The kind's own merge
    decides the others.
    """
    changed = {name: row for name, row in own.items() if base.get(name) != row}
    kept = {name: row for name, row in theirs.items() if name in own or base.get(name) != row}
    return kind.merge(changed, kept)
