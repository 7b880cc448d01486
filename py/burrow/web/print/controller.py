"""The book maker without a browser."""

from typing import cast

from burrow.maze.printing.book import PRESETS, Book
from burrow.query import Query
from burrow.web.control.commands import Command
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.maze.files.printing import usual_paper
from burrow.web.print.modes import Composing, Making, Order


class PrintController(Controller[Book]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "print")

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

    def _load(self, settings: Book) -> None:
        shown = self.mode.shown
        earlier = shown.proof if isinstance(shown, Composing) else None
        self.mode = Making(self.host, settings, earlier)

    def _execute(self, command: Command) -> None:
        super()._execute(
            self.composing.fulfil(command.action) if isinstance(command, Order) else command
        )
