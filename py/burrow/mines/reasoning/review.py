"""Judge each move of a game by what the player could know when making it."""

from dataclasses import dataclass, replace
from typing import Literal

from burrow.mines.bits import to_bits
from burrow.mines.game import FLAGGED, Game, Move
from burrow.mines.reasoning.certainty import mark_certain
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds
from burrow.work import Work, with_progress

RISKY = ("forced", "needless", "mistake")  # The kinds of verdict whose move could hit a mine.
# The cause of a loss is the kind of its verdict, or bad luck if no guess was safer.
CAUSES = (*RISKY, "unlucky")


@dataclass(frozen=True)
class Verdict:
    """The judgement on one move. Its `kind` is one of these:

    first     It was the first click.
    idle      It opened nothing.
    safe      It opened only cells that were proven safe.
    forced    It was a guess, and no cell was proven safe.
    needless  It was a guess, although another cell was proven safe.
    mistake   It opened a proven mine.
    unknown   The position was too hard to judge.
    """

    kind: Literal["first", "idle", "safe", "forced", "needless", "mistake", "unknown"]
    cell: int  # For a risky chord, this is the riskiest cell that it opened.
    risk: float = 0  # The probability of a mine on that cell.
    safe_instead: int = 0  # For a needless guess or a mistake, the bit set of the safe cells.
    sure_mines: int = 0  # For any risky move, the bit set of the proven mines.
    proven: int = 0  # For a safe move, the bit set of the cells that it opened directly.
    wrong_flags: int = 0  # For a chord that hit a mine, the bit set of the flags that were wrong.
    is_safest: bool = False  # For a forced guess, whether no other cell had a lower risk.


def review(game: Game) -> Work[list[Verdict]]:
    """Give one verdict for each move of the game."""
    replay = game.after(0)
    known = Knowledge(replay.position())
    verdicts = []
    for done, move in enumerate(game.moves):
        verdicts.append(
            (yield from with_progress(done / len(game.moves), judge(replay, move, known)))
        )
        changed = replay.play(move)
        if move.action in ("open", "chord") and replay.result == "playing":
            for cell in changed:
                known.see(cell, replay.number(cell))
    return verdicts


def judge(game: Game, move: Move, known: Knowledge) -> Work[Verdict]:
    """Judge a move that is about to be made. `known` must hold the game's open numbers."""
    targets = game.targets(move)
    if not targets:
        return Verdict("idle", move.cell)
    if not (game.has_begun or game.board.regions):
        return Verdict("first", move.cell)
    bits = to_bits(targets)
    # Try the cheap rules before the odds, since they are enough for most moves.
    if bits & ~known.safe:
        known.use_single_numbers()
    if not bits & ~known.safe:
        return Verdict("safe", move.cell, proven=bits)
    try:
        yield from mark_certain(known)
        if not bits & ~known.safe:
            return Verdict("safe", move.cell, proven=bits)
        odds = yield from find_odds(known)
    except TooHardError:
        return Verdict("unknown", move.cell)
    risk, cell = max((odds.of(cell), cell) for cell in targets)
    verdict = Verdict("needless", cell, risk, known.safe, known.mines, 0, _wrong_flags(game, move))
    if bits & known.mines:
        return replace(verdict, kind="mistake")
    if known.safe:
        return verdict
    is_safest = len(targets) == 1 and risk == min(odds.groups.values()) / odds.fields
    return replace(verdict, kind="forced", is_safest=is_safest)


def _wrong_flags(game: Game, move: Move) -> int:
    """Give the flags beside a chord that lie on no mine. With any of those, it loses the game."""
    assert game.field
    beside = game.neighbours[move.cell] if move.action == "chord" else ()
    return to_bits(c for c in beside if game.state[c] == FLAGGED and c not in game.field.mines)
