"""Pencil puzzles: some numbers are given, nothing is uncovered, and one placing of the mines fits.

Such a puzzle is a `Layout` whose safe cells are either open from the start or secret. So the rest
of the engine plays it, and proves its moves, like any other.

To make one, scatter the mines, give every number, and take the numbers away one at a time in random
order. A number comes back if the puzzle fails without it. In the two lower grades it fails if their
logic no longer solves it. In the two higher ones it fails only if a second solution appears, so
every number that is left is needed. The result is kept if it takes the rounds that its grade asks.
"""

from functools import cache
from typing import NamedTuple

from burrow.dice import Dice
from burrow.messages import InputError, text
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board, DrawnBoard
from burrow.mines.boards.grids import grid_of
from burrow.mines.formats.board_link import decode_cells, encode_cells
from burrow.mines.puzzles.puzzle import Puzzle
from burrow.mines.puzzles.rounds import Layout, plain_chains, rounds_of
from burrow.mines.reasoning import search
from burrow.query import Query, encode_query, one_of, whole_number
from burrow.work import Work, with_progress

PENCIL_GRIDS = ("square", "hexagon")


class PencilGrade(NamedTuple):
    """The size of a grade's puzzles, and the rounds that need a pair of clues or a chain."""

    side: int
    least_pairs: int
    chains: range


PENCIL_GRADES = {
    "easy": PencilGrade(6, 0, range(1)),
    "medium": PencilGrade(7, 2, range(1)),
    "hard": PencilGrade(8, 0, range(1, 2)),
    "fiendish": PencilGrade(9, 2, range(2, 99)),
}

_LARGEST_SIDE = 12
_MINE_SHARES = (0.32, 0.34, 0.36, 0.38)
_MOST_DECISIONS = 150  # A puzzle that takes the search longer is beyond a person too.
_MOST_TRIES = 2000  # Even of the fiendish tries one in thirty succeeds, so this is never reached.


@cache
def pencil_board(grid: str, side: int) -> DrawnBoard:
    """Give a board that counts all its mines, as a printed puzzle does."""
    cells = grid_of(side, side, grid)
    return DrawnBoard(cells.tiles, cells.neighbours)


def with_givens(board: Board, mines: int, givens: int) -> Layout:
    return Layout(mines, (1 << board.size) - 1 & ~(mines | givens), givens)


def to_query(grid: str, side: int, layout: Layout) -> dict[str, str]:
    """Spell a puzzle out. A link that is printed must outlast any change to the search."""
    mines, givens = (
        encode_cells(cells_in(bits), side * side) for bits in (layout.mines, layout.opened)
    )
    return {"pencil": grid, "side": str(side), "m": mines, "open": givens}


def from_query(query: Query) -> Puzzle:
    grid = one_of("grid", query["pencil"], PENCIL_GRIDS)
    side = whole_number("width", query.get("side", ""), 2, _LARGEST_SIDE)
    board = pencil_board(grid, side)
    mines, givens = (to_bits(decode_cells(query.get(n, ""), board.size)) for n in ("m", "open"))
    if mines & givens:
        raise InputError("error.link_damaged")
    layout = with_givens(board, mines, givens)
    address = encode_query(to_query(grid, side, layout))
    return Puzzle(address, *layout.on(board), title=text("puzzle.pencil"))


def making_pencil_puzzle(grid: str, grade: str, dice: Dice) -> Work[Layout]:
    wanted = PENCIL_GRADES[grade]
    board = pencil_board(grid, wanted.side)
    for _ in range(_MOST_TRIES):
        if (layout := (yield from with_progress(0, _thinned(board, grade, dice)))) is None:
            continue
        rounds, stuck = yield from rounds_of(board, layout, plain_chains)
        has_its_logic = rounds.count("pair") >= wanted.least_pairs
        if not stuck and has_its_logic and rounds.count("chain") in wanted.chains:
            return layout
    raise InputError("error.no_puzzle_found")


def _thinned(board: Board, grade: str, dice: Dice) -> Work[Layout | None]:
    """Scatter mines, and take away all the numbers that can go. Give None if that is too hard."""
    cells = dice.shuffled(range(board.size))
    count = round(dice.choice(_MINE_SHARES) * board.size)
    layout = with_givens(board, to_bits(cells[:count]), to_bits(cells[count:]))
    for cell in cells[count:]:
        fewer = with_givens(board, layout.mines, layout.opened ^ 1 << cell)
        if (holds := (yield from _holds(board, fewer, grade, cell))) is None:
            return None
        layout = fewer if holds else layout
    return layout


def _holds(board: Board, layout: Layout, grade: str, taken: int) -> Work[bool | None]:
    """Tell whether the puzzle still does for its grade without that number, or None if in doubt."""
    around, unknown = board.around, layout.mines | layout.secrets
    clues = [
        (source, around[source] & unknown, (around[source] & layout.mines).bit_count())
        for source in (*cells_in(layout.opened), board.size)
    ]
    # Deciding the open cells makes `forced` look at every clue, and drop those with no choice.
    outcome = search.forced([(s, c | layout.opened, n) for s, c, n in clues], layout.opened, 0)
    assert not isinstance(outcome, int)
    left, safe, mines = outcome
    if not left or grade == "easy":
        return not left
    if grade == "medium":
        return not (yield from rounds_of(board, layout, None)).stuck
    # There was one solution before, so a second would differ from it where that number counted.
    near = (around[taken] | 1 << taken) & ~(safe | mines)
    return (yield from search.are_certain(left, near, layout.mines, _MOST_DECISIONS))
