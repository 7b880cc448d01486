"""The book maker shows a book's pages, or is making them."""

from dataclasses import dataclass

from burrow.dice import fresh_seed
from burrow.maze.printing.book import PRESETS, Book
from burrow.maze.printing.html import style
from burrow.messages import text
from burrow.query import Query
from burrow.web.control.commands import All, AnyTask, Command, Go, Prefer, Print, Task
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode
from burrow.web.maze.save.printing import as_pdf
from burrow.web.print.form import from_form
from burrow.web.print.proof import Proof, proving


@dataclass
class Order(Command):
    """Print the book, or write its PDF, as soon as its pages are ready."""

    action: str


class Composing(Mode):
    def __init__(self, host: Host, book: Book, proof: Proof | None) -> None:
        """After Cancel or a refusal, the proof is still that of an earlier book."""
        self.host, self.book, self.proof = host, book, proof

    @property
    def is_ready(self) -> bool:
        return self.proof is not None and self.proof.book == self.book

    def submit(self, action: str, values: Query) -> Command | None:
        if action in PRESETS:
            sheet = self.book.sheet
            paper = {"paper": sheet.paper} if (action, sheet.paper) == ("book", "6x9") else {}
            return Go({"preset": action, "title": sheet.title, **paper})
        if action == "shuffle":
            return Go(self.book.to_query() | {"seed": str(fresh_seed())})
        if action == "print_as_it_is":
            return self.fulfil("print") if self.is_ready else None
        wanted = Book.from_query(from_form(self.book, values))
        commands: list[Command] = [] if action == "change" else [Order(action)]
        if wanted != self.book:
            commands.insert(0, Go(wanted.to_query(), replaces=True))
        if wanted.sheet.paper != self.book.sheet.paper and wanted.sheet.paper in ("a4", "letter"):
            commands.insert(0, Prefer("paper", wanted.sheet.paper))
        return All(*commands)

    def fulfil(self, action: str) -> Command:
        if self.proof is None or not self.is_ready:
            return Making(self.host, self.book, self.proof, action)
        if action == "pdf":
            return as_pdf(self, self.host, self.book.sheet, self.proof.pages)
        return Print(style(self.book.sheet), self.proof.markup)


class Making(Composing):
    def __init__(self, host: Host, book: Book, proof: Proof | None, action: str = "") -> None:
        super().__init__(host, book, proof)
        self.action = action

    def fulfil(self, action: str) -> Command:
        self.action = action
        return self

    def task(self) -> AnyTask:
        stopped = Composing(self.host, self.book, self.proof)
        return Task(proving(self.book, self.proof), self._show, text("busy.gallery"), stopped)

    def _show(self, proof: Proof) -> Command:
        ready = Composing(self.host, self.book, proof)
        return All(ready, Order(self.action)) if self.action else ready
