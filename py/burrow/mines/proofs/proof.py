"""Finding the simplest proof: the lowest kind of logic that serves, and then the fewest steps."""

from dataclasses import dataclass
from typing import Literal

from burrow.mines.position import Position
from burrow.mines.proofs.chains import Supposer
from burrow.mines.proofs.inferences import Facts, Reasoner
from burrow.mines.proofs.patterns import PATTERNS
from burrow.mines.proofs.steps import Step, steps_of
from burrow.mines.proofs.tally import count_rest_safe
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.work import OutOfBudgetError, Work

Kind = Literal["one", "pair", "chain", "count"]

_MOST_GROUNDWORK = 4  # Steps that are worth walking through before a count.


@dataclass(frozen=True)
class Proof:
    cell: int
    kind: Kind
    steps: list[Step]
    pattern: str = ""
    is_reduced: bool = False  # The pattern's numbers have other mines beside them.

    @property
    def topic(self) -> str:
        """The name of its lesson."""
        if self.is_reduced and self.pattern.startswith("1"):
            return "reduction"
        return self.pattern or self.kind

    @property
    def first_to_show(self) -> int:
        """A count rests on every mine found, and few want to hear of each."""
        rules = [step.rule for step in self.steps]
        first = next((n for n, rule in enumerate(rules) if rule not in ("fill", "full", "pair")), 0)
        return first if self.kind == "count" and first > _MOST_GROUNDWORK else 0


def prove(position: Position, wanted: int, are_mines: bool = False) -> Work[Proof]:
    """For one of the wanted cells, all of which are known to be safe, or all to be mines.

    Flags prove nothing. Raises TooHardError if every proof is too long to find.
    """
    try:
        return (yield from _simplest(position, wanted, are_mines))
    except OutOfBudgetError:
        raise TooHardError("error.too_hard") from None


def _simplest(position: Position, wanted: int, are_mines: bool) -> Work[Proof]:
    reasoner, facts = Reasoner(position), Facts()
    for with_pairs in (False, True):
        if found := (yield from reasoner.follow(facts, reasoner.covered, with_pairs, wanted)):
            proofs = (_written(reasoner, basis, wanted) for basis in found)
            return min(proofs, key=lambda p: ((*PATTERNS, "").index(p.pattern), p.is_reduced))
    if by_chain := sum((yield from proven(reasoner.clues(facts)))) & wanted:
        supposer, targets = Supposer(reasoner, may_count=False), cells_in(by_chain)
    elif basis := not are_mines and (yield from count_rest_safe(reasoner, facts, wanted)):
        return _written(reasoner, basis, wanted)
    else:
        beside = [cell for cell in cells_in(wanted) if reasoner.around[cell] & reasoner.opened]
        others = [cell for cell in cells_in(wanted) if cell not in beside]  # All are alike.
        supposer, targets = Supposer(reasoner, may_count=True), others[:1] + beside
    if basis := (yield from supposer.cheapest(facts, targets, as_mine=not are_mines)):
        return _written(reasoner, basis, wanted)
    raise TooHardError("error.too_hard")


def _written(reasoner: Reasoner, basis: int, wanted: int) -> Proof:
    steps, made = steps_of(reasoner, basis), [reasoner.made[n] for n in cells_in(basis)]
    cell = cells_in((made[-1].safe | made[-1].mines) & wanted)[0]
    rules = [step.rule for step in steps]
    if any(rule.startswith("count") for rule in rules):
        return Proof(cell, "count", steps)
    if "suppose" in rules:
        return Proof(cell, "chain", steps)
    named = [n for n, inference in enumerate(made) if inference.pattern]
    if not named:
        return Proof(cell, "pair" if "pair" in rules else "one", steps)
    best = min(named, key=lambda n: PATTERNS.index(made[n].pattern))
    earlier = steps[best - 1].mines if best else 0
    is_reduced = any(reasoner.around[source] & earlier for source in made[best].numbers)
    return Proof(cell, "pair", steps, made[best].pattern, is_reduced)
