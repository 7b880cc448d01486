"""The gallery's view: a menu of grids, and a card for each generator."""

from html import escape

from burrow.maze.formats.writers.svg import inline_svg
from burrow.maze.grids import GRIDS
from burrow.maze.verdicts import route_text
from burrow.messages import text
from burrow.query import encode_link
from burrow.web import markup as m
from burrow.web.browser.dom import listen
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.events import Event, Submit
from burrow.web.gallery.controller import Card, GalleryController
from burrow.web.gallery.screen import GalleryScreen, screen
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View


def build(page: Page) -> View:
    return GalleryView(page)


class GalleryView:
    def __init__(self, page: Page) -> None:
        self.controller, self._status = GalleryController(page), page.status
        menu = f'<select aria-label="{m.words("name.grid")}">{m.options("grid", GRIDS)}</select>'
        hud = m.row(menu, m.button("shuffle", "new"), style="hud")
        board = m.row(m.row(style="cards"), style="board")
        self._panel = Panel(m.row(hud, board, style="view gallery-view"), self.send)
        self.root, self._menu = self._panel.root, self._panel.field("select")
        self._drawn_cards: list[Card] = []
        listen(
            self._menu, "change", lambda _: self.send(Submit("grid", {"grid": self._menu.value}))
        )
        self.controller.on_change = lambda: self._draw(screen(self.controller))

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """Do nothing: the gallery has no keys of its own."""

    def default_focus(self) -> Element:
        return self._panel.button("shuffle")

    def _draw(self, new: GalleryScreen) -> None:
        """Add the new cards. Start afresh if the grid or the seed has changed."""
        container = self._panel.find(".cards")
        self._menu.value = new.grid
        if new.cards[: len(self._drawn_cards)] != self._drawn_cards:
            self._drawn_cards = []
            container.replaceChildren()
        container.insertAdjacentHTML(
            "beforeend", "".join(map(_card, new.cards[len(self._drawn_cards) :]))
        )
        self._drawn_cards = new.cards
        self._status.draw(new.frame)


def _card(card: Card) -> str:
    settings, maze, figures = card
    facts = m.facts(
        [
            (text("figures.dead_ends"), f"{figures.dead_ends / figures.cells:.0%}"),
            (text("figures.junctions"), f"{figures.junctions / figures.cells:.0%}"),
            (text("gallery.route"), route_text(figures.moves)),
        ]
    )
    link = escape(encode_link("maze", settings.to_query() | {"watch": "1"}))
    name = f"generator.{settings.algorithm}"
    return (
        f'<article><h2><a href="{link}">{m.words(name)}</a></h2>'
        f'<div aria-hidden="true">{inline_svg(maze)}</div>'
        f"{facts}<p>{m.words(f'{name}.about')}</p></article>"
    )
