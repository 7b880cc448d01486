"""Search for a field of a given grade, by hill climbing.

Few random fields have a hard grade, so the search improves one field instead of drawing many:

1. Scatter the mines, and play the field with the grade's logic until it is cleared or stuck. Keep a
   snapshot after every round (see `grading`).
2. Measure its *distance* from the goal: first the pair or chain rounds that the grade still needs,
   and once there are enough of those, the safe cells that are still covered.
3. *Swap* a few mines with safe cells, where that is likely to help.
4. Play the new field. There is no need to start again: every snapshot in which the swapped cells
   are still in the interior is valid for the new field too.
5. Keep the swap unless the distance grew, and go back to 3. After too many swaps without a gain, go
   back to 1.

For example, a Hard field of 16x16 needs two chain rounds. If play meets one and is then stuck, the
distance is (1, 0). A swap that creates a second chain and leaves 30 safe cells covered gives
(0, 30), which is nearer. The search ends at (0, 0).
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property, lru_cache

from burrow.dice import Dice
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.dealing import effort
from burrow.mines.field import Field
from burrow.mines.reasoning.grading import ALLOWED, Logic, next_round, required
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import Budget, Work, with_progress

# Changing any of these constants changes the field that a link deals.

_MAX_ROUNDS = 100_000  # The whole search gives up after playing this many rounds.
_CELLS_PER_EXTRA_ROUND = 1000  # A round counts once more for each such number of cells.

# A field is dropped after this many swaps without a gain. One that already has its pair or chain
# rounds is worth more, so it gets more swaps.
_MAX_FAILED_SWAPS = 100
_MAX_FAILED_FINISHING_SWAPS = 300

_CHAIN_SWAP_TRIES = 20  # How many swaps are tested for a chain before the interior is reshuffled.
_MAX_PAIRS_PER_SWAP = 3  # Such a swap moves up to this many mines.
_PARTNER_TRIES = 12  # How many cells are drawn to find a safe partner for a mine, or the reverse.

# This share of the field must still be interior for each pair or chain round that is missing.
_ROOM_PER_MISSING_ROUND = 0.2

_LAST_ROUNDS = 4  # The mine count helps only near the end, so swaps for it go this far back.
_MISSING_COUNT_PENALTY = 8  # A missing count round adds as much distance as this many cells.
_CHANCE_OF_NEIGHBOUR = 0.3  # How often a swap may also take a cell beside those that are stuck.
_CHANCE_OF_FAR_PARTNER = 0.7  # How often the partner comes from a random earlier interior.


class _Snapshot:
    """What is known between two rounds, and the logic of each earlier round other than `one`."""

    def __init__(self, known: Knowledge, rounds: tuple[Logic, ...]) -> None:
        self.known, self.rounds = known, rounds

    @cached_property
    def interior(self) -> int:
        """The bit set of the undecided cells that touch no open number."""
        touched, around = 0, self.known.around
        for source in self.known.numbers:
            touched |= around[source]
        return self.known.unknown & ~touched

    @cached_property
    def interior_cells(self) -> list[int]:
        return cells_in(self.interior)

    @property
    def unopened(self) -> int:
        """The number of safe cells that are still undecided."""
        return self.known.unknown.bit_count() - self.known.mines_left


class GradedSearch:
    """One search for a field. `scatter` gives a new random field each time that it is called."""

    def __init__(
        self, grade: str, start: int, scatter: Callable[[], Field], dice: Dice, budget: Budget
    ) -> None:
        self._grade, self._start, self._scatter, self._dice = grade, start, scatter, dice
        self._budget, self._rounds, self._progress = budget, 0.0, 0.0

    def find(self) -> Work[Field | None]:
        """Give a field of the grade, or None after _MAX_ROUNDS rounds.

        Raises OutOfBudgetError if the budget runs out first, as it does where rounds are slow or
        where most fields are stuck at once.
        """
        while self._rounds < _MAX_ROUNDS:
            if field := (yield from self._improve(self._scatter())):
                return field
        return None

    def _improve(self, field: Field) -> Work[Field | None]:
        """Swap mines until the field has the grade. Give None if it is not worth going on."""
        first = Knowledge.at_start(field, self._start)
        snapshots = yield from self._play(field, [_Snapshot(first, ())])
        failures = 0
        while self._rounds < _MAX_ROUNDS:
            before = self._distance(snapshots[-1])
            if before == (0, 0):
                return field
            failures += 1
            if failures > (_MAX_FAILED_SWAPS if before[0] else _MAX_FAILED_FINISHING_SWAPS):
                return None
            if before[0]:  # Pair or chain rounds are still missing.
                swapped = yield from self._swap_for_logic(field, snapshots, before[0])
            else:
                swapped = self._swap_to_finish(field, snapshots)
            if swapped is None:
                return None
            other = Field.on(field.board, field.mines ^ swapped)
            still_valid = snapshots[: _first_to_touch(snapshots, swapped)]
            replayed = yield from self._play(other, still_valid)
            after = self._distance(replayed[-1])
            if after <= before:
                field, snapshots = other, replayed
                failures = 0 if after < before else failures
        return None

    def _play(self, field: Field, snapshots: list[_Snapshot]) -> Work[list[_Snapshot]]:
        """Play on from the last of these snapshots, and give them with the new ones added.

        The final snapshot shows the field either cleared, or stuck with every deduction made.
        """
        yield self._spend(effort.of_placing_mines(field))
        known, rounds = snapshots[-1].known.copy(), snapshots[-1].rounds
        while snapshots[-1].unopened:
            logic = yield from self._play_round(known, self._grade)
            if logic is None:
                break
            known.open_safe(field)
            rounds = rounds if logic == "one" else (*rounds, logic)
            snapshots.append(_Snapshot(known.copy(), rounds))
        return [*snapshots, _Snapshot(known, rounds)]

    def _play_round(self, known: Knowledge, grade: str) -> Work[Logic | None]:
        """Do as `next_round` does, and charge the round to both limits."""
        self._rounds += 1 + known.board.size / _CELLS_PER_EXTRA_ROUND
        logic = yield from with_progress(self._progress, next_round(known, grade))
        yield self._spend(effort.of_round(known, logic or ALLOWED[grade][-1]))
        return logic

    def _spend(self, amount: float) -> float:
        """Charge the budget, and give the progress towards the nearer of the two limits."""
        self._progress = max(self._budget.spend(amount), min(self._rounds / _MAX_ROUNDS, 1))
        return self._progress

    def _distance(self, end: _Snapshot) -> tuple[int, int]:
        """Give the distance from the goal, as step 2 of the module's description defines it."""
        logic, counts = _missing_rounds(self._grade, end.known.board.size, end.rounds)
        return (logic, 0) if logic else (0, end.unopened + _MISSING_COUNT_PENALTY * counts)

    def _swap_for_logic(
        self, field: Field, snapshots: list[_Snapshot], missing: int
    ) -> Work[set[int] | None]:
        """Choose cells to swap so that the field may gain a pair or chain round.

        First look for a swap that creates a chain where play is stuck. Failing that, reshuffle the
        whole interior of a snapshot that already has all the pair or chain rounds found so far.
        Give None if no such snapshot has enough interior left.
        """
        end, room = snapshots[-1], missing * _ROOM_PER_MISSING_ROUND * len(field.numbers)
        frontier, interior_cells = cells_in(end.known.unknown & ~end.interior), end.interior_cells
        if frontier and len(interior_cells) >= room and self._grade != "medium":
            yield self._spend(_CHAIN_SWAP_TRIES * effort.SWAP)
            for _ in range(_CHAIN_SWAP_TRIES):
                pairs = 1 + self._dice.below(_MAX_PAIRS_PER_SWAP)
                swapped = self._random_swap(field, frontier, interior_cells, pairs)
                known = _after_swap(end.known, field, swapped)
                if known and (yield from self._play_round(known, "hard")) == "chain":
                    return swapped
        with_all_gains = [s for s in snapshots if self._distance(s)[0] == missing]
        with_room = [s for s in with_all_gains if s.interior.bit_count() >= room]
        if not with_room:
            return None
        cells = self._dice.choice(with_room).interior_cells.copy()
        mines = field.mines.intersection(cells)
        return set(mines ^ {self._dice.take(cells) for _ in mines})

    def _swap_to_finish(self, field: Field, snapshots: list[_Snapshot]) -> set[int] | None:
        """Choose a cell near where play ended, and an interior cell to swap it with.

        Give None if every such cell touches the first click's number, and so cannot change.
        """
        end, known = snapshots[-1], snapshots[-1].known
        if end.unopened:
            near = known.unknown & ~end.interior or known.unknown
        else:  # The field is cleared, and lacks only a count round.
            near = snapshots[max(len(snapshots) - 1 - _LAST_ROUNDS, 0)].known.unknown
        if self._dice.chance(_CHANCE_OF_NEIGHBOUR):
            near |= to_bits(n for cell in cells_in(near) for n in field.neighbours[cell])
        if not near & snapshots[0].interior:
            return None
        cell = self._dice.choice(cells_in(near & snapshots[0].interior))
        # If too little interior is left at the end, take the partner from an earlier snapshot.
        if end.interior.bit_count() < _PARTNER_TRIES:
            last = _first_to_touch(snapshots, {cell}) - 1
            is_far = self._dice.chance(_CHANCE_OF_FAR_PARTNER)
            end = snapshots[self._dice.below(last + 1) if is_far else last]
        return self._random_swap(field, [cell], end.interior_cells, 1)

    def _random_swap(self, field: Field, here: list[int], there: list[int], pairs: int) -> set[int]:
        """Pick up to `pairs` cells from `here`, each with a partner from `there`.

        Exactly one cell of each pair is a mine, so swapping keeps the mine count.
        """
        swapped: set[int] = set()
        for _ in range(pairs):
            cell = self._dice.choice(here)
            for _ in range(_PARTNER_TRIES):
                other = self._dice.choice(there)
                if (cell in field.mines) != (other in field.mines) and not {cell, other} & swapped:
                    swapped |= {cell, other}
                    break
        return swapped


