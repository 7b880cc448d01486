"""Finding a field of a given grade. Chance gives few, so mines are moved until it has one.

The field is played until logic is stuck. A few mines there trade places with others, and it is
played again, from the last moment at which no open number touched any of them.
"""

from bisect import bisect_left
from collections.abc import Callable
from functools import cached_property, lru_cache

from burrow.dice import Dice
from burrow.mines.field import Field
from burrow.mines.reasoning import effort
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.grading import ALLOWED, Logic, next_stage, required
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import Budget, Work, reporting

# Links depend on every one of these.
_MOST_STAGES = 100_000  # One of a large field counts as several.
_PATIENCE = 100  # Trades without gain, before another field is tried;
_FINISH_PATIENCE = 300  # and more, once it has its pairs or chains.
_PROBES = 20  # Quick looks for a trade that makes a chain, before another position is tried.
_MOST_PAIRS = 3  # Of cells, in such a trade.
_ROOM = 0.2  # The share of the field to leave untouched for each chain that is still to come.
_TRIES = 12  # To find a cell to trade with.
_LAST_STAGES = 4  # Where a count could come.
_BESIDE, _FAR = 0.3, 0.7  # The chances to trade a cell beside the trouble, and with a far one.
_COUNT_IN_CELLS = 8  # A count that is lacking weighs as much as so many unopened cells.


class _Moment:
    """Between two stages."""

    def __init__(self, known: Knowledge, stages: tuple[Logic, ...]) -> None:
        self.known, self.stages = known, stages

    @cached_property
    def untouched(self) -> int:
        """The cells that no open number says anything about."""
        touched, around = 0, self.known.around
        for source in self.known.numbers:
            touched |= around[source]
        return self.known.unknown & ~touched

    @cached_property
    def spare(self) -> list[int]:
        return cells_in(self.untouched)

    @property
    def unopened(self) -> int:
        return self.known.unknown.bit_count() - self.known.mines_left


