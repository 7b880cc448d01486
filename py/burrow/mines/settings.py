"""The settings from which a field is dealt, and their form as the query of an address."""

from dataclasses import dataclass
from datetime import date
from typing import Self

from burrow.cells import check_cells, checked_cell
from burrow.days import grade_of_day, nearest_grade, read_day
from burrow.dice import MAX_SEED, day_of_seed, seed_of_day
from burrow.messages import InputError, text
from burrow.mines.boards.board import Board
from burrow.mines.boards.grids import GRIDS, Grid, fitting_width, grid_of
from burrow.mines.field import Field
from burrow.mines.formats import board_link
from burrow.mines.puzzles.puzzle import Puzzle
from burrow.mines.reasoning.grading import GRADES
from burrow.query import (
    Query,
    coerce_whole_numbers,
    decode_query,
    one_of,
    read_cell,
    read_seed,
    read_size,
    read_switch,
    whole_number,
)
from burrow.work import finish

MAX_SIDE = 100

_CELLS_PER_MINE = 6  # The default density for a custom size, which is close to Intermediate's.

# The presets, each as its width, height and mine count.
PRESETS = {
    "classic": (10, 10, 20),
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
}
FIRST_CLICKS = ("opening", "safe")

# A query that has one of these is that of a puzzle.
PUZZLE_NAMES = ("puzzle", "chapter", "data", "pencil")

# The width, height and mine count of the daily field, from Monday to Sunday. Each is wider than it
# is high, and the page turns it upright on a phone.
_DAILY_SIZES = (
    *((11, 8, 11), (12, 9, 16), (14, 10, 24), (16, 11, 32)),
    *((17, 12, 40), (19, 13, 50), (20, 14, 58)),
)
# Each day also has a field of the other two grades, in these sizes.
_OTHER_DAILY_SIZES = {"easy": (11, 8, 11), "medium": (16, 11, 32), "hard": (24, 16, 78)}


