"""Find the simplest proof for a cell.

The kinds of logic are tried from the simplest up: single numbers, pairs, chains, and then the mine
count. Within the first kind that works, the cheapest proof that the search finds is taken.
"""

from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from burrow.mines.bits import cells_in
from burrow.mines.position import Position
from burrow.mines.proofs.chains import ChainProver
from burrow.mines.proofs.inferences import Facts, Reasoner
from burrow.mines.proofs.mine_count import count_rest
from burrow.mines.proofs.patterns import PATTERNS
from burrow.mines.proofs.steps import ProofStep, steps_of
from burrow.mines.reasoning.counting import TooHardError, proven
from burrow.work import OutOfBudgetError, Work

Kind = Literal["one", "pair", "chain", "count"]

# In a puzzle, a chain of more than this cost is compared with the chains that count.
_LONG_CHAIN = 16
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
    given: int = 0  # The bit set of the mines that it uses without proving them again.

    @property
    def topic(self) -> str:
        """The name of the lesson that teaches this kind of proof."""
        if self.is_reduced and self.pattern.startswith("1"):
            return "reduction"
        return self.pattern or self.kind

    @property
    def first_to_show(self) -> int:
        """The index of the step to show first.

        A count must first prove every mine that has no flag, and few players want to read all that.
        """
        rules = [step.rule for step in self.steps]
        first = next((n for n, rule in enumerate(rules) if rule not in ("fill", "full", "pair")), 0)
        return first if self.kind == "count" and first > _MAX_STEPS_BEFORE_COUNT else 0


def prove(position: Position, safe: int = 0, mines: int = 0, given: int = 0) -> Work[Proof]:
    """Prove one cell of the bit sets `safe` and `mines`, choosing that with the simplest proof.

    The caller must already know that those cells are what it says. So it must for the mines in
    `given`, which the proof may use as they are. Raises TooHardError if the search gives up.
    """
    reasoner, given = Reasoner(position), given & ~mines
    facts = Facts(0, given, dict.fromkeys(cells_in(given), 0))
    with suppress(OutOfBudgetError):
        if bases := (yield from _simplest(reasoner, facts, safe, mines)):
            proofs = (_build_proof(reasoner, basis, safe | mines, given) for basis in bases)
            return min(proofs, key=lambda p: ((*PATTERNS, "").index(p.pattern), p.is_reduced))
    raise TooHardError("error.too_hard")


def _simplest(reasoner: Reasoner, facts: Facts, safe: int, mines: int) -> Work[list[int]]:
    """Give the bases of the simplest proofs that are found, which are all equally cheap."""
    for with_pairs in (False, True):
        if found := (yield from reasoner.follow(facts, reasoner.covered, with_pairs, safe | mines)):
            return found
    search = _in_puzzle if reasoner.board.regions else _in_field
    return [basis] if (basis := (yield from search(reasoner, facts, safe, mines))) else []


def _in_field(reasoner: Reasoner, facts: Facts, safe: int, mines: int) -> Work[int]:
    """Use the mine count only if the numbers alone decide no wanted cell."""
    if by_chain := sum((yield from proven(reasoner.clues(facts)))) & (safe | mines):
        prover = ChainProver(reasoner, may_count=False)
        return (yield from prover.cheapest(facts, cells_in(by_chain), safe))
    if basis := (yield from count_rest(reasoner, facts, safe, mines)):
        return basis
    frontier = 0
    for clue in reasoner.clues(facts):
        frontier |= clue.cells
    # The cells that touch no number are interchangeable, so it is enough to try one of them.
    targets = cells_in((safe | mines) & ~frontier)[:1] + cells_in((safe | mines) & frontier)
    return (yield from ChainProver(reasoner, may_count=True).cheapest(facts, targets, safe))


def _in_puzzle(reasoner: Reasoner, facts: Facts, safe: int, mines: int) -> Work[int]:
    """Here the mine count is a clue like any other, so a count and a chain compete on length."""
    targets, plain = cells_in(safe | mines), ChainProver(reasoner, may_count=False)
    found = [
        (yield from count_rest(reasoner, facts, safe, mines)),
        (yield from plain.cheapest(facts, targets, safe, may_split=False)),
    ]
    if not any(0 < reasoner.cost(basis) <= _LONG_CHAIN for basis in found):
        counting = ChainProver(reasoner, may_count=True)
        found.append((yield from counting.cheapest(facts, targets, safe, not any(found))))
    return min(filter(None, found), key=reasoner.cost, default=0)


def _build_proof(reasoner: Reasoner, basis: int, wanted: int, given: int) -> Proof:
    """Turn a basis into a Proof: write its steps, and find its kind and its pattern."""
    inferences, counted = [reasoner.inferences[n] for n in cells_in(basis)], 0
    for inference in inferences:
        for source in inference.numbers + (inference.total,) * inference.rule.startswith("count"):
            counted |= reasoner.around[source]
    given &= counted
    steps = steps_of(reasoner, inferences, given)
    cell = cells_in((inferences[-1].safe | inferences[-1].mines) & wanted)[0]
    rules = [step.rule for step in steps]
    if any(rule.startswith("count") for rule in rules):
        return Proof(cell, "count", steps, given=given)
    if "suppose" in rules:
        return Proof(cell, "chain", steps, given=given)
    named = [n for n, inference in enumerate(inferences) if inference.pattern]
    if not named:
        return Proof(cell, "pair" if "pair" in rules else "one", steps, given=given)
    best = min(named, key=lambda n: PATTERNS.index(inferences[n].pattern))
    earlier = steps[best - 1].mines if best else given
    is_reduced = any(reasoner.around[source] & earlier for source in inferences[best].numbers)
    return Proof(cell, "pair", steps, inferences[best].pattern, is_reduced, given)
