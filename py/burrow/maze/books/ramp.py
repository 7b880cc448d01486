"""Make a book's mazes so that their difficulty rises evenly from one grade to another.

Each place in the book gets an aim: a difficulty that is a fixed factor above the one before.
Difficulty grows with the number of cells, so the maker divides the aim by an estimate of difficulty
per cell, and generates a maze of that size. It measures the maze, improves its estimate, and tries
again until it is close enough. The kinds of maze take turns, and a kind that cannot reach the aim
gives way to the next. At the end, the mazes are sorted by their measured difficulty.

A name may be harder than any aim. If names are left over, the last places are theirs.
"""

import math
from bisect import bisect, insort
from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import cycle

from burrow.dice import MAX_SEED, Dice
from burrow.maze.books import names
from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.recipe import Recipe
from burrow.maze.books.sizing import PENCIL, end_size, sized, with_rows
from burrow.maze.books.themes import Story
from burrow.maze.making.grades import GRADE_STARTS, GRADES, grade_of
from burrow.maze.settings import MazeSettings
from burrow.maze.steps import Steps, as_work
from burrow.messages import InputError, text
from burrow.paper.glyphs import Outline
from burrow.paper.page_setup import PageSetup
from burrow.query import Query, quoted
from burrow.work import Work, with_progress

KINDS = ("squares", "hexagons", "circles", "triangles", "shapes", "words", "bridges", "keys")
# A theme gives its shapes to these kinds. In a themed book, the others but words count as squares.
THEMED_KINDS = ("squares", "hexagons", "triangles", "keys")

# The shapes of the kind `shapes`. Changing this list would change the books behind links.
_MIXED_SHAPES = (
    *("heart", "star", "ring", "diamond", "cat", "dog", "rabbit", "fish", "butterfly", "duck"),
    *("turtle", "elephant", "rocket", "tree", "house", "boat", "mushroom", "car"),
)
_OWN = "own"  # The kind of a book that gives maze settings, such as a grid, in place of a mix.
_SETTINGS = {
    "hexagons": {"grid": "hexagon"},
    "circles": {"grid": "circle"},
    "triangles": {"grid": "triangle"},
    "bridges": {"weave": "70"},
}
# For each grade: the aim of the first maze in a book that begins with that grade, and the aim of
# the last maze in a book that ends with it.
_DIFFICULTY_RANGES = {
    "easy": (22, 60),
    "medium": (85, 160),
    "hard": (210, 370),
    "fiendish": (460, 680),
}
# For each grade, its lowest difficulty and the lowest of the next grade.
_BOUNDS = dict(
    zip(GRADES, zip((1, *GRADE_STARTS), (*GRADE_STARTS, math.inf), strict=True), strict=True)
)
_CHILDRENS_DIFFICULTY = 12  # An easy book with pictures is for young children, and starts lower.
_EFFORT_A_CELL = 0.5  # The first estimate of the difficulty that each cell adds.
_CLOSE_ENOUGH = 1.25  # A maze is accepted if its difficulty is within this factor of the aim.
_HOPELESS = 1.9  # After a miss by more than this factor, the next kind gets its turn.
_TRIES = 5  # The mazes tried in one turn of a kind.
_BATCH = 8  # Steps are passed on this many at a time, since each passes through many generators.
_ROUNDS = 2  # The turns that each kind gets, for one place in the book.
_KEY_CELL = 6.5  # The narrowest cell, in millimetres, in which a key's shape can be seen.
_LEARNING_RATE = 0.2  # How far each measured maze moves the estimate of difficulty per cell.
_LUCK = 1.1  # A few tries find a maze that is this much harder than the average.
_SECOND_KEY = 60  # A maze with keys gets a second one above this difficulty.
_THIRD_KEY = 200
_OUTLINE_ROOM = 1.3  # A smooth outline makes a name up to this many cells wider and taller.


