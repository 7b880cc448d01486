"""The games of one view, and their list.

A game's name is its address, and the address opens it. When another game takes its place there, it
is kept as an earlier try, under its address with `&try=` and a checksum of its moves.

The list has a short row for each game, in one entry for each hour of play. It is always in memory,
so it can be searched and shown without loading any moves.
"""

import zlib
from collections.abc import Iterator
from itertools import islice
from typing import Generic, TypeVar, cast

from burrow.dice import day_of_seed
from burrow.query import Query, decode_query, encode_query
from burrow.web.saved.kinds import GAME_KINDS, GAME_LIST, LAST_ADDRESS, MAZE_FILE, Kind
from burrow.web.saved.records import ListedGame, SavedGame, SavedWalk
from burrow.web.saved.store import NotLoadedError, Store

R = TypeVar("R", bound=SavedGame | SavedWalk)

# A generated game with at most this many moves is labelled `brief`. Its link holds nearly all of
# it, so only the latest `BRIEF_KEPT` such games are kept.
FEW_MOVES = 3
BRIEF_KEPT = 30
# These settings mean that a maze was changed by hand.
EDITS = ("flip", "start", "goal", "mud", "pieces", "name")

_TRY = "&try="
_OPENED = ("b", "data", "file", "picture", "pencil")


def address_in(name: str) -> str:
    """Return the address part of a saved game's name."""
    return name.partition(_TRY)[0]


def is_earlier_try(name: str) -> bool:
    return _TRY in name


def file_of(name: str) -> str:
    """Return the name of the stored file that this game needs, or an empty string."""
    query = decode_query(name)
    return query.get("file") or query.get("picture", "")


def goes_on_from(game: SavedGame | SavedWalk, earlier: SavedGame | SavedWalk) -> bool:
    """Return whether `game` begins with all the moves of `earlier`."""
    return game.moves[: len(earlier.moves)] == earlier.moves


