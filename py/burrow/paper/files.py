"""A book's puzzles and answers as separate pictures, for use in another program."""

import io
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from burrow.paper.marks import Label, Page, Turned
from burrow.paper.page_setup import PageSetup, Rectangle
from burrow.paper.puzzle import PrintedPuzzle

PICTURE_FORMATS = ("svg", "png")

_MARGIN = 3
_CAPTION_SIZE = 5
_PIXELS_A_MILLIMETRE = 300 / 25.4  # Printers ask for 300 dots an inch.


class Drawing(NamedTuple):
    name: str  # Its path in the zip, without a suffix.
    svg: str
    width: int  # In pixels, as a PNG.
    height: int


def drawings_of(setup: PageSetup, puzzles: Sequence[PrintedPuzzle]) -> Iterator[Drawing]:
    """Yield each puzzle and each answer, as large as it would be on a page of its own."""
    setup = setup.whole_page
    for folder, is_key in (("puzzles", False), ("answers", True)):
        for number, puzzle in enumerate(puzzles, 1):
            page = _cropped(setup, puzzle, is_key)
            (width, height), page = page.size, page if setup.colour else page.in_grey()
            size = f'width="{width:.2f}mm" height="{height:.2f}mm"'
            svg = page.svg(f' xmlns="http://www.w3.org/2000/svg" {size}')
            pixels = (round(length * _PIXELS_A_MILLIMETRE) for length in page.size)
            yield Drawing(f"{folder}/{number:03}", svg, *pixels)


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return content.getvalue()


def _cropped(setup: PageSetup, puzzle: PrintedPuzzle, is_key: bool) -> Page:
    """Return a page that just holds the puzzle. An answer keeps its caption, such as No way out."""
    if isinstance(puzzle.marks(setup.room, setup, is_key=is_key)[0], Turned):  # A file is upright.
        setup = replace(
            setup, orientation="portrait" if setup.size[0] > setup.size[1] else "landscape"
        )
    width, height = puzzle.size_in(setup.room, setup, is_key=is_key)
    marks = puzzle.marks(Rectangle(_MARGIN, _MARGIN, width, height), setup, is_key=is_key)
    if is_key and (caption := puzzle.caption(setup, is_key=True)):
        height += 2 * _CAPTION_SIZE
        marks.append(Label(caption, (_MARGIN + width / 2, height), _CAPTION_SIZE, "middle"))
    return Page((width + 2 * _MARGIN, height + 2 * _MARGIN), marks)