@dataclass(frozen=True)
class Ramp:
    """The settings of a book whose mazes rise from the grade `first` to the grade `last`."""

    seed: int
    count: int
    first: str
    last: str
    mix: tuple[str, ...]
    names: tuple[
        str, ...
    ]  # Without any, the kind `words` takes a few short words in block letters.
    own: Query  # Maze settings that all the mazes share, in place of a mix.
    stories: tuple[Story, ...]  # Those of its theme, if it has one.

    @property
    def kinds(self) -> list[str]:
        """The kinds that take turns."""
        if self.own:
            return ["words" if self.names else _OWN]
        plain = (*THEMED_KINDS, "words") if self.stories else KINDS
        return list(dict.fromkeys(kind if kind in plain else "squares" for kind in self.mix))

    def mazes(self, setup: PageSetup, outlines: Mapping[str, Outline]) -> Work[list[PrintedMaze]]:
        """Make a maze for each aim, and return them in order of difficulty.

        `outlines` has the outline of each piece of the names.
        """
        maker = _MazeMaker(self, setup, outlines)
        aims = self._aims(setup, maker.hardest)
        for index, aim in enumerate(aims):
            low = _BOUNDS[self.last if index == self.count - 1 > 0 else self.first][0]
            high = _BOUNDS[self.last if index else self.first][1]
            making = maker.maze(aim, low, high, places_left=self.count - index)
            yield from with_progress(sum(aims[:index]) / sum(aims), making)
        return maker.in_order

    def _aims(self, setup: PageSetup, hardest: float) -> list[float]:
        """Return the difficulty to aim at for each maze, as a geometric series."""
        if hardest < _BOUNDS[self.last][0]:
            raise _no_room(self.last)
        low, high = (
            min(_DIFFICULTY_RANGES[self.first][0], hardest),
            min(_DIFFICULTY_RANGES[self.last][1], hardest),
        )
        if setup.pictures and self.first == "easy":
            low = _CHILDRENS_DIFFICULTY
        return [low * (high / low) ** (n / max(self.count - 1, 1)) for n in range(self.count)]


