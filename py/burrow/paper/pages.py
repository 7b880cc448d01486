"""Lay puzzles out on pages. The preview, the HTML and the PDF all draw this one layout."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from burrow.messages import text
from burrow.paper import parts
from burrow.paper.marks import GREY, Label, Mark, Page, line
from burrow.paper.page_setup import CAPTION, HEADING, QR_SIDE, RULES, PageSetup, Rectangle
from burrow.paper.puzzle import GRADES, PrintedPuzzle
from burrow.paper.qr import Code, code_marks
from burrow.paper.text import LINE_HEIGHT, ems, fit_text

Numbered = Sequence[
    tuple[int, PrintedPuzzle]
]  # A lone puzzle has the number 0, which is not shown.

_NARROWEST = 2  # A pencil cannot follow cells that are narrower than this.
# These are font sizes. The title, the captions and the rules shrink if they do not fit.
_PAGE_NUMBER_SIZE = 4
_NAME_SIZE = 3.5
_TITLE_SIZE = 5.6
_NUMBER_SIZE, _WHOLE_PAGE_NUMBER_SIZE = 6.5, 13
_CAPTION_SIZE, _CHILDRENS_CAPTION_SIZE = 3.6, 6.5
_TITLE_SHARE = 0.55  # The title's share of the heading's width, beside the line for a name.
_QR_ROOM = QR_SIDE + 8  # A code takes this much of a line, with its label.
_SPACE = 3  # The space between a number and its caption.


class _Part(NamedTuple):
    """A page whose number is not known yet. That number decides the side of its gutter."""

    draw: Callable[[int], Page]
    is_on_front: bool = True  # With blank backs, it must be the front of a sheet.
    is_numbered: bool = False


def lay_out(
    setup: PageSetup, puzzles: Sequence[PrintedPuzzle], codes: Mapping[str, Code] = {}
) -> Iterator[Page]:
    """Yield a book's pages. `codes` has the QR code for each address that is to have one."""
    numbered = [(number if puzzles[1:] else 0, p) for number, p in enumerate(puzzles, 1)]
    planned = [*_front_matter(setup, puzzles), *_puzzle_parts(setup, numbered, codes)]
    setup = setup if puzzles[1:] else replace(setup, key_per_page="1")
    per_page = int(setup.key_per_page)
    for first in range(0, len(puzzles) if setup.key else 0, per_page):
        draw = partial(_answer_page, setup, numbered[first : first + per_page])
        planned.append(_Part(draw, is_on_front=not first, is_numbered=True))
    number = 0
    for part in planned:
        number += 1
        if setup.blank_backs and part.is_on_front and number % 2 == 0:
            yield Page(setup.size, [])
            number += 1
        page, box = part.draw(number), setup.printable(number)
        if part.is_numbered and planned[1:]:
            foot = box.centre[0], box.top + box.height - 1
            page.marks.append(Label(str(number), foot, _PAGE_NUMBER_SIZE, "middle", GREY))
        yield page if setup.colour else page.in_grey()
    if setup.blank_backs and not setup.key:
        yield Page(setup.size, [])


def sections_of(puzzles: Sequence[PrintedPuzzle]) -> list[str]:
    """Return the grade of the section at each place. Moving a puzzle does not move the sections."""
    return sorted((puzzle.grade for puzzle in puzzles), key=GRADES.index)


def cell_width(setup: PageSetup, puzzle: PrintedPuzzle) -> float:
    """Return the width of a puzzle's cells on its page."""
    own = setup.whole_page if puzzle.needs_page else setup
    return puzzle.cell_in(own.room, own)


def narrow_cell_warning(setup: PageSetup, puzzles: Sequence[PrintedPuzzle]) -> str:
    """Return a warning if some puzzle is too fine for a pencil, or else an empty string."""
    cell = min(cell_width(setup, puzzle) for puzzle in puzzles)
    return text("sheet.warn_narrow", width=f"{cell:.1f}") if cell < _NARROWEST else ""


def _plain_part(setup: PageSetup, draw: Callable[[Rectangle], list[Mark]]) -> _Part:
    return _Part(lambda number: Page(setup.size, draw(setup.printable(number))))


def _front_matter(setup: PageSetup, puzzles: Sequence[PrintedPuzzle]) -> Iterator[_Part]:
    if setup.title_page:
        yield _plain_part(setup, lambda box: parts.title_page(box, setup, puzzles))
    if setup.copyright:  # By custom, it is on the back of the title page.
        part = _plain_part(setup, lambda box: parts.copyright_page(box, setup, puzzles))
        yield part._replace(is_on_front=False)
    if setup.belongs:
        yield _plain_part(setup, parts.belongs_page)


def _puzzle_parts(
    setup: PageSetup, numbered: Numbered, codes: Mapping[str, Code]
) -> Iterator[_Part]:
    """Yield the pages of puzzles, with a divider before each section."""
    pages: list[list[tuple[int, PrintedPuzzle]]] = []
    dividers: dict[int, str] = {}  # The grade to announce before a page, by that page's index.
    free = 0
    sections = sections_of([puzzle for _, puzzle in numbered]) if setup.dividers else []
    for index, (number, puzzle) in enumerate(numbered):
        is_new_grade = setup.dividers and sections[index] not in dividers.values()
        if is_new_grade:
            dividers[len(pages)] = sections[index]
        if is_new_grade or puzzle.needs_page or not free:
            pages.append([])
            free = 1 if puzzle.needs_page else int(setup.per_page)
        pages[-1].append((number, puzzle))
        free -= 1
    for index, on_page in enumerate(pages):
        if index in dividers:
            yield _plain_part(setup, partial(parts.divider, grade=dividers[index]))
        own = setup.whole_page if on_page[0][1].needs_page else setup
        yield _Part(partial(_puzzle_page, own, on_page, codes), is_numbered=True)


