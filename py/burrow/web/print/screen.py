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
    parts: set[str]  # Those of the form that apply to this book.
    pages: str
    is_stale: bool  # The pages are those of an earlier book.


def screen(controller: PrintController) -> PrintScreen:
    mode = controller.composing
    book, proof = mode.book, mode.proof
    standing = Message("")
    if proof and mode.is_ready:
        warnings = book.warnings(proof.figures)
        count = text("print.pages", count=len(proof.pages))
        standing = Message(" ".join([count, *warnings]), "note" if warnings else "")
    parts = {"series"}
    if isinstance(book.mazes, Ramp):
        parts = {"grades"} | ({"mix", *book.mazes.mix} if book.mazes.mix else set())
    buttons = {name: Button(is_pressed=name == book.preset) for name in PRESETS}
    return PrintScreen(
        frame(controller, "composing", buttons, standing),
        to_form(book),
        parts | ({"answers"} if book.sheet.key else set()),
        proof.markup if proof else "",
        not mode.is_ready,
    )
