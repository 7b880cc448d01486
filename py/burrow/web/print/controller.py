"""The book maker's controller."""

from contextlib import suppress
from typing import cast

from burrow.books.book import PRESETS, Book
from burrow.messages import InputError, text
from burrow.query import Query, decode_query, encode_query
from burrow.web.control.commands import Command
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.control.mode import Waiting
from burrow.web.maze.save.paper import usual_paper
from burrow.web.print.modes import Composing, Export, Making
from burrow.web.print.stories import StoryDraft
from burrow.web.saved.kinds import LAST_ADDRESS


class PrintController(Controller[Book]):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "print")
        self._was_delivered = False
        self._draft = StoryDraft()

    @property
    def composing(self) -> Composing:
        return cast(Composing, self.mode.shown)

    @property
    def address(self) -> Query:
        return self.composing.book.to_query()

    def read(self, query: Query) -> Book:
        if not query and (last := self.host.store.read(LAST_ADDRESS, self.view)):
            with suppress(InputError):  # A damaged address must not lock the player out.
                return Book.from_query(decode_query(last))
        # None of these settings says which puzzles to make.
        if query.keys() <= {"seed", "title", "paper", "count"}:
            query = {"preset": "class", **query}
        paper = PRESETS.get(query.get("preset", ""), {}).get("paper", usual_paper(self.host))
        return Book.from_query({"paper": paper, **query})

    def apply(self, command: Command) -> None:
        """Apply a command, and tell the player if it has cancelled a download or a print."""
        was_exporting, self._was_delivered = self._is_exporting, False
        super().apply(command)
        if was_exporting and not (self._is_exporting or self._was_delivered or self.notice):
            self.footnote = text("print.stopped")
            self.on_change()

    @property
    def _is_exporting(self) -> bool:
        """Whether a PDF or a print has been asked for and is not ready yet."""
        mode = self.mode
        return isinstance(mode, Waiting) or (isinstance(mode, Making) and bool(mode.action))

    def _pass_to_host(self, command: Command) -> None:
        self._was_delivered = True
        super()._pass_to_host(command)

    def _load(self, settings: Book) -> None:
        shown = self.mode.shown
        earlier = shown.preview if isinstance(shown, Composing) else None
        self.mode = Making(self.host, settings, earlier, self._draft)

    def _save(self) -> None:
        """Keep the book for the next visit, once it is known that it can be made."""
        address = encode_query(self.address) if self.composing.is_ready else ""
        if address and address != self.host.store.read(LAST_ADDRESS, self.view):
            self.host.store.write(LAST_ADDRESS, address, self.view)

    def _execute(self, command: Command) -> None:
        super()._execute(
            self.composing.export(command.action) if isinstance(command, Export) else command
        )
