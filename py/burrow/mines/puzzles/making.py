"""Search for a puzzle of a given hardness on a given board, by hill climbing.

1. Scatter the mines, the secrets and the open cells.
2. Solve the puzzle as far as possible, and measure its *distance* from the target: the rounds that
   are missing or too many, and the cells where solving got stuck.
3. Let two cells swap their contents. Keep the swap unless the distance grew, and go back to 2.

To count as solved, a puzzle must yield to chains that follow one clue at a time, which a person can
find. Its hardness is then measured with every chain, so that no shortcut is overlooked.

Changing anything here changes the puzzle that a link with a seed gives.
"""

from math import inf
from typing import NamedTuple

from burrow.dice import Dice
from burrow.messages import InputError
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board
from burrow.mines.puzzles.designs import board_of
from burrow.mines.puzzles.puzzle import Order
from burrow.mines.puzzles.rounds import Layout, every_chain, plain_chains, rounds_of
from burrow.work import Work, with_progress


class Target(NamedTuple):
    """How hard a puzzle is to be, in rounds of each kind."""

    pairs: int  # At least this many. Without pairs and chains, single clues must be enough.
    chains: int  # Exactly this many.
    most_ones: float = 1  # The largest share of the rounds that one clue may decide.


TARGETS = {
    "easy": Target(0, 0),
    "medium": Target(2, 0),
    "hard": Target(0, 1),
    "fiendish": Target(2, 2),
}


class Chapter(NamedTuple):
    """The shares of all cells that show `?` and that are open at first, and the designs for orders.

    Those designs are the ones on which the search is quickest.
    """

    secrets: float
    opened: float
    designs: tuple[int, ...]


CHAPTER_RULES = {
    "squares": Chapter(0, 0.22, (4, 5, 6, 7)),
    "secrets": Chapter(0.22, 0.28, (14, 15)),
    "lines": Chapter(0.16, 0.1, (25, 27, 28, 29)),
    "colours": Chapter(0.14, 0.2, (34, 35, 36, 38)),
    "hexagons": Chapter(0.1, 0.24, (44, 46, 47, 48)),
    "mixed": Chapter(0.12, 0.24, (54, 55, 56, 58)),
}

_MINE_SHARE = 0.33  # This is twice as dense as an Intermediate field.

_MAX_CLIMBS = 100  # This is far more than any order has been seen to need.
_SWAPS_A_CLIMB = 400

_CHANCE_OF_NEAR_SWAP = 0.6  # A swap between neighbours more often leaves the puzzle solvable.
# The weights in the distance. Beyond a dozen stuck cells, a few more or less mean nothing.
_CHAIN_WEIGHT, _PAIR_WEIGHT, _STUCK_WEIGHT = 4, 1.5, 0.3
_MOST_STUCK = 12


def design_for(order: Order) -> int:
    return Dice(order.seed).choice(CHAPTER_RULES[order.chapter].designs)


def making(order: Order) -> Work[Layout]:
    """Make the puzzle of an order, on the board of `design_for`."""
    search = PuzzleSearch(board_of(design_for(order)), TARGETS[order.grade], Dice(order.seed))
    for _ in range(_MAX_CLIMBS):
        if layout := (yield from search.climb(CHAPTER_RULES[order.chapter], _SWAPS_A_CLIMB)):
            return layout
    raise InputError("error.no_puzzle_found")


class PuzzleSearch:
    def __init__(self, board: Board, target: Target, dice: Dice) -> None:
        self._board, self._target, self._dice = board, target, dice

    def climb(self, chapter: Chapter, swaps: int) -> Work[Layout | None]:
        """Start afresh, and try at most so many swaps."""
        changed = layout = self._scatter(chapter)
        distance = inf
        for tried in range(swaps):
            new = yield from with_progress(tried / swaps, self._distance(changed, distance))
            if new == 0:
                return changed
            if new <= distance:
                layout, distance = changed, new
            changed = self._swap(layout)
        return None

    def _scatter(self, chapter: Chapter) -> Layout:
        size, cells = self._board.size, self._dice.shuffled(range(self._board.size))
        mines = round(size * _MINE_SHARE)
        secrets = cells[mines:][: round(size * chapter.secrets)]
        opened = self._dice.shuffled(cells[mines:])[: round(size * chapter.opened)]
        return Layout(to_bits(cells[:mines]), to_bits(secrets), to_bits(opened))

    def _swap(self, layout: Layout) -> Layout:
        dice = self._dice
        while True:
            first = dice.below(self._board.size)
            is_near = dice.chance(_CHANCE_OF_NEAR_SWAP)
            second = dice.choice(
                self._board.neighbours[first] if is_near else range(self._board.size)
            )
            both = 1 << first | 1 << second
            swapped = Layout(*(bits ^ both * ((bits & both).bit_count() == 1) for bits in layout))
            if swapped != layout and first != second:
                return swapped

    def _distance(self, layout: Layout, to_beat: float) -> Work[float]:
        """Measure a layout. The slow search for every chain is spared if it is sure to lose."""
        board, target = self._board, self._target
        rounds, stuck = yield from rounds_of(board, layout, plain_chains if target.chains else None)
        flaws = 1 + _STUCK_WEIGHT * min(stuck.bit_count(), _MOST_STUCK) if stuck else 0
        # An open zero would look as if the game had forgotten to open its neighbours.
        numbers = cells_in(layout.opened & ~layout.secrets)
        flaws += sum(not board.around[cell] & layout.mines for cell in numbers)
        if flaws + _CHAIN_WEIGHT * max(target.chains - rounds.count("chain"), 0) > to_beat:
            return inf
        if "chain" in rounds:
            rounds, _ = yield from rounds_of(board, layout, every_chain)
        pairs = rounds.count("pair")
        return (
            flaws
            + _CHAIN_WEIGHT * abs(target.chains - rounds.count("chain"))
            + _PAIR_WEIGHT
            * (max(target.pairs - pairs, 0) if target.pairs + target.chains else pairs)
            + max(rounds.count("one") - target.most_ones * len(rounds), 0)
        )
