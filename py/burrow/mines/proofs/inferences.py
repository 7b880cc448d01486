"""Deduce cells from one or two numbers, cheapest first, and track what each deduction rests on.

An *inference* is one use of one rule, such as "this 1 has its mine, so its other neighbours are
safe". The `Reasoner` keeps all inferences in a list. A *basis* is a set of them, stored as a bit
set of indexes into that list. Every decided cell has a basis: the inference that decided it, and
all the inferences which that one needed. Read in order, a basis is a proof.

For example, inference 0 finds a mine, inference 1 finds another elsewhere, and inference 2 uses the
first mine to prove a cell safe. That cell's basis is 0b101, and its proof has two steps.

The search resembles Dijkstra's algorithm. Possible inferences wait in a priority queue, ordered by
the cost of their whole basis. The cheapest is accepted, and the numbers around the cells that it
decided are examined for more. A cell keeps the first basis that it gets, so proofs are short but
not always the shortest.
"""

from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from typing import Literal, NamedTuple

from burrow.mines.bits import cells_in, to_bits
from burrow.mines.position import Position
from burrow.mines.proofs.patterns import PATTERNS, pattern_name
from burrow.mines.reasoning.knowledge import Clue
from burrow.work import Budget, Work

Rule = Literal[
    "fill",  # A number needs all its undecided cells, so they are mines.
    "full",  # A number has all its mines, so its undecided cells are safe.
    "pair",  # Two numbers decide the cells that they do not share.
    "suppose",  # A cell is assumed to be safe or a mine, to see what follows.
    "conclude",  # The latest assumption led to a conflict, so its opposite holds.
    "over",  # Conflict: a number touches too many mines.
    "short",  # Conflict: a number has too few cells left for its mines.
    "clash",  # Conflict: two numbers cannot both be met.
    "group",  # A number's undecided cells get a letter, to be counted.
    "count",  # The groups hold all the remaining mines, so every other cell is safe.
    "count_mines",  # The groups leave as many mines as other cells, so those are all mines.
    "count_over",  # Conflict: the groups need more mines than remain.
    "count_short",  # Conflict: the remaining mines do not fit into the remaining cells.
]
CONFLICTS = ("over", "short", "clash", "count_over", "count_short")

MINE_COUNT = -1  # The source of the field's mine count, on a board that has no regions.

_MAX_NUMBERS_EXAMINED = 200_000  # The budget for one proof, which takes some seconds to use up.
_NUMBERS_PER_YIELD = 50


class Inference(NamedTuple):
    """One use of a rule. `safe` and `mines` are the bit sets of the cells that it decides."""

    rule: Rule
    # The sources of the clues that it uses. For a pair, the weak clue comes before the strong one
    # (see `knowledge.deciding_pairs`). For a count, there is one clue for each group.
    numbers: tuple[int, ...] = ()
    safe: int = 0
    mines: int = 0
    pattern: str = ""  # The name of a pair's pattern, if it has one.
    total: int = MINE_COUNT  # For a count, the source of the clue that holds the groups.


@dataclass
class Facts:
    """The cells that are decided so far, perhaps under an assumption, and the basis of each."""

    safe: int = 0
    mines: int = 0
    basis: dict[int, int] = field(default_factory=dict)  # The key is a decided cell.

    def copy(self) -> "Facts":
        return Facts(self.safe, self.mines, self.basis.copy())

    def basis_of(self, cells: int) -> int:
        """Give the union of the bases of those of these cells that are decided."""
        basis = 0
        for cell in cells_in(cells & (self.safe | self.mines)):
            basis |= self.basis[cell]
        return basis


# An entry of the priority queue. It sorts by cost. Ties go to an inference that decides a wanted
# cell, then to the better-known pattern, then to the older entry. Last come the inference itself
# and the basis of its premises.
_Queued = tuple[int, tuple[bool, int], int, Inference, int]


