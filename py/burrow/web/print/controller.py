"""The book maker without a browser."""

from typing import cast

from burrow.maze.printing.book import PRESETS, Book
from burrow.messages import text
from burrow.query import Query
from burrow.web.control.commands import Command
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.control.mode import Waiting
from burrow.web.maze.save.printing import usual_paper
from burrow.web.print.modes import Composing, Making, Order


class PrintController(Controller[Book]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "print")
        self._is_served = False

    @property
    def composing(self) -> Composing:
        return cast(Composing, self.mode.shown)

    @property
    def address(self) -> Query:
        return self.composing.book.to_query()

    def read(self, query: Query) -> Book:
        if query.keys() <= {"seed", "title", "paper", "count"}:  # Nothing says which mazes.
            query = {"preset": "class", **query}
        paper = PRESETS.get(query.get("preset", ""), {}).get("paper", usual_paper(self.host))
        return Book.from_query({"paper": paper, **query})

    def apply(self, command: Command) -> None:
        """Says so if the command calls off a download."""
        had_order, self._is_served = self._has_order, False
        super().apply(command)
        if had_order and not (self._has_order or self._is_served or self.notice):
            self.footnote = text("print.stopped")
            self.on_change()

    @property
    def _has_order(self) -> bool:
        mode = self.mode
        return isinstance(mode, Waiting) or (isinstance(mode, Making) and bool(mode.action))

    def _pass_to_host(self, command: Command) -> None:
        self._is_served = True
        super()._pass_to_host(command)

    def _load(self, settings: Book) -> None:
        shown = self.mode.shown
        earlier = shown.proof if isinstance(shown, Composing) else None
        self.mode = Making(self.host, settings, earlier)

    def _execute(self, command: Command) -> None:
        super()._execute(
            self.composing.fulfil(command.action) if isinstance(command, Order) else command
        )
