"""The page setup of a book: the paper, the margins, and where on a page the mazes go."""

from dataclasses import dataclass
from typing import NamedTuple, Self

from burrow.messages import InputError
from burrow.query import Query, one_of, read_switch

PAPERS = {"a4": (210, 297), "letter": (215.9, 279.4), "6x9": (152.4, 228.6), "8x10": (203.2, 254)}
# The columns and rows, for each number of mazes on a page.
LAYOUTS = {"1": (1, 1), "2": (1, 2), "4": (2, 2), "6": (2, 3)}
KEY_LAYOUTS = LAYOUTS | {"9": (3, 3), "12": (3, 4)}  # The answer key may be smaller.
WEIGHTS = {"thin": 0.3, "medium": 0.6, "thick": 1.1}  # The width of a wall.
SWITCHES = ("key", "pictures", "name_line", "title_page", "gutter")

HEADING, RULES, CAPTION, FOOTER = 10, 8, 5, 7  # The heights of the parts of a page.

_MARGIN = 12.7  # Half an inch.
_GUTTER = 6.35  # A quarter of an inch more at the inner edge, for binding.
_GAP = 8  # The space between two mazes.
_LONGEST_TITLE = 80
_ARROW_SIZE = 4.5
_ICON_SIZES = {"1": 22, "2": 14, "4": 10, "6": 10}  # By the number of mazes on a page.


class Rectangle(NamedTuple):
    """A rectangle."""

    left: float
    top: float
    width: float
    height: float

    def trimmed(self, top: float = 0, bottom: float = 0) -> "Rectangle":
        """Return the rectangle with a strip cut off its top and its bottom."""
        return Rectangle(self.left, self.top + top, self.width, self.height - top - bottom)


@dataclass(frozen=True)
class PageSetup:
    """The settings that decide how mazes are set out on pages."""

    paper: str = "a4"
    per_page: str = "4"
    key_per_page: str = "4"
    weight: str = "medium"
    title: str = ""
    key: bool = True  # Whether the book has an answer key.
    # For children: the mole and its burrow mark the ends, with an instruction.
    pictures: bool = False
    name_line: bool = True
    title_page: bool = False
    gutter: bool = False

    @classmethod
    def from_query(cls, query: Query) -> Self:
        query = {**cls().to_query(), "key_per_page": query.get("per_page", cls.per_page), **query}
        title = " ".join(query["title"].split())
        if len(title) > _LONGEST_TITLE:
            raise InputError("error.title", high=_LONGEST_TITLE, count=len(title))
        return cls(
            one_of("paper", query["paper"].lower(), PAPERS),
            one_of("per_page", query["per_page"], LAYOUTS),
            one_of("key_per_page", query["key_per_page"], KEY_LAYOUTS),
            one_of("weight", query["weight"], WEIGHTS),
            title,
            *(read_switch(query, name) for name in SWITCHES),
        )

    def to_query(self) -> dict[str, str]:
        return {k: str(int(v)) if k in SWITCHES else v for k, v in vars(self).items()}

    @property
    def end_size(self) -> float:
        """The size of the arrow or icon beside a gap."""
        return _ICON_SIZES[self.per_page] if self.pictures else _ARROW_SIZE

    @property
    def room(self) -> tuple[float, float]:
        """The width and height for one puzzle and its ends."""
        _, _, width, height = self.slots(1, is_key=False)[0]
        return width, height - CAPTION

    def printable(self, page: int) -> Rectangle:
        """Return a page's area within the margins. An odd page has its gutter on the left."""
        (width, height), gutter = PAPERS[self.paper], _GUTTER if self.gutter else 0
        left = _MARGIN + (gutter if page % 2 else 0)
        return Rectangle(left, _MARGIN, width - 2 * _MARGIN - gutter, height - 2 * _MARGIN)

    def slots(self, page: int, is_key: bool) -> list[Rectangle]:
        """Return the rectangle for each maze on a page, row by row."""
        columns, rows = KEY_LAYOUTS[self.key_per_page if is_key else self.per_page]
        body = self.printable(page).trimmed(HEADING if is_key else HEADING + RULES, FOOTER)
        across, down = (body.width + _GAP) / columns, (body.height + _GAP) / rows
        return [
            Rectangle(body.left + x * across, body.top + y * down, across - _GAP, down - _GAP)
            for y in range(rows)
            for x in range(columns)
        ]
