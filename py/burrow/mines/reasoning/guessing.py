"""Choose the cell to open when no cell is proven safe.

The safest cell is not always the best, because a guess that reveals nothing only leads to another
guess. The first of these methods that applies is used:

1. If few fields fit, `endgame` finds the perfect guess.
2. A 50/50 that no later number can resolve is taken at once.
3. Otherwise each of the safest cells is scored by looking one move ahead. For each number that the
   cell could show, the odds are computed again. The score is the chance of surviving both this
   guess and the next move, with a small bonus for the chance that the next move needs no guess.

For example, a cell that is 90% safe and always proves another cell safe scores 0.9 or more. A cell
that is 92% safe but leads to a second such guess scores only about 0.92 * 0.92 = 0.85.
"""

from burrow.mines.bits import cells_in
from burrow.mines.reasoning import endgame
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import ContradictionError, Knowledge
from burrow.mines.reasoning.odds import Odds, find_odds
from burrow.work import Work

_NEARLY_AS_SAFE = 0.9  # A candidate's safety must be at least this share of the best safety.
_PROGRESS_BONUS = 0.05  # A guess that always proves another cell safe scores this much higher.

# The second safest cell has this weight in the safety of the next move, since two good options are
# better than one.
_RUNNER_UP_SHARE = 0.2

# Looking ahead computes the odds for each number of each candidate, so these limit its time.
_MAX_CANDIDATES = 24
_MAX_INTERIOR_CANDIDATES = 6
_LOOKAHEAD_STATES = 20_000

_ROUNDING_ERROR = 1e-12  # Probabilities that differ by less than this are taken as equal.
_NEGLIGIBLE_CHANCE = 1e-4  # Outcomes that are together less likely than this are not examined.


def choose_guess(known: Knowledge, odds: Odds) -> Work[int]:
    is_small = odds.fields <= endgame.MAX_FIELDS and known.unknown.bit_count() <= endgame.MAX_CELLS
    if is_small and (cell := (yield from endgame.best_guess(known))) is not None:
        return cell
    if (cell := _unavoidable_fifty_fifty(known, odds)) is not None:
        return cell
    candidates = _candidates(known, odds)
    best_score, best = 0.0, candidates[0][1]
    for safety, cell in candidates:
        if safety * (1 + _PROGRESS_BONUS * safety) <= best_score:
            break  # Even a perfect outcome would score too low, and later cells are less safe.
        try:
            score = yield from _score(known, odds, cell, safety, best_score)
        except TooHardError:
            break
        if score > best_score:
            best_score, best = score, cell
    return best


def _unavoidable_fifty_fifty(known: Knowledge, odds: Odds) -> int | None:
    """Find two cells that no number can ever tell apart and that are not both mines, and give one.

    That risk must be taken sooner or later, and taking it now shows a number that may help
    elsewhere.
    """
    single = [clue.cells for clue in known.clues() if clue.need == 1]
    for cells in odds.groups:
        if cells.bit_count() == 2 and any(cells & clue == cells for clue in single):
            first, second = cells_in(cells)
            if not (known.around[first] ^ known.around[second]) & known.unknown & ~cells:
                return first
    return None


def _candidates(known: Knowledge, odds: Odds) -> list[tuple[float, int]]:
    """List the cells worth scoring as (safety, cell), safest first.

    Among interchangeable cells, those with few undecided neighbours come first, because their
    number is the most likely to decide something.
    """

    def undecided_neighbours(cell: int) -> tuple[int, int]:
        around = known.around[cell]
        return (around & odds.interior).bit_count(), (around & known.unknown).bit_count()

    safety_of = {cells: 1 - mined / odds.fields for cells, mined in odds.groups.items()}
    enough = max(safety_of.values()) * _NEARLY_AS_SAFE
    candidates = []
    for cells, safety in sorted(safety_of.items(), key=lambda item: -item[1]):
        if safety >= enough:
            chosen = sorted(cells_in(cells), key=undecided_neighbours)
            if cells == odds.interior:
                chosen = chosen[:_MAX_INTERIOR_CANDIDATES]
            candidates += [(safety, cell) for cell in chosen]
    return candidates[:_MAX_CANDIDATES]


def _score(known: Knowledge, odds: Odds, cell: int, safety: float, to_beat: float) -> Work[float]:
    """Score a guess as the module describes. Give 0 as soon as it cannot exceed `to_beat`."""
    survival = progress = 0.0
    unexplored = safety  # The total chance of the numbers that are not yet examined.
    fewest = (known.around[cell] & known.mines).bit_count()
    for number in range(fewest, fewest + (known.around[cell] & known.unknown).bit_count() + 1):
        supposed = known.copy()
        supposed.see(cell, number)
        try:
            after = yield from find_odds(supposed, _LOOKAHEAD_STATES)
        except ContradictionError:
            continue
        chance = after.fields / odds.fields
        if chance > safety - _ROUNDING_ERROR:
            return 0  # The cell can show only one number, so opening it reveals nothing.
        survival += chance * _next_safety(after)
        progress += chance * bool(supposed.safe)
        unexplored -= chance
        if (survival + unexplored) * (1 + _PROGRESS_BONUS * (progress + unexplored)) <= to_beat:
            return 0
        if unexplored < _NEGLIGIBLE_CHANCE:
            break
    return survival * (1 + _PROGRESS_BONUS * progress)


def _next_safety(odds: Odds) -> float:
    """Estimate the chance of surviving the next move, from the two safest cells."""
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