@lru_cache
def _missing_rounds(grade: str, cells: int, rounds: tuple[Logic, ...]) -> tuple[int, int]:
    """Give how many more pair or chain rounds, and count rounds, the grade needs than these."""
    needs = required(grade, cells)
    missing = {logic: max(needs[logic] - rounds.count(logic), 0) for logic in needs}
    counts = missing.pop("count", 0)
    return sum(missing.values()), counts


def _first_to_touch(snapshots: list[_Snapshot], cells: set[int]) -> int:
    """Give the index of the first snapshot in which one of these cells has left the interior.

    The snapshots before it stay valid whether or not the cells are mines.
    """
    bits = to_bits(cells)
    first = bisect_left(snapshots, True, key=lambda snapshot: bool(bits & ~snapshot.interior))
    return max(first, 1)


def _after_swap(known: Knowledge, field: Field, swapped: set[int]) -> Knowledge | None:
    """Give what would be known if the swap had been made, by adjusting the open numbers.

    Give None if a changed number would decide its cells alone, since that makes no chain.
    """
    numbers: dict[int, int] = {}
    for cell in swapped:
        for near in field.neighbours[cell]:
            if near in known.numbers:
                change = -1 if cell in field.mines else 1
                numbers[near] = numbers.get(near, known.numbers[near]) + change
    for source, number in numbers.items():
        need = number - (known.around[source] & known.mines).bit_count()
        if need in (0, (known.around[source] & known.unknown).bit_count()):
            return None
    known = known.copy()
    known.numbers |= numbers
    return known
