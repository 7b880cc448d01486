"""Exact odds: of all the fields that fit what is seen, the share with a mine on each cell."""

from dataclasses import dataclass
from math import comb
from operator import mul

from burrow.dice import Dice
from burrow.mines.position import Position
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.counting import BUDGET, Part, TooHardError, count, split
from burrow.mines.reasoning.knowledge import Clue, ContradictionError, Knowledge
from burrow.work import Budget, OutOfBudgetError, Work, finish

# For a random layout, in the units of `effort.py`. A position from real play takes a tenth at most.
_LAYOUT_EFFORT = 20_000_000


@dataclass(frozen=True)
class Odds:
    fields: int  # How many fit.
    groups: dict[int, int]  # For a bit set of cells alike, the fields with a mine on a given one.
    interior: int  # The group that touches no number.
    parts: list[Part]  # Of all the other undecided cells.

    def of(self, cell: int) -> float:
        bit = 1 << cell
        return next(mined for cells, mined in self.groups.items() if cells & bit) / self.fields

    def by_cell(self) -> dict[int, float]:
        """The probability of a mine, for each covered cell."""
        return {
            cell: mined / self.fields
            for cells, mined in self.groups.items()
            for cell in cells_in(cells)
        }

    @property
    def safe(self) -> int:
        return sum(cells for cells, mined in self.groups.items() if mined == 0)

    @property
    def mines(self) -> int:
        return sum(cells for cells, mined in self.groups.items() if mined == self.fields)


def mine_probabilities(position: Position) -> list[float | None]:
    """For each cell the probability of a mine, or None if it is open. Flags are ignored."""
    chances = finish(find_odds(Knowledge(position))).by_cell()
    return [chances.get(cell) for cell in range(position.width * position.height)]


def percent(chance: float) -> str:
    """A whole percentage in which 0 and 100 always mean certain."""
    return str(round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99))


def find_odds(known: Knowledge, budget: int = BUDGET) -> Work[Odds]:
    """Raises ContradictionError or TooHardError. What is found certain is added to `known`."""
    known.use_single_numbers()
    parts = []
    for clues in (yield from split(known.clues())):
        parts.append((yield from count(clues, budget)))
        _check_possible(parts[-1], clues, known.width)
    interior = known.unknown - sum(sum(part.groups) for part in parts)
    inside, left = interior.bit_count(), known.mines_left

    # Forward: the ways to lay each number of mines in the parts before this one.
    before = [{0: 1}]
    for part in parts:
        before.append(_combine(before[-1], part.ways))
        yield 1
    # Backward: the ways to finish the field, for each number laid so far. The interior comes last.
    onward = {}
    for laid in before[-1]:
        onward[laid] = comb(inside, left - laid) if laid <= left else 0
        yield 1
    fields = sum(ways * onward[laid] for laid, ways in before[-1].items())
    if not fields:
        found = known.mines.bit_count()
        low, high = found + min(before[-1]), found + max(before[-1]) + inside
        key = "error.mine_count_gap" if low <= known.mine_count <= high else "error.mine_count"
        raise ContradictionError(key, count=known.mine_count, low=low, high=high)
    groups = {known.safe: 0, known.mines: fields}
    if interior:
        mines_inside = sum(ways * onward[laid] * (left - laid) for laid, ways in before[-1].items())
        groups[interior] = mines_inside // inside
    for part, earlier in zip(parts[::-1], before[-2::-1], strict=True):
        rest = []
        for n in part.ways:
            rest.append(sum([ways * onward[laid + n] for laid, ways in earlier.items()]))
            yield 1
        for cells, mined in zip(part.groups, zip(*part.mined.values(), strict=True), strict=True):
            groups[cells] = sum(map(mul, mined, rest))
        onward = {
            laid: sum([ways * onward[laid + n] for n, ways in part.ways.items()])
            for laid in earlier
        }
        yield 1
    groups.pop(0, None)
    odds = Odds(fields, groups, interior, parts)
    known.settle(odds.safe, odds.mines)
    return odds


def random_layout(position: Position, dice: Dice) -> Work[list[int]]:
    """The mines of one field, drawn evenly from all that fit. Raises as `find_odds` does."""
    known, budget = Knowledge(position), Budget(_LAYOUT_EFFORT)
    covered = known.unknown.bit_count()
    while True:
        odds = yield from find_odds(known)
        frontier = known.unknown & ~odds.interior
        if not frontier:
            return (
                cells_in(known.mines) + dice.shuffled(cells_in(known.unknown))[: known.mines_left]
            )
        cell = frontier & -frontier
        mined = next(mined for cells, mined in odds.groups.items() if cells & cell)
        if dice.chance(mined / odds.fields):
            known.settle(mines=cell)
        else:
            known.settle(safe=cell)
        # The cell's part will be counted anew, and then every part is weighed against the others.
        states = next(part.cost for part in odds.parts if sum(part.groups) & cell)
        try:
            budget.spend(2 * states + len(odds.parts) * len(odds.groups))
        except OutOfBudgetError:
            raise TooHardError("error.too_hard") from None
        yield 1 - known.unknown.bit_count() / covered


def _combine(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    both: dict[int, int] = {}
    for laid, ways in first.items():
        for more, further_ways in second.items():
            both[laid + more] = both.get(laid + more, 0) + ways * further_ways
    return both


def _check_possible(part: Part, clues: tuple[Clue, ...], width: int) -> None:
    if not part.ways:
        y, x = divmod(clues[0].source, width)
        raise ContradictionError("error.numbers_clash", x=x, y=y)
