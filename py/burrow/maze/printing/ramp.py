"""Make a book's mazes so that their difficulty rises evenly from one grade to another.

Each place in the book gets an aim: a difficulty that is a fixed factor above the one before.
Difficulty grows with the number of cells, so the maker divides the aim by an estimate of difficulty
per cell, and generates a maze of that size. It measures the maze, improves its estimate, and tries
again until it is close enough. The kinds of maze take turns, and a kind that cannot reach the aim
gives way to the next. At the end, the mazes are sorted by their measured difficulty.
"""

import math
from dataclasses import dataclass, replace
from itertools import cycle

from burrow.dice import MAX_SEED, Dice
from burrow.maze.formats.writers.native import to_json
from burrow.maze.journey.furnishing import FeaturePlan, UnsuitableMazeError, furnish
from burrow.maze.making.building import generating
from burrow.maze.making.grades import GRADE_STARTS, GRADES, grade_of
from burrow.maze.making.shapes import SHAPES
from burrow.maze.playing.effort import effort
from burrow.maze.printing.page_setup import PageSetup
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.maze.printing.sizing import PENCIL, sized
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import Steps
from burrow.messages import InputError, listed, text
from burrow.packing import pack
from burrow.query import Query
from burrow.work import Work, with_progress

KINDS = ("squares", "hexagons", "circles", "triangles", "shapes", "words", "bridges", "keys")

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
_ROUNDS = 2  # The turns that each kind gets, for one place in the book.
_KEY_CELL = 6.5  # The narrowest cell, in millimetres, in which a key's shape can be seen.
_LEARNING_RATE = 0.2  # How far each measured maze moves the estimate of difficulty per cell.
_LUCK = 1.1  # A few tries find a maze that is this much harder than the average.
_SECOND_KEY = 60  # A maze with keys gets a second one above this difficulty.
_THIRD_KEY = 200


