"""Reasoning from the mine count: numbers whose cells do not overlap are added up."""

from collections.abc import Callable

from burrow.mines.proofs.inferences import Facts, Inference, Reasoner
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, Work

_MOST_STATES = 500
_STATES_A_LOOK = 10  # So many take as long as one look at a number, which is what a budget counts.


def count_rest_safe(reasoner: Reasoner, facts: Facts, wanted: int) -> Work[int]:
    """The basis of a count that shows a wanted cell safe without supposing anything; or 0."""
    clues = reasoner.clues(facts)
    for usable in (clues, [clue for clue in clues if not clue.cells & wanted]):
        groups = yield from _best_groups(usable, _mines, reasoner.budget)
        rest = _undecided(reasoner, facts) & ~sum(clue.cells for clue in groups)
        if rest & wanted and sum(clue.need for clue in groups) == _left(reasoner, facts):
            inference = Inference("count", tuple(clue.source for clue in groups), safe=rest)
            return reasoner.note(inference, facts.basis_of(reasoner.covered))
    return 0


def count_conflict(reasoner: Reasoner, facts: Facts) -> Work[int]:
    """The basis of a count that shows the facts to be impossible; or 0."""
    clues, left = reasoner.clues(facts), _left(reasoner, facts)
    most_mines = (yield from _best_groups(clues, _mines, reasoner.budget)) if left >= 0 else []
    if sum(clue.need for clue in most_mines) > left:
        inference = Inference("count_over", tuple(clue.source for clue in most_mines))
    else:
        most_safe = yield from _best_groups(clues, _safe_cells, reasoner.budget)
        if _undecided(reasoner, facts).bit_count() - sum(map(_safe_cells, most_safe)) >= left:
            return 0
        inference = Inference("count_short", tuple(clue.source for clue in most_safe))
    return reasoner.note(inference, facts.basis_of(reasoner.covered))


def _best_groups(
    clues: list[Clue], worth: Callable[[Clue], int], budget: Budget
) -> Work[list[Clue]]:
    """Clues that share no cell, with the greatest worth in all."""
    later = [0] * len(clues)  # The cells of the clues still to come.
    for index in range(len(clues) - 1, 0, -1):
        later[index - 1] = later[index] | clues[index].cells
    best: dict[int, tuple[int, list[Clue]]] = {0: (0, [])}  # By those of them that are taken.
    for clue, ahead in zip(clues, later, strict=True):
        choices = list(best.items()) + [
            (taken | clue.cells, (total + worth(clue), [*groups, clue]))
            for taken, (total, groups) in best.items()
            if not taken & clue.cells
        ]
        choices.sort(key=lambda choice: (choice[1][0], -len(choice[1][1])))
        best = {taken & ahead: choice for taken, choice in choices[-_MOST_STATES:]}
        yield budget.spend(len(choices) / _STATES_A_LOOK)
    return best[0][1]


def _mines(clue: Clue) -> int:
    return clue.need


def _safe_cells(clue: Clue) -> int:
    return clue.cells.bit_count() - clue.need


def _left(reasoner: Reasoner, facts: Facts) -> int:
    return reasoner.position.mines - facts.mines.bit_count()


def _undecided(reasoner: Reasoner, facts: Facts) -> int:
    return reasoner.covered & ~(facts.safe | facts.mines)
