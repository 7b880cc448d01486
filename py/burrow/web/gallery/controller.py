"""The gallery's controller. It makes and measures a small maze with each generator."""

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

# These sizes make each grid about square, with about 400 cells.
_SIZES = {"square": (20, 20), "hexagon": (18, 21), "triangle": (27, 16), "circle": (21, 21)}
_BETWEEN_CARDS = 0.001  # A pause in seconds, which lets the page draw each new card.


@dataclass(frozen=True)
class GallerySettings:
    grid: str
    seed: int

    def to_query(self) -> dict[str, str]:
        return {"grid": self.grid, "seed": str(self.seed)}


class Card(NamedTuple):
    """One generator's maze, with its measurements."""

    settings: MazeSettings
    maze: Maze
    figures: Figures


class Browsing(Mode):
    """The gallery's only mode. It makes one card after another, until done or cancelled."""

    def __init__(
        self, settings: GallerySettings, cards: list[Card], is_making: bool = True
    ) -> None:
        self.settings, self.cards, self._is_making = settings, cards, is_making

    def submit(self, action: str, values: Query) -> Command | None:
        now = self.settings
        if action == "shuffle":
            return Go(GallerySettings(now.grid, fresh_seed()).to_query())
        return (
            Go(GallerySettings(values["grid"], now.seed).to_query()) if action == "grid" else None
        )

    def task(self) -> AnyTask | None:
        names = [name for name in GENERATORS if self.settings.grid in GENERATORS[name].grids]
        if not self._is_making or len(self.cards) == len(names):
            return None
        stopped = Browsing(self.settings, self.cards, is_making=False)
        return Task(
            self._next_card(names), self._add_card, text("busy.gallery"), stopped, _BETWEEN_CARDS
        )

    def _next_card(self, names: list[str]) -> Work[Card]:
        grid, done = self.settings.grid, len(self.cards)
        maze_settings = MazeSettings(*_SIZES[grid], self.settings.seed, names[done], grid)
        maze = generate(maze_settings)
        yield done / len(names)
        return Card(maze_settings, maze, finish(measure(maze)))

    def _add_card(self, card: Card) -> Command:
        return Browsing(self.settings, [*self.cards, card])


class GalleryController(Controller[GallerySettings]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "gallery")

    @property
    def address(self) -> Query:
        return self.mode.settings.to_query() if isinstance(self.mode, Browsing) else {}

    def read(self, query: Query) -> GallerySettings:
        query = query or self.address
        return GallerySettings(one_of("grid", query.get("grid", "square"), GRIDS), read_seed(query))

    def _load(self, settings: GallerySettings) -> None:
        self.mode = Browsing(settings, [])
