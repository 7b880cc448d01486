"""The book maker's modes: `Composing` shows a book's pages, and `Making` is making them."""

from dataclasses import dataclass, replace

from burrow.books.book import PRESETS, Book
from burrow.books.changes import Changes
from burrow.dice import fresh_seed
from burrow.maze.books.themes import MOST_OWN_STORIES, packed_stories
from burrow.messages import text
from burrow.paper.files import PICTURE_FORMATS, drawings_of, zipped
from burrow.paper.html import style
from burrow.query import Query, whole_number
from burrow.web.control.commands import (
    All,
    AnyTask,
    Call,
    Command,
    Go,
    Message,
    Prefer,
    Print,
    Say,
    Task,
)
from burrow.web.control.host import Host
from burrow.web.control.mode import Asking, Mode, Waiting
from burrow.web.maze.save.printing import as_pdf, file_name, saved
from burrow.web.print import stories
from burrow.web.print.form import from_form
from burrow.web.print.preview import Preview, making_preview
from burrow.work import Work


@dataclass
class Export(Command):
    """Print the book or write a file of it, as soon as its pages are ready."""

    action: str  # It is `print`, `pdf` or one of PICTURE_FORMATS.


class Composing(Mode):
    def __init__(
        self, host: Host, book: Book, preview: Preview | None, draft: stories.StoryDraft
    ) -> None:
        """After Cancel or an error, `preview` is still that of an earlier book."""
        self.host, self.book, self.preview, self.draft = host, book, preview, draft

    @property
    def is_ready(self) -> bool:
        """Whether the preview shows the current book."""
        return self.preview is not None and self.preview.book == self.book

    def submit(self, action: str, values: Query) -> Command | None:
        host, book = self.host, self.book
        match action:
            case _ if action in PRESETS:
                return All() if action == book.preset else Go(self._preset(action))
            case "shuffle":
                return Go(replace(book, changes=Changes()).to_query() | {"seed": str(fresh_seed())})
            case "print_as_it_is":
                return self.export("print") if self.is_ready else None
            case "replace_puzzle" | "move_puzzle":
                return self._changing(action, values)
            case "draft_story":
                return Call(lambda: self.draft.choose(values))
            case "add_story":
                return stories.adding(host, book, self.draft.story(values["caption"]))
            case "remove_story":
                return Asking(
                    self, "ask.remove_story", stories.removing(host, book, int(values["story"]))
                )
        return self._taking_form(action, values)

    def receive(self, data: bytes, purpose: str) -> Command:
        return self.draft.reading(self, self.host, data, purpose)

    def export(self, action: str) -> Command:
        """Return the command that hands the book out, once its pages are made."""
        preview, setup = self.preview, self.book.setup
        if preview is None or not self.is_ready:
            return Making(self.host, self.book, preview, self.draft, action)
        if action == "pdf":
            return as_pdf(self, self.host, setup, preview.puzzles, preview.pages, preview.warning)
        if action in PICTURE_FORMATS:
            name, work = (
                file_name(setup, preview.puzzles, f"{action}.zip"),
                self._zipping(preview, action),
            )
            return Waiting(self, "busy.writing", work, lambda content: saved(name, content, ""))
        return Print(style(setup), preview.markup)

    def _preset(self, name: str) -> Query:
        """Return the address of a preset, with what the player has typed so far."""
        setup, values = self.book.setup, self.book.values
        typed = {key: values[key] for key in ("title", "author") if values[key]}
        if name == "names":
            typed["words"] = values.get("words") or text("print.first_name")
        paper = {"paper": setup.paper} if (name, setup.paper) == ("book", "6x9") else {}
        return {"preset": name, **typed, **paper}

    def _changing(self, action: str, values: Query) -> Command:
        book = self.book
        number = whole_number("puzzle_number", values["puzzle_number"], 1, book.count)
        if action == "replace_puzzle":
            changes, told = (
                book.changes.replacing(number, book.count),
                text("print.replaced", number=number),
            )
        else:
            new = whole_number("new_number", values["new_number"], 1, book.count)
            changes, told = (
                book.changes.moving(number, new),
                text("print.moved", number=number, new=new),
            )
        return All(Go(replace(book, changes=changes).to_query()), Say(Message(told)))

    def _taking_form(self, action: str, values: Query) -> Command:
        book, usable = self.book, stories.usable_stories(self.host, self.book)
        wanted = from_form(book, values, packed_stories(usable[:MOST_OWN_STORIES]))
        commands: list[Command] = []
        if wanted.setup.paper != book.setup.paper and wanted.setup.paper in ("a4", "letter"):
            commands.append(Prefer("paper", wanted.setup.paper))
        if (
            wanted.changes != book.changes
        ):  # They were the player's work, so Back must restore them.
            commands += [Go(wanted.to_query()), Say(Message(text("print.changes_dropped"), "note"))]
        elif wanted != book:
            commands.append(Go(wanted.to_query(), replaces=True))
        return All(*commands, *([] if action == "change" else [Export(action)]))

    def _zipping(self, preview: Preview, kind: str) -> Work[bytes]:
        files: dict[str, bytes] = {}
        for name, svg, width, height in drawings_of(self.book.setup, preview.puzzles):
            yield len(files) / (2 * len(preview.puzzles))
            is_svg = kind == "svg"
            files[f"{name}.{kind}"] = (
                svg.encode() if is_svg else (yield from self.host.drawing_png(svg, width, height))
            )
        return zipped(files)


class Making(Composing):
    """Makes the book's pages, and then carries out the `action` of an `Export` if there is one."""

    def __init__(
        self,
        host: Host,
        book: Book,
        preview: Preview | None,
        draft: stories.StoryDraft,
        action: str = "",
    ) -> None:
        super().__init__(host, book, preview, draft)
        self.action = action

    def export(self, action: str) -> Command:
        self.action = action
        return self

    def task(self) -> AnyTask:
        stopped = Composing(self.host, self.book, self.preview, self.draft)
        work = making_preview(self.host, self.book, self.preview)
        return Task(work, self._show, text("busy.pages"), stopped)

    def _show(self, preview: Preview) -> Command:
        ready = Composing(self.host, self.book, preview, self.draft)
        return All(ready, Export(self.action)) if self.action else ready
