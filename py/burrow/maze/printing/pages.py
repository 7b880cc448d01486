"""Lay mazes out on pages. The preview, the HTML and the PDF all draw this one layout."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from burrow.maze.making.grades import grade_of
from burrow.maze.printing import icons
from burrow.maze.printing.marks import GREY, Icon, Label, Lines, Mark, Page, Strokes, ems
from burrow.maze.printing.page_setup import CAPTION, HEADING, PAPERS, WEIGHTS, PageSetup, Rectangle
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.messages import text

_ANSWER_END_SIZE = 3  # The size of the arrows in the answer key.
_NARROWEST = 2  # A pencil cannot follow cells that are narrower than this.
_LINE_HEIGHT = 1.15  # The distance between lines of text, as a multiple of the font size.
# These are font sizes. The title and the instructions shrink if they do not fit.
_PAGE_NUMBER_SIZE = 3.3
_NAME_SIZE = 3.5
_TITLE_SIZE = 5.6
_CAPTION_SIZE = 3.8
_INSTRUCTION_SIZE = 3.6
_CHILDRENS_INSTRUCTION_SIZE = 6.5
_TITLE_SHARE = 0.55  # The title's share of the heading's width, beside the line for a name.
_LONGEST_UNBROKEN = 9  # A title without spaces is never broken into lines as short as this.


def lay_out(setup: PageSetup, figures: Sequence[PrintedMaze]) -> Iterator[Page]:
    """Yield a book's pages: the title page, the puzzles, and then the answer key."""
    size, numbered = PAPERS[setup.paper], list(enumerate(figures, 1))
    page = 2 if setup.title_page else 1
    if setup.title_page:
        yield Page(size, _title_page(setup, figures))
    for is_key in (False, True) if setup.key else (False,):
        per_page = len(setup.slots(page, is_key))
        for first in range(0, len(figures), per_page):
            on_page, box = numbered[first : first + per_page], setup.printable(page)
            marks = _heading(setup, box, is_key)
            if not is_key:
                marks += _instructions(setup, box, [figure for _, figure in on_page])
            for (number, figure), slot in zip(on_page, setup.slots(page, is_key), strict=False):
                marks += _puzzle(setup, figure, slot, number if figures[1:] else 0, is_key)
            if page_count(setup, len(figures)) > 1:
                foot = box.left + box.width / 2, box.top + box.height - 1
                marks.append(Label(str(page), foot, _PAGE_NUMBER_SIZE, "middle", GREY))
            yield Page(size, marks)
            page += 1


def page_count(setup: PageSetup, mazes: int) -> int:
    answers = math.ceil(mazes / int(setup.key_per_page)) if setup.key else 0
    return int(setup.title_page) + math.ceil(mazes / int(setup.per_page)) + answers


def narrow_cell_warning(setup: PageSetup, figures: Sequence[PrintedMaze]) -> str:
    """Return a warning if some maze is too fine for a pencil, or else an empty string."""
    cell = min(figure.scale_in(Rectangle(0, 0, *setup.room), setup.end_size) for figure in figures)
    return text("sheet.warn_narrow", width=f"{cell:.1f}") if cell < _NARROWEST else ""


def _heading(setup: PageSetup, box: Rectangle, is_key: bool) -> list[Mark]:
    """Return the title at the top of a page, and the line for a name."""
    title = " · ".join(filter(None, [setup.title, text("sheet.key") if is_key else ""]))
    right, baseline, room = box.left + box.width, box.top + 6, box.width
    marks: list[Mark] = []
    if setup.name_line and not is_key:
        name, room = text("sheet.name"), _TITLE_SHARE * box.width
        left = box.left + room + 4
        line = Strokes(
            [((left + _NAME_SIZE * ems(name) + 1, baseline + 0.6), (right, baseline + 0.6))]
        )
        marks += [Label(name, (left, baseline), _NAME_SIZE), Lines(line, (0, 0), 1, 0.2)]
    lines, size = _fit_text(title, room, 8, largest=_TITLE_SIZE)
    top = baseline - _LINE_HEIGHT * size * (len(lines) - 1)
    return marks + [
        Label(s, (box.left, top + _LINE_HEIGHT * size * n), size) for n, s in enumerate(lines)
    ]


