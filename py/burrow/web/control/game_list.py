"""The list of a view's saved games: its rows, its filter, Delete and Undo. It needs no browser."""

from collections.abc import Callable
from datetime import date, datetime
from itertools import islice
from typing import TYPE_CHECKING, Any, NamedTuple

from burrow.days import day_text, read_day
from burrow.messages import text
from burrow.query import Query, decode_query
from burrow.web.control.clock import clock_text
from burrow.web.saved.dailies import GAMES, Dailies, series_of
from burrow.web.saved.games import EDITS, SavedGames, file_of, is_earlier_try
from burrow.web.saved.kinds import GAME_KINDS, MAZE_FILE
from burrow.web.saved.records import ListedGame
from burrow.web.saved.store import Store

if TYPE_CHECKING:
    from burrow.mines.settings import MinesSettings

FILTERS = ("all", "playing", "won", "lost", "own")

_ROWS_AT_A_TIME = 30
# The migration gives undated games a time on the first day of 1970. No date is shown for those.
_FIRST_DATED = 86_400
_GRIDS = ("hexagon", "triangle", "circle")
_GRADES = ("easy", "medium", "hard", "fiendish")
_SETTING_NAMES = {
    "noguess": "switch.noguess",
    "wrap": "name.wrap",
    "strict": "name.strict",
    "weave": "feature.bridges",
    "fog": "switch.fog",
    "strikes": "switch.strikes",
    "race": "games.race",
    "picture": "games.picture",
    **dict.fromkeys(("b", "data", "file", "pencil"), "games.opened"),
}


class Row(NamedTuple):
    name: str
    title: str
    detail: str
    is_on_show: bool
    is_deleted: bool


class _Deleted(NamedTuple):
    row: ListedGame
    game: Any
    file: str | None  # The content of the maze file that was deleted with the game, if any.


class GameList:
    """A deleted game keeps its row, with Undo in place of Delete, while this list is open."""

    def __init__(self, store: Store, view: str, on_show: str, chosen: str = FILTERS[0]) -> None:
        self._store, self._games = store, SavedGames(store, GAME_KINDS[view])
        self._on_show, self._filter, self._count = on_show, chosen, _ROWS_AT_A_TIME
        self._deleted: dict[str, _Deleted] = {}

    def choose_filter(self, name: str) -> None:
        self._filter, self._count = name, _ROWS_AT_A_TIME

    def show_more(self) -> None:
        self._count += _ROWS_AT_A_TIME

    def rows(self) -> tuple[list[Row], bool]:
        """Return the rows to show, the latest first, and whether there are more."""
        stored = self._games.listed("" if self._filter == "all" else f'"{self._filter}"')
        with_content = ((name, row) for name, row in stored if row.moves or row.label == "own")
        found = dict(islice(with_content, self._count + 1))
        for name, (row, _, _) in self._deleted.items():
            if self._filter in ("all", row.result, row.label):
                found[name] = row
        ordered = sorted(found.items(), key=lambda item: (item[1].played, item[0]), reverse=True)
        return [self._row(*item) for item in ordered[: self._count]], len(ordered) > self._count

    def load(self, name: str, then: Callable[[bool], None]) -> None:
        """Load a game and its file. That must be done before it is deleted or brought back."""
        files = [self._store.key_of(MAZE_FILE, file)] if (file := file_of(name)) else []
        self._store.load([*self._games.keys_for(name), *files], then)

    def bring_back(self, name: str) -> None:
        self._games.bring_back(name)

    def delete(self, name: str) -> None:
        row = self._games.row_of(name)
        if row is None:  # Another tab has already deleted it.
            return
        content = self._store.read(MAZE_FILE, file) if (file := file_of(name)) else None
        self._deleted[name] = _Deleted(row, self._games.load(name), content)
        self._games.delete(name)
        self._count_towards_daily(name, row, +1)

    def undo(self, name: str) -> None:
        row, game, content = self._deleted.pop(name)
        self._count_towards_daily(name, row, -1)
        if content is not None:
            self._store.write(MAZE_FILE, content, file_of(name))
        if game:
            self._games.merge(name, game)

    def _count_towards_daily(self, name: str, row: ListedGame, sign: int) -> None:
        """Deleting a try at a daily puzzle gives it up, so its time stays in the day's total."""
        view = self._games.view
        is_open = row.moves and row.result != "won" and row.label != "own"
        day = _day_of(view, decode_query(name))
        if day and view in GAMES and is_open and not is_earlier_try(name):
            series = series_of(view, day, decode_query(name).get("logic", ""))
            Dailies(self._store).note_given_up(series, day, sign * row.ms, helped=False)

    def _row(self, name: str, row: ListedGame) -> Row:
        title = [*_title(self._games.view, name), text("games.earlier_try") * is_earlier_try(name)]
        progress = text(f"games.{row.result}"), text("figures.moves", count=row.moves)
        detail = [self._date(row.played), *((*progress, clock_text(row.ms)) if row.moves else ())]
        title_text, detail_text = (" · ".join(filter(None, parts)) for parts in (title, detail))
        return Row(name, title_text, detail_text, name == self._on_show, name in self._deleted)

    def _date(self, played: int) -> str:
        if played < _FIRST_DATED:
            return ""
        moment = datetime.fromtimestamp(played)
        form = "short" if moment.year == self._store.now().year else "with_year"
        return f"{day_text(moment.date(), form)}, {moment:%H:%M}"


def _title(view: str, name: str) -> list[str]:
    query = decode_query(name)
    race = text("games.race") * ("race" in query)
    if "level" in query:
        return [text("journey.level", level=query["level"]), race]
    if "puzzle" in query:
        return [text("puzzle.numbered", number=query["puzzle"]), race]
    if query.keys() & {"name", "room", "copy"}:
        size = query.get("room", "").replace("x", "\N{MULTIPLICATION SIGN}")
        return [query.get("name") or text("make.untitled"), size, race]
    details = [text(key) for setting, key in _SETTING_NAMES.items() if setting in query]
    if view != "mines" and any(edit in query for edit in (*EDITS, "brush", "pixels")):
        details.append(text("games.edited"))
    if day := _day_of(view, query):
        grade = text(f"grade.{query['logic']}") if view == "mines" else ""
        return [text("daily.title", day=day_text(day, "short")), grade, *details]
    if view == "mines":
        return [*_field_title(query), *details]
    size = query.get("size", "").replace("x", "\N{MULTIPLICATION SIGN}")
    grid = text(f"grid.{query['grid']}") if query.get("grid") in _GRIDS else ""
    grade = text(f"grade.{query['grade']}") if query.get("grade") in _GRADES else ""
    return [size, grade, grid, *details]


def _day_of(view: str, query: Query) -> date | None:
    """Return the day of a daily puzzle, or None for any other puzzle."""
    if view == "mines":
        return _field_settings(query).day
    return read_day(query["daily"]) if "daily" in query else None


def _field_settings(query: Query) -> "MinesSettings":
    # The import is late, because the maze views run without this engine.
    from burrow.mines.settings import MinesSettings

    return MinesSettings.from_query(query)


def _field_title(query: Query) -> list[str]:
    field = _field_settings(query)
    if field.puzzle:
        return [field.title]
    size = f"{field.width}\N{MULTIPLICATION SIGN}{field.height}"
    return [
        size,
        text("games.mines", count=field.mines),
        field.logic and text(f"grade.{field.logic}"),
        text(f"grid.{field.grid}") if "grid" in query else "",
    ]
