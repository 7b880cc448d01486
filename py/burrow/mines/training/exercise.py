"""A position with something to find in it. Sets of cells are bits."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from burrow.mines.field import Field
from burrow.mines.position import Position
from burrow.mines.proofs.hints import proof_if_any
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.work import Work

# A safe cell; a mine; all mines, with flags; a number to chord on; or the safest guess.
Goal = Literal["safe", "mine", "flags", "chord", "guess"]

ORIENTATIONS = 8

_AS_GOOD = 0.02  # A guess that is no riskier than the best by this much.


@dataclass(frozen=True)
class Exercise:
    width: int
    height: int
    mines: int
    opened: int
    flags: int  # All of them right.
    goal: Goal
    area: int = 0  # Where to look, if not everywhere.

    @property
    def field(self) -> Field:
        return Field(self.width, self.height, cells_in(self.mines))

    def position(self) -> Position:
        field, flags = self.field, frozenset(cells_in(self.flags))
        numbers = {cell: field.numbers[cell] for cell in cells_in(self.opened)}
        return Position(self.width, self.height, len(field.mines), numbers, flags)

    def turned(self, orientation: int) -> Self:
        """Its three bits mirror left and right, mirror top and bottom, and exchange the two."""
        width, height = (self.height, self.width) if orientation & 4 else (self.width, self.height)

        def moved(cell: int) -> int:
            y, x = divmod(cell, self.width)
            x = self.width - 1 - x if orientation & 1 else x
            y = self.height - 1 - y if orientation & 2 else y
            return x * width + y if orientation & 4 else y * width + x

        mines, opened, flags, area = (
            to_bits(map(moved, cells_in(bits)))
            for bits in (self.mines, self.opened, self.flags, self.area)
        )
        return type(self)(width, height, mines, opened, flags, self.goal, area)


class Solved(NamedTuple):
    exercise: Exercise
    answers: int
    odds: Odds
    proof: Proof | None  # Of one answer. A guess has none.


def solved(exercise: Exercise) -> Work[Solved]:
    position = exercise.position()
    known = Knowledge(position)
    odds = yield from find_odds(known)
    if exercise.goal == "guess":
        risks = odds.by_cell()
        limit = min(risks.values()) + _AS_GOOD
        return Solved(exercise, to_bits(c for c in risks if risks[c] <= limit), odds, None)
    are_mines = exercise.goal in ("mine", "flags")
    answers = (odds.mines & ~exercise.flags if are_mines else odds.safe) & (exercise.area or -1)
    proof = yield from proof_if_any(position, answers, are_mines)
    if exercise.goal == "chord":
        answers = to_bits(
            cell
            for cell, number in position.numbers.items()
            if (known.around[cell] & exercise.flags).bit_count() == number
            and known.around[cell] & ~(exercise.flags | exercise.opened)
        )
    return Solved(exercise, answers, odds, proof)
