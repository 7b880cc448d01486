"""The pages of a book that hold no puzzle to solve: the title, the copyright and the dividers.

Lengths are in `unit`, a hundredth of the page's shorter side, so that the design suits any paper.
"""

import math
from collections.abc import Sequence

from burrow.messages import text
from burrow.paper.marks import GREY, INK, Label, Lines, Mark, Strokes, line
from burrow.paper.page_setup import PageSetup, Rectangle
from burrow.paper.puzzle import GRADES, PrintedPuzzle
from burrow.paper.text import LINE_HEIGHT, fit_text

_STAR = [
    (radius * math.sin(n * math.pi / 5), -radius * math.cos(n * math.pi / 5))
    for n, radius in enumerate([1, 0.48] * 5 + [1])
]
_GOLD = "#f6c244"


def title_of(setup: PageSetup, puzzles: Sequence[PrintedPuzzle]) -> str:
    return setup.title or text(f"sheet.untitled_{_subject(puzzles)}")


def title_page(box: Rectangle, setup: PageSetup, puzzles: Sequence[PrintedPuzzle]) -> list[Mark]:
    """Return the title and the number of puzzles, with the first puzzle as a picture."""
    count = text("sheet.count", count=len(puzzles))
    picture = Rectangle(
        box.left + 0.15 * box.width, _down(box, 0.4), 0.7 * box.width, 0.46 * box.height
    )
    return [
        *_centred(title_of(setup, puzzles), box, 0.26, largest=14, height=0.24),
        *_centred(count, box, 0.33, largest=4.5, colour=GREY),
        *puzzles[0].marks(picture, setup, is_key=False),
        *_centred(setup.author, box, 0.96, largest=6),
    ]


def copyright_page(
    box: Rectangle, setup: PageSetup, puzzles: Sequence[PrintedPuzzle]
) -> list[Mark]:
    owner = " ".join(filter(None, ["©", setup.year, setup.author]))
    return [
        *_centred(title_of(setup, puzzles), box, 0.84, largest=3.4),
        *_centred(owner, box, 0.89, largest=2.8, height=0.04),
        *_centred(text("sheet.rights"), box, 0.93, largest=2.8, height=0.04),
    ]


def belongs_page(box: Rectangle) -> list[Mark]:
    """Return a framed label, with a line for the owner's name."""
    left, right, unit = box.left + 0.05 * box.width, box.right - 0.05 * box.width, _unit(box)
    top, bottom, rule = (_down(box, share) for share in (0.28, 0.66, 0.57))
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return [
        line(*corners, corners[0], weight=0.5 * unit),
        *(mark for corner in corners for mark in _star(corner, 4 * unit, is_filled=True)),
        *_centred(text("sheet.belongs"), box, 0.42, largest=7, height=0.1, width=0.76),
        line((left + 8 * unit, rule), (right - 8 * unit, rule), weight=0.4),
    ]


def divider(box: Rectangle, grade: str) -> list[Mark]:
    """Return the name of a grade, with one to four stars."""
    unit, marks = _unit(box), _centred(text(f"grade.{grade}"), box, 0.46, largest=16, height=0.2)
    for index in range(len(GRADES)):
        centre = (
            box.centre[0] + (index - (len(GRADES) - 1) / 2) * 16 * unit,
            _down(box, 0.46) + 16 * unit,
        )
        marks += _star(centre, 6.5 * unit, is_filled=index <= GRADES.index(grade))
    return marks


def _subject(puzzles: Sequence[PrintedPuzzle]) -> str:
    games = {puzzle.game for puzzle in puzzles}
    return games.pop() if len(games) == 1 else "mixed"


def _unit(box: Rectangle) -> float:
    return min(box.width, box.height) / 100


def _down(box: Rectangle, share: float) -> float:
    return box.top + share * box.height


def _centred(
    words: str,
    box: Rectangle,
    baseline: float,
    *,
    largest: float,
    height: float = 0.08,
    width: float = 0.92,
    colour: str = INK,
) -> list[Mark]:
    """Fit a text on a baseline. `largest` is in units, and other lengths in shares of the box."""
    lines, size = fit_text(words, width * box.width, height * box.height, largest * _unit(box))
    x, y = box.centre[0], _down(box, baseline)
    return [
        Label(part, (x, y + LINE_HEIGHT * size * n), size, "middle", colour)
        for n, part in enumerate(lines, 1 - len(lines))
    ]


def _star(centre: tuple[float, float], radius: float, *, is_filled: bool) -> list[Mark]:
    outline = Lines(Strokes([_STAR]), centre, radius, 0.07 * radius)
    return [outline._replace(weight=0, colour=_GOLD), outline] if is_filled else [outline]
