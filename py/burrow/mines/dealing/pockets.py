"""Build a field of a given grade around one dense pocket of mines.

On some boards, hard logic almost never arises by chance. Two hexagons share at most two neighbours,
and a field that wraps around has no corner in which the mine count could matter. There the search
in `graded_fields` often fails, and this one does better:

1. Choose a *pocket* of a few dozen cells, as far as possible from the first click. With no mine
   anywhere else, change its mines by hill climbing until it takes one round of each logic that
   the grade needs. Only the pocket has to be played each time, so this is quick on a field of
   any size.
2. Scatter the other mines outside the pocket, and play the whole field. Wherever that is stuck,
   move mines away, until it has the grade.
"""

from math import inf

from burrow.dice import Dice
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board
from burrow.mines.dealing import effort
from burrow.mines.field import Field
from burrow.mines.position import Position
from burrow.mines.reasoning.grading import ALLOWED, Logic, next_round, required
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.work import Budget, Work

# Changing any of these constants changes the field that a link deals.

# A pocket has between so many times as many cells as a cell has neighbours.
_SMALLEST_POCKET, _LARGEST_POCKET = 3, 8
_DENSITY = 0.33
_CHANGES_A_POCKET = 300  # After so many changes without a gain, the pocket is begun again.
_MOVES_A_POCKET = 60  # After so many plays of the whole field, likewise.
_CHANCE_OF_ONE_CELL = 0.3  # How often a change adds or removes a mine, in place of moving one.
_ROUND_WEIGHT, _STUCK_WEIGHT = 4, 0.3  # The weights of a missing round and a stuck cell.
_MOST_STUCK = 10
_WITHOUT_CHAIN = 30  # A field that lacks its chain is farther from the goal than any that has it.
_ENOUGH_CLUES = 10


class PocketSearch:
    def __init__(
        self, board: Board, mines: int, grade: str, start: int, dice: Dice, budget: Budget
    ) -> None:
        self._board, self._mines, self._grade, self._start = board, mines, grade, start
        self._dice, self._budget = dice, budget
        self._needs = required(grade, 0)  # A pocket is small, however large the field is.
        self._spared = board.around[start] | 1 << start

    def find(self) -> Work[Field]:
        """Give a field of the grade, or raise OutOfBudgetError."""
        farthest = _nearest_first(self._board, self._start)[-1]
        free = [c for c in _nearest_first(self._board, farthest) if not self._spared >> c & 1]
        unit = self._board.highest_number
        sizes = range(_SMALLEST_POCKET * unit, _LARGEST_POCKET * unit)
        while True:
            yield self._budget.spend(self._board.size)
            pocket = free[: self._dice.choice(sizes)]
            zeros, rim = self._opening_around(to_bits(pocket))
            outside = cells_in(zeros & ~self._spared)
            # The mines that would fill over half of the outside must go into the pocket.
            fewest = max(self._mines - len(outside) // 2, 1)
            inside = yield from self._climb(pocket, zeros, rim, fewest)
            if inside and (field := (yield from self._fill(inside, outside))):
                return field

    def _opening_around(self, pocket: int) -> tuple[int, int]:
        """Give the zeros that open at once if all mines are in the pocket, and their rim."""
        around, opened, zeros = self._board.around, [self._start], 0
        reached = 1 << self._start
        for cell in opened:
            if not around[cell] & pocket:
                zeros |= 1 << cell
                opened += cells_in(around[cell] & ~reached)
                reached |= around[cell]
        return zeros, reached & ~zeros

    def _climb(self, pocket: list[int], zeros: int, rim: int, fewest: int) -> Work[int]:
        """Give the mines of a pocket that has the grade, or 0 if this try fails."""
        dice, board = self._dice, self._board
        count = max(min(round(_DENSITY * len(pocket)), self._mines), fewest)
        mines = changed = to_bits(dice.shuffled(pocket)[:count])
        blank = Knowledge(Position(board.width, board.height, 0, {}, board=board))
        blank.unknown &= ~zeros
        distance, failures = inf, 0
        while failures < _CHANGES_A_POCKET:
            failures += 1
            yield self._budget.spend(effort.SWAP)
            if fewest <= changed.bit_count() <= self._mines:
                known = blank.copy()
                known.mine_count = changed.bit_count()
                new = yield from self._distance(known, rim, changed)
                if new == 0:
                    return changed
                if new <= distance:
                    mines, distance, failures = changed, new, 0 if new < distance else failures
            changed = mines ^ 1 << dice.choice(pocket)
            if not dice.chance(_CHANCE_OF_ONE_CELL):
                changed = mines | 1 << dice.choice(pocket)
                changed ^= 1 << dice.choice(cells_in(mines))
        return 0

    def _fill(self, inside: int, outside: list[int]) -> Work[Field | None]:
        """Add the other mines, and move them until the whole field has the grade."""
        dice, board = self._dice, self._board
        mines = inside | to_bits(dice.shuffled(outside)[: self._mines - inside.bit_count()])
        for _ in range(_MOVES_A_POCKET):
            known = Knowledge(Position(board.width, board.height, self._mines, {}, board=board))
            if (yield from self._distance(known, 1 << self._start, mines)) == 0:
                return Field.on(board, cells_in(mines))
            frontier = 0
            for clue in known.clues():
                frontier |= clue.cells
            movable = mines & ~inside
            blamed = cells_in(movable & frontier or movable & known.unknown or movable)
            free = [cell for cell in outside if not mines >> cell & 1]
            for cell in dice.shuffled(blamed)[: min(1 + len(blamed) // 4, len(free))]:
                mines ^= 1 << cell | 1 << dice.take(free)
            yield self._budget.spend(len(outside))
        return None

    def _distance(self, known: Knowledge, opened: int, mines: int) -> Work[float]:
        """Play on from these open cells, and give how far the field is from having the grade."""
        rounds: list[Logic | None] = []
        known.mark_proven(safe=opened)
        while True:
            for cell in cells_in(known.safe):
                known.see(cell, (known.around[cell] & mines).bit_count())
            if not known.unknown & ~mines:
                break
            rounds.append((yield from next_round(known, self._grade)))
            yield self._budget.spend(effort.of_round(known, rounds[-1] or ALLOWED[self._grade][-1]))
            if rounds[-1] is None:
                break
        stuck = min((known.unknown & ~mines).bit_count(), _MOST_STUCK)
        if "chain" in self._needs and "chain" not in rounds:
            # A chain can only arise where simpler logic is stuck, and it takes several clues.
            return _WITHOUT_CHAIN - (min(len(known.clues()), _ENOUGH_CLUES) if stuck else 0)
        missing = sum(max(need - rounds.count(logic), 0) for logic, need in self._needs.items())
        return _ROUND_WEIGHT * missing + bool(stuck) + _STUCK_WEIGHT * stuck


def _nearest_first(board: Board, start: int) -> list[int]:
    cells, seen = [start], {start}
    for cell in cells:
        cells += [near for near in board.neighbours[cell] if near not in seen]
        seen.update(board.neighbours[cell])
    return cells
