"""The gallery without a browser: a small maze of each generator, and its texture in figures."""

from dataclasses import dataclass
from typing import NamedTuple

from burrow.dice import fresh_seed
from burrow.maze.figures import Figures, measure
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.building import generate
from burrow.maze.maze import Maze
from burrow.maze.settings import MazeSettings
from burrow.messages import text
from burrow.query import Query, one_of, read_seed
from burrow.web.control.commands import AnyTask, Command, Go, Task
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode
from burrow.work import Work, finish

_SIZES = {"square": (20, 20), "hexagon": (18, 21), "triangle": (27, 16), "circle": (21, 21)}
_BETWEEN_CARDS = 0.001  # Seconds, so that the page has its turn.


@dataclass(frozen=True)
class Exhibition:
    grid: str
    seed: int

    def to_query(self) -> dict[str, str]:
        return {"grid": self.grid, "seed": str(self.seed)}


class Card(NamedTuple):
    settings: MazeSettings
    maze: Maze
    figures: Figures


class Browsing(Mode):
    """Makes one card after another, unless that was cancelled."""

    def __init__(self, exhibition: Exhibition, cards: list[Card], is_making: bool = True) -> None:
        self.exhibition, self.cards, self._is_making = exhibition, cards, is_making

    def submit(self, action: str, values: Query) -> Command | None:
        now = self.exhibition
        if action == "shuffle":
            return Go(Exhibition(now.grid, fresh_seed()).to_query())
        return Go(Exhibition(values["grid"], now.seed).to_query()) if action == "grid" else None

    def task(self) -> AnyTask | None:
        names = [name for name in GENERATORS if self.exhibition.grid in GENERATORS[name].grids]
        if not self._is_making or len(self.cards) == len(names):
            return None
        stopped = Browsing(self.exhibition, self.cards, is_making=False)
        return Task(
            self._next_card(names), self._hang, text("busy.gallery"), stopped, _BETWEEN_CARDS
        )

    def _next_card(self, names: list[str]) -> Work[Card]:
        grid, done = self.exhibition.grid, len(self.cards)
        settings = MazeSettings(*_SIZES[grid], self.exhibition.seed, names[done], grid)
        maze = generate(settings)
        yield done / len(names)
        return Card(settings, maze, finish(measure(maze)))

    def _hang(self, card: Card) -> Command:
        return Browsing(self.exhibition, [*self.cards, card])


class GalleryController(Controller[Exhibition]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "gallery")

    @property
    def address(self) -> Query:
        return self.mode.exhibition.to_query() if isinstance(self.mode, Browsing) else {}

    def read(self, query: Query) -> Exhibition:
        query = query or self.address
        return Exhibition(one_of("grid", query.get("grid", "square"), GRIDS), read_seed(query))

    def _load(self, settings: Exhibition) -> None:
        self.mode = Browsing(settings, [])
