"""The book maker's modes: `Composing` shows a book's pages, and `Making` is making them."""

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
from burrow.web.print.preview import Preview, making_preview


@dataclass
class Export(Command):
    """Print the book, or write its PDF, as soon as its pages are ready."""

    action: str


class Composing(Mode):
    def __init__(self, host: Host, book: Book, preview: Preview | None) -> None:
        """After Cancel or an error, `preview` is still that of an earlier book."""
        self.host, self.book, self.preview = host, book, preview

    @property
    def is_ready(self) -> bool:
        """Whether the preview shows the current book."""
        return self.preview is not None and self.preview.book == self.book

    def submit(self, action: str, values: Query) -> Command | None:
        if action in PRESETS:
            setup = self.book.setup
            paper = {"paper": setup.paper} if (action, setup.paper) == ("book", "6x9") else {}
            return Go({"preset": action, "title": setup.title, **paper})
        if action == "shuffle":
            return Go(self.book.to_query() | {"seed": str(fresh_seed())})
        if action == "print_as_it_is":
            return self.export("print") if self.is_ready else None
        wanted = Book.from_query(from_form(self.book, values))
        commands: list[Command] = [] if action == "change" else [Export(action)]
        if wanted != self.book:
            commands.insert(0, Go(wanted.to_query(), replaces=True))
        if wanted.setup.paper != self.book.setup.paper and wanted.setup.paper in ("a4", "letter"):
            commands.insert(0, Prefer("paper", wanted.setup.paper))
        return All(*commands)

    def export(self, action: str) -> Command:
        """Return the command that prints the book or writes its PDF, once its pages are made."""
        if self.preview is None or not self.is_ready:
            return Making(self.host, self.book, self.preview, action)
        if action == "pdf":
            return as_pdf(self, self.host, self.book.setup, self.preview.pages)
        return Print(style(self.book.setup), self.preview.markup)


class Making(Composing):
    """Makes the book's pages, and then carries out `action` (`print` or `pdf`) if there is one."""

    def __init__(self, host: Host, book: Book, preview: Preview | None, action: str = "") -> None:
        super().__init__(host, book, preview)
        self.action = action

    def export(self, action: str) -> Command:
        self.action = action
        return self

    def task(self) -> AnyTask:
        stopped = Composing(self.host, self.book, self.preview)
        return Task(
            making_preview(self.book, self.preview), self._show, text("busy.gallery"), stopped
        )

    def _show(self, preview: Preview) -> Command:
        ready = Composing(self.host, self.book, preview)
        return All(ready, Export(self.action)) if self.action else ready
