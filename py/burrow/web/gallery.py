"""The generators side by side: a small maze of each, its texture in figures, and how it works."""

from dataclasses import dataclass, replace
from html import escape

from burrow.dice import fresh_seed
from burrow.maze.figures import survey
from burrow.maze.formats.pictures.svg import inline_svg
from burrow.maze.generators import GENERATORS
from burrow.maze.grids import GRIDS
from burrow.maze.making.building import generate
from burrow.maze.settings import MazeSettings
from burrow.maze.verdicts import route_text
from burrow.messages import text
from burrow.query import Query, one_of, read_seed
from burrow.web import address
from burrow.web import markup as m
from burrow.web.dom import Element, listen
from burrow.web.shell import Shell
from burrow.web.view import View
from burrow.work import Work, finish

_SIZES = {"square": (20, 20), "hexagon": (18, 21), "triangle": (27, 16), "circle": (21, 21)}


@dataclass(frozen=True)
class Exhibition:
    grid: str
    seed: int

    def to_query(self) -> dict[str, str]:
        return {"grid": self.grid, "seed": str(self.seed)}


class GalleryView(View[Exhibition]):
    name = "gallery"

    def __init__(self, shell: Shell) -> None:
        menu = f'<select aria-label="{m.words("name.grid")}">{m.options("grid", GRIDS)}</select>'
        hud = m.row(menu, m.button("shuffle", "new"), style="hud")
        super().__init__(shell, hud + '<div class="board"><div class="cards"></div></div>')
        self._menu = self.find("select")
        listen(self._menu, "change", lambda _: self._change(self.read({}).seed))
        self.actions["shuffle"] = lambda: self._change(fresh_seed())

    def read(self, query: Query) -> Exhibition:
        if not query and self.settings:
            return self.settings
        return Exhibition(one_of("grid", query.get("grid", "square"), GRIDS), read_seed(query))

    def open(self, settings: Exhibition) -> None:
        self.settings = settings
        self._menu.value = settings.grid
        self.shell.status.say(text("gallery.about"))
        self.shell.run(text("busy.gallery"), self._hang(settings), lambda _: None)

    def suspend(self) -> None:
        """There is nothing to save."""

    def home(self) -> Element:
        return self.button("shuffle")

    def _change(self, seed: int) -> None:
        self.shell.go(self.name, Exhibition(self._menu.value, seed).to_query())

    def _hang(self, settings: Exhibition) -> Work[None]:
        cards = self.find(".cards")
        cards.replaceChildren()
        names = [name for name in GENERATORS if settings.grid in GENERATORS[name].grids]
        common = MazeSettings(*_SIZES[settings.grid], settings.seed, grid=settings.grid)
        for done, name in enumerate(names):
            yield done / len(names)
            cards.insertAdjacentHTML("beforeend", _card(replace(common, algorithm=name)))


def _card(settings: MazeSettings) -> str:
    maze = generate(settings)
    figures = finish(survey(maze))
    facts = m.facts(
        [
            (text("figures.dead_ends"), f"{figures.dead_ends / figures.cells:.0%}"),
            (text("figures.junctions"), f"{figures.junctions / figures.cells:.0%}"),
            (text("gallery.route"), route_text(figures.moves)),
        ]
    )
    link = escape(address.encode("maze", settings.to_query() | {"watch": "1"}))
    name = f"generator.{settings.algorithm}"
    return (
        f'<article><h2><a href="{link}">{m.words(name)}</a></h2>'
        f'<div aria-hidden="true">{inline_svg(maze)}</div>'
        f"{facts}<p>{m.words(f'{name}.about')}</p></article>"
    )
