"""Make the proof steps that use the field's mine count.

Clues that share no cell can be added up. The cells of each such clue are shown to the player as a
lettered *group*. For example, if 2 mines remain and two separate groups need 1 each, every cell
outside the groups is safe. If only 1 mine remained, that would be a conflict.
"""

from collections.abc import Callable

from burrow.mines.proofs.inferences import Facts, Inference, Reasoner
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, Work

_MAX_STATES = 500  # The choice of groups keeps only this many of the best partial choices.
# The budget counts numbers examined, and this many states take about as long as one number.
_STATES_PER_BUDGET_UNIT = 10


def count_rest_safe(reasoner: Reasoner, facts: Facts, wanted: int) -> Work[int]:
    """Prove a wanted cell safe by counting, with no supposition. Give the basis, or else 0."""
    clues = reasoner.clues(facts)
    for usable in (clues, [clue for clue in clues if not clue.cells & wanted]):
        groups = yield from _best_groups(usable, _mines, reasoner.budget)
        rest = _undecided(reasoner, facts) & ~sum(clue.cells for clue in groups)
        if rest & wanted and sum(clue.need for clue in groups) == _mines_left(reasoner, facts):
            inference = Inference("count", tuple(clue.source for clue in groups), safe=rest)
            return reasoner.record(inference, facts.basis_of(reasoner.covered))
    return 0


def count_conflict(reasoner: Reasoner, facts: Facts) -> Work[int]:
    """Prove by counting that the facts are impossible. Give the basis, or else 0."""
    clues, left = reasoner.clues(facts), _mines_left(reasoner, facts)
    most_mines = (yield from _best_groups(clues, _mines, reasoner.budget)) if left >= 0 else []
    if sum(clue.need for clue in most_mines) > left:
        inference = Inference("count_over", tuple(clue.source for clue in most_mines))
    else:
        most_safe = yield from _best_groups(clues, _safe_cells, reasoner.budget)
        if _undecided(reasoner, facts).bit_count() - sum(map(_safe_cells, most_safe)) >= left:
            return 0
        inference = Inference("count_short", tuple(clue.source for clue in most_safe))
    return reasoner.record(inference, facts.basis_of(reasoner.covered))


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


def _mines_left(reasoner: Reasoner, facts: Facts) -> int:
    return reasoner.position.mines - facts.mines.bit_count()


def _undecided(reasoner: Reasoner, facts: Facts) -> int:
    return reasoner.covered & ~(facts.safe | facts.mines)
