"""A puzzle: a field with the cells that are open at first, and where it came from."""

import dataclasses
from typing import NamedTuple

from burrow.cells import check_cells
from burrow.messages import InputError, text
from burrow.mines.boards.board import DrawnBoard, Neighbours, Region, Tile, bounds_of
from burrow.mines.field import Field

CHAPTERS = ("squares", "secrets", "lines", "colours", "hexagons", "mixed")
PUZZLES_A_CHAPTER = 10
PUZZLES = len(CHAPTERS) * PUZZLES_A_CHAPTER

MOST_STARS = 3
_FLAWS_FOR_TWO_STARS = 3

# The limits for a puzzle from a file or a link, which keep its drawing and its reasoning quick.
MAX_CELLS, MAX_REGIONS = 2000, 200
_MAX_NEIGHBOURS, _MAX_CORNERS = 99, 100
_MAX_SPAN = 400  # The width or height of the board, in typical cells.


class Order(NamedTuple):
    """What decides a puzzle that is made on demand."""

    chapter: str
    grade: str
    seed: int

    def to_query(self) -> dict[str, str]:
        return {"chapter": self.chapter, "logic": self.grade, "seed": str(self.seed)}


@dataclasses.dataclass(frozen=True)
class Puzzle:
    """One of the sixty has a `number`, and one made on demand an `order`. A file's has neither."""

    address: str  # The query of its link, which tells it from all others.
    field: Field = dataclasses.field(compare=False)
    opened: frozenset[int]
    number: int = 0
    order: Order | None = None
    title: str = ""  # What its file calls it.
    ids: tuple[int, ...] = dataclasses.field(
        default=(), compare=False
    )  # Its file's ID of each cell.
    # True while an order is yet to be made. The field then has the right board, but no real mines.
    is_draft: bool = False

    @property
    def chapter(self) -> str:
        """Empty for a puzzle from a file."""
        if self.number:
            return CHAPTERS[(self.number - 1) // PUZZLES_A_CHAPTER]
        return self.order.chapter if self.order else ""


def check_limit(what: str, count: int, limit: int) -> None:
    if count > limit:
        raise InputError("error.puzzle_limit", what=text(f"limit.{what}"), count=count, high=limit)


def checked_board(tiles: list[Tile], neighbours: Neighbours, regions: list[Region]) -> DrawnBoard:
    """Make the board of a file or a link. Raises InputError unless it can be drawn and played."""
    check_limit("cells", len(tiles), MAX_CELLS)
    check_limit("counts", len(regions), MAX_REGIONS)
    check_limit("neighbours", max(map(len, neighbours)), _MAX_NEIGHBOURS)
    check_limit("corners", max(len(tile.corners) for tile in tiles), _MAX_CORNERS)
    for cells in (*neighbours, *(region.cells for region in regions)):
        check_cells(cells, len(tiles))
    board = DrawnBoard(tiles, neighbours, tuple(regions))
    labels = [Tile(*line.label, ((0, 0),)) for line in regions if line.kind == "line"]
    left, top, right, bottom = bounds_of([*tiles, *labels])
    span = max(right - left, bottom - top)
    if (
        min(len(tile.corners) for tile in tiles) < 3
        or not span < _MAX_SPAN * board.cell_width < 1e12
    ):
        raise InputError("error.puzzle_outlines")
    return board


def stars_for(slips: int, hints: int) -> int:
    flaws = slips + hints
    return MOST_STARS - (flaws > 0) - (flaws > _FLAWS_FOR_TWO_STARS)
