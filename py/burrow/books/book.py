"""The settings of a book: which puzzles it has, and how they are set out on paper."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Self

from burrow.books.changes import Changes
from burrow.books.mix import Mix
from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.ramp import KINDS
from burrow.maze.books.series import Series
from burrow.maze.books.themes import PLAIN, story_for
from burrow.maze.settings import MazeSettings
from burrow.messages import InputError, listed, text
from burrow.paper import qr
from burrow.paper.glyphs import Outline
from burrow.paper.page_setup import PageSetup
from burrow.paper.pages import narrow_cell_warning, sections_of
from burrow.paper.puzzle import PrintedPuzzle
from burrow.query import Query, one_of, read_switch, whole_number
from burrow.work import Work

PRESETS = {
    "young": {"count": "12", "from": "easy", "to": "easy", "mix": "squares,circles,shapes"}
    | {"per_page": "1", "key_per_page": "12", "pictures": "1", "weight": "thick"},
    "class": {"count": "8", "from": "easy", "to": "medium", "mix": "squares,hexagons,circles"}
    | {"per_page": "4", "key_per_page": "9"},
    "book": {"count": "32", "from": "easy", "to": "fiendish", "mix": ",".join(KINDS)}
    | {"per_page": "1", "key_per_page": "4", "paper": "8x10"}
    | {"name_line": "0", "title_page": "1", "gutter": "1"},
    "names": {"count": "1", "from": "easy", "to": "easy", "mix": "words"}
    | {"per_page": "1", "key_per_page": "4", "pictures": "1", "name_line": "0"},
    "minefields": {"count": "8", "from": "easy", "to": "fiendish", "mix": "mines,hex-mines"}
    | {"per_page": "4", "key_per_page": "9"},
}

# Any of these settings makes the book a `Mix`. Without them it is a `Series`.
_MIX_SETTINGS = ("preset", "from", "to", "mix", "words", "theme", "stories")
_UNSET = {"words": "", "theme": "none", "stories": ""} | Changes().to_query()
_MOST_PUZZLES = 200


@dataclass(frozen=True)
class Book:
    contents: Mix | Series
    setup: PageSetup
    changes: Changes
    preset: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        """Read a book from its address. Raises InputError if a value is not allowed."""
        preset = one_of("preset", query["preset"], PRESETS) if "preset" in query else ""
        # A word with a size is a maze from play, in block letters. One without is a name.
        is_name = "word" in query and not query.keys() & {"size", "harder"}
        is_mix = is_name or any(name in query for name in _MIX_SETTINGS)
        values = {"count": "4", **PRESETS.get(preset, {}), **query}
        count = whole_number("count", values["count"], 1, _MOST_PUZZLES)
        values.setdefault("per_page", "1" if is_mix or count == 1 else "4")
        setup, changes = PageSetup.from_query(values), Changes.from_query(query, count)
        if not is_mix:
            if setup.dividers:
                raise InputError("error.dividers")
            series = Series(MazeSettings.from_query(query), count, read_switch(query, "harder"))
            return cls(series, setup, changes)
        mix = Mix.from_query(query, values, count)
        if "count" not in query and len(mix.ramp.names) > count:
            return cls.from_query({**query, "count": str(len(mix.ramp.names))})
        if mix.ramp.stories:
            setup = replace(setup, pictures=bool(mix.own_stories) or mix.theme != PLAIN)
        # A book for binding stays upright, and its names are turned instead.
        is_wide = mix.is_all_names and setup.per_page == "1" and not setup.gutter
        return cls(mix, replace(setup, has_wide_puzzles=is_wide), changes, preset)

    @property
    def values(self) -> dict[str, str]:
        """All the book's settings, including those that have their default values."""
        return self.contents.to_query() | self.setup.to_query() | self.changes.to_query()

    @property
    def count(self) -> int:
        return int(self.values["count"])

    @property
    def seed(self) -> int:
        return int(self.values["seed"])

    @property
    def letters(self) -> list[str]:
        """The pieces of the book's names, whose outlines `puzzles` needs."""
        return self.contents.letters if isinstance(self.contents, Mix) else []

    def to_query(self) -> dict[str, str]:
        """Return the book's address, without the values that its preset or the defaults imply."""
        preset = {"preset": self.preset} if self.preset else {}
        defaults = _UNSET | PageSetup.from_query(PRESETS.get(self.preset, {})).to_query()
        defaults |= PRESETS.get(self.preset, {"per_page": "", "key_per_page": ""}) | {"paper": ""}
        # Names would otherwise add their kind to the mix, and raise the count.
        defaults |= {"mix": "", "count": ""} if self.values.get("words") else {}
        return preset | {name: v for name, v in self.values.items() if v != defaults.get(name)}

    def has_puzzles_of(self, other: Self) -> bool:
        """Tell whether `puzzles` gives the same for another book, so that they can be reused."""
        if isinstance(self.contents, Series) or self.contents.ramp.kinds == []:
            return self.contents == other.contents  # These do not depend on their room.
        mine, theirs = ((b.contents, b.setup.room[2:], b.setup.pictures) for b in (self, other))
        return mine == theirs

    def puzzles(self, outlines: Mapping[str, Outline]) -> Work[list[PrintedPuzzle]]:
        """Make the puzzles as they are before any changes."""
        puzzles: list[PrintedPuzzle]
        if isinstance(self.contents, Mix):
            puzzles = yield from self.contents.puzzles(self.setup, outlines)
        else:
            puzzles = [*(yield from self.contents.mazes())]
        for turn, maze in enumerate(p for p in puzzles if isinstance(p, PrintedMaze)):
            maze.story = maze.story or story_for(
                maze.recipe.settings.shape if maze.recipe else "", turn
            )
        return puzzles

    def qr_links(self, puzzles: Sequence[PrintedPuzzle], site: str) -> dict[str, str]:
        """Map the address of each puzzle that gets a QR code to its link.

        `site` is the Burrow to open, unless the settings name another.
        """
        links = {p.address: (self.setup.site or site) + p.address for p in puzzles if self.setup.qr}
        return {
            address: link
            for address, link in links.items()
            if len(link.encode()) <= qr.LONGEST_LINK
        }

    def warnings(self, puzzles: Sequence[PrintedPuzzle], site: str) -> list[str]:
        """Return warnings about narrow corridors, and about what was asked for but left out."""
        found = [narrow_cell_warning(self.setup, puzzles)]
        found += self.contents.warnings(puzzles) if isinstance(self.contents, Mix) else []
        if self.setup.dividers:
            pairs = enumerate(zip(puzzles, sections_of(puzzles), strict=True), 1)
            if strays := [
                str(number) for number, (puzzle, grade) in pairs if puzzle.grade != grade
            ]:
                found.append(text("sheet.warn_sections", names=listed(strays)))
        links = self.qr_links(puzzles, site)
        if self.setup.qr and (
            lacking := [str(n) for n, p in enumerate(puzzles, 1) if p.address not in links]
        ):
            found.append(text("sheet.warn_qr", names=listed(lacking)))
        if self.setup.qr and re.search(r"//(localhost|127\.0\.0\.1)\b", self.setup.site or site):
            found.append(text("sheet.warn_local"))
        return list(filter(None, found))
