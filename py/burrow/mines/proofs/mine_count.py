"""Make the proof steps that count the mines left in the whole field, or in a region of it.

Clues that share no cell can be added up. The cells of each such clue are shown to the player as a
lettered *group*. For example, if 2 mines remain and two separate groups need 1 each, every cell
outside the groups is safe. If only 1 mine remained, that would be a conflict.

The *total* is the clue that holds the groups: a region, or else the field's mine count.
"""

from collections.abc import Callable

from burrow.mines.proofs.inferences import MINE_COUNT, Facts, Inference, Reasoner, Rule
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, Work

_MAX_STATES = 500  # The choice of groups keeps only this many of the best partial choices.
# The budget counts numbers examined, and this many states take about as long as one number.
_STATES_PER_BUDGET_UNIT = 10


def count_rest(reasoner: Reasoner, facts: Facts, safe: int, mines: int) -> Work[int]:
    """Prove one of the `safe` cells or the `mines` by counting. Give the basis, or else 0."""
    found = []
    for total, clues in _totals(reasoner, facts):
        for wanted, worth in ((safe, _mines), (mines, _safe_cells)):
            if not total.cells & wanted:
                continue
            for usable in (clues, [clue for clue in clues if not clue.cells & wanted]):
                groups = yield from _best_groups(usable, worth, reasoner.budget)
                rest = total.cells & ~sum(clue.cells for clue in groups)
                if rest & wanted and sum(map(worth, groups)) == worth(total):
                    rule: Rule = "count" if worth is _mines else "count_mines"
                    found.append(_record(reasoner, facts, rule, total, groups))
                    break
    return min(found, key=reasoner.cost, default=0)


def count_conflict(reasoner: Reasoner, facts: Facts) -> Work[int]:
    """Prove by counting that the facts are impossible. Give the basis, or else 0."""
    conflicts: dict[Rule, Callable[[Clue], int]] = {
        "count_over": _mines,
        "count_short": _safe_cells,
    }
    for total, clues in _totals(reasoner, facts):
        for rule, worth in conflicts.items():
            usable = clues if worth(total) >= 0 else []
            groups = yield from _best_groups(usable, worth, reasoner.budget)
            if sum(map(worth, groups)) > worth(total):
                return _record(reasoner, facts, rule, total, groups)
    return 0


def _totals(reasoner: Reasoner, facts: Facts) -> list[tuple[Clue, list[Clue]]]:
    """List each total, with the clues that lie inside it."""
    clues, board = reasoner.clues(facts), reasoner.board
    if not board.regions:
        return [(reasoner.clue(facts, MINE_COUNT), clues)]
    return [
        (total, [clue for clue in clues if not clue.cells & ~total.cells and clue != total])
        for total in clues
        if total.source >= board.size
    ]


def _record(reasoner: Reasoner, facts: Facts, rule: Rule, total: Clue, groups: list[Clue]) -> int:
    sources = tuple(clue.source for clue in groups)
    rest = total.cells & ~sum(clue.cells for clue in groups)
    safe, mines = rest * (rule == "count"), rest * (rule == "count_mines")
    used = reasoner.around[total.source]
    for source in sources:
        used |= reasoner.around[source]
    inference = Inference(rule, sources, safe, mines, total=total.source)
    return reasoner.record(inference, facts.basis_of(used))


def _best_groups(
    clues: list[Clue], worth: Callable[[Clue], int], budget: Budget
) -> Work[list[Clue]]:
    """Choose clues that share no cell, so that their total worth is as large as possible.

    This is dynamic programming over the clues in order. Two partial choices that block the same
    cells of later clues have the same future, so only the better is kept.
    """
    later = [0] * len(clues)  # For each clue, the cells of all the clues after it.
    for index in range(len(clues) - 1, 0, -1):
        later[index - 1] = later[index] | clues[index].cells
    # The key is the later cells that a choice blocks. The value is its worth and its clues.
    best: dict[int, tuple[int, list[Clue]]] = {0: (0, [])}
    for clue, ahead in zip(clues, later, strict=True):
        choices = list(best.items()) + [
            (taken | clue.cells, (total + worth(clue), [*groups, clue]))
            for taken, (total, groups) in best.items()
            if not taken & clue.cells
        ]
        choices.sort(key=lambda choice: (choice[1][0], -len(choice[1][1])))
        best = {taken & ahead: choice for taken, choice in choices[-_MAX_STATES:]}
        yield budget.spend(len(choices) / _STATES_PER_BUDGET_UNIT)
    return best[0][1]


def _mines(clue: Clue) -> int:
    return clue.need


def _safe_cells(clue: Clue) -> int:
    return clue.cells.bit_count() - clue.need
