"""Converting the entries of format 1, from the browser or from a backup, to today's format."""

import json
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import replace
from datetime import datetime
from typing import Any

from burrow.messages import InputError
from burrow.query import decode_query, encode_query
from burrow.web.saved import kinds
from burrow.web.saved.entries import salvage
from burrow.web.saved.records import DAMAGE, Result, dump_game, parse_game, parse_walk
from burrow.web.saved.seen import BEGUN, REVEALED, checksum_of, group_name
from burrow.web.saved.versions import version_name
from burrow.work import Work, finish

VERSION = 1

Entry = tuple[str, object]  # A key and its data.

# A maze of more cells takes too long to generate during a migration.
_MOST_CELLS_TO_REPLAY = 10_000


def wrap(data: object) -> str:
    """Return the text that format 1 stored for this data."""
    return json.dumps({"format": VERSION, "data": data}, separators=(",", ":"))


def converting(
    old: Mapping[str, Any], keys: Collection[str]
) -> Work[tuple[list[Entry], dict[str, object]]]:
    """Convert the given keys of the old data. Return the new entries, and the damaged old data."""
    converter, entries = _Converter(old), list[Entry]()
    # Format 1 kept a second copy of each game that set a best time. Those copies come last, so that
    # the game itself keeps its address.
    for done, key in enumerate(sorted(keys, key=lambda key: (":best:" in key, key))):
        try:
            entries += list(converter.convert(key))
        except DAMAGE:
            converter.damaged[key] = old[key]
        yield done / len(keys)
    return [*entries, *converter.seen_entries()], converter.damaged


