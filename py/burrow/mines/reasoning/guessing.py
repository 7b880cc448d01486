"""Choosing a guess. The safest cell is not always the best: it should also lead somewhere."""

from burrow.mines.reasoning import endgame
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import ContradictionError, Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.work import Work

_NEARLY_AS_SAFE = 0.9
_PROGRESS_BONUS = 0.05
_RUNNER_UP_SHARE = 0.2  # Of the next guess's worth: two good options are better than one.
_INTERIOR_CANDIDATES = 6
_MOST_CANDIDATES = 24
_LOOKAHEAD_BUDGET = 20_000


def choose_guess(known: Knowledge, odds: Odds) -> Work[int]:
    is_small = (
        odds.fields <= endgame.MOST_FIELDS and known.unknown.bit_count() <= endgame.MOST_CELLS
    )
    if is_small and (cell := (yield from endgame.best_guess(known))) is not None:
        return cell
    if (cell := _unavoidable_toss(known, odds)) is not None:
        return cell
    candidates = _candidates(known, odds)
    best_score, best = 0.0, candidates[0][1]
    for safety, cell in candidates:
        if safety * (1 + _PROGRESS_BONUS * safety) <= best_score:
            break
        try:
            score = yield from _score(known, odds, cell, safety, best_score)
        except TooHardError:
            break
        if score > best_score:
            best_score, best = score, cell
    return best


def _unavoidable_toss(known: Knowledge, odds: Odds) -> int | None:
    """One of two cells that no number can ever tell apart, and that are not both mines.

    The risk must be taken some time, and taking it now shows a number that may help elsewhere.
    """
    single = [clue.cells for clue in known.clues() if clue.need == 1]
    for cells in odds.groups:
        if cells.bit_count() == 2 and any(cells & clue == cells for clue in single):
            first, second = cells_in(cells)
            if not (known.around[first] ^ known.around[second]) & known.unknown & ~cells:
                return first
    return None


def _candidates(known: Knowledge, odds: Odds) -> list[tuple[float, int]]:
    """Safety and cell, safest first. Of equals, those with few unknown neighbours tell the most."""

    def vagueness(cell: int) -> tuple[int, int]:
        around = known.around[cell]
        return (around & odds.interior).bit_count(), (around & known.unknown).bit_count()

    safety_of = {cells: 1 - mined / odds.fields for cells, mined in odds.groups.items()}
    enough = max(safety_of.values()) * _NEARLY_AS_SAFE
    candidates = []
    for cells, safety in sorted(safety_of.items(), key=lambda item: -item[1]):
        if safety >= enough:
            chosen = sorted(cells_in(cells), key=vagueness)
            if cells == odds.interior:
                chosen = chosen[:_INTERIOR_CANDIDATES]
            candidates += [(safety, cell) for cell in chosen]
    return candidates[:_MOST_CANDIDATES]


def _score(known: Knowledge, odds: Odds, cell: int, safety: float, to_beat: float) -> Work[float]:
    """The chance to survive this guess and the next move, raised by the chance of a safe cell."""
    survival = progress = 0.0
    unexplored = safety
    fewest = (known.around[cell] & known.mines).bit_count()
    for number in range(fewest, fewest + (known.around[cell] & known.unknown).bit_count() + 1):
        supposed = known.copy()
        supposed.see(cell, number)
        try:
            after = yield from find_odds(supposed, _LOOKAHEAD_BUDGET)
        except ContradictionError:
            continue
        chance = after.fields / odds.fields
        if chance > safety - 1e-12:
            return 0  # It can only show one number, so it tells nothing.
        survival += chance * _next_safety(after)
        progress += chance * bool(supposed.safe)
        unexplored -= chance
        if (survival + unexplored) * (1 + _PROGRESS_BONUS * (progress + unexplored)) <= to_beat:
            return 0
        if unexplored < 1e-4:
            break
    return survival * (1 + _PROGRESS_BONUS * progress)


def _next_safety(odds: Odds) -> float:
    risks = sorted(
        mined
        for cells, mined in odds.groups.items()
        for _ in range(min(cells.bit_count(), 2))
        if mined < odds.fields
    )
    if not risks or risks[0] == 0:
        return 1
    best, runner_up = risks[0] / odds.fields, risks[1] / odds.fields
    return 1 - best - _RUNNER_UP_SHARE * (runner_up - best)
