"""The page setup of a book: the paper, the margins, the parts, and where the puzzles go."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import NamedTuple, Self

from burrow.messages import InputError
from burrow.paper.text import checked_text
from burrow.picture import Point
from burrow.query import Query, one_of, quoted, read_switch, whole_number

PAPERS: dict[str, Point] = {
    "a4": (210, 297),
    "letter": (215.9, 279.4),
    "6x9": (152.4, 228.6),
    "8x10": (203.2, 254),
    "8.5x8.5": (215.9, 215.9),
}
ORIENTATIONS = ("auto", "portrait", "landscape")
# The columns and rows of an upright page, for each number of puzzles on it.
LAYOUTS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}
KEY_LAYOUTS = LAYOUTS | {"9": (3, 3), "12": (3, 4)}  # The answer key may be smaller.
WEIGHTS = {"thin": 0.3, "medium": 0.6, "thick": 1.1}  # The width of a wall.
SWITCHES = (
    *("key", "pictures", "name_line", "title_page", "gutter"),
    *("belongs", "copyright", "dividers", "blank_backs", "colour", "qr"),
)

HEADING, RULES, CAPTION, FOOTER = 10, 8, 5, 7  # The heights of the parts of a page.
QR_SIDE = 21

_MARGIN = 12.7  # Half an inch.
_GUTTER = 6.35  # A quarter of an inch more at the inner edge, for binding.
_GAP = 8  # The space between two puzzles.
QR_MARGIN = 2  # A reader needs this much blank paper around a code.
_LONGEST_TITLE, _LONGEST_SITE = 80, 120
_YEARS = 1900, 2999


class Rectangle(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def centre(self) -> Point:
        return self.left + self.width / 2, self.top + self.height / 2

    @property
    def right(self) -> float:
        return self.left + self.width

    def trimmed(self, top: float = 0, bottom: float = 0) -> "Rectangle":
        """Return the rectangle with a strip cut off its top and its bottom."""
        return Rectangle(self.left, self.top + top, self.width, self.height - top - bottom)

    def turned(self) -> "Rectangle":
        """Return the rectangle turned by a right angle about its centre."""
        x, y = self.centre
        return Rectangle(x - self.height / 2, y - self.width / 2, self.height, self.width)


@dataclass(frozen=True)
class PageSetup:
    """The settings that decide how puzzles are set out on pages."""

    paper: str = "a4"
    orientation: str = "auto"
    per_page: str = "4"
    key_per_page: str = "4"
    weight: str = "medium"
    title: str = ""
    author: str = ""
    year: str = ""  # That of the copyright page.
    site: str = ""  # The address of the Burrow that the QR codes open.
    key: bool = True  # Whether the book has an answer key.
    pictures: bool = False  # For children: pictures mark a maze's ends, with a caption.
    name_line: bool = True
    title_page: bool = False
    gutter: bool = False
    belongs: bool = False  # Whether a page says whom the book belongs to.
    copyright: bool = False
    dividers: bool = False  # Whether a page announces each grade.
    blank_backs: bool = False
    colour: bool = True
    qr: bool = False
    # This is no setting. It says that the puzzles are wide, and decides the orientation `auto`.
    has_wide_puzzles: bool = False

    @classmethod
    def from_query(cls, query: Query) -> Self:
        query = {**cls().to_query(), "key_per_page": query.get("per_page", cls.per_page), **query}
        switches = {name: read_switch(query, name) for name in SWITCHES}
        year = query["year"].strip() or date.today().year
        return cls(
            one_of("paper", query["paper"].lower(), PAPERS),
            one_of("orientation", query["orientation"], ORIENTATIONS),
            one_of("per_page", query["per_page"], LAYOUTS),
            one_of("key_per_page", query["key_per_page"], KEY_LAYOUTS),
            one_of("weight", query["weight"], WEIGHTS),
            checked_text("title", query["title"], _LONGEST_TITLE),
            checked_text("author", query["author"], _LONGEST_TITLE),
            str(whole_number("year", year, *_YEARS)) if switches["copyright"] else "",
            _checked_site(query["site"]) if switches["qr"] else "",
            **switches,
        )

    def to_query(self) -> dict[str, str]:
        settings = {name: v for name, v in vars(self).items() if name != "has_wide_puzzles"}
        return {name: str(int(v)) if name in SWITCHES else v for name, v in settings.items()}

    @property
    def size(self) -> Point:
        """The width and the height of a page."""
        short, long = PAPERS[self.paper]
        is_landscape = (
            self.has_wide_puzzles if self.orientation == "auto" else self.orientation == "landscape"
        )
        return (long, short) if is_landscape else (short, long)

    @property
    def whole_page(self) -> "PageSetup":
        """The same setup, for a puzzle that has a page to itself."""
        return replace(self, per_page="1")

    @property
    def room(self) -> Rectangle:
        """The room for the drawing of one puzzle."""
        return self.slots(1, is_key=False)[0].trimmed(self.caption_height)

    @property
    def caption_height(self) -> float:
        """The strip at the top of a puzzle's slot, for its number, its caption and its QR code.

        A page with one puzzle has its code in the heading, so that codes leave its room as it is.
        """
        return QR_SIDE + QR_MARGIN if self.qr and self.per_page != "1" else CAPTION

    def printable(self, page: int) -> Rectangle:
        """Return a page's area within the margins. An odd page has its gutter on the left."""
        (width, height), gutter = self.size, _GUTTER if self.gutter else 0
        left = _MARGIN + (gutter if page % 2 else 0)
        return Rectangle(left, _MARGIN, width - 2 * _MARGIN - gutter, height - 2 * _MARGIN)

    def slots(self, page: int, is_key: bool) -> list[Rectangle]:
        """Return the rectangle for each puzzle on a page, row by row."""
        columns, rows = KEY_LAYOUTS[self.key_per_page if is_key else self.per_page]
        if self.size[0] > self.size[1]:
            columns, rows = rows, columns
        body = self.printable(page).trimmed(HEADING if is_key else HEADING + RULES, FOOTER)
        across, down = (body.width + _GAP) / columns, (body.height + _GAP) / rows
        return [
            Rectangle(body.left + x * across, body.top + y * down, across - _GAP, down - _GAP)
            for y in range(rows)
            for x in range(columns)
        ]


def _checked_site(typed: str) -> str:
    """Return a site's address without the part from `#` on. A bare host gets `https://`."""
    site = checked_text("site", typed.partition("#")[0], _LONGEST_SITE)
    if site and not re.fullmatch(r"(https?://)?[\w-]+([.:][\w-]+)*(/\S*)?", site, re.IGNORECASE):
        raise InputError("error.site", value=quoted(site))
    return site if "://" in site or not site else f"https://{site}"