class _MazeMaker:
    """Makes mazes of a wanted difficulty, and learns how many cells that takes for each kind."""

    def __init__(self, ramp: Ramp, setup: PageSetup, outlines: Mapping[str, Outline]) -> None:
        self._ramp, self._setup, self._dice = ramp, setup, Dice(ramp.seed)
        self._kinds_by_turn = ramp.kinds  # The kind that has waited longest comes first.
        self._shapes = cycle(self._dice.shuffled(_MIXED_SHAPES))
        self._words = cycle(text("sheet.words").split())
        self._effort_a_cell = dict.fromkeys((_OWN, *KINDS), _EFFORT_A_CELL)
        self._seen: set[bytes] = set()
        self.in_order: list[PrintedMaze] = []  # The mazes so far, from the easiest.
        self._names = [self._arranged(name, outlines) for name in ramp.names[: ramp.count]]
        self._names_used = self._stories_used = 0

    @property
    def hardest(self) -> float:
        """The highest difficulty that a plain maze on this paper reaches without many tries."""
        if self._kinds_by_turn == ["words"] and self._names:
            return math.inf  # A name is made at any grade, as near to it as it can be.
        finest = self._sized(MazeSettings(), math.inf, PENCIL)
        return _LUCK * _EFFORT_A_CELL * finest.width * finest.height if finest else 0

    def maze(self, aim: float, low: float, high: float, places_left: int) -> Work[PrintedMaze]:
        """Make a maze close to the aim, with a difficulty in `low` to `high` if the mix allows."""
        found: list[PrintedMaze] = []

        def badness(printed: PrintedMaze) -> tuple[int, float]:
            is_off_grade = not low <= (printed.difficulty or 0) < high
            return 2 * is_off_grade + self._repeats_neighbour(printed), _ratio_to_aim(printed, aim)

        is_for_name = places_left <= len(self._names) - self._names_used
        for kind in (["words"] if is_for_name else self._kinds_by_turn) * _ROUNDS:
            style = self._style(kind)
            for _ in range(_TRIES):
                if printed := (yield from as_work(self._try(kind, style, aim), 1, _BATCH)):
                    found.append(printed)
                    if badness(printed) <= (0, _CLOSE_ENOUGH):
                        return self._accept(printed)
                    # Every kind of a theme has the same shape, so the next would do no better.
                    may_give_way = not (self._ramp.stories and badness(printed)[0])
                    if may_give_way and _ratio_to_aim(printed, aim) > _HOPELESS:
                        break
        if not found:
            raise _no_room(grade_of(round(aim)))
        return self._accept(min(found, key=badness))

    def _accept(self, printed: PrintedMaze) -> PrintedMaze:
        """Remember a maze so that it is not repeated, and move its kind to the back of the line."""
        self._seen.add(bytes(printed.maze.passages))
        insort(self.in_order, printed, key=_difficulty)
        self._kinds_by_turn.sort(key=lambda kind: kind == printed.kind)
        if printed.kind == "words" and self._names:
            printed.needs_page = self._names[self._names_used % len(self._names)][1]
            self._names_used += 1
        if self._ramp.stories:
            printed.story = self._story
            self._stories_used += printed.kind != "words" or self._kinds_by_turn == ["words"]
        return printed

    @property
    def _story(self) -> Story:
        return self._ramp.stories[self._stories_used % len(self._ramp.stories)]

    def _repeats_neighbour(self, printed: PrintedMaze) -> bool:
        """Tell whether the maze would lie next to one with the same story, in a themed book."""
        place = bisect(self.in_order, _difficulty(printed), key=_difficulty)
        neighbours = self.in_order[max(place - 1, 0) : place + 1]
        return bool(self._ramp.stories[1:]) and any(
            other.story == self._story for other in neighbours
        )

    def _arranged(
        self, name: str, outlines: Mapping[str, Outline]
    ) -> tuple[names.Arrangement, bool]:
        """Arrange a name in its slot or else on a whole page, and tell if it needs the page."""
        for setup in (self._setup, self._setup.whole_page):
            room, spare = setup.room, _OUTLINE_ROOM * names.NARROWEST
            ends = 2 * end_size(setup, is_name=True)
            if best := names.arrange(
                name, outlines, (room.width - spare, room.height - spare), ends
            ):
                return best, setup is not self._setup
        raise InputError("error.name_too_long", value=quoted(name))

    def _style(self, kind: str) -> MazeSettings:
        """Return the settings for a maze of this kind, apart from its size and seed."""
        query = dict(self._ramp.own or _SETTINGS.get(kind, {}))
        query.pop("word", None)
        if kind == "words":
            query |= {"shape": "full"} if self._names else {"word": next(self._words)}
        elif self._ramp.stories:
            query |= self._story.shape_settings
        elif kind == "shapes":
            query["shape"] = next(self._shapes)
        ends = "left-right" if kind == "words" else "top-bottom"
        return MazeSettings.from_query({"algorithm": "drill", "ends": ends, "seed": "0", **query})

    def _sized(self, style: MazeSettings, cells: float, narrowest: float) -> MazeSettings | None:
        (_, _, across, down), ends = self._setup.room, 2 * end_size(self._setup)
        room = (across - ends, down) if style.ends == "left-right" else (across, down - ends)
        return sized(style, cells, room, narrowest)

    def _recipe(self, kind: str, style: MazeSettings, aim: float) -> Recipe | None:
        """Return None if no such maze fits."""
        cells = aim / self._effort_a_cell[kind]
        if kind == "words" and self._names:
            rows = self._names[self._names_used % len(self._names)][0].rows(cells)
            shape = [row.replace(names.JOIN, names.LETTER) for row in rows]
            # A name cannot be small. Prim's short dead ends make it as easy as it can be.
            if grade_of(round(aim)) == "easy" and "algorithm" not in self._ramp.own:
                style = replace(style, algorithm="prim")
            return Recipe(with_rows(style, shape), name_rows=rows)
        settings = self._sized(style, cells, _KEY_CELL if kind == "keys" else PENCIL)
        keys = 1 + (aim > _SECOND_KEY) + (aim > _THIRD_KEY) if kind == "keys" else 0
        return Recipe(settings, keys) if settings else None

    def _try(self, kind: str, style: MazeSettings, aim: float) -> Steps[PrintedMaze | None]:
        """Make and measure one maze.

        Return None if it does not fit, is unsuitable or is a repeat.
        """
        if (recipe := self._recipe(kind, style, aim)) is None:
            return None
        made = yield from recipe.making(self._dice.below(MAX_SEED), self._dice)
        if (
            not (made and made.difficulty)
            or bytes(made.maze.passages) in self._seen
            or (style.weave and not made.maze.bridges)
        ):
            return None
        self._effort_a_cell[kind] += _LEARNING_RATE * (
            made.difficulty / made.maze.floor_cells - self._effort_a_cell[kind]
        )
        return PrintedMaze.of(made, recipe, kind)


def _difficulty(printed: PrintedMaze) -> int:
    return printed.difficulty or 0


def _ratio_to_aim(printed: PrintedMaze, aim: float) -> float:
    """Return the factor, 1 or more, by which a maze is too easy or too hard."""
    ratio = (printed.difficulty or 1) / aim
    return max(ratio, 1 / ratio)


def _no_room(grade: str) -> InputError:
    return InputError("error.no_room", grade=text(f"grade.{grade}"))
