"""Deal a field: place the mines, once the first click is known.

There are three ways, and each takes all its randomness from the seed:

- A plain field has its mines scattered at random, away from the first click.
- A no-guess field is found by scattering again and again until logic can solve the result. If the
  mines are too dense for that, a field is repaired instead (`dealing/no_guess.py`).
- A graded field is searched for by `dealing/graded_fields.py`. On a board other than the classic
  one, that takes turns with `dealing/pockets.py`, since each succeeds where the other fails.
"""

from contextlib import suppress
from functools import partial

from burrow.cells import checked_cell
from burrow.dice import Dice
from burrow.messages import InputError, text
from burrow.mines.dealing.graded_fields import GradedSearch
from burrow.mines.dealing.no_guess import is_solvable, repair
from burrow.mines.dealing.pockets import PocketSearch
from burrow.mines.field import Field
from burrow.mines.settings import MinesSettings
from burrow.work import Budget, OutOfBudgetError, Work, finish, with_progress

# The budgets are in the units of `dealing/effort.py`, and each comes to some seconds. The
# no-guess search gets more units, because many of its counts are answered from the cache.
_GRADED_BUDGET = 12_000_000
_NO_GUESS_BUDGET = 30_000_000
_TURNS, _BUDGET_A_TURN = 4, 2_000_000  # Two searches take turns on the other boards.

# These limit the two phases of the no-guess search, and changing one changes what links deal.
# Each phase is limited both in tries and in tries times cells, so a large field gets fewer tries.
_MAX_RANDOM_FIELDS, _MAX_RANDOM_CELLS = 200, 60_000
_MAX_REPAIRS, _MAX_REPAIRED_CELLS = 1000, 400_000
_REPAIRS_PER_FIELD = 40  # After this many passes of repair, a new field is scattered.


def deal(settings: MinesSettings, start: int) -> Field:
    """Give the field for these settings and a first click on the cell `start`.

    Raises InputError if the settings ask for a field without guessing and none is found.
    """
    return finish(dealing(settings, checked_cell(start, settings.cells)))


def dealing(settings: MinesSettings, start: int) -> Work[Field]:
    """Do as `deal` does, but as work that yields its progress."""
    if settings.layout is not None:
        return (
            settings.puzzle.field if settings.puzzle else Field.on(settings.board, settings.layout)
        )
    dice = Dice(settings.seed)
    # The spared cells get no mine: the start and, if there is room for an opening, its neighbours.
    spared = {start, *settings.board.neighbours[start]}
    wants_opening = settings.first == "opening" or settings.no_guess
    if not wants_opening or settings.mines > settings.cells - len(spared):
        spared = {start}
    if not settings.no_guess:
        return _scatter(settings, spared, dice)
    _check_possible(settings, start)
    search = _search_graded if settings.logic else _search_no_guess
    with suppress(OutOfBudgetError):
        if field := (yield from search(settings, start, spared, dice)):
            return field
    if settings.logic:
        raise InputError("error.no_graded_field", grade=_grade_name(settings))
    raise InputError("error.no_fair_field")


def _check_possible(settings: MinesSettings, start: int) -> None:
    """Refuse at once the settings for which no search could find a no-guess field."""
    neighbours = len(settings.board.neighbours[start])
    safe, opening = settings.cells - settings.mines, 1 + neighbours
    # A first click that shows a number proves no cell safe. The one exception is that all mines
    # touch it: then the mine count, which only Fiendish may use, clears the rest of the field.
    count_may_help = settings.logic == "fiendish" and settings.mines < neighbours
    if 1 < safe < opening and not count_may_help:
        raise InputError("error.no_room_to_open", needed=opening, safe=safe)
    if settings.logic not in ("", "easy"):
        if max(map(len, settings.board.neighbours)) <= 2:  # The cells lie in a single row.
            raise InputError("error.one_row_field", grade=_grade_name(settings))
        if safe in (1, opening):
            raise InputError("error.won_at_once", grade=_grade_name(settings))


def _search_no_guess(
    settings: MinesSettings, start: int, spared: set[int], dice: Dice
) -> Work[Field | None]:
    budget = Budget(_NO_GUESS_BUDGET)
    # Try random fields first (rejection sampling), which makes every solvable field equally likely.
    for _ in range(min(_MAX_RANDOM_CELLS // settings.cells, _MAX_RANDOM_FIELDS)):
        field = _scatter(settings, spared, dice)
        if (yield from is_solvable(field, start, budget)):
            return field
    for repairs in range(min(_MAX_REPAIRED_CELLS // settings.cells, _MAX_REPAIRS)):
        if repairs % _REPAIRS_PER_FIELD == 0:
            field = _scatter(settings, spared, dice)
        if (yield from repair(field, start, spared, dice, budget)):
            return field
    return None


def _search_graded(
    settings: MinesSettings, start: int, spared: set[int], dice: Dice
) -> Work[Field | None]:
    scatter = partial(_scatter, settings, spared, dice)
    board, grade = settings.board, settings.logic
    if board.is_classic:
        return (yield from GradedSearch(grade, start, scatter, dice, Budget(_GRADED_BUDGET)).find())
    for turn in range(_TURNS):
        for search in (
            GradedSearch(grade, start, scatter, dice, Budget(_BUDGET_A_TURN)),
            PocketSearch(board, settings.mines, grade, start, dice, Budget(_BUDGET_A_TURN)),
        ):
            with suppress(OutOfBudgetError):
                if field := (yield from with_progress(turn / _TURNS, search.find())):
                    return field
    return None


def _grade_name(settings: MinesSettings) -> str:
    return text(f"grade.{settings.logic}")


def _scatter(settings: MinesSettings, spared: set[int], dice: Dice) -> Field:
    """Place the mines at random, on any cells but the spared ones.

    The order in which cells are drawn does not depend on `spared`. So two players who open one link
    and click in different places get the same field, apart from the few mines near their clicks.
    """
    free = list(range(settings.cells))
    mines: list[int] = []
    while len(mines) < settings.mines:
        cell = dice.take(free)
        if cell not in spared:
            mines.append(cell)
    return Field.on(settings.board, mines)
