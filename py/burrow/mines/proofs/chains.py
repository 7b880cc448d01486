"""Prove a cell by contradiction, where no single number or pair decides it.

To prove that a cell is safe, suppose that it is a mine. Follow the rules for one and two numbers
from there, until a number or the mine count cannot be met. The supposition was then wrong. A mine
is proven in the same way, by supposing that the cell is safe.

For example, let three 1s touch the cells {a, b}, {b, c} and {a, c, d}. Suppose that a is a mine.
The first 1 then makes b safe, so the second makes c a mine, so the third touches two mines. Hence a
is safe.

Sometimes the rules run out before a conflict appears. The proof then splits into cases on another
cell: one value of that cell is refuted by a nested proof of the same kind, and the reasoning goes
on with the other value.

`inferences` explains the word *basis*, which is how a proof is passed around here.
"""

from contextlib import suppress

from burrow.mines.bits import cells_in
from burrow.mines.proofs.inferences import Facts, Inference, Reasoner
from burrow.mines.proofs.mine_count import count_conflict
from burrow.mines.reasoning.counting import TooHardError, proven, split
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, OutOfBudgetError, Work, with_progress

# A proof is tried for this many cells, and the cheapest is kept. Splitting into cases is much
# slower, so it is tried for fewer.
_MAX_TARGETS = 40
_MAX_TARGETS_WITH_CASES = 3
_MAX_CASE_CELLS = 10  # This many of the nearest cells are compared, to choose one to split on.
_MAX_INFERENCES = 20_000  # The search gives up when it has made this many.
_MAX_STATES = 20_000  # The limit for counting one chain's clues. No person could follow more.


class ChainProver:
    """Searches for proofs by contradiction. With `may_count`, they may count the mines left.

    A method that looks for a proof gives its basis, or 0 if it finds none.
    """

    def __init__(self, reasoner: Reasoner, may_count: bool) -> None:
        self._reasoner, self._may_count = reasoner, may_count

    def cheapest(
        self, facts: Facts, targets: list[int], safe: int, may_split: bool = True
    ) -> Work[int]:
        """Give the cheapest proof that is found for any of the targets.

        A target in the bit set `safe` is supposed to be a mine, and any other is supposed safe.
        """
        found = []
        # If a limit is reached, the proofs that were found before it are still valid.
        with suppress(TooHardError, OutOfBudgetError):
            for cell in targets[:_MAX_TARGETS]:
                found.append((yield from self._refute(facts, cell, bool(safe >> cell & 1), [])))
            if may_split and not any(found):
                for cell in targets[:_MAX_TARGETS_WITH_CASES]:
                    cases = yield from self._cells_to_split(facts, cell)
                    as_mine = bool(safe >> cell & 1)
                    found.append((yield from self._refute(facts, cell, as_mine, cases)))
        return min(filter(None, found), key=self._reasoner.cost, default=0)

    def _refute(self, facts: Facts, cell: int, as_mine: bool, cases: list[int]) -> Work[int]:
        """Suppose that the cell is a mine, or safe, and prove the opposite through a conflict.

        `cases` lists the cells on which the proof may split if it is stuck.
        """
        reasoner, facts = self._reasoner, facts.copy()
        yield len(reasoner.inferences) / _MAX_INFERENCES
        if len(reasoner.inferences) > _MAX_INFERENCES:
            raise TooHardError("error.too_hard")
        safe, mines = (0, 1 << cell) if as_mine else (1 << cell, 0)
        supposed = reasoner.record(Inference("suppose", (), safe, mines), 0)
        conflict = yield from self._conflict_after(facts, supposed)
        while not conflict and (cases := [c for c in cases if c not in facts.basis]):
            case = yield from self._first_case(facts, cases)
            conflict = yield from self._conflict_after(facts, case)
        return conflict and reasoner.record(
            Inference("conclude", (), mines, safe), conflict | supposed
        )

    def _first_case(self, facts: Facts, cases: list[int]) -> Work[int]:
        """Refute one value of one of these cells, so that the proof can go on with the other value.

        Prefer a cell whose other value also leads to a conflict, since that ends the proof. If no
        value can be refuted directly, split again within the first cell's case.
        """
        ranked = []
        for cell in cases[:_MAX_CASE_CELLS]:
            for as_mine in (True, False):
                if first := (yield from self._refute(facts, cell, as_mine, [])):
                    second = yield from self._conflict_after(facts.copy(), first)
                    ranked.append((not second, self._reasoner.cost(first | second), first))
        return (
            min(ranked)[-1] if ranked else (yield from self._refute(facts, cases[0], True, cases))
        )

    def _conflict_after(self, facts: Facts, basis: int) -> Work[int]:
        """Accept the last inference of a basis and all that follows, and look for a conflict."""
        reasoner = self._reasoner
        last = reasoner.inferences[basis.bit_length() - 1]
        new = reasoner.accept(facts, last.safe, last.mines, basis)
        if conflicts := (yield from reasoner.follow(facts, new, with_pairs=True)):
            return conflicts[0]
        return (yield from count_conflict(reasoner, facts)) if self._may_count else 0

    def _cells_to_split(self, facts: Facts, target: int) -> Work[list[int]]:
        """List the undecided cells of the clues that are needed for the target, nearest first."""
        tiles, clues = self._reasoner.board.tiles, self._reasoner.clues(facts)

        def distance(cell: int) -> float:
            return (tiles[cell].x - tiles[target].x) ** 2 + (tiles[cell].y - tiles[target].y) ** 2

        if not self._may_count:
            components = yield from split(clues)
            component = next(
                members
                for members in components
                if any(clue.cells >> target & 1 for clue in members)
            )
            nearest_first = sorted(component, key=lambda clue: distance(clue.source))
            clues = yield from _minimal_clues(nearest_first, 1 << target, self._reasoner.budget)
        return sorted({cell for clue in clues for cell in cells_in(clue.cells)}, key=distance)


def _minimal_clues(clues: list[Clue], target: int, budget: Budget) -> Work[list[Clue]]:
    """Find a set of clues that decides the target, and from which no clue can be dropped.

    `clues` is sorted nearest first. Take ever more of them until they decide the target, and then
    try dropping each, the farthest first.
    """

    def decides(chain: list[Clue]) -> Work[bool]:
        decided = yield from with_progress(budget.spend(len(chain)), proven(chain, _MAX_STATES))
        return bool(sum(decided) & target)

    chain: list[Clue] = []
    while not (yield from decides(chain)):
        # Grow by half each time, so that a long chain needs few counts.
        chain = clues[: len(chain) * 3 // 2 + 3]
    for clue in chain[::-1]:
        fewer = [other for other in chain if other != clue]
        if (yield from decides(fewer)):
            chain = fewer
    return chain
