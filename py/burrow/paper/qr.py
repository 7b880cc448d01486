"""QR codes that open a printed puzzle in Burrow."""

import re
from collections.abc import Iterable

from burrow.paper.marks import Lines, Strokes
from burrow.paper.page_setup import Rectangle

Code = list[bytes]  # Its rows, with 1 for a dark square.

# A longer link would need squares of under a third of a millimetre, which a phone cannot read.
LONGEST_LINK = 360


def codes_of(links: Iterable[str]) -> dict[str, Code]:
    import segno  # In the page, only the worker has it.

    return {link: [*map(bytes, segno.make_qr(link, error="l").matrix)] for link in links}


def code_mark(code: Code, square: Rectangle) -> Lines:
    runs = (
        [(run.start(), y), (run.end(), y), (run.end(), y + 1), (run.start(), y + 1)]
        for y, row in enumerate(code)
        for run in re.finditer(b"\1+", row)
    )
    return Lines(Strokes(runs), (square.left, square.top), square.width / len(code), 0)