def _instructions(setup: PageSetup, box: Rectangle, figures: list[PrintedMaze]) -> list[Mark]:
    """Return a sentence for each rule that the mazes on this page need."""
    is_pictured = setup.pictures or not all(figure.has_gaps for figure in figures)
    features = dict.fromkeys(name for figure in figures for name in figure.maze.feature_names)
    rules = [text("rule.home")] if is_pictured else []
    rules += [text(f"rule.{name}") for name in features if name != "dark"]
    lines, size = _fit_text(
        " ".join(rules),
        box.width,
        7.5,
        largest=_CHILDRENS_INSTRUCTION_SIZE if setup.pictures else _INSTRUCTION_SIZE,
    )
    top = box.top + HEADING + 0.8 * size
    return [
        Label(line, (box.left, top + _LINE_HEIGHT * size * n), size) for n, line in enumerate(lines)
    ]


def _puzzle(
    setup: PageSetup, figure: PrintedMaze, slot: Rectangle, number: int, is_key: bool
) -> list[Mark]:
    """Return a maze with its caption just above it, both in the middle of the slot."""
    end_size, box = _ANSWER_END_SIZE if is_key else setup.end_size, slot.trimmed(CAPTION)
    parts = [str(number)] if number else []
    if is_key and not figure.route:
        parts.append(text("sheet.no_way_out"))
    elif figure.difficulty is not None and not (is_key or setup.pictures):
        parts.append(text(f"grade.{grade_of(figure.difficulty)}"))
    weight, has_pictures = WEIGHTS[setup.weight], setup.pictures and not is_key
    marks = figure.marks(box, weight, end_size, has_pictures=has_pictures, is_key=is_key)
    top = box.top + (box.height - figure.height_in(box, end_size)) / 2
    caption = Label(" · ".join(parts), (box.left + box.width / 2, top - 2), _CAPTION_SIZE, "middle")
    return [caption, *marks] if parts else marks


def _title_page(setup: PageSetup, figures: Sequence[PrintedMaze]) -> list[Mark]:
    """Return the title, the number of mazes, and a drawing of the mole on its way home.

    Lengths are in `unit`, a hundredth of the page's width, so that the design suits any paper.
    """
    box = setup.printable(1)
    middle, unit = box.left + box.width / 2, box.width / 100
    lines, size = _fit_text(setup.title or text("sheet.untitled"), 92 * unit, 50 * unit, 14 * unit)
    baseline = box.top + 0.4 * box.height
    marks: list[Mark] = [
        Label(line, (middle, baseline + _LINE_HEIGHT * size * n), size, "middle")
        for n, line in enumerate(lines, 1 - len(lines))
    ]
    count = text("sheet.count", count=len(figures))
    marks.append(Label(count, (middle, baseline + 11 * unit), 4.5 * unit, "middle", GREY))
    ground = middle, box.top + 0.72 * box.height
    trail = [(-20, 8), (-13, 8), (-13, -6), (-4, -6), (-4, 2), (4, 2), (4, -10), (13, -10), (13, 8)]
    marks.append(Lines(Strokes([[*trail, (20, 8)]]), ground, unit, 1.2 * unit, "#bbbbbb"))
    for shapes, x in ((icons.MOLE, -33), (icons.BURROW, 33)):
        marks.append(Icon(shapes, (middle + x * unit, ground[1]), unit / 2, 0.45 * unit))
    return marks


def _fit_text(words: str, width: float, height: float, largest: float) -> tuple[list[str], float]:
    """Break a text into the lines that allow the largest font. Return the lines and that size."""
    best: tuple[list[str], float] = [], 0
    for letters in range(len(words), 0, -1):
        lines = textwrap.wrap(
            words, letters, break_long_words=" " not in words and letters > _LONGEST_UNBROKEN
        )
        size = min(width / max(map(ems, lines)), height / (_LINE_HEIGHT * len(lines)), largest)
        if size > best[1]:
            best = lines, size
        if size == largest:
            break
    return best
