"""Laying mazes out on pages, once for the preview, HTML and PDF alike."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from burrow.maze.making.grades import grade_of
from burrow.maze.printing import pictures
from burrow.maze.printing.figure import Figure
from burrow.maze.printing.marks import GREY, Label, Lines, Mark, Page, Picture, Strokes, ems
from burrow.maze.printing.sheet import CAPTION, HEADING, PAPERS, WEIGHTS, Box, Sheet
from burrow.messages import text

_KEY_END = 3
_NARROWEST = 2  # A cell that a pencil can still follow.


def lay_out(sheet: Sheet, figures: Sequence[Figure]) -> Iterator[Page]:
    size, numbered = PAPERS[sheet.paper], list(enumerate(figures, 1))
    page = 2 if sheet.title_page else 1
    if sheet.title_page:
        yield Page(size, _title_page(sheet, figures))
    for is_key in (False, True) if sheet.key else (False,):
        per_page = len(sheet.slots(page, is_key))
        for first in range(0, len(figures), per_page):
            on_page, box = numbered[first : first + per_page], sheet.printable(page)
            marks = _heading(sheet, box, is_key)
            if not is_key:
                marks += _rules(sheet, box, [figure for _, figure in on_page])
            for (number, figure), slot in zip(on_page, sheet.slots(page, is_key), strict=False):
                marks += _puzzle(sheet, figure, slot, number if figures[1:] else 0, is_key)
            if page_count(sheet, len(figures)) > 1:
                foot = box.left + box.width / 2, box.top + box.height - 1
                marks.append(Label(str(page), foot, 3.3, "middle", GREY))
            yield Page(size, marks)
            page += 1


def page_count(sheet: Sheet, mazes: int) -> int:
    answers = math.ceil(mazes / int(sheet.key_per_page)) if sheet.key else 0
    return int(sheet.title_page) + math.ceil(mazes / int(sheet.per_page)) + answers


def narrowness(sheet: Sheet, figures: Sequence[Figure]) -> str:
    """A warning, if a pencil cannot follow them."""
    cell = min(figure.scale_in(Box(0, 0, *sheet.room), sheet.end_size) for figure in figures)
    return text("sheet.warn_narrow", width=f"{cell:.1f}") if cell < _NARROWEST else ""


def _heading(sheet: Sheet, box: Box, is_key: bool) -> list[Mark]:
    title = " · ".join(filter(None, [sheet.title, text("sheet.key") if is_key else ""]))
    right, baseline, room = box.left + box.width, box.top + 6, box.width
    marks: list[Mark] = []
    if sheet.name_line and not is_key:
        name, room = text("sheet.name"), 0.55 * box.width
        left = box.left + room + 4
        line = Strokes([((left + 3.5 * ems(name) + 1, baseline + 0.6), (right, baseline + 0.6))])
        marks += [Label(name, (left, baseline), 3.5), Lines(line, (0, 0), 1, 0.2)]
    lines, size = _fitted(title, room, 8, largest=5.6)
    top = baseline - 1.15 * size * (len(lines) - 1)
    return marks + [Label(s, (box.left, top + 1.15 * size * n), size) for n, s in enumerate(lines)]


def _rules(sheet: Sheet, box: Box, figures: list[Figure]) -> list[Mark]:
    is_pictured = sheet.pictures or not all(figure.has_doors for figure in figures)
    ideas = dict.fromkeys(name for figure in figures for name in figure.maze.feature_names)
    rules = [text("rule.home")] if is_pictured else []
    rules += [text(f"rule.{name}") for name in ideas if name != "dark"]
    lines, size = _fitted(" ".join(rules), box.width, 7.5, largest=6.5 if sheet.pictures else 3.6)
    top = box.top + HEADING + 0.8 * size
    return [Label(line, (box.left, top + 1.15 * size * n), size) for n, line in enumerate(lines)]


def _puzzle(sheet: Sheet, figure: Figure, slot: Box, number: int, is_key: bool) -> list[Mark]:
    """With its caption just above it, and both in the middle of the slot."""
    end_size, box = _KEY_END if is_key else sheet.end_size, slot.trimmed(CAPTION)
    parts = [str(number)] if number else []
    if is_key and not figure.route:
        parts.append(text("sheet.no_way_out"))
    elif figure.difficulty is not None and not (is_key or sheet.pictures):
        parts.append(text(f"grade.{grade_of(figure.difficulty)}"))
    weight, has_pictures = WEIGHTS[sheet.weight], sheet.pictures and not is_key
    marks = figure.marks(box, weight, end_size, has_pictures=has_pictures, is_key=is_key)
    top = box.top + (box.height - figure.height_in(box, end_size)) / 2
    caption = Label(" · ".join(parts), (box.left + box.width / 2, top - 2), 3.8, "middle")
    return [caption, *marks] if parts else marks


def _title_page(sheet: Sheet, figures: Sequence[Figure]) -> list[Mark]:
    box = sheet.printable(1)
    middle, unit = box.left + box.width / 2, box.width / 100
    lines, size = _fitted(sheet.title or text("sheet.untitled"), 92 * unit, 50 * unit, 14 * unit)
    baseline = box.top + 0.4 * box.height
    marks: list[Mark] = [
        Label(line, (middle, baseline + 1.15 * size * n), size, "middle")
        for n, line in enumerate(lines, 1 - len(lines))
    ]
    count = text("sheet.count", count=len(figures))
    marks.append(Label(count, (middle, baseline + 11 * unit), 4.5 * unit, "middle", GREY))
    ground = middle, box.top + 0.72 * box.height
    trail = [(-20, 8), (-13, 8), (-13, -6), (-4, -6), (-4, 2), (4, 2), (4, -10), (13, -10), (13, 8)]
    marks.append(Lines(Strokes([[*trail, (20, 8)]]), ground, unit, 1.2 * unit, "#bbbbbb"))
    for shapes, x in ((pictures.MOLE, -33), (pictures.BURROW, 33)):
        marks.append(Picture(shapes, (middle + x * unit, ground[1]), unit / 2, 0.45 * unit))
    return marks


def _fitted(words: str, width: float, height: float, largest: float) -> tuple[list[str], float]:
    """The lines, and the size at which they fit. A word is broken only if it must be."""
    best: tuple[list[str], float] = [], 0
    for letters in range(len(words), 0, -1):
        lines = textwrap.wrap(words, letters, break_long_words=" " not in words and letters > 9)
        size = min(width / max(map(ems, lines)), height / (1.15 * len(lines)), largest)
        if size > best[1]:
            best = lines, size
        if size == largest:
            break
    return best
