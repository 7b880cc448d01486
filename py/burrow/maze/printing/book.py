"""The settings of a book: which mazes it has, and how they are set out on paper."""

import re
from dataclasses import dataclass
from typing import Self

from burrow.maze.making.grades import GRADES
from burrow.maze.making.lettering import checked_word
from burrow.maze.printing.page_setup import PageSetup
from burrow.maze.printing.pages import narrow_cell_warning
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.maze.printing.ramp import KINDS, Ramp
from burrow.maze.printing.series import Series
from burrow.maze.settings import MazeSettings
from burrow.messages import InputError, text
from burrow.query import Query, one_of, read_seed, read_switch, whole_number

PRESETS = {
    "young": {"count": "12", "from": "easy", "to": "easy", "mix": "squares,circles,shapes"}
    | {"per_page": "1", "key_per_page": "12", "pictures": "1", "weight": "thick"},
    "class": {"count": "8", "from": "easy", "to": "medium", "mix": "squares,hexagons,circles"}
    | {"per_page": "4", "key_per_page": "9"},
    "book": {"count": "32", "from": "easy", "to": "fiendish", "mix": ",".join(KINDS)}
    | {"per_page": "1", "key_per_page": "4", "paper": "8x10"}
    | {"name_line": "0", "title_page": "1", "gutter": "1"},
}
# Any of these settings makes the book a `Ramp`. Without them it is a `Series`.
RAMP_SETTINGS = ("preset", "from", "to", "mix", "words")

_MAZE_SETTINGS = ("algorithm", "grid", "ends", "braid", "density", "weave", "terrain")
_SHAPE_SETTINGS = ("shape", "word", "mask")
_MOST_MAZES, _MOST_WORDS = 200, 50


@dataclass(frozen=True)
class Book:
    mazes: Ramp | Series
    setup: PageSetup
    preset: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        """Read a book from its address. Raises InputError if a value is not allowed."""
        preset = one_of("preset", query["preset"], PRESETS) if "preset" in query else ""
        is_ramp = any(name in query for name in RAMP_SETTINGS)
        defaults = PRESETS.get(preset, {"per_page": "1"} if is_ramp else {})
        values = {"count": "4", **defaults, **query}
        count = whole_number("count", values["count"], 1, _MOST_MAZES)
        if is_ramp:
            return cls(_ramp(query, values, count), PageSetup.from_query(values), preset)
        series = Series(MazeSettings.from_query(query), count, read_switch(query, "harder"))
        return cls(series, PageSetup.from_query(values))

    @property
    def values(self) -> dict[str, str]:
        """All the book's settings, including those that have their default values."""
        return self.mazes.to_query() | self.setup.to_query()

    def to_query(self) -> dict[str, str]:
        """Return the book's address, without the values that its preset or the defaults imply."""
        preset = {"preset": self.preset} if self.preset else {}
        defaults = PageSetup.from_query(PRESETS.get(self.preset, {})).to_query()
        defaults |= PRESETS.get(self.preset, {"per_page": "", "key_per_page": ""}) | {"paper": ""}
        if isinstance(self.mazes, Ramp) and "words" not in self.mazes.mix:
            defaults["words"] = text("sheet.words")
        return preset | {name: v for name, v in self.values.items() if v != defaults.get(name)}

    def has_mazes_of(self, other: Self) -> bool:
        """Tell whether another book has the same mazes, so that they need not be made again."""
        mine, theirs = ((b.mazes, b.setup.room, b.setup.end_size) for b in (self, other))
        return mine == theirs

    def warnings(self, figures: list[PrintedMaze]) -> list[str]:
        """Return warnings about narrow corridors, and about kinds or grades that did not fit."""
        lacking = self.mazes.warnings(figures) if isinstance(self.mazes, Ramp) else []
        return list(filter(None, [narrow_cell_warning(self.setup, figures), *lacking]))


def _ramp(query: Query, values: Query, count: int) -> Ramp:
    """Read a `Ramp`. `query` is what was asked for, and `values` adds the preset's defaults."""
    own = {name: query[name] for name in (*_MAZE_SETTINGS, *_SHAPE_SETTINGS) if name in query}
    for name in ("size", "harder", *(own if "mix" in query else ())):
        if name in query:
            raise InputError("error.not_in_book", name=name)
    MazeSettings.from_query(own)  # This only checks the values.
    first = one_of("from", values.get("from", "easy"), GRADES)
    last = one_of("to", values.get("to", first), GRADES)
    if list(GRADES).index(last) < list(GRADES).index(first):
        raise InputError("error.falling_grades")
    words = tuple(map(checked_word, _split_list(values.get("words", ""))[:_MOST_WORDS]))
    chosen = _split_list(values.get("mix", "words" if words else "squares").lower())
    mix = tuple(dict.fromkeys(one_of("mix", kind, KINDS) for kind in chosen))
    if not mix:
        raise InputError("error.no_kinds")
    words = words or tuple(text("sheet.words").split())
    return Ramp(read_seed(query), count, first, last, () if own else mix, words, own)


def _split_list(value: str) -> list[str]:
    return re.findall(r"[^\s,;]+", value)
