"""Search for the sixty Minesweeper puzzles, and write them to `sixty.txt`.

Run `python -m tools.find_puzzles`, perhaps with the numbers of the puzzles to find. It takes about
three minutes on two cores. The search is seeded, so it gives the same puzzles again.

Players' saved games and links name a puzzle by its number, so never replace a released one.
"""

import sys
from itertools import count
from multiprocessing import Pool

from burrow.dice import Dice
from burrow.mines.boards.board import DrawnBoard
from burrow.mines.puzzles.designs import board_of
from burrow.mines.puzzles.making import CHAPTER_RULES, PuzzleSearch, Target
from burrow.mines.puzzles.puzzle import CHAPTERS, PUZZLES, PUZZLES_A_CHAPTER
from burrow.mines.puzzles.rounds import Layout, every_chain, rounds_of
from burrow.mines.puzzles.solving import solve
from burrow.work import finish
from tools.page import ROOT

_FILE = ROOT / "py" / "burrow" / "mines" / "puzzles" / "sixty.txt"

# The target of each place in a chapter.
_TARGETS = (
    *(Target(0, 0), Target(1, 0), Target(3, 0), Target(1, 1), Target(3, 1), Target(2, 2, 0.7)),
    *(Target(2, 3, 0.65), Target(2, 5, 0.6), Target(2, 6, 0.6), Target(2, 7, 0.6)),
)
_FIRST_WITH_SECRETS = 3  # A chapter on another idea shows no `?` in so many puzzles at its start.
_EXACT_PAIRS = 4  # So many puzzles have exactly their target's pairs, so that the next is harder.
_SWAPS_A_CLIMB = 6000
_LONGEST_PROOF = 12
_CANDIDATES = (20, 20, 20, 12, 12, 8, 4, 2, 2, 1)  # The best is chosen from so many, by place.


def find(number: int) -> str:
    """Give the candidate with the fewest rounds that one clue decides, for its length."""
    chapter, place = divmod(number - 1, PUZZLES_A_CHAPTER)
    board, rules, target = board_of(number), CHAPTER_RULES[CHAPTERS[chapter]], _TARGETS[place]
    if place < _FIRST_WITH_SECRETS and CHAPTERS[chapter] != "secrets":
        rules = rules._replace(secrets=0)
    search, candidates = PuzzleSearch(board, target, Dice(number)), []
    for climbs in count(1):
        if not (layout := finish(search.climb(rules, _SWAPS_A_CLIMB))):
            continue
        rounds = finish(rounds_of(board, layout, every_chain)).rounds
        if place < _EXACT_PAIRS and rounds.count("pair") != target.pairs:
            continue
        if _shows_its_idea(board, layout) and _has_short_proofs(board, layout):
            candidates.append((rounds.count("one") / len(rounds), -len(rounds), layout))
        if len(candidates) == _CANDIDATES[place]:
            print(f"puzzle {number}: {climbs} climbs", file=sys.stderr)
            break
    return min(candidates)[-1].as_text(board.size)


def _shows_its_idea(board: DrawnBoard, layout: Layout) -> bool:
    """Tell whether any lines or colours are needed, and a `?` is in sight from the start."""
    if layout.secrets and not layout.secrets & layout.opened:
        return False
    bare = DrawnBoard(board.tiles, board.neighbours)
    return not board.shown_regions or bool(finish(rounds_of(bare, layout, every_chain)).stuck)


def _has_short_proofs(board: DrawnBoard, layout: Layout) -> bool:
    return all(0 < move.steps <= _LONGEST_PROOF for move in finish(solve(*layout.on(board))).moves)


def main() -> None:
    numbers = [int(number) for number in sys.argv[1:]] or list(range(1, PUZZLES + 1))
    with Pool() as pool:
        for number, line in zip(numbers, pool.imap(find, numbers), strict=True):
            lines = _FILE.read_text().splitlines()
            lines[number - 1] = line
            _FILE.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
