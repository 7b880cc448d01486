"""The contents of a book that rises through the grades, with kinds of puzzle that take turns."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from burrow.maze.books import names
from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.ramp import KINDS, Ramp
from burrow.maze.books.themes import THEMES, stories_of, unpacked_stories
from burrow.maze.settings import MazeSettings
from burrow.messages import InputError, listed, text
from burrow.mines.books.printed_field import PrintedField
from burrow.mines.books.ramp import MINE_KINDS, printed_fields
from burrow.paper.glyphs import Outline
from burrow.paper.page_setup import PageSetup
from burrow.paper.puzzle import GRADES, PrintedPuzzle
from burrow.query import Query, one_of, read_seed
from burrow.work import Work

ALL_KINDS = (*KINDS, *MINE_KINDS)

_MAZE_SETTINGS = ("algorithm", "grid", "ends", "braid", "density", "weave", "terrain")
_SHAPE_SETTINGS = ("shape", "word", "mask")
_MOST_NAMES = 200


@dataclass(frozen=True)
class Mix:
    ramp: Ramp  # Its `count` is that of the whole book, and its `mix` has only kinds of maze.
    mine_kinds: tuple[str, ...]
    theme: str
    own_stories: str  # These are packed.

    @classmethod
    def from_query(cls, query: Query, values: Query, count: int) -> Self:
        """`query` is what was asked for, and `values` adds the preset's defaults."""
        theme, own_stories = (
            one_of("theme", values.get("theme", "none"), THEMES),
            values.get("stories", ""),
        )
        stories = (*unpacked_stories(own_stories), *stories_of(theme))
        own = _own_settings(query, has_stories=bool(stories))
        first = one_of("from", values.get("from", "easy"), GRADES)
        last = one_of("to", values.get("to", first), GRADES)
        if GRADES.index(last) < GRADES.index(first):
            raise InputError("error.falling_grades")
        usual = "words" if values.get("words", "").strip() else "squares"
        chosen = re.findall(r"[^\s,;]+", values.get("mix", usual).lower())
        kinds = (
            [] if own else list(dict.fromkeys(one_of("mix", kind, ALL_KINDS) for kind in chosen))
        )
        if not (kinds or own):
            raise InputError("error.no_kinds")
        if "words" in query and "mix" not in query and not own and usual == "words":
            kinds = list(dict.fromkeys([*kinds, "words"]))  # A preset's mix may lack them.
        found = _names_in(values.get("words", "")) if "words" in kinds else ()
        found = (names.checked_name(own["word"]),) if "word" in own else found
        maze_kinds = tuple(kind for kind in kinds if kind in KINDS)
        ramp = Ramp(read_seed(query), count, first, last, maze_kinds, found, own, stories)
        return cls(ramp, tuple(kind for kind in kinds if kind in MINE_KINDS), theme, own_stories)

    def to_query(self) -> dict[str, str]:
        ramp = self.ramp
        values = {"from": ramp.first, "to": ramp.last, "count": str(ramp.count)}
        between = "; " if any(map(_is_greeting, ramp.names)) else ", "
        mix = {"mix": ",".join(self.kinds), "words": between.join(ramp.names)}
        theme = {"theme": self.theme, "stories": self.own_stories}
        return values | dict(ramp.own or mix) | theme | {"seed": str(ramp.seed)}

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.ramp.mix + self.mine_kinds

    @property
    def is_all_names(self) -> bool:
        return bool(self.ramp.names) and self.ramp.kinds == ["words"] and not self.mine_kinds

    @property
    def letters(self) -> list[str]:
        """The pieces of the names, whose outlines `puzzles` needs."""
        return sorted({piece for name in self.ramp.names for piece in names.pieces_of(name)})

    def puzzles(
        self, setup: PageSetup, outlines: Mapping[str, Outline]
    ) -> Work[list[PrintedPuzzle]]:
        """Make the puzzles of both games, and interleave them within each grade."""
        ramp, count = self.ramp, self._mine_count
        grades = GRADES[GRADES.index(ramp.first) : GRADES.index(ramp.last) + 1]
        mazes: list[PrintedMaze] = []
        if count < ramp.count:
            mazes = yield from replace(ramp, count=ramp.count - count).mazes(setup, outlines)
        fields: list[PrintedField] = yield from printed_fields(
            self.mine_kinds, grades, count, ramp.seed
        )
        placed = [*_with_places(mazes), *_with_places(fields)]
        return [puzzle for _, puzzle in sorted(placed, key=lambda pair: pair[0])]

    def warnings(self, puzzles: Sequence[PrintedPuzzle]) -> list[str]:
        """Return a warning for each kind, name or grade that was asked for but left out."""
        ramp, found = self.ramp, []
        made = [puzzle.kind for puzzle in puzzles if isinstance(puzzle, PrintedMaze)]
        missing = [
            text(f"kind.{kind}") for kind in ramp.kinds if kind in KINDS and kind not in made
        ]
        if missing and len(made) >= len(ramp.kinds):
            found.append(text("sheet.warn_kinds", names=listed(missing)))
        if left_out := ramp.names[made.count("words") :]:
            found.append(text("sheet.warn_names", names=listed(left_out)))
        first, last = (pick((p.grade for p in puzzles), key=GRADES.index) for pick in (min, max))
        is_as_asked = first == ramp.first and last == (ramp.last if puzzles[1:] else ramp.first)
        if not (is_as_asked or self.is_all_names):
            grades = {"first": text(f"grade.{first}"), "last": text(f"grade.{last}")}
            found.append(
                text("sheet.warn_grades" if first != last else "sheet.warn_grade", **grades)
            )
        return found

    @property
    def _mine_count(self) -> int:
        """Each kind has an equal share, but each game gets a place, and so does each name."""
        count, maze_kinds = self.ramp.count, len(self.ramp.kinds)
        if not (maze_kinds and self.mine_kinds):
            return count if self.mine_kinds else 0
        share = round(count * len(self.mine_kinds) / (maze_kinds + len(self.mine_kinds)))
        return max(min(max(share, 1), count - max(len(self.ramp.names), 1)), 0)