@dataclass(frozen=True)
class Ramp:
    """The settings of a book whose mazes rise from the grade `first` to the grade `last`."""

    seed: int
    count: int
    first: str
    last: str
    mix: tuple[str, ...]
    words: tuple[str, ...]
    own: Query  # Maze settings that all the mazes share, in place of a mix.

    def to_query(self) -> dict[str, str]:
        values = {"from": self.first, "to": self.last, "count": str(self.count)}
        mix = {"mix": ",".join(self.mix), "words": " ".join(self.words)}
        return values | dict(self.own or mix) | {"seed": str(self.seed)}

    def figures(self, setup: PageSetup) -> Work[list[PrintedMaze]]:
        """Make a maze for each aim, and return them in order of difficulty."""
        maker, figures = _MazeMaker(self, setup), []
        aims = self._aims(setup, maker.hardest)
        for index, aim in enumerate(aims):
            low = _BOUNDS[self.last if index == self.count - 1 > 0 else self.first][0]
            high = _BOUNDS[self.last if index else self.first][1]
            making = maker.figure(aim, low, high)
            figures.append((yield from with_progress(sum(aims[:index]) / sum(aims), making)))
        return sorted(figures, key=lambda figure: figure.difficulty or 0)

    def warnings(self, figures: list[PrintedMaze]) -> list[str]:
        """Return a warning for each kind or grade that was asked for but is not in the book."""
        made, found = {figure.kind for figure in figures}, []
        missing = [text(f"kind.{kind}") for kind in self.mix if kind not in made]
        if missing and self.count >= len(self.mix):
            found.append(text("sheet.warn_kinds", names=listed(missing)))
        first, last = (grade_of(figures[n].difficulty or 0) for n in (0, -1))
        if first != self.first or (last != self.last and self.count > 1):
            names = {"first": text(f"grade.{first}"), "last": text(f"grade.{last}")}
            found.append(text("sheet.warn_grades", **names))
        return found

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

    def __init__(self, ramp: Ramp, setup: PageSetup) -> None:
        self._ramp, self._sheet, self._dice = ramp, setup, Dice(ramp.seed)
        # The kind that has waited longest comes first.
        self._kinds_by_turn = [_OWN] if ramp.own else list(ramp.mix)
        self._shapes, self._words = cycle(self._dice.shuffled(list(SHAPES))), cycle(ramp.words)
        self._effort_a_cell = dict.fromkeys((_OWN, *KINDS), _EFFORT_A_CELL)
        self._seen: set[bytes] = set()

    @property
    def hardest(self) -> float:
        """The highest difficulty that a plain maze on this paper reaches without many tries."""
        finest = self._sized(MazeSettings(), math.inf, PENCIL)
        return _LUCK * _EFFORT_A_CELL * finest.width * finest.height if finest else 0

    def figure(self, aim: float, low: float, high: float) -> Steps[PrintedMaze]:
        """Make a maze close to the aim, with a difficulty in `low` to `high` if the mix allows."""
        found: list[PrintedMaze] = []

        def badness(figure: PrintedMaze) -> tuple[bool, float]:
            return not low <= (figure.difficulty or 0) < high, _ratio_to_aim(figure, aim)

        for kind in self._kinds_by_turn * _ROUNDS:
            style = self._style(kind)
            for _ in range(_TRIES):
                if figure := (yield from self._try(kind, style, aim)):
                    found.append(figure)
                    if badness(figure) <= (False, _CLOSE_ENOUGH):
                        return self._accept(figure)
                    if _ratio_to_aim(figure, aim) > _HOPELESS:
                        break
        if not found:
            raise _no_room(grade_of(round(aim)))
        return self._accept(min(found, key=badness))

    def _accept(self, figure: PrintedMaze) -> PrintedMaze:
        """Remember a maze so that it is not repeated, and move its kind to the back of the line."""
        self._seen.add(bytes(figure.maze.passages))
        self._kinds_by_turn.sort(key=lambda kind: kind == figure.kind)
        return figure

    def _style(self, kind: str) -> MazeSettings:
        """Return the settings for a maze of this kind, apart from its size and seed."""
        query = dict(self._ramp.own if kind == _OWN else _SETTINGS.get(kind, {}))
        if kind == "shapes":
            query["shape"] = next(self._shapes)
        if kind == "words":
            query["word"] = next(self._words)
        ends = "left-right" if "word" in query else "top-bottom"
        return MazeSettings.from_query({"algorithm": "drill", "ends": ends, "seed": "0", **query})

    def _sized(self, style: MazeSettings, cells: float, narrowest: float) -> MazeSettings | None:
        (across, down), ends = self._sheet.room, 2 * self._sheet.end_size
        room = (across - ends, down) if style.ends == "left-right" else (across, down - ends)
        return sized(style, cells, room, narrowest)

    def _try(self, kind: str, style: MazeSettings, aim: float) -> Steps[PrintedMaze | None]:
        """Make and measure one maze.

        Return None if it does not fit, is unsuitable or is a repeat.
        """
        narrowest = _KEY_CELL if kind == "keys" else PENCIL
        if (settings := self._sized(style, aim / self._effort_a_cell[kind], narrowest)) is None:
            return None
        settings = replace(settings, seed=self._dice.below(MAX_SEED))
        maze, link = (yield from generating(settings)), settings.to_query()
        if kind == "keys":
            try:
                yield from furnish(
                    maze, FeaturePlan(keys=1 + (aim > _SECOND_KEY) + (aim > _THIRD_KEY)), self._dice
                )
            except UnsuitableMazeError:
                return None
            link = {"data": pack(to_json(maze))}
        difficulty = yield from effort(maze)
        if (
            not difficulty
            or bytes(maze.passages) in self._seen
            or (style.weave and not maze.bridges)
        ):
            return None
        self._effort_a_cell[kind] += _LEARNING_RATE * (
            difficulty / maze.floor_cells - self._effort_a_cell[kind]
        )
        route, _ = yield from solving(maze, usual_solver(maze))
        return PrintedMaze(maze, route or (), link, difficulty, kind)


def _ratio_to_aim(figure: PrintedMaze, aim: float) -> float:
    """Return the factor, 1 or more, by which a maze is too easy or too hard."""
    ratio = (figure.difficulty or 1) / aim
    return max(ratio, 1 / ratio)


def _no_room(grade: str) -> InputError:
    return InputError("error.no_room", grade=text(f"grade.{grade}"))