class SavedGames(Generic[R]):
    def __init__(self, store: Store, kind: Kind[R]) -> None:
        self._store, self.kind = store, kind
        self.view = kind.key.partition(":")[0]

    def last_shown(self) -> Query:
        """Return the query that this view last showed. It is empty on a first visit."""
        return decode_query(self._store.read(LAST_ADDRESS, self.view) or "")

    def note_shown(self, address: Query) -> None:
        self._store.write(LAST_ADDRESS, encode_query(address), self.view)

    # Reading

    def load(self, name: str) -> R | None:
        """Raises NotLoadedError if there is such a game, but it is not in memory."""
        if self._store.is_loaded(self.kind, name):
            return self._store.read(self.kind, name)
        if self._hours(f'"{name}"'):
            raise NotLoadedError(self._store.key_of(self.kind, name))
        return None

    def keys_for(self, name: str) -> set[str]:
        """Return the keys to load before this game is merged, deleted or brought back."""
        if not self.kind.is_on_demand:
            return set()
        return {self._store.key_of(self.kind, each) for each in (name, address_in(name))}

    def listed(self, containing: str = "") -> Iterator[tuple[str, ListedGame]]:
        """Yield the name and the row of each game, the latest played first.

        `containing` filters them. It is part of a name, or a result or label within double quotes.
        """
        found = set()
        for hour in reversed(self._hours(containing)):
            rows = reversed((self._store.read(GAME_LIST, hour) or {}).items())
            for name, row in sorted(rows, key=lambda item: -item[1].played):
                if name not in found and containing in f'"{name}""{row.result}""{row.label}"':
                    found.add(name)
                    yield name, row

    def row_of(self, name: str) -> ListedGame | None:
        """Return a game's row in the list, or None if there is no such game."""
        return dict(self.listed(f'"{name}"')).get(name)

    def label(self, name: str, game: R) -> str:
        """Return `own` for an opened or edited puzzle, or `brief` if it may be pruned."""
        query = decode_query(name)
        if any(part in query for part in (_OPENED if self.view == "mines" else _OPENED + EDITS)):
            return "own"
        is_brief = game.result == "playing" and game.move_count <= FEW_MOVES
        is_brief &= not (isinstance(game, SavedGame) and game.pencil)
        return "brief" if is_brief and not _is_daily_or_level(query) else ""

    # Writing

    def save(self, name: str, game: R) -> R:
        """Store the game, stamped with the time if a move was made. Return what was stored."""
        old = self._in_memory(name)
        has_moved = old is None or old.moves != game.moves
        played = old.played if old and not has_moved else int(self._store.now().timestamp())
        game = cast(R, game._replace(played=played))
        self._replace(name, old, game)
        if old is None:
            self._prune()
        return game

    def forget(self, name: str) -> None:
        """Remove a game that now has another name. The caller must save it under that name too."""
        self._unlist(name)
        self._store.remove(self.kind, name)
        if self._was_last_use_of_file(name):
            self._store.remove(MAZE_FILE, file_of(name))

    def delete(self, name: str) -> None:
        self._unlist(name)
        self._store.delete(self.kind, name)
        # The next visit opens the last address, which would bring a deleted level back.
        if name == self._store.read(LAST_ADDRESS, self.view):
            self._store.delete(LAST_ADDRESS, self.view)
        if self._was_last_use_of_file(name):
            self._store.delete(MAZE_FILE, file_of(name))

    def set_aside(self, name: str) -> None:
        """Move a game that cannot be played to the damaged entries."""
        key = self._store.key_of(self.kind, name)
        self._store.set_aside(key, self._store.get(key) or "")
        self._unlist(name)
        self._store.remove(self.kind, name)

    def bring_back(self, name: str) -> None:
        """Let an earlier try change places with the game at its address."""
        if is_earlier_try(name) and (game := self.load(name)):
            self._replace(address_in(name), self.load(address_in(name)), game)
            self.forget(name)

    def merge(self, name: str, theirs: R) -> bool:
        """Add a game from a backup or another tab.

        If one game continues the other, the longer is kept. Otherwise theirs is kept as an earlier
        try, and the result is True.
        """
        own, current = self._in_memory(name), self._in_memory(address_in(name))
        if own is None:
            if not (current and goes_on_from(current, theirs)):
                self._replace(name, None, theirs)
        elif goes_on_from(own, theirs) or goes_on_from(theirs, own):
            longer = theirs if len(theirs.moves) > len(own.moves) else own
            has_help = longer.result == "playing" and (own.helped or theirs.helped)
            self._replace(name, own, cast(R, longer._replace(helped=longer.helped or has_help)))
        else:
            self._keep_as_earlier_try(name, theirs)
            self._replace(name, own, self._knowing_another_try(name, own))
            return True
        return False

    def list_again(self, name: str) -> None:
        """Give this game exactly one row in the list, after two tabs have each listed it."""
        self._unlist(name)
        if game := self._in_memory(name):
            self._replace(name, None, game)

    def _was_last_use_of_file(self, name: str) -> bool:
        views = (SavedGames(self._store, GAME_KINDS[view]) for view in ("maze", "code"))
        file = file_of(name)
        others = (other for games in views for other, _ in games.listed(f"={file}"))
        return bool(file) and file not in map(file_of, others)

    def _in_memory(self, name: str) -> R | None:
        """Return the stored game if it is loaded.

        It is safe to overlook one that is not: the database then refuses our commit, and the two
        games are merged.
        """
        return self._store.read(self.kind, name) if self._store.is_loaded(self.kind, name) else None

    def _replace(self, name: str, old: R | None, new: R) -> None:
        """Store `new` and update the list. If `old` would be lost, keep it as an earlier try."""
        hour = self._hour_of(new)
        if old and not goes_on_from(new, old) and self.label(name, old) != "brief":
            self._keep_as_earlier_try(name, old)
        if old and self._hour_of(old) != hour:
            self._write_rows(self._hour_of(old), self._rows_without(self._hour_of(old), name))
        self._store.write(self.kind, new, name)
        row = ListedGame(new.played, new.result, new.move_count, new.ms, self.label(name, new))
        if (self._store.read(GAME_LIST, hour) or {}).get(name) != row:
            self._write_rows(hour, self._rows_without(hour, name) | {name: row})

    def _keep_as_earlier_try(self, name: str, game: R) -> None:
        moves = game.walk if isinstance(game, SavedWalk) else repr([*map(tuple, game.moves)])
        earlier = f"{address_in(name)}{_TRY}{zlib.crc32(moves.encode()):08x}"
        if not self._hours(f'"{earlier}"'):
            self._replace(earlier, None, self._knowing_another_try(name, game))

    def _knowing_another_try(self, name: str, game: R) -> R:
        """Mark an unfinished game as helped if its board is hidden.

        Another try at the same puzzle has shown more of that board, so this one must set no record.
        """
        is_hidden = self.view == "mines" or ("fog=1" in name and "daily=" not in name)
        is_spoiled = is_hidden and game.result == "playing"
        return cast(R, game._replace(helped=True)) if is_spoiled else game

    def _prune(self) -> None:
        for name, _ in list(islice(self.listed('"brief"'), BRIEF_KEPT, None)):
            self.delete(name)

    # The list

    def _hour_of(self, game: R) -> str:
        return f"{self.view}@{game.played // 3600:07}"

    def _hours(self, containing: str) -> list[str]:
        """Return the names of the list's entries whose text contains this, the earliest first."""
        return self._store.names(GAME_LIST, f"{self.view}@", containing)

    def _rows_without(self, hour: str, name: str) -> dict[str, ListedGame]:
        rows = dict(self._store.read(GAME_LIST, hour) or {})
        rows.pop(name, None)
        return rows

    def _write_rows(self, hour: str, rows: dict[str, ListedGame]) -> None:
        if rows:
            self._store.write(GAME_LIST, rows, hour)
        else:
            self._store.remove(GAME_LIST, hour)

    def _unlist(self, name: str) -> None:
        for hour in self._hours(f'"{name}"'):
            self._write_rows(hour, self._rows_without(hour, name))


def _is_daily_or_level(query: Query) -> bool:
    """A daily field's address does not say `daily`, but has the date as its seed."""
    is_dated = "logic" in query and day_of_seed(int(query.get("seed", 0))) is not None
    return is_dated or "daily" in query or "level" in query or "puzzle" in query