@dataclass(frozen=True)
class MinesSettings:
    """Everything that decides a field, apart from the first click.

    Raises InputError for values that are out of range or do not go together.
    """

    width: int = 10
    height: int = 10
    mines: int = 20
    seed: int = 0
    no_guess: bool = False
    # The first click either opens an area (`opening`), or is only sure to be no mine (`safe`).
    first: str = "opening"
    start: int | None = None  # The cell on which the first click must be, if there is one.
    layout: frozenset[int] | None = None  # The mines, if the field is given and not dealt.
    opened: frozenset[int] = frozenset()  # The cells of a given field that are open at first.
    logic: str = ""  # The grade that the field must have, if any. It implies `no_guess`.
    grid: str = "square"  # The shape of the cells: `square`, `hexagon` or `triangle`.
    wrap: bool = False  # Whether each edge of the field touches the opposite one.
    strict: bool = False  # Whether the page refuses a move that is not proven.
    puzzle: Puzzle | None = None  # It brings its own board. `for_puzzle` fills in the rest.

    def __post_init__(self) -> None:
        widest = self.puzzle.field.width if self.puzzle else MAX_SIDE
        coerce_whole_numbers(self, width=(1, widest), height=(1, MAX_SIDE), seed=(0, MAX_SEED))
        one_of("grid", self.grid, GRIDS)
        object.__setattr__(self, "mines", _mine_count(self.mines, self.board.size))
        if self.start is not None:
            object.__setattr__(self, "start", checked_cell(self.start, self.cells))
        check_cells(self.opened, self.cells)
        if self.layout is not None:
            check_cells(self.layout, self.cells)
            if len(self.layout) != self.mines:
                raise InputError("error.layout_count", count=len(self.layout), mines=self.mines)
        one_of("first", self.first, FIRST_CLICKS)
        if self.logic:
            one_of("logic", self.logic, GRADES)
            object.__setattr__(self, "no_guess", True)
            object.__setattr__(self, "first", "opening")
        if self.opened and (self.layout is None or self.opened & self.layout):
            raise InputError("error.opened_mine")
        if self.strict and not (self.no_guess or self.puzzle):
            raise InputError("error.strict_needs_logic")

    @property
    def board(self) -> Board:
        if self.puzzle:
            return self.puzzle.field.board
        return grid_of(self.width, self.height, self.grid, self.wrap)

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def level(self) -> str:
        """The name of the preset that has this size and mine count, or `custom`."""
        for name, (width, height, mines) in PRESETS.items():
            width = fitting_width(width, height, self.grid, self.wrap)
            if (width, height, mines) == (self.width, self.height, self.mines):
                return name
        return "custom"

    @property
    def title(self) -> str:
        """A puzzle's name, or else the size and the mine count, in the language in use."""
        puzzle = self.puzzle
        if puzzle is None:
            return text(
                "mines.custom_level", width=self.width, height=self.height, mines=self.mines
            )
        if puzzle.order:
            return f"{text(f'chapter.{puzzle.chapter}')} · {text(f'grade.{puzzle.order.grade}')}"
        if puzzle.number:
            return text("puzzle.numbered", number=puzzle.number)
        return puzzle.title or text("puzzle.untitled")

    @classmethod
    def daily(cls, day: date, grade: str = "") -> Self:
        """Give the settings of one of a day's daily puzzles, which start in the middle."""
        grade = nearest_grade(day, grade)
        is_usual = grade == grade_of_day(day)
        width, height, mines = (
            _DAILY_SIZES[day.weekday()] if is_usual else _OTHER_DAILY_SIZES[grade]
        )
        start = height // 2 * width + width // 2
        return cls(width, height, mines, seed_of_day(day), start=start, logic=grade)

    @property
    def day(self) -> date | None:
        """The day whose daily field this is, if any."""
        day = day_of_seed(self.seed)
        return day if day and self == self.daily(day, self.logic) else None

    @classmethod
    def for_field(cls, field: Field, opened: frozenset[int] = frozenset()) -> Self:
        """Give the settings for playing a field that already exists, such as one from a file."""
        board, shape = field.board, (field.width, field.height, len(field.mines))
        if isinstance(board, Grid):
            return cls(*shape, layout=field.mines, opened=opened, grid=board.kind, wrap=board.wraps)
        from burrow.mines.puzzles.links import spelled_out

        return cls.for_puzzle(spelled_out(field, opened))

    @classmethod
    def for_puzzle(cls, puzzle: Puzzle) -> Self:
        field = puzzle.field
        shape = field.width, field.height, len(field.mines)
        return cls(*shape, layout=field.mines, opened=puzzle.opened, strict=True, puzzle=puzzle)

    @classmethod
    def from_query(cls, query: Query) -> Self:
        """Read the settings from a link, a form or flags. Without a seed, one is drawn."""
        if any(name in query for name in PUZZLE_NAMES):
            # The import is late, so that a classic game starts without the code for puzzles.
            from burrow.mines.puzzles.links import from_query, made

            return cls.for_puzzle(finish(made(from_query(query))))
        grid, wrap = one_of("grid", query.get("grid", cls.grid), GRIDS), read_switch(query, "wrap")
        if "b" in query or "m" in query:
            field = board_link.from_query(query)
            field = Field.on(grid_of(field.width, field.height, grid, wrap), field.mines)
            cells = len(field.numbers)
            opened = board_link.decode_cells(query["open"], cells) if "open" in query else ()
            return cls.for_field(field, frozenset(opened))
        if "daily" in query:
            grade = one_of("grade", query["grade"], GRADES) if "grade" in query else ""
            return cls.daily(read_day(query["daily"]), grade)
        width, height = read_size(query, (cls.width, cls.height), MAX_SIDE)
        return cls(
            width,
            height,
            _mine_count(query.get("mines", _default_mine_count(width, height)), width * height),
            read_seed(query),
            read_switch(query, "noguess"),
            query.get("first", cls.first),
            read_cell(query["start"], width, height) if "start" in query else None,
            logic=one_of("logic", query["logic"], GRADES) if "logic" in query else "",
            grid=grid,
            wrap=wrap,
            strict=read_switch(query, "strict"),
        )

    def to_query(self) -> dict[str, str]:
        """Give the query from which `from_query` reads these settings again."""
        if self.puzzle:
            return decode_query(self.puzzle.address)
        board = {"grid": self.grid} if self.grid != MinesSettings.grid else {}
        board |= {"wrap": "1"} if self.wrap else {}
        if self.layout is not None:
            query = board_link.to_query(self.width, self.height, self.layout) | board
            if self.opened:
                query["open"] = board_link.encode_cells(self.opened, self.cells)
            return query
        query = {
            "size": f"{self.width}x{self.height}",
            "mines": str(self.mines),
            "seed": str(self.seed),
        } | board
        if self.logic:
            query["logic"] = self.logic
        elif self.no_guess:
            query["noguess"] = "1"
        if self.strict:
            query["strict"] = "1"
        if self.first != MinesSettings.first:
            query["first"] = self.first
        if self.start is not None:
            query["start"] = f"{self.start % self.width},{self.start // self.width}"
        return query


def _mine_count(value: str | int, cells: int) -> int:
    if cells < 2:
        raise InputError("error.one_cell")
    return whole_number("mines", value, 1, cells - 1)


def _default_mine_count(width: int, height: int) -> int:
    by_size = {preset[:2]: preset[2] for preset in PRESETS.values()}
    return by_size.get((width, height), max(1, width * height // _CELLS_PER_MINE))