class _Converter:
    def __init__(self, old: Mapping[str, Any]) -> None:
        self.damaged: dict[str, object] = {}
        self._old = old
        # The rows of the `SEEN` entries that are being built, by entry name.
        self._seen: dict[str, dict[str, int]] = defaultdict(dict)
        self._days: dict[str, str] | None = None

    def convert(self, key: str) -> Iterator[Entry]:
        view, _, rest = key.partition(":")
        kind, _, name = rest.partition(":")
        converters: dict[str, Callable[[str, str, Any], Iterator[Entry]]] = {
            "game": self._game if view == "mines" else self._walk,
            "best": self._game,
            "unstudied": self._unstudied,
            "results": self._results,
            "losses": self._losses,
            "dailies": self._dailies,
            "versions": self._versions,
            "files": self._files,
            "seen": self._seen_puzzles,
        }
        if kind in converters:
            yield from converters[kind](view, name, self._old[key])
        elif key == kinds.PREFERENCES.key:
            yield key, _with_dealing(self._old[key])
        elif kind not in ("recent", "finished"):  # The list of games is now made from the games.
            yield key, self._old[key]

    def seen_entries(self) -> Iterator[Entry]:
        return ((kinds.SEEN.key.format(name), group) for name, group in self._seen.items())

    # Games

    def _game(self, view: str, address: str, data: Any) -> Iterator[Entry]:
        """Convert a Minesweeper game. Its first click joins its address, to fix the field."""
        from burrow.mines.field import Field
        from burrow.mines.game import Game
        from burrow.mines.settings import MinesSettings

        saved = parse_game(_with_short_moves(data), address)
        settings = MinesSettings.from_query(decode_query(address))
        field = Field(settings.width, settings.height, saved.mines) if saved.mines else None
        game = Game(settings, field)
        for move in saved.moves:
            game.play(move)
            if game.has_begun and settings.start is None and settings.layout is None:
                settings = replace(settings, start=move.cell)
        name = f"{settings.width}x{settings.height} {settings.seed}"
        if settings.layout is None and (saved.helped or game.has_begun):
            self._note_field(name, REVEALED if saved.helped else BEGUN)
        day = self._day_of(name) if game.result != "playing" and not saved.helped else None
        noon = int(datetime.fromisoformat(f"{day}T12:00").timestamp()) if day else 0
        saved = saved._replace(
            result=game.result, played=noon or self._invented_time(view, address)
        )
        yield kinds.MINES_GAME.key.format(encode_query(settings.to_query())), dump_game(saved)

    def _unstudied(self, _view: str, address: str, data: Any) -> Iterator[Entry]:
        yield kinds.UNSTUDIED.key.format(address), _with_short_moves(data)

    def _walk(self, view: str, address: str, data: Any) -> Iterator[Entry]:
        key, walk = f"{view}:game:{address}", parse_walk(data, address).walk
        is_finished = key in self._list(f"{view}:finished")
        # The first release had no list of finished games, and an import could put one in both.
        is_in_doubt = key in self._list(f"{view}:recent") and (
            is_finished or f"{view}:finished" not in self._old
        )
        is_lost = "strikes=1" in address and walk.count("x") >= 3
        result = "lost" if is_lost else "won" if is_finished else "playing"
        result = (is_in_doubt and _result_of_walk(address, walk)) or result
        yield key, data | {"result": result, "played": self._invented_time(view, address)}

    def _list(self, key: str) -> list[object]:
        keys = self._old.get(key)
        return keys if isinstance(keys, list) else []

    def _invented_time(self, view: str, address: str) -> int:
        """Invent a time for a game, since format 1 stored none.

        It is a few seconds after 1970, which keeps the games in order and is shown as no date.
        """
        key = f"{view}:game:{address}"
        latest_first = [*self._list(f"{view}:recent"), *self._list(f"{view}:finished"), key]
        return len(latest_first) - latest_first.index(key)

    def _files(self, _view: str, _name: str, data: Any) -> Iterator[Entry]:
        for name, packed in data.items():
            yield kinds.MAZE_FILE.key.format(name), packed
            if not any(f":game:file={name}" in key for key in self._old):
                yield f"maze:game:file={name}", {"walk": "", "helped": False, "ms": 0}

    # Results

    def _read_results(self, group: str) -> tuple[list[Result], bool]:
        results, is_whole = salvage(kinds.RESULTS, group, self._old[f"mines:results:{group}"])
        return results or [], is_whole

    def _results(self, _view: str, group: str, data: Any) -> Iterator[Entry]:
        results, is_whole = self._read_results(group)
        if not is_whole:
            self.damaged[f"mines:results:{group}"] = data
        by_day: dict[str, list[object]] = defaultdict(list)
        size = decode_query(group).get("size")
        for result in results:
            by_day[result.day].append(list(result))
            self._note_field(f"{size} {result.seed}", REVEALED)
        for day, rows in by_day.items():
            yield kinds.RESULTS.key.format(f"{group}@{day}"), rows

    def _day_of(self, field: str) -> str | None:
        """Return the day on which this field's result was stored, if it has one."""
        if self._days is None:
            levels = (kinds.RESULTS.name_in(key) for key in self._old)
            sizes = {group: decode_query(group).get("size") for group in levels if group}
            self._days = {
                f"{size} {result.seed}": result.day
                for group, size in sizes.items()
                for result in self._read_results(group)[0]
                if "2000" < result.day < "3000"
            }
        return self._days.get(field)

    def _losses(self, _view: str, group: str, data: Any) -> Iterator[Entry]:
        seeds: dict[str, list[object]] = defaultdict(list)
        for seed, cause, topic in data:
            seeds[f"{cause} {topic}"].append(seed)
        yield kinds.LOSSES.key.format(group), dict(seeds)

    def _dailies(self, game: str, _name: str, data: Any) -> Iterator[Entry]:
        yield kinds.DAILIES.key.format(game), {day: [*row, 1] for day, row in data.items()}

    # The rest

    def _versions(self, _view: str, program: str, data: Any) -> Iterator[Entry]:
        for number, (day, was_replaced, code) in enumerate(reversed(data)):
            name = version_name(program, code)
            yield kinds.VERSION.key.format(name), [day, was_replaced, code, number]

    def _seen_puzzles(self, game: str, _name: str, data: Any) -> Iterator[Entry]:
        for checksum, seen in kinds.SEEN.parse(data, game).items():
            self._raise_seen(game, checksum, seen)
        yield from ()

    def _note_field(self, field: str, seen: int) -> None:
        """Mark a field as seen, since the first release noted none and the second forgot some."""
        noted, checksum = self._old.get("mines:seen"), checksum_of(field)
        if not (isinstance(noted, dict) and checksum in noted):
            self._raise_seen("mines", checksum, seen)

    def _raise_seen(self, game: str, checksum: str, seen: int) -> None:
        group = self._seen[group_name(game, checksum)]
        group[checksum] = max(seen, group.get(checksum, seen))


def _with_dealing(preferences: Any) -> Any:
    """Turn the first release's No guessing switch into the choice of dealing that replaced it."""
    if isinstance(preferences, dict) and preferences.get("noguess") == "1":
        return {"dealing": "fair"} | preferences
    return preferences


def _with_short_moves(game: Any) -> Any:
    """Write a game's list of moves as the one string that is stored today."""
    from burrow.mines.game import ACTIONS

    initials = {action: action[0] for action in ACTIONS}
    moves = (f"{initials[action]}{cell:d}@{ms:d}" for action, cell, ms in game["moves"])
    return game | {"moves": " ".join(moves)}


def _result_of_walk(address: str, record: str) -> str | None:
    """Replay a walk to find its result.

    Return None if the maze cannot be made quickly. The result is then corrected when the game is
    opened.
    """
    from burrow.maze.playing.puzzle import Puzzle
    from burrow.maze.playing.walk import Walk

    try:
        puzzle = Puzzle.from_query(decode_query(address))
        is_large = puzzle.settings.width * puzzle.settings.height > _MOST_CELLS_TO_REPLAY
        if puzzle.is_opened or is_large:
            return None
        maze = puzzle.edits.applied_to(finish(puzzle.making()))
    except InputError:
        return None
    walk = Walk(maze, three_strikes=puzzle.strikes)
    walk.replay(record)
    return walk.result
