"""Laying the mines, once the first click is known."""

from contextlib import suppress
from functools import partial

from burrow.cells import checked_cell
from burrow.dice import Dice
from burrow.messages import InputError, text
from burrow.mines.field import Field, neighbour_table
from burrow.mines.reasoning.graded_fields import GradedSearch
from burrow.mines.reasoning.no_guess import is_solvable, repair
from burrow.mines.settings import MinesSettings
from burrow.work import Budget, OutOfBudgetError, Work, finish

# The budgets, in the units of `reasoning/effort.py`. Each comes to some seconds. Repair is allowed
# more, since it often meets a part of the frontier again, and the count of that is remembered.
_GRADED_EFFORT, _FAIR_EFFORT = 12_000_000, 30_000_000

# Links depend on these, which say when Any logic turns from rejection to repair, and gives up.
_CELLS_TO_REJECT = 60_000
_CELLS_TO_REPAIR = 400_000
_MOST_TRIES = 200
_REPAIRS_A_FIELD = 40


def deal(settings: MinesSettings, start: int) -> Field:
    """The field for a first click. Raises InputError if no field without guessing is found."""
    return finish(dealing(settings, checked_cell(start, settings.cells)))


def dealing(settings: MinesSettings, start: int) -> Work[Field]:
    if settings.layout is not None:
        return Field(settings.width, settings.height, settings.layout)
    dice = Dice(settings.seed)
    spared = {start, *neighbour_table(settings.width, settings.height)[start]}
    wants_opening = settings.first == "opening" or settings.no_guess
    if not wants_opening or settings.mines > settings.cells - len(spared):
        spared = {start}
    if not settings.no_guess:
        return _scatter(settings, spared, dice)
    _check_possible(settings, start)
    search = _graded if settings.logic else _fair
    with suppress(OutOfBudgetError):
        if field := (yield from search(settings, start, spared, dice)):
            return field
    if settings.logic:
        raise InputError("error.no_graded_field", grade=_grade(settings))
    raise InputError("error.no_fair_field")


def _check_possible(settings: MinesSettings, start: int) -> None:
    """Refuse at once what no search could find."""
    neighbours = len(neighbour_table(settings.width, settings.height)[start])
    safe, opening = settings.cells - settings.mines, 1 + neighbours
    # A first click that shows a number proves no cell safe. The one exception is that all mines
    # touch it: then the mine count, which only Fiendish may use, clears the rest of the field.
    count_may_help = settings.logic == "fiendish" and settings.mines < neighbours
    if 1 < safe < opening and not count_may_help:
        raise InputError("error.no_room_to_open", needed=opening, safe=safe)
    if settings.logic not in ("", "easy"):
        if min(settings.width, settings.height) == 1:
            raise InputError("error.one_row_field", grade=_grade(settings))
        if safe in (1, opening):
            raise InputError("error.won_at_once", grade=_grade(settings))


def _fair(settings: MinesSettings, start: int, spared: set[int], dice: Dice) -> Work[Field | None]:
    budget = Budget(_FAIR_EFFORT)
    # Rejection first, since it makes every solvable field equally likely.
    for _ in range(min(_CELLS_TO_REJECT // settings.cells, _MOST_TRIES)):
        field = _scatter(settings, spared, dice)
        if (yield from is_solvable(field, start, budget)):
            return field
    for attempt in range(min(_CELLS_TO_REPAIR // settings.cells, 5 * _MOST_TRIES)):
        if attempt % _REPAIRS_A_FIELD == 0:
            field = _scatter(settings, spared, dice)
        if (yield from repair(field, start, spared, dice, budget)):
            return field
    return None


def _graded(
    settings: MinesSettings, start: int, spared: set[int], dice: Dice
) -> Work[Field | None]:
    scatter = partial(_scatter, settings, spared, dice)
    return GradedSearch(settings.logic, start, scatter, dice, Budget(_GRADED_EFFORT)).find()


def _grade(settings: MinesSettings) -> str:
    return text(f"grade.{settings.logic}")


def _scatter(settings: MinesSettings, spared: set[int], dice: Dice) -> Field:
    """The dice alone order the cells, so players of one link who start in different places get
    the same field, but for the few mines that had to make way."""
    free = list(range(settings.cells))
    mines: list[int] = []
    while len(mines) < settings.mines:
        cell = dice.take(free)
        if cell not in spared:
            mines.append(cell)
    return Field(settings.width, settings.height, mines)
