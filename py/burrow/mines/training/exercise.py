"""An exercise: a position in which the player must find something."""

from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from burrow.mines.bits import cells_in, to_bits
from burrow.mines.field import Field
from burrow.mines.position import Position
from burrow.mines.proofs.hints import proof_if_any
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.work import Work

# What the player must find: a safe cell, a mine, every provable mine (by flagging it), a number to
# chord on, or the safest guess.
Goal = Literal["safe", "mine", "flags", "chord", "guess"]

ORIENTATIONS = 8  # A rectangle can be turned four ways, and each can be mirrored.

_MIRROR_X, _MIRROR_Y, _TRANSPOSE = 1, 2, 4  # The bits of an orientation.

_RISK_TOLERANCE = 0.02  # A guess counts as right if its risk is within this much of the lowest.


@dataclass(frozen=True)
class Exercise:
    """A field, partly open, with a goal. `mines`, `opened`, `flags` and `area` are bit sets."""

    width: int
    height: int
    mines: int
    opened: int
    flags: int  # Every flag is on a mine.
    goal: Goal
    area: int = 0  # The cells among which to look, or 0 for the whole field.

    @property
    def field(self) -> Field:
        return Field(self.width, self.height, cells_in(self.mines))

    def position(self) -> Position:
        field, flags = self.field, frozenset(cells_in(self.flags))
        numbers = {cell: field.numbers[cell] for cell in cells_in(self.opened)}
        return Position(self.width, self.height, len(field.mines), numbers, flags)

    def turned(self, orientation: int) -> Self:
        """Give this exercise turned or mirrored. `orientation` is in range(ORIENTATIONS)."""
        width, height = (
            (self.height, self.width) if orientation & _TRANSPOSE else (self.width, self.height)
        )

        def moved(cell: int) -> int:
            y, x = divmod(cell, self.width)
            x = self.width - 1 - x if orientation & _MIRROR_X else x
            y = self.height - 1 - y if orientation & _MIRROR_Y else y
            return x * width + y if orientation & _TRANSPOSE else y * width + x

        mines, opened, flags, area = (
            to_bits(map(moved, cells_in(bits)))
            for bits in (self.mines, self.opened, self.flags, self.area)
        )
        return type(self)(width, height, mines, opened, flags, self.goal, area)


class Solved(NamedTuple):
    """An exercise with its right answers, and the reason for them."""

    exercise: Exercise
    answers: int  # The bit set of the cells that are right answers.
    odds: Odds
    proof: Proof | None  # The proof of one answer. A guess has none.


def solved(exercise: Exercise, trusts_flags: bool = True) -> Work[Solved]:
    """Work out the right answers. Unless it `trusts_flags`, the proof also proves their mines."""
    position = exercise.position()
    known = Knowledge(position)
    odds = yield from find_odds(known)
    if exercise.goal == "guess":
        risks = odds.by_cell()
        limit = min(risks.values()) + _RISK_TOLERANCE
        return Solved(exercise, to_bits(c for c in risks if risks[c] <= limit), odds, None)
    are_mines = exercise.goal in ("mine", "flags")
    answers = (odds.mines & ~exercise.flags if are_mines else odds.safe) & (exercise.area or -1)
    safe, mines = (0, answers) if are_mines else (answers, 0)
    proof = yield from proof_if_any(
        position, safe, mines, exercise.flags & odds.mines if trusts_flags else 0
    )
    if exercise.goal == "chord":
        answers = to_bits(
            cell
            for cell, number in position.numbers.items()
            if (known.around[cell] & exercise.flags).bit_count() == number
            and known.around[cell] & ~(exercise.flags | exercise.opened)
        )
    return Solved(exercise, answers, odds, proof)
