"""Proof by supposing: follow it until a number, or the count, cannot be met."""

from contextlib import suppress

from burrow.mines.proofs.inferences import Facts, Inference, Reasoner
from burrow.mines.proofs.tally import count_conflict
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.counting import TooHardError, proven, split
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, OutOfBudgetError, Work, reporting

_MOST_TARGETS = 40
_MOST_TARGETS_WITH_CASES = 3
_MOST_CASES_TRIED = 10  # Cells, the nearest first.
_MOST_INFERENCES = 20_000
_MOST_STATES = 20_000  # To count the clues of one chain. No person could follow a harder one.


class Supposer:
    """Each method gives a basis, or 0 where it found none."""

    def __init__(self, reasoner: Reasoner, may_count: bool) -> None:
        self._reasoner, self._may_count = reasoner, may_count

    def cheapest(self, facts: Facts, targets: list[int], as_mine: bool) -> Work[int]:
        """Refute that one of the targets is a mine, or that it is safe. Each is known to be not."""
        found = []
        with suppress(TooHardError, OutOfBudgetError):  # What was found until then still holds.
            for cell in targets[:_MOST_TARGETS]:
                found.append((yield from self._refute(facts, cell, as_mine, [])))
            if not any(found):
                for cell in targets[:_MOST_TARGETS_WITH_CASES]:
                    cases = yield from self._cells_to_split(facts, cell)
                    found.append((yield from self._refute(facts, cell, as_mine, cases)))
        return min(filter(None, found), key=self._reasoner.cost, default=0)

    def _refute(self, facts: Facts, cell: int, as_mine: bool, cases: list[int]) -> Work[int]:
        reasoner, facts = self._reasoner, facts.copy()
        yield len(reasoner.made) / _MOST_INFERENCES
        if len(reasoner.made) > _MOST_INFERENCES:
            raise TooHardError("error.too_hard")
        safe, mines = (0, 1 << cell) if as_mine else (1 << cell, 0)
        supposed = reasoner.note(Inference("suppose", (), safe, mines), 0)
        conflict = yield from self._conflict_after(facts, supposed)
        while not conflict and (cases := [c for c in cases if c not in facts.basis]):
            case = yield from self._first_case(facts, cases)
            conflict = yield from self._conflict_after(facts, case)
        return conflict and reasoner.note(
            Inference("conclude", (), mines, safe), conflict | supposed
        )

    def _first_case(self, facts: Facts, cases: list[int]) -> Work[int]:
        """Rule out one value of one cell: best so that the other value fails too."""
        ranked = []
        for cell in cases[:_MOST_CASES_TRIED]:
            for as_mine in (True, False):
                if first := (yield from self._refute(facts, cell, as_mine, [])):
                    second = yield from self._conflict_after(facts.copy(), first)
                    ranked.append((not second, self._reasoner.cost(first | second), first))
        return (
            min(ranked)[-1] if ranked else (yield from self._refute(facts, cases[0], True, cases))
        )

    def _conflict_after(self, facts: Facts, basis: int) -> Work[int]:
        """Take up the last inference of a basis, and all that follows."""
        reasoner = self._reasoner
        last = reasoner.made[basis.bit_length() - 1]
        new = reasoner.accept(facts, last.safe, last.mines, basis)
        if conflicts := (yield from reasoner.follow(facts, new, with_pairs=True)):
            return conflicts[0]
        return (yield from count_conflict(reasoner, facts)) if self._may_count else 0

    def _cells_to_split(self, facts: Facts, target: int) -> Work[list[int]]:
        """Those of the numbers that it takes, the nearest first."""
        width, clues = self._reasoner.position.width, self._reasoner.clues(facts)
        y, x = divmod(target, width)

        def distance(cell: int) -> int:
            return (cell % width - x) ** 2 + (cell // width - y) ** 2

        if not self._may_count:
            parts = yield from split(clues)
            part = next(p for p in parts if any(clue.cells >> target & 1 for clue in p))
            nearest_first = sorted(part, key=lambda clue: distance(clue.source))
            clues = yield from _fewest(nearest_first, 1 << target, self._reasoner.budget)
        return sorted({cell for clue in clues for cell in cells_in(clue.cells)}, key=distance)


def _fewest(clues: list[Clue], target: int, budget: Budget) -> Work[list[Clue]]:
    """Take clues from near to far until they decide the target, then drop all that can go."""

    def decides(chain: list[Clue]) -> Work[bool]:
        decided = yield from reporting(budget.spend(len(chain)), proven(chain, _MOST_STATES))
        return bool(sum(decided) & target)

    chain: list[Clue] = []
    while not (yield from decides(chain)):
        chain = clues[: len(chain) * 3 // 2 + 3]
    for clue in chain[::-1]:
        fewer = [other for other in chain if other != clue]
        if (yield from decides(fewer)):
            chain = fewer
    return chain
