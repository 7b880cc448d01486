"""All that a book's address holds: which mazes, and how they are set on paper."""

import re
from dataclasses import dataclass
from typing import Self

from burrow.maze.making.grades import GRADES
from burrow.maze.making.lettering import checked_word
from burrow.maze.printing.figure import Figure
from burrow.maze.printing.pages import narrowness
from burrow.maze.printing.ramp import KINDS, Ramp
from burrow.maze.printing.series import Series
from burrow.maze.printing.sheet import Sheet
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
OF_A_RAMP = ("preset", "from", "to", "mix", "words")

_OF_A_MAZE = ("algorithm", "grid", "ends", "braid", "density", "weave", "terrain")
_OF_A_SHAPE = ("shape", "word", "mask")
_MOST_MAZES, _MOST_WORDS = 200, 50


@dataclass(frozen=True)
class Book:
    mazes: Ramp | Series
    sheet: Sheet
    preset: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        """With a grade, a mix or a preset, the page decides each maze's size."""
        preset = one_of("preset", query["preset"], PRESETS) if "preset" in query else ""
        is_ramp = any(name in query for name in OF_A_RAMP)
        usual = PRESETS.get(preset, {"per_page": "1"} if is_ramp else {})
        values = {"count": "4", **usual, **query}
        count = whole_number("count", values["count"], 1, _MOST_MAZES)
        if is_ramp:
            return cls(_ramp(query, values, count), Sheet.from_query(values), preset)
        series = Series(MazeSettings.from_query(query), count, read_switch(query, "harder"))
        return cls(series, Sheet.from_query(values))

    @property
    def values(self) -> dict[str, str]:
        return self.mazes.to_query() | self.sheet.to_query()

    def to_query(self) -> dict[str, str]:
        """Without what goes without saying."""
        preset = {"preset": self.preset} if self.preset else {}
        usual = Sheet.from_query(PRESETS.get(self.preset, {})).to_query()
        usual |= PRESETS.get(self.preset, {"per_page": "", "key_per_page": ""}) | {"paper": ""}
        if isinstance(self.mazes, Ramp) and "words" not in self.mazes.mix:
            usual["words"] = text("sheet.words")
        return preset | {name: v for name, v in self.values.items() if v != usual.get(name)}

    def has_mazes_of(self, other: Self) -> bool:
        mine, theirs = ((b.mazes, b.sheet.room, b.sheet.end_size) for b in (self, other))
        return mine == theirs

    def warnings(self, figures: list[Figure]) -> list[str]:
        lacking = self.mazes.warnings(figures) if isinstance(self.mazes, Ramp) else []
        return list(filter(None, [narrowness(self.sheet, figures), *lacking]))


def _ramp(query: Query, values: Query, count: int) -> Ramp:
    """`values` are the query with what its preset adds."""
    own = {name: query[name] for name in (*_OF_A_MAZE, *_OF_A_SHAPE) if name in query}
    for name in ("size", "harder", *(own if "mix" in query else ())):
        if name in query:
            raise InputError("error.not_in_book", name=name)
    MazeSettings.from_query(own)
    first = one_of("from", values.get("from", "easy"), GRADES)
    last = one_of("to", values.get("to", first), GRADES)
    if list(GRADES).index(last) < list(GRADES).index(first):
        raise InputError("error.falling_grades")
    words = tuple(map(checked_word, _items(values.get("words", ""))[:_MOST_WORDS]))
    chosen = _items(values.get("mix", "words" if words else "squares").lower())
    mix = tuple(dict.fromkeys(one_of("mix", kind, KINDS) for kind in chosen))
    if not mix:
        raise InputError("error.no_kinds")
    words = words or tuple(text("sheet.words").split())
    return Ramp(read_seed(query), count, first, last, () if own else mix, words, own)


def _items(value: str) -> list[str]:
    return re.findall(r"[^\s,;]+", value)
