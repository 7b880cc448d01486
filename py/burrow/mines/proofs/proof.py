"""Find the simplest proof for a cell.

The kinds of logic are tried from the simplest up: single numbers, pairs, chains, and then the mine
count. Within the first kind that works, the cheapest proof that the search finds is taken.
"""

from dataclasses import dataclass
from typing import Literal

from burrow.mines.position import Position
from burrow.mines.proofs.chains import ChainProver
from burrow.mines.proofs.inferences import Facts, Reasoner
from burrow.mines.proofs.mine_count import count_rest_safe
from burrow.mines.proofs.patterns import PATTERNS
from burrow.mines.proofs.steps import ProofStep, steps_of
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.work import OutOfBudgetError, Work

Kind = Literal["one", "pair", "chain", "count"]

# If more simple steps than this lead up to a count, the proof opens after them.
_MAX_STEPS_BEFORE_COUNT = 4


@dataclass(frozen=True)
class Proof:
    """Why `cell` is safe or a mine. `kind` is the hardest logic that the steps use."""

    cell: int
    kind: Kind
    steps: list[ProofStep]
    pattern: str = ""
    is_reduced: bool = False  # The pattern shows only once known mines are taken off its numbers.

    @property
    def topic(self) -> str:
        """The name of the lesson that teaches this kind of proof."""
        if self.is_reduced and self.pattern.startswith("1"):
            return "reduction"
        return self.pattern or self.kind

    @property
    def first_to_show(self) -> int:
        """The index of the step to show first.

        A count must first prove every mine that it counts, and few players want to read all that.
        """
        rules = [step.rule for step in self.steps]
        first = next((n for n, rule in enumerate(rules) if rule not in ("fill", "full", "pair")), 0)
        return first if self.kind == "count" and first > _MAX_STEPS_BEFORE_COUNT else 0


def prove(position: Position, wanted: int, are_mines: bool = False) -> Work[Proof]:
    """Prove one cell of the bit set `wanted`, choosing the cell with the simplest proof.

    The caller must already know that all those cells are safe or, with `are_mines`, that all are
    mines. Flags are ignored. Raises TooHardError if the search gives up.
    """
    try:
        return (yield from _simplest(position, wanted, are_mines))
    except OutOfBudgetError:
        raise TooHardError("error.too_hard") from None


def _simplest(position: Position, wanted: int, are_mines: bool) -> Work[Proof]:
    reasoner, facts = Reasoner(position), Facts()
    for with_pairs in (False, True):
        if found := (yield from reasoner.follow(facts, reasoner.covered, with_pairs, wanted)):
            proofs = (_build_proof(reasoner, basis, wanted) for basis in found)
            return min(proofs, key=lambda p: ((*PATTERNS, "").index(p.pattern), p.is_reduced))
    # Counting tells whether the numbers alone decide a wanted cell, or the mine count is needed.
    if by_chain := sum((yield from proven(reasoner.clues(facts)))) & wanted:
        prover, targets = ChainProver(reasoner, may_count=False), cells_in(by_chain)
    elif basis := not are_mines and (yield from count_rest_safe(reasoner, facts, wanted)):
        return _build_proof(reasoner, basis, wanted)
    else:
        beside = [cell for cell in cells_in(wanted) if reasoner.around[cell] & reasoner.opened]
        # The cells that touch no number are interchangeable, so it is enough to try one of them.
        others = [cell for cell in cells_in(wanted) if cell not in beside]
        prover, targets = ChainProver(reasoner, may_count=True), others[:1] + beside
    if basis := (yield from prover.cheapest(facts, targets, as_mine=not are_mines)):
        return _build_proof(reasoner, basis, wanted)
    raise TooHardError("error.too_hard")


def _build_proof(reasoner: Reasoner, basis: int, wanted: int) -> Proof:
    """Turn a basis into a Proof: write its steps, and find its kind and its pattern."""
    steps, inferences = steps_of(reasoner, basis), [reasoner.inferences[n] for n in cells_in(basis)]
    cell = cells_in((inferences[-1].safe | inferences[-1].mines) & wanted)[0]
    rules = [step.rule for step in steps]
    if any(rule.startswith("count") for rule in rules):
        return Proof(cell, "count", steps)
    if "suppose" in rules:
        return Proof(cell, "chain", steps)
    named = [n for n, inference in enumerate(inferences) if inference.pattern]
    if not named:
        return Proof(cell, "pair" if "pair" in rules else "one", steps)
    best = min(named, key=lambda n: PATTERNS.index(inferences[n].pattern))
    earlier = steps[best - 1].mines if best else 0
    is_reduced = any(reasoner.around[source] & earlier for source in inferences[best].numbers)
    return Proof(cell, "pair", steps, inferences[best].pattern, is_reduced)