class GradedSearch:
    def __init__(
        self, grade: str, start: int, scatter: Callable[[], Field], dice: Dice, budget: Budget
    ) -> None:
        self._grade, self._start, self._scatter, self._dice = grade, start, scatter, dice
        self._budget, self._stages, self._share = budget, 0.0, 0.0

    def find(self) -> Work[Field | None]:
        """None once the stages run out. Where they are few or slow, the budget runs out first."""
        while self._stages < _MOST_STAGES:
            if field := (yield from self._improve(self._scatter())):
                return field
        return None

    def _improve(self, field: Field) -> Work[Field | None]:
        first = Knowledge.at_start(field, self._start)
        moments = yield from self._play(field, [_Moment(first, ())])
        failures = 0
        while self._stages < _MOST_STAGES:
            before = self._distance(moments[-1])
            if before == (0, 0):
                return field
            failures += 1
            if failures > (_PATIENCE if before[0] else _FINISH_PATIENCE):
                return None
            if before[0]:
                traded = yield from self._trade_for_logic(field, moments, before[0])
            else:
                traded = self._trade_to_finish(field, moments)
            if traded is None:
                return None
            other = Field(field.width, field.height, field.mines ^ traded)
            onward = yield from self._play(other, moments[: _first_to_touch(moments, traded)])
            after = self._distance(onward[-1])
            if after <= before:
                field, moments = other, onward
                failures = 0 if after < before else failures
        return None

    def _play(self, field: Field, moments: list[_Moment]) -> Work[list[_Moment]]:
        """The last moment is where it ends: cleared, or stuck with all known that can be."""
        yield self._spend(effort.of_laying(field))
        known, stages = moments[-1].known.copy(), moments[-1].stages
        while moments[-1].unopened and (logic := (yield from self._stage(known, self._grade))):
            known.open_safe(field)
            stages = stages if logic == "one" else (*stages, logic)
            moments.append(_Moment(known.copy(), stages))
        return [*moments, _Moment(known, stages)]

    def _stage(self, known: Knowledge, grade: str) -> Work[Logic | None]:
        self._stages += 1 + len(known.around) / 1000
        logic = yield from reporting(self._share, next_stage(known, grade))
        yield self._spend(effort.of_stage(known, logic or ALLOWED[grade][-1]))
        return logic

    def _spend(self, amount: float) -> float:
        """Give the share that is used of whichever limit is nearer."""
        self._share = max(self._budget.spend(amount), min(self._stages / _MOST_STAGES, 1))
        return self._share

    def _distance(self, end: _Moment) -> tuple[int, int]:
        """From the goal: first the pairs or chains that are lacking, then the way to the end."""
        logic, counts = _lacking(self._grade, len(end.known.around), end.stages)
        return (logic, 0) if logic else (0, end.unopened + _COUNT_IN_CELLS * counts)

    def _trade_for_logic(
        self, field: Field, moments: list[_Moment], lacking: int
    ) -> Work[set[int] | None]:
        """One that makes a chain where logic is stuck; or else a new deal of all the rest."""
        end, room = moments[-1], lacking * _ROOM * len(field.numbers)
        frontier, spare = cells_in(end.known.unknown & ~end.untouched), end.spare
        if frontier and len(spare) >= room and self._grade != "medium":
            yield self._spend(_PROBES * effort.TRADE)
            for _ in range(_PROBES):
                traded = self._trade(field, frontier, spare, 1 + self._dice.below(_MOST_PAIRS))
                known = _as_if(end.known, field, traded)
                if known and (yield from self._stage(known, "hard")) == "chain":
                    return traded
        gained = [m for m in moments if self._distance(m)[0] == lacking]
        roomy = [m for m in gained if m.untouched.bit_count() >= room]
        if not roomy:
            return None
        cells = self._dice.choice(roomy).spare.copy()
        mines = field.mines.intersection(cells)
        return set(mines ^ {self._dice.take(cells) for _ in mines})

    def _trade_to_finish(self, field: Field, moments: list[_Moment]) -> set[int] | None:
        end, known = moments[-1], moments[-1].known
        if end.unopened:
            near = known.unknown & ~end.untouched or known.unknown
        else:  # It only lacks a count, which comes at the end.
            near = moments[max(len(moments) - 1 - _LAST_STAGES, 0)].known.unknown
        if self._dice.chance(_BESIDE):
            near |= to_bits(n for cell in cells_in(near) for n in field.neighbours[cell])
        if not near & moments[0].untouched:
            return None
        cell = self._dice.choice(cells_in(near & moments[0].untouched))
        if end.untouched.bit_count() < _TRIES:
            last = _first_to_touch(moments, {cell}) - 1
            end = moments[self._dice.below(last + 1) if self._dice.chance(_FAR) else last]
        return self._trade(field, [cell], end.spare, 1)

    def _trade(self, field: Field, here: list[int], there: list[int], pairs: int) -> set[int]:
        """Cells in pairs, a mine and a safe one, that are to change places."""
        traded: set[int] = set()
        for _ in range(pairs):
            cell = self._dice.choice(here)
            for _ in range(_TRIES):
                other = self._dice.choice(there)
                if (cell in field.mines) != (other in field.mines) and not {cell, other} & traded:
                    traded |= {cell, other}
                    break
        return traded


@lru_cache
def _lacking(grade: str, cells: int, stages: tuple[Logic, ...]) -> tuple[int, int]:
    """The pairs or chains, and the counts, that the grade needs beyond these stages."""
    needs = required(grade, cells)
    lacking = {logic: max(needs[logic] - stages.count(logic), 0) for logic in needs}
    counts = lacking.pop("count", 0)
    return sum(lacking.values()), counts


def _first_to_touch(moments: list[_Moment], cells: set[int]) -> int:
    """All earlier moments hold whatever these cells are."""
    bits = to_bits(cells)
    return max(bisect_left(moments, True, key=lambda moment: bool(bits & ~moment.untouched)), 1)


def _as_if(known: Knowledge, field: Field, traded: set[int]) -> Knowledge | None:
    """The same position after a trade. None if one number alone would then tell something."""
    numbers: dict[int, int] = {}
    for cell in traded:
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
