"""QR codes that open a printed puzzle in Burrow."""

import re
from collections.abc import Iterable

from burrow.messages import text
from burrow.paper.marks import GREY, Label, Lines, Mark, Strokes, Turned
from burrow.paper.page_setup import QR_MARGIN, Rectangle
from burrow.paper.text import ems

Code = list[bytes]  # Its rows, with 1 for a dark square.

# A longer link would need squares of under a third of a millimetre, which a phone cannot read.
LONGEST_LINK = 360

_LABEL_SIZE = 3


def codes_of(links: Iterable[str]) -> dict[str, Code]:
    import segno  # In the page, only the worker has it.

    return {link: [*map(bytes, segno.make_qr(link, error="l").matrix)] for link in links}


def code_marks(code: Code, square: Rectangle) -> list[Mark]:
    """Return a code, with a few words that run up its left side."""
    runs = (
        [(run.start(), y), (run.end(), y), (run.end(), y + 1), (run.start(), y + 1)]
        for y, row in enumerate(code)
        for run in re.finditer(b"\1+", row)
    )
    words, middle = text("sheet.scan"), (square.left - QR_MARGIN, square.centre[1])
    label = Label(words, middle, min(_LABEL_SIZE, 1.1 * square.height / ems(words)), "middle", GREY)
    squares = Lines(Strokes(runs), (square.left, square.top), square.width / len(code), 0)
    return [squares, Turned([label], middle)]
