"""The print view without a browser: a grade, a sample of it, and the sheets."""

from dataclasses import dataclass, replace

from burrow.dice import fresh_seed
from burrow.maze.making.building import generate
from burrow.maze.making.grades import GRADES
from burrow.maze.printing.worksheet import Worksheet
from burrow.query import Query, one_of, read_seed
from burrow.web.control.commands import Command, Go, Print
from burrow.web.control.controller import Controller
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode, Waiting


@dataclass(frozen=True)
class Order:
    grade: str
    seed: int

    def to_query(self) -> dict[str, str]:
        return {"grade": self.grade, "seed": str(self.seed)}


class Composing(Mode):
    def __init__(self, order: Order) -> None:
        self.order = order
        self._settings = replace(GRADES[order.grade].maze, seed=order.seed, ends="left-right")
        self.first_maze = generate(self._settings)

    def submit(self, action: str, values: Query) -> Command | None:
        if action in ("grade", "shuffle"):
            order = Order(values.get("grade", self.order.grade), fresh_seed())
            return Go(order.to_query(), replaces=True)
        if action != "print":
            return None
        sheet = Worksheet.from_query({"name_line": "0", "key": "0", **values})
        work = sheet.mazes(self._settings)
        return Waiting(
            self, "busy.gallery", work, lambda made: Print(sheet.style(), sheet.pages(made))
        )


class PrintController(Controller[Order]):
    composing: Composing  # From the first `open`.

    def __init__(self, host: Host) -> None:
        super().__init__(host, "print")

    @property
    def address(self) -> Query:
        return self.composing.order.to_query()

    def read(self, query: Query) -> Order:
        return Order(one_of("grade", query.get("grade", "easy"), GRADES), read_seed(query))

    def _load(self, settings: Order) -> None:
        self.mode = self.composing = Composing(settings)