def _own_settings(query: Query, has_stories: bool) -> dict[str, str]:
    """Return the settings of a maze that take the place of a mix."""
    own = {name: query[name] for name in (*_MAZE_SETTINGS, *_SHAPE_SETTINGS) if name in query}
    refused = [
        "size",
        "harder",
        *(own if "mix" in query else ()),
        *(("shape", "mask") if has_stories else ()),
    ]
    if name := next((name for name in refused if name in query), ""):
        raise InputError("error.not_in_book", name=name)
    # This only checks the values. Any name may stand in for the real one.
    MazeSettings.from_query(own | ({"word": "A"} if "word" in own else {}))
    return own


def _names_in(typed: str) -> tuple[str, ...]:
    """Split a list of names. The words that a book has without any are no names."""
    if typed.split() == text("sheet.words").split():
        return ()
    parts: list[str] = []
    for part in map(str.strip, re.split("[;\n\uff1b]", typed)):
        parts += [part] if _is_greeting(part) else re.split("[,\u3001\uff0c\u060c]", part)
    return tuple(filter(None, map(names.checked_name, parts[:_MOST_NAMES])))


def _is_greeting(words: str) -> bool:
    """A text that ends in an exclamation mark keeps its commas, as in "Happy birthday, Sam!"."""
    return words.endswith(("!", "\uff01"))


def _with_places(puzzles: Sequence[PrintedPuzzle]) -> list[tuple[float, PrintedPuzzle]]:
    """Give each puzzle a place: the index of its grade, and how far it is through that grade."""
    placed = []
    for index, grade in enumerate(GRADES):
        own = [puzzle for puzzle in puzzles if puzzle.grade == grade]
        placed += [(index + (n + 0.5) / len(own), puzzle) for n, puzzle in enumerate(own)]
    return placed
