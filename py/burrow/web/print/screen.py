"""What the book maker shows, as plain values."""

from typing import NamedTuple

from burrow.books.book import PRESETS
from burrow.maze.books.themes import Story
from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Frame, frame
from burrow.web.print.controller import PrintController
from burrow.web.print.form import parts_for, to_form
from burrow.web.print.stories import usable_stories


class StoriesScreen(NamedTuple):
    """The dialog of the player's own stories."""

    stories: list[Story]
    draft: Story
    choices: dict[str, str]
    parts_with_files: set[str]


class PrintScreen(NamedTuple):
    frame: Frame
    values: dict[str, str]
    parts: set[str]  # The names of the form's fieldsets that apply to this book.
    pages: str
    is_stale: bool  # Whether the pages are still those of an earlier book.
    own: StoriesScreen


def screen(controller: PrintController) -> PrintScreen:
    mode = controller.composing
    book, preview, draft = mode.book, mode.preview, mode.draft
    status = Message("")
    if preview and mode.is_ready:
        count = text("print.pages", count=len(preview.pages))
        status = Message(
            f"{count} {preview.warning or text('print.tap')}", "note" if preview.warning else ""
        )
    stories = usable_stories(controller.host, book)
    buttons = {name: Button(is_pressed=name == book.preset) for name in PRESETS}
    return PrintScreen(
        frame(controller, "composing", buttons, status),
        to_form(book),
        parts_for(book, bool(stories)),
        preview.markup if preview else "",
        not mode.is_ready,
        StoriesScreen(stories, draft.story(), dict(draft.choices), set(draft.files)),
    )
