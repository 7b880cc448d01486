"""Compute the exact probability of a mine on each covered cell.

Every field that fits the position is equally likely. So the probability for a cell is the number of
fitting fields with a mine there, divided by the number of all fitting fields.

`counting` gives the ways to place each number of mines in each component of the frontier. The
components depend on each other only through the mine count: whatever they leave over must lie in
the interior, where m mines can lie in n cells in comb(n, m) ways.

For example, take 2 mines, an interior of 5 cells, and one component that can hold 1 mine in two
ways or 2 mines in one way. Then 2 * comb(5, 1) + 1 * comb(5, 0) = 11 fields fit. A cell that is a
mine only in the way with 2 mines has a probability of 1/11, and not 1/3.

All counts are integers, so a probability of 0 or 1 is a certainty and never a rounding error.
"""

from dataclasses import dataclass
from math import comb
from operator import mul

from burrow.dice import Dice
from burrow.mines.bits import cells_in
from burrow.mines.boards.board import Board
from burrow.mines.position import Position
from burrow.mines.reasoning.counting import MAX_STATES, Component, TooHardError, count, split
from burrow.mines.reasoning.knowledge import Clue, ContradictionError, Knowledge
from burrow.work import Budget, OutOfBudgetError, Work, finish

# The budget of `random_layout`, in the units of `effort.py`. A position from real play takes at
# most a tenth of it.
_LAYOUT_EFFORT = 20_000_000


@dataclass(frozen=True)
class Odds:
    """The probabilities of a position, as exact counts of the fields that fit it."""

    fields: int  # The number of fields that fit.
    # The key is a bit set of interchangeable cells. The value is the number of fitting fields with
    # a mine on one particular cell of that set.
    groups: dict[int, int]
    interior: int  # The bit set of the undecided cells that touch no number.
    components: list[Component]  # The counts for the frontier.

    def of(self, cell: int) -> float:
        """Give the probability of a mine on one covered cell."""
        bit = 1 << cell
        return next(mined for cells, mined in self.groups.items() if cells & bit) / self.fields

    def by_cell(self) -> dict[int, float]:
        """Map each covered cell to its probability of being a mine."""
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
    """List each cell's probability of a mine, with None for an open cell. Flags are ignored."""
    chances = finish(find_odds(Knowledge(position))).by_cell()
    return [chances.get(cell) for cell in range(position.board.size)]


def percent(chance: float) -> str:
    """Format a probability as a whole percentage, using 0 and 100 only for certainties."""
    return str(round(chance * 100) if chance in (0, 1) else min(max(round(chance * 100), 1), 99))


def find_odds(known: Knowledge, max_states: int = MAX_STATES) -> Work[Odds]:
    """Compute the odds, and mark in `known` the cells that turn out to be certain.

    Raises ContradictionError if no field fits, and TooHardError if a component of the frontier
    needs more than `max_states` states.
    """
    known.use_single_numbers()
    components = []
    for clues in (yield from split(known.clues())):
        components.append((yield from count(clues, max_states)))
        _check_possible(components[-1], clues, known.board)
    interior = known.unknown - sum(sum(component.groups) for component in components)
    interior_size, left = interior.bit_count(), known.mines_left

    # Forward pass: `before[n]` gives the ways to place each number of mines in the first n
    # components.
    before = [{0: 1}]
    for component in components:
        before.append(_combine(before[-1], component.ways))
        yield 1
    # Backward pass: `ways_to_finish` gives the ways to complete the field, for each number of mines
    # placed so far. It starts with the interior alone, and takes in one component at a time.
    ways_to_finish = {}
    for placed in before[-1]:
        ways_to_finish[placed] = comb(interior_size, left - placed) if placed <= left else 0
        yield 1
    fields = sum(ways * ways_to_finish[placed] for placed, ways in before[-1].items())
    if not fields:
        found = known.mines.bit_count()
        low, high = found + min(before[-1]), found + max(before[-1]) + interior_size
        key = "error.mine_count_gap" if low <= known.mine_count <= high else "error.mine_count"
        raise ContradictionError(key, count=known.mine_count, low=low, high=high)
    groups = {known.safe: 0, known.mines: fields}
    if interior:
        mines_inside = sum(
            ways * ways_to_finish[placed] * (left - placed) for placed, ways in before[-1].items()
        )
        groups[interior] = mines_inside // interior_size
    for component, earlier in zip(components[::-1], before[-2::-1], strict=True):
        # For each total that this component can hold, count the ways to fill all other cells.
        ways_elsewhere = []
        for n in component.ways:
            ways_elsewhere.append(
                sum([ways * ways_to_finish[placed + n] for placed, ways in earlier.items()])
            )
            yield 1
        for cells, mined in zip(
            component.groups, zip(*component.mined.values(), strict=True), strict=True
        ):
            groups[cells] = sum(map(mul, mined, ways_elsewhere))
        ways_to_finish = {
            placed: sum([ways * ways_to_finish[placed + n] for n, ways in component.ways.items()])
            for placed in earlier
        }
        yield 1
    groups.pop(0, None)  # The set of safe cells or of mines may be empty.
    odds = Odds(fields, groups, interior, components)
    known.mark_proven(odds.safe, odds.mines)
    return odds


def random_layout(position: Position, dice: Dice) -> Work[list[int]]:
    """Draw one of the fields that fit, each with the same chance, and give its mines.

    The frontier is decided one cell at a time, by that cell's exact odds given the cells decided
    before it. The remaining mines are then scattered over the interior. Raises the same errors as
    `find_odds`.
    """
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
            known.mark_proven(mines=cell)
        else:
            known.mark_proven(safe=cell)
        # Charge for the next pass, which counts this cell's component again and then weighs every
        # component against the others.
        states = next(
            component.cost for component in odds.components if sum(component.groups) & cell
        )
        try:
            budget.spend(2 * states + len(odds.components) * len(odds.groups))
        except OutOfBudgetError:
            raise TooHardError("error.too_hard") from None
        yield 1 - known.unknown.bit_count() / covered


def _combine(first: dict[int, int], second: dict[int, int]) -> dict[int, int]:
    """Combine two independent tables of ways by number of mines, as polynomials are multiplied."""
    both: dict[int, int] = {}
    for placed, ways in first.items():
        for more, further_ways in second.items():
            both[placed + more] = both.get(placed + more, 0) + ways * further_ways
    return both


def _check_possible(component: Component, clues: tuple[Clue, ...], board: Board) -> None:
    if not component.ways:
        x, y = board.xy(board.cell_near(clues[0].source))
        raise ContradictionError("error.numbers_clash", x=x, y=y)
