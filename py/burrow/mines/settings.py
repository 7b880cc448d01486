"""What decides a field, apart from the first click."""

from dataclasses import dataclass
from typing import Self

from burrow.dice import MAX_SEED
from burrow.messages import InputError
from burrow.query import Query, read_seed, read_size, whole_number

MAX_SIDE = 100

# Width, height and mines.
LEVELS = {
    "classic": (10, 10, 20),
    "beginner": (9, 9, 10),
    "intermediate": (16, 16, 40),
    "expert": (30, 16, 99),
}


@dataclass(frozen=True)
class MinesSettings:
    width: int = 10
    height: int = 10
    mines: int = 20
    seed: int = 0

    def __post_init__(self) -> None:
        whole_number("width", self.width, 1, MAX_SIDE)
        whole_number("height", self.height, 1, MAX_SIDE)
        _mine_count(self.mines, self.cells)
        whole_number("seed", self.seed, 0, MAX_SEED)

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def level(self) -> str:
        shape = (self.width, self.height, self.mines)
        return next((name for name in LEVELS if LEVELS[name] == shape), "custom")

    @classmethod
    def from_query(cls, query: Query) -> Self:
        width, height = read_size(query, (cls.width, cls.height), MAX_SIDE)
        mines = _mine_count(query.get("mines", _usual_mines(width, height)), width * height)
        return cls(width, height, mines, read_seed(query))

    def to_query(self) -> dict[str, str]:
        return {
            "size": f"{self.width}x{self.height}",
            "mines": str(self.mines),
            "seed": str(self.seed),
        }


def _mine_count(value: str | int, cells: int) -> int:
    if cells < 2:
        raise InputError("error.one_cell")
    return whole_number("mines", value, 1, cells - 1)


def _usual_mines(width: int, height: int) -> int:
    by_size = {level[:2]: level[2] for level in LEVELS.values()}
    return by_size.get((width, height), max(1, width * height // 6))
