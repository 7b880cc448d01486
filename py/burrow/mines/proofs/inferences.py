"""What follows from one or two numbers, cheapest first, and what each finding rests on."""

from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Literal, NamedTuple

from burrow.mines.position import Position
from burrow.mines.proofs.patterns import PATTERNS, name_of
from burrow.mines.reasoning.bits import cells_in, neighbour_bits, to_bits
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, Work

Rule = Literal[
    "fill",  # A number needs all its cells.
    "full",  # A number has all its mines.
    "pair",  # Two numbers decide the cells that they do not share.
    "suppose",
    "conclude",  # What was last supposed has failed, so its opposite holds.
    "over",  # A number has too many mines,
    "short",  # or too little room;
    "clash",  # or two cannot both be met.
    "group",  # A number's cells are set apart for counting.
    "count",  # The groups hold all the mines that are left;
    "count_over",  # or more;
    "count_short",  # or leave more than the other cells can take.
]
CONFLICTS = ("over", "short", "clash", "count_over", "count_short")

_MOST_LOOKS = 200_000  # At a number, in the search for one proof: some seconds.
_LOOKS_A_BATCH = 50


class Inference(NamedTuple):
    rule: Rule
    numbers: tuple[int, ...] = ()  # Of a pair the weak one, then the strong; of a count its groups.
    safe: int = 0
    mines: int = 0
    pattern: str = ""


@dataclass
class Facts:
    """A *basis* is a set of inferences, as one bit for each."""

    safe: int = 0
    mines: int = 0
    basis: dict[int, int] = field(default_factory=dict)  # For each decided cell.

    def copy(self) -> "Facts":
        return Facts(self.safe, self.mines, self.basis.copy())

    def basis_of(self, cells: int) -> int:
        basis = 0
        for cell in cells_in(cells & (self.safe | self.mines)):
            basis |= self.basis[cell]
        return basis


# Its cost; whether it misses what is wanted, and its pattern's rank; its order; itself; its basis.
_Queued = tuple[int, tuple[bool, int], int, Inference, int]


