"""What the book maker shows, as plain values."""

from typing import NamedTuple

from burrow.maze.printing.book import PRESETS
from burrow.maze.printing.ramp import Ramp
from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Frame, frame
from burrow.web.print.controller import PrintController
from burrow.web.print.form import to_form


class PrintScreen(NamedTuple):
    frame: Frame
    values: dict[str, str]
    parts: set[str]  # The names of the form's fieldsets that apply to this book.
    pages: str
    is_stale: bool  # Whether the pages are still those of an earlier book.


def screen(controller: PrintController) -> PrintScreen:
    mode = controller.composing
    book, preview = mode.book, mode.preview
    status = Message("")
    if preview and mode.is_ready:
        warnings = book.warnings(preview.figures)
        count = text("print.pages", count=len(preview.pages))
        status = Message(" ".join([count, *warnings]), "note" if warnings else "")
    parts = {"series"}
    if isinstance(book.mazes, Ramp):
        parts = {"grades"} | ({"mix", *book.mazes.mix} if book.mazes.mix else set())
    buttons = {name: Button(is_pressed=name == book.preset) for name in PRESETS}
    return PrintScreen(
        frame(controller, "composing", buttons, status),
        to_form(book),
        parts | ({"answers"} if book.setup.key else set()),
        preview.markup if preview else "",
        not mode.is_ready,
    )
