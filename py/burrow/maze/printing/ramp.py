"""Mazes whose difficulty rises evenly from one grade to another, each sized for its place."""

import math
from dataclasses import dataclass, replace
from itertools import cycle

from burrow.dice import MAX_SEED, Dice
from burrow.maze.formats.native import to_json
from burrow.maze.journey.furnishing import Ideas, UnfitError, furnish
from burrow.maze.making.building import generating
from burrow.maze.making.grades import GRADE_STARTS, GRADES, grade_of
from burrow.maze.making.shapes import SHAPES
from burrow.maze.playing.effort import effort
from burrow.maze.printing.figure import Figure
from burrow.maze.printing.sheet import Sheet
from burrow.maze.printing.sizing import PENCIL, sized
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import Steps
from burrow.messages import InputError, listed, text
from burrow.packing import pack
from burrow.query import Query
from burrow.work import Work, reporting

KINDS = ("squares", "hexagons", "circles", "triangles", "shapes", "words", "bridges", "keys")

_OWN = "own"  # The kind that a maze's own settings describe.
_SETTINGS = {
    "hexagons": {"grid": "hexagon"},
    "circles": {"grid": "circle"},
    "triangles": {"grid": "triangle"},
    "bridges": {"weave": "70"},
}
# Where a book that begins in a grade begins, and where one that ends in it ends.
_AIMS = {"easy": (22, 60), "medium": (85, 160), "hard": (210, 370), "fiendish": (460, 680)}
_BOUNDS = dict(
    zip(GRADES, zip((1, *GRADE_STARTS), (*GRADE_STARTS, math.inf), strict=True), strict=True)
)
_FOR_CHILDREN = 12
_EFFORT_A_CELL = 0.5  # The first guess.
_NEAR, _HOPELESS = 1.25, 1.9  # Ratios of a difficulty to its aim.
_TRIES, _ROUNDS = 5, 2  # In a turn of one kind; and the turns that each gets.
_KEY_CELL = 6.5  # So that a key's shape can be seen.


@dataclass(frozen=True)
class Ramp:
    seed: int
    count: int
    first: str
    last: str
    mix: tuple[str, ...]
    words: tuple[str, ...]
    own: Query  # Settings that all the mazes have, in place of a mix.

    def to_query(self) -> dict[str, str]:
        values = {"from": self.first, "to": self.last, "count": str(self.count)}
        mix = {"mix": ",".join(self.mix), "words": " ".join(self.words)}
        return values | dict(self.own or mix) | {"seed": str(self.seed)}

    def figures(self, sheet: Sheet) -> Work[list[Figure]]:
        """Each is made to be near its aim, and then all are sorted."""
        maker, figures = _Maker(self, sheet), []
        aims = self._aims(sheet, maker.hardest)
        for index, aim in enumerate(aims):
            low = _BOUNDS[self.last if index == self.count - 1 > 0 else self.first][0]
            high = _BOUNDS[self.last if index else self.first][1]
            making = maker.figure(aim, low, high)
            figures.append((yield from reporting(sum(aims[:index]) / sum(aims), making)))
        return sorted(figures, key=lambda figure: figure.difficulty or 0)

    def warnings(self, figures: list[Figure]) -> list[str]:
        """Of what the book lacks, though it was asked for."""
        made, found = {figure.kind for figure in figures}, []
        missing = [text(f"kind.{kind}") for kind in self.mix if kind not in made]
        if missing and self.count >= len(self.mix):
            found.append(text("sheet.warn_kinds", names=listed(missing)))
        first, last = (grade_of(figures[n].difficulty or 0) for n in (0, -1))
        if first != self.first or (last != self.last and self.count > 1):
            names = {"first": text(f"grade.{first}"), "last": text(f"grade.{last}")}
            found.append(text("sheet.warn_grades", **names))
        return found

    def _aims(self, sheet: Sheet, hardest: float) -> list[float]:
        if hardest < _BOUNDS[self.last][0]:
            raise _no_room(self.last)
        low, high = min(_AIMS[self.first][0], hardest), min(_AIMS[self.last][1], hardest)
        if sheet.pictures and self.first == "easy":
            low = _FOR_CHILDREN
        return [low * (high / low) ** (n / max(self.count - 1, 1)) for n in range(self.count)]


class _Maker:
    """It learns, for each kind of maze, how many cells a difficulty takes."""

    def __init__(self, ramp: Ramp, sheet: Sheet) -> None:
        self._ramp, self._sheet, self._dice = ramp, sheet, Dice(ramp.seed)
        self._waiting = [_OWN] if ramp.own else list(ramp.mix)  # The longest unused first.
        self._shapes, self._words = cycle(self._dice.shuffled(list(SHAPES))), cycle(ramp.words)
        self._effort_a_cell = dict.fromkeys((_OWN, *KINDS), _EFFORT_A_CELL)
        self._seen: set[bytes] = set()

    @property
    def hardest(self) -> float:
        """That the finest plain maze reaches without many tries."""
        finest = self._sized(MazeSettings(), math.inf, PENCIL)
        return 1.1 * _EFFORT_A_CELL * finest.width * finest.height if finest else 0

    def figure(self, aim: float, low: float, high: float) -> Steps[Figure]:
        """Near the aim, and from `low` and under `high`, as far as the mix allows."""
        found: list[Figure] = []

        def fault(figure: Figure) -> tuple[bool, float]:
            return not low <= (figure.difficulty or 0) < high, _miss(figure, aim)

        for kind in self._waiting * _ROUNDS:
            style = self._style(kind)
            for _ in range(_TRIES):
                if figure := (yield from self._try(kind, style, aim)):
                    found.append(figure)
                    if fault(figure) <= (False, _NEAR):
                        return self._take(figure)
                    if _miss(figure, aim) > _HOPELESS:
                        break
        if not found:
            raise _no_room(grade_of(round(aim)))
        return self._take(min(found, key=fault))

    def _take(self, figure: Figure) -> Figure:
        self._seen.add(bytes(figure.maze.passages))
        self._waiting.sort(key=lambda kind: kind == figure.kind)
        return figure

    def _style(self, kind: str) -> MazeSettings:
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

    def _try(self, kind: str, style: MazeSettings, aim: float) -> Steps[Figure | None]:
        narrowest = _KEY_CELL if kind == "keys" else PENCIL
        if (settings := self._sized(style, aim / self._effort_a_cell[kind], narrowest)) is None:
            return None
        settings = replace(settings, seed=self._dice.below(MAX_SEED))
        maze, link = (yield from generating(settings)), settings.to_query()
        if kind == "keys":
            try:
                yield from furnish(maze, Ideas(keys=1 + (aim > 60) + (aim > 200)), self._dice)
            except UnfitError:
                return None
            link = {"data": pack(to_json(maze))}
        difficulty = yield from effort(maze)
        if (
            not difficulty
            or bytes(maze.passages) in self._seen
            or (style.weave and not maze.bridges)
        ):
            return None
        self._effort_a_cell[kind] += 0.2 * (
            difficulty / maze.floor_cells - self._effort_a_cell[kind]
        )
        route, _ = yield from solving(maze, usual_solver(maze))
        return Figure(maze, route or (), link, difficulty, kind)


def _miss(figure: Figure, aim: float) -> float:
    ratio = (figure.difficulty or 1) / aim
    return max(ratio, 1 / ratio)


def _no_room(grade: str) -> InputError:
    return InputError("error.no_room", grade=text(f"grade.{grade}"))