class Reasoner:
    """Makes and keeps the inferences about one position, within one budget."""

    def __init__(self, position: Position) -> None:
        self.board, everything = position.board, (1 << position.board.size) - 1
        # The mine count comes last in `around`, where the index MINE_COUNT finds it.
        self.around = [*position.board.around, everything]
        self._sources = list(position.clues)
        self._source_bits = to_bits(self._sources)
        self.numbers = position.clues | {MINE_COUNT: position.mines}
        self.covered = everything & ~to_bits(position.opened)
        self.inferences: list[Inference] = []  # Each comes after those that it rests on.
        self._pairs = 0  # The bit set of the inferences that use two numbers.
        self._order = count()
        self.budget = Budget(_MAX_NUMBERS_EXAMINED)

    def cost(self, basis: int) -> int:
        """Give the effort of reading a proof: 2 for each step, or 3 if it uses two numbers."""
        return 2 * basis.bit_count() + (basis & self._pairs).bit_count()

    def clue(self, facts: Facts, source: int) -> Clue:
        """Give what a clue still says, once the facts are taken into account."""
        around = self.around[source]
        need = self.numbers[source] - (around & facts.mines).bit_count()
        return Clue(source, around & self.covered & ~(facts.safe | facts.mines), need)

    def clues(self, facts: Facts) -> list[Clue]:
        clues = (self.clue(facts, source) for source in sorted(self._sources))
        return [clue for clue in clues if clue.cells]

    def record(self, inference: Inference, basis: int) -> int:
        """Add an inference to the list, and give `basis` with that inference included."""
        own = 1 << len(self.inferences)
        self.inferences.append(inference)
        if inference.rule in ("pair", "clash"):
            self._pairs |= own
        return basis | own

    def accept(self, facts: Facts, safe: int, mines: int, basis: int) -> int:
        """Add cells to the facts with this basis, and give the bit set of those that are new."""
        new = (safe | mines) & ~(facts.safe | facts.mines)
        facts.safe, facts.mines = facts.safe | safe & new, facts.mines | mines & new
        facts.basis |= dict.fromkeys(cells_in(new), basis)
        return new

    def follow(
        self, facts: Facts, changed: int, with_pairs: bool, wanted: int = 0
    ) -> Work[list[int]]:
        """Add to the facts everything that follows, starting at the numbers beside `changed`.

        If there is a conflict, stop and give a list of just its basis. If a wanted cell is decided,
        stop and give the bases of all the equally cheap ways to do so. Otherwise give an empty
        list.
        """
        queue: list[_Queued] = []
        found: list[int] = []
        yield from self._examine(facts, changed, with_pairs, wanted, queue)
        while queue and not (found and queue[0][0] > self.cost(found[0])):
            *_, inference, basis = heappop(queue)
            if not self._still_holds(facts, inference, basis):
                continue
            basis = self.record(inference, basis)
            if inference.rule in CONFLICTS:
                return [basis]
            if (inference.safe | inference.mines) & wanted:
                found.append(basis)
            else:
                new = self.accept(facts, inference.safe, inference.mines, basis)
                yield from self._examine(facts, new, with_pairs, wanted, queue)
        return found

    def _still_holds(self, facts: Facts, inference: Inference, basis: int) -> bool:
        """Tell whether an inference is still valid and useful after its wait in the queue."""
        # If a cell beside a pair was decided meanwhile, a newer entry has replaced this one.
        if inference.rule in ("pair", "clash"):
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
        """Queue every inference that the numbers beside the changed cells now allow."""

        def enqueue(inference: Inference, premises: int) -> None:
            basis = facts.basis_of(premises)
            is_unwanted = not (inference.safe | inference.mines) & wanted
            rank = is_unwanted, (*PATTERNS, "").index(inference.pattern)
            cost = self.cost(basis) + 1 + len(inference.numbers)
            heappush(queue, (cost, rank, next(self._order), inference, basis))

        sources = self._numbers_beside(changed)
        share = self.budget.spend(len(sources))
        for done, source in enumerate(sources):
            if not done % _NUMBERS_PER_YIELD:
                yield share
            _, cells, need = clue = self.clue(facts, source)
            around, room = self.around[source], cells.bit_count()
            if need < 0:
                enqueue(Inference("over", (source,)), around & facts.mines)
            elif need > room:
                enqueue(Inference("short", (source,)), around & facts.safe)
            elif cells and need == 0:
                enqueue(Inference("full", (source,), safe=cells), around & facts.mines)
            elif cells and need == room:
                enqueue(Inference("fill", (source,), mines=cells), around & facts.safe)
            elif cells and with_pairs:
                for inference in self._pair_inferences(facts, clue):
                    first, second = inference.numbers
                    enqueue(inference, self.around[first] | self.around[second])

    def _pair_inferences(self, facts: Facts, clue: Clue) -> list[Inference]:
        """List what this clue proves together with each clue that overlaps it."""
        found = []
        for source in self._numbers_beside(clue.cells):
            other = self.clue(facts, source)
            if not 0 < other.need < other.cells.bit_count():
                continue
            for weak, strong in ((clue, other), (other, clue)):
                safe, mines = weak.cells & ~strong.cells, strong.cells & ~weak.cells
                # The strong clue can get mines from its own cells, and at most `weak.need` from the
                # shared ones. This is how many it would still lack.
                excess = strong.need - mines.bit_count() - weak.need
                numbers = weak.source, strong.source
                if excess > 0:
                    found.append(Inference("clash", numbers))
                elif excess == 0 and safe | mines:
                    name = self._pattern_name(facts, weak, strong)
                    found.append(Inference("pair", numbers, safe, mines, name))
        return found

    def _pattern_name(self, facts: Facts, weak: Clue, strong: Clue) -> str:
        def clue_at(cell: int) -> Clue | None:
            clue = self.clue(facts, cell) if cell in self.numbers else None
            return clue if clue and clue.cells else None

        return pattern_name(weak, strong, self.board, clue_at)

    def _numbers_beside(self, cells: int) -> list[int]:
        if cells == self.covered:  # A shortcut for the first call, which covers the whole field.
            return [source for source in self._sources if self.around[source] & cells]
        near = 0
        for cell in cells_in(cells):
            near |= self.board.sources_at[cell]
        return cells_in(near & self._source_bits)