def _puzzle_page(setup: PageSetup, on_page: Numbered, codes: Mapping[str, Code], page: int) -> Page:
    box, places = setup.printable(page), []
    is_alone, for_code = setup.per_page == "1", _QR_ROOM if setup.qr else 0
    marks = _heading(
        box._replace(width=box.width - for_code * is_alone), setup.title, setup.name_line
    )
    rules = [*dict.fromkeys(rule for _, puzzle in on_page for rule in puzzle.rules(setup))]
    if not is_alone:
        strip = Rectangle(box.left, box.top + HEADING - 1, box.width, RULES - 0.5)
        marks += _paragraph(" ".join(rules), strip, _CAPTION_SIZE)
    for (number, puzzle), slot in zip(on_page, setup.slots(page, is_key=False), strict=False):
        strip = slot._replace(width=slot.width - for_code, height=CAPTION)
        if code := codes.get(puzzle.address):
            top = box.top if is_alone else slot.top
            marks += code_marks(code, Rectangle(slot.right - QR_SIDE, top, QR_SIDE, QR_SIDE))
        # A child is not told the grade.
        grade = text(f"grade.{puzzle.grade}") if puzzle.grade and not setup.pictures else ""
        caption = " · ".join(filter(None, [grade, puzzle.caption(setup, is_key=False)]))
        room = slot.trimmed(setup.caption_height)
        if is_alone:
            words = " · ".join(filter(None, [caption, " ".join(rules)]))
            largest = _CHILDRENS_CAPTION_SIZE if setup.pictures else 1.25 * _CAPTION_SIZE
            strip = strip.trimmed(top=-RULES)
            marks += _caption(number, words, strip, _WHOLE_PAGE_NUMBER_SIZE, largest)
        else:
            marks += _caption(number, caption, strip.trimmed(top=-2), _NUMBER_SIZE, _CAPTION_SIZE)
            room = room._replace(height=puzzle.size_in(room, setup, is_key=False)[1])
        marks += puzzle.marks(room, setup, is_key=False)
        places.append((number or 1, slot))
    return Page(setup.size, marks, places)


def _answer_page(setup: PageSetup, on_page: Numbered, page: int) -> Page:
    title = " · ".join(filter(None, [setup.title, text("sheet.key")]))
    marks = _heading(setup.printable(page), title, has_name_line=False)
    for (number, puzzle), slot in zip(on_page, setup.slots(page, is_key=True), strict=False):
        strip, room = slot._replace(height=CAPTION).trimmed(top=-2), slot.trimmed(CAPTION)
        caption = puzzle.caption(setup, is_key=True)
        marks += _caption(number, caption, strip, _NUMBER_SIZE, _CAPTION_SIZE)
        room = room._replace(height=puzzle.size_in(room, setup, is_key=True)[1])
        marks += puzzle.marks(room, setup, is_key=True)
    return Page(setup.size, marks)


def _heading(box: Rectangle, title: str, has_name_line: bool) -> list[Mark]:
    """Return the title at the top of a page, and the line for a name."""
    baseline, room = box.top + 6, box.width
    marks: list[Mark] = []
    if has_name_line:
        name, room = text("sheet.name"), _TITLE_SHARE * box.width
        left = box.left + room + 4
        rule = line(
            (left + _NAME_SIZE * ems(name) + 1, baseline + 0.6), (box.right, baseline + 0.6)
        )
        marks += [Label(name, (left, baseline), _NAME_SIZE), rule]
    return [*_paragraph(title, Rectangle(box.left, box.top, room, 8), _TITLE_SIZE), *marks]


def _caption(
    number: int, words: str, strip: Rectangle, number_size: float, largest: float
) -> list[Mark]:
    """Return a puzzle's number at the left of a strip, and its words beside that."""
    if not number:
        return _paragraph(words, strip, largest)
    indent = number_size * ems(str(number)) + _SPACE
    beside = strip._replace(left=strip.left + indent, width=strip.width - indent)
    numeral = Label(str(number), (strip.left, _baseline(strip, number_size)), number_size)
    return [numeral, *_paragraph(words, beside, largest)]


def _paragraph(words: str, strip: Rectangle, largest: float) -> list[Mark]:
    """Fit a text into a strip, halfway between its top and its bottom."""
    lines, size = fit_text(words, strip.width, strip.height, largest)
    first = _baseline(strip, size) - LINE_HEIGHT * size * (len(lines) - 1) / 2
    return [
        Label(part, (strip.left, first + LINE_HEIGHT * size * n), size)
        for n, part in enumerate(lines)
    ]


def _baseline(strip: Rectangle, size: float) -> float:
    """Return the baseline that centres capitals in a strip. They are 0.7 of the font size tall."""
    return strip.centre[1] + 0.35 * size
