"""Finding a safe cell together with the simplest reason for it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from burrow.mines.position import Position
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.counting import TooHardError, proven_safe, split
from burrow.mines.reasoning.knowledge import Clue, Knowledge, deciding_pairs
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work


@dataclass(frozen=True)
class Hint:
    """The reasons come in rising order. `guess` names the safest cell, and `crowded` a number
    with more flags around it than it allows."""

    reason: Literal["one", "two", "chain", "count", "guess", "crowded"]
    cells: int  # The cells that it is about.
    clues: tuple[Clue, ...] = ()  # For `two`: the weak one, then the strong one.
    mines: int = 0  # Beside those clues, and proven earlier.
    support: int = 0  # The numbers that proved what the clues take as known.
    is_about_flag: bool = False
    risk: float = 0


def find_hint(position: Position) -> Work[Hint]:
    """A flag that logic contradicts comes first. Raises TooHardError if nothing simple is found."""
    known, flags = Knowledge(position), to_bits(position.flags)
    quick = known.copy()
    quick.use_simple_rules()
    if quick.safe and not flags:  # Counting could find nothing simpler.
        return (yield from _Explainer(known, known.unknown).explain())
    try:
        odds = yield from find_odds(quick)
    except TooHardError:
        if not quick.safe:
            raise
    wanted = quick.safe & flags or quick.safe
    if not wanted & flags:
        for cell, number in position.numbers.items():
            if (known.around[cell] & flags).bit_count() > number:
                return Hint("crowded", known.around[cell] & flags, (Clue(cell, 0, number),))
    if not wanted:
        risk, cell = min((risk, cell) for cell, risk in odds.by_cell().items())
        return Hint("guess", 1 << cell, risk=risk)
    hint = yield from _Explainer(known, wanted).explain()
    return replace(hint, is_about_flag=bool(wanted & flags))


class _Explainer:
    """Reasons as a person would, and remembers which numbers each finding rests on."""

    def __init__(self, known: Knowledge, wanted: int) -> None:
        self._known, self._wanted = known, wanted
        self._proof: dict[int, int] = {}  # For each decided cell, the numbers behind it.

    def explain(self) -> Work[Hint]:
        while findings := list(self._by_one_number()) or list(self._by_two_numbers()):
            hints = [
                self._hint("one" if len(clues) == 1 else "two", safe & self._wanted, clues)
                for clues, safe, _ in findings
                if safe & self._wanted
            ]
            if hints:
                return min(hints, key=lambda hint: hint.support.bit_count())
            self._accept(findings)
            yield 0
        for clues in sorted(split(self._known.clues()), key=len):
            if safe := (yield from proven_safe(list(clues))) & self._wanted:
                chain = yield from self._shortest_chain(list(clues), safe & -safe)
                safe = (yield from proven_safe(chain)) & self._wanted
                return self._hint("chain", safe, tuple(chain))
        hint = self._hint("count", self._wanted, tuple(self._known.clues()))
        support = 0
        for proof in self._proof.values():
            support |= proof
        return replace(hint, mines=self._known.mines, support=support)

    def _by_one_number(self) -> Iterator[tuple[tuple[Clue, ...], int, int]]:
        for clue in self._known.clues():
            if clue.need == 0:
                yield (clue,), clue.cells, 0
            elif clue.need == clue.cells.bit_count():
                yield (clue,), 0, clue.cells

    def _by_two_numbers(self) -> Iterator[tuple[tuple[Clue, ...], int, int]]:
        for weak, strong in deciding_pairs(self._known.clues(), self._known.width):
            yield (weak, strong), weak.cells & ~strong.cells, strong.cells & ~weak.cells

    def _accept(self, findings: list[tuple[tuple[Clue, ...], int, int]]) -> None:
        proofs = [
            self._support(clues) | to_bits(c.source for c in clues) for clues, _, _ in findings
        ]
        for proof, (_, safe, mines) in sorted(
            zip(proofs, findings, strict=True), key=lambda pair: pair[0].bit_count()
        ):
            for cell in cells_in(safe | mines):
                self._proof.setdefault(cell, proof)
            self._known.settle(safe, mines)

    def _shortest_chain(self, clues: list[Clue], target: int) -> Work[list[Clue]]:
        """Take clues from near to far until they prove the target, then drop all that can go."""
        width = self._known.width
        y, x = divmod(target.bit_length() - 1, width)
        clues.sort(key=lambda c: (c.source % width - x) ** 2 + (c.source // width - y) ** 2)
        chain: list[Clue] = []
        while not (yield from proven_safe(chain)) & target:
            chain = clues[: len(chain) * 3 // 2 + 3]
        for clue in chain[::-1]:
            fewer = [other for other in chain if other != clue]
            if (yield from proven_safe(fewer)) & target:
                chain = fewer
        return chain

    def _hint(
        self, reason: Literal["one", "two", "chain", "count"], cells: int, clues: tuple[Clue, ...]
    ) -> Hint:
        return Hint(
            reason, cells, clues, self._beside(clues) & self._known.mines, self._support(clues)
        )

    def _beside(self, clues: tuple[Clue, ...]) -> int:
        cells = 0
        for clue in clues:
            cells |= self._known.around[clue.source]
        return cells

    def _support(self, clues: tuple[Clue, ...]) -> int:
        support = 0
        for cell in cells_in(self._beside(clues) & (self._known.mines | self._known.safe)):
            support |= self._proof[cell]
        return support