class Reasoner:
    def __init__(self, position: Position) -> None:
        self.position = position
        self.around = neighbour_bits(position.width, position.height)
        self.opened = to_bits(position.numbers)
        self.covered = (1 << len(self.around)) - 1 & ~self.opened
        self.made: list[Inference] = []  # In order, so that each comes after its basis.
        self._pairs = 0  # Those of them that take two numbers.
        self._order = count()
        self.budget = Budget(_MOST_LOOKS)

    def cost(self, basis: int) -> int:
        """A step with two numbers counts as one and a half."""
        return 2 * basis.bit_count() + (basis & self._pairs).bit_count()

    def clue(self, facts: Facts, source: int) -> Clue:
        around = self.around[source]
        need = self.position.numbers[source] - (around & facts.mines).bit_count()
        return Clue(source, around & self.covered & ~(facts.safe | facts.mines), need)

    def clues(self, facts: Facts) -> list[Clue]:
        clues = (self.clue(facts, source) for source in sorted(self.position.numbers))
        return [clue for clue in clues if clue.cells]

    def note(self, inference: Inference, basis: int) -> int:
        """Keep an inference, and give the basis of whatever rests on it."""
        own = 1 << len(self.made)
        self.made.append(inference)
        if inference.rule in ("pair", "clash"):
            self._pairs |= own
        return basis | own

    def accept(self, facts: Facts, safe: int, mines: int, basis: int) -> int:
        """Give the cells that were new."""
        new = (safe | mines) & ~(facts.safe | facts.mines)
        facts.safe, facts.mines = facts.safe | safe & new, facts.mines | mines & new
        facts.basis |= dict.fromkeys(cells_in(new), basis)
        return new

    def follow(
        self, facts: Facts, changed: int, with_pairs: bool, wanted: int = 0
    ) -> Work[list[int]]:
        """Add to the facts all that follows around the cells that have changed.

        It stops at a conflict, or at the cheapest ways to decide a wanted cell, and gives the
        basis of each.
        """
        queue: list[_Queued] = []
        found: list[int] = []
        yield from self._examine(facts, changed, with_pairs, wanted, queue)
        while queue and not (found and queue[0][0] > self.cost(found[0])):
            *_, inference, basis = heappop(queue)
            if not self._still_holds(facts, inference, basis):
                continue
            basis = self.note(inference, basis)
            if inference.rule in CONFLICTS:
                return [basis]
            if (inference.safe | inference.mines) & wanted:
                found.append(basis)
            else:
                new = self.accept(facts, inference.safe, inference.mines, basis)
                yield from self._examine(facts, new, with_pairs, wanted, queue)
        return found

    def _still_holds(self, facts: Facts, inference: Inference, basis: int) -> bool:
        if inference.rule in ("pair", "clash"):  # Any change has queued a fresh one.
            weak, strong = (self.around[source] for source in inference.numbers)
            if facts.basis_of(weak | strong) != basis:
                return False
        if inference.rule in CONFLICTS:
            return True
        is_new = (inference.safe | inference.mines) & ~(facts.safe | facts.mines)
        return bool(is_new) and not (inference.safe & facts.mines or inference.mines & facts.safe)

    def _examine(
        self, facts: Facts, changed: int, with_pairs: bool, wanted: int, queue: list[_Queued]
    ) -> Work[None]:
        def offer(inference: Inference, premises: int) -> None:
            basis = facts.basis_of(premises)
            is_aside = not (inference.safe | inference.mines) & wanted
            rank = is_aside, (*PATTERNS, "").index(inference.pattern)
            cost = self.cost(basis) + 1 + len(inference.numbers)
            heappush(queue, (cost, rank, next(self._order), inference, basis))

        sources = self._numbers_beside(changed)
        share = self.budget.spend(len(sources))
        for done, source in enumerate(sources):
            if not done % _LOOKS_A_BATCH:
                yield share
            _, cells, need = clue = self.clue(facts, source)
            around, room = self.around[source], cells.bit_count()
            if need < 0:
                offer(Inference("over", (source,)), around & facts.mines)
            elif need > room:
                offer(Inference("short", (source,)), around & facts.safe)
            elif cells and need == 0:
                offer(Inference("full", (source,), safe=cells), around & facts.mines)
            elif cells and need == room:
                offer(Inference("fill", (source,), mines=cells), around & facts.safe)
            elif cells and with_pairs:
                for inference in self._with_others(facts, clue):
                    first, second = inference.numbers
                    offer(inference, self.around[first] | self.around[second])

    def _with_others(self, facts: Facts, clue: Clue) -> list[Inference]:
        found = []
        for source in self._numbers_beside(clue.cells):
            other = self.clue(facts, source)
            if not 0 < other.need < other.cells.bit_count():
                continue
            for weak, strong in ((clue, other), (other, clue)):
                safe, mines = weak.cells & ~strong.cells, strong.cells & ~weak.cells
                excess = strong.need - mines.bit_count() - weak.need
                numbers = weak.source, strong.source
                if excess > 0:
                    found.append(Inference("clash", numbers))
                elif excess == 0 and safe | mines:
                    name = self._name(facts, weak, strong)
                    found.append(Inference("pair", numbers, safe, mines, name))
        return found

    def _name(self, facts: Facts, weak: Clue, strong: Clue) -> str:
        width, numbers = self.position.width, self.position.numbers

        def clue_at(x: int, y: int) -> Clue | None:
            is_number = 0 <= x < width and y * width + x in numbers
            clue = self.clue(facts, y * width + x) if is_number else None
            return clue if clue and clue.cells else None

        return name_of(weak, strong, width, clue_at)

    def _numbers_beside(self, cells: int) -> list[int]:
        if cells == self.covered:
            return [source for source in self.position.numbers if self.around[source] & cells]
        near = 0
        for cell in cells_in(cells):
            near |= self.around[cell]
        return cells_in(near & self.opened)
