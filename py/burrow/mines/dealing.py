"""Laying the mines, once the first click is known."""

from burrow.cells import checked_cell
from burrow.dice import Dice
from burrow.messages import InputError, text
from burrow.mines.field import Field, neighbour_table
from burrow.mines.reasoning.graded_fields import GradedSearch
from burrow.mines.reasoning.no_guess import is_solvable, repair
from burrow.mines.settings import MinesSettings
from burrow.work import Work, finish, reporting

# Budgets are counted in cells dealt, not in seconds, so that the seed alone decides the field.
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
    if settings.logic:
        return (yield from _graded(settings, start, spared, dice))

    # Rejection first, since it makes every solvable field equally likely.
    tries = min(_CELLS_TO_REJECT // settings.cells, _MOST_TRIES)
    for attempt in range(tries):
        field = _scatter(settings, spared, dice)
        if (yield from reporting(attempt / tries / 2, is_solvable(field, start))):
            return field
    rounds = min(_CELLS_TO_REPAIR // settings.cells, 5 * _MOST_TRIES)
    for attempt in range(rounds):
        if attempt % _REPAIRS_A_FIELD == 0:
            field = _scatter(settings, spared, dice)
        work = repair(field, start, spared, dice)
        if (yield from reporting(0.5 + attempt / rounds / 2, work)):
            return field
    raise InputError("error.no_fair_field")


def _graded(settings: MinesSettings, start: int, spared: set[int], dice: Dice) -> Work[Field]:
    search = GradedSearch(settings.logic, start, lambda: _scatter(settings, spared, dice), dice)
    if field := (yield from search.find()):
        return field
    raise InputError("error.no_graded_field", grade=text(f"grade.{settings.logic}"))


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
