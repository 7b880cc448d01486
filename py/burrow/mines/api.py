"""The public functions for files, statistics, proofs and autoplay.

Importing `burrow.mines` imports this module, in the page too. To keep the page's start-up short,
each function imports what it needs only when it is called.
"""

import contextlib
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from burrow.messages import InputError
from burrow.mines.bits import cells_in
from burrow.mines.field import Field
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.settings import MinesSettings
from burrow.work import finish

if TYPE_CHECKING:
    from burrow.disk import StrPath


class Statistics(NamedTuple):
    """Standard measures of how many clicks a field takes."""

    three_bv: int  # The fewest left clicks that clear the field.
    openings: int  # The connected areas of zeros, each of which opens with one click.
    islands: int  # The connected groups of numbers that touch no opening.
    zini: int  # The clicks of a greedy player who also flags and chords.
    seconds: float | None  # The time that a game took, or None for a field.
    clicks: int | None = None  # The clicks that a game took, or None for a field.


class ExplanationStep(NamedTuple):
    """One proof step as `explain` gives it, with the cells that its text speaks of."""

    text: str
    rule: str
    numbers: list[int]  # The cells of the numbers that the step uses.
    shaded: list[int]
    safe: list[int]  # `safe` and `mines` hold the cells that this step decides.
    mines: list[int]


class Explanation(NamedTuple):
    """The cell to open next. It is safe if `risk` is 0, and otherwise the safest guess."""

    cell: int
    risk: float
    steps: list[ExplanationStep]  # Empty for a guess, or if the search for a proof gave up.
    pattern: str | None = None  # The name of the proof's pattern, such as `1-2-1`.
    is_reduced: bool = False  # The pattern shows only once known mines are taken off its numbers.
    logic: str | None = None  # The hardest logic used: `one`, `pair`, `chain` or `count`.
    flagged: tuple[int, ...] = ()  # The provable mines with a flag, which the steps take as known.


def read(path: "StrPath", mines: int | None = None) -> Field | Position | Game:
    """Read a file that holds a field, a position or a replay. A replay or a puzzle gives a Game.

    `mines` is the mine count, for a position whose file does not state it.
    """
    from burrow.disk import read_bytes
    from burrow.mines.formats import reading

    return reading.read(
        read_bytes(path, reading.LARGEST_FILE), None if mines is None else str(mines)
    )


def statistics(played: Field | Game) -> Statistics:
    """Measure a field, or the field of a game that has begun."""
    from burrow.mines.metrics import Regions, score, zini

    field = played.field if isinstance(played, Game) else played
    if not isinstance(field, Field):
        raise InputError("error.stats_need_field")
    regions, seconds, clicks = Regions(field), None, None
    if isinstance(played, Game) and not played.settings.opened:
        seconds, clicks = score(played).ms / 1000, played.clicks
    return Statistics(
        regions.three_bv, len(regions.openings), regions.islands, zini(field), seconds, clicks
    )


def explain(position: Position) -> Explanation:
    """Give a safe cell with its simplest proof, or else the safest guess.

    A flag on a mine that can be proven saves the steps for that mine. Other flags are ignored.
    """
    from burrow.mines.proofs.hints import find_hint, knowing_flags
    from burrow.mines.reasoning.counting import TooHardError
    from burrow.mines.reasoning.knowledge import Knowledge
    from burrow.mines.reasoning.odds import find_odds

    with contextlib.suppress(TooHardError):
        finish(find_odds(Knowledge(position)))  # Refuses a position that no field fits.
    right = position.flags.intersection(cells_in(finish(knowing_flags(position)).mines))
    hint = finish(find_hint(replace(position, flags=right)))
    if (proof := hint.proof) is None:
        return Explanation(hint.cell, hint.risk, [])
    steps, drawn = [], proof.given
    for step in proof.steps:
        # The engine's steps hold all marks so far, so take out those of the earlier steps.
        new = step.area if step.rule == "conclude" else ~drawn
        cells = map(cells_in, (step.area, step.safe & new, step.mines & new))
        steps.append(ExplanationStep(step.words, step.rule, list(step.numbers), *cells))
        drawn = step.safe | step.mines
    facts = proof.pattern or None, proof.is_reduced, proof.kind, tuple(cells_in(proof.given))
    return Explanation(hint.cell, 0, steps, *facts)


def autoplay(settings: MinesSettings) -> Game:
    """Play a game to its end with Burrow's own strategy, and return it."""
    from burrow.mines.reasoning.autoplay import play_to_end

    return play_to_end(settings)


def choose(position: Position) -> int:
    """Give the cell that `autoplay` would open next: a safe one, or else its best guess."""
    from burrow.mines.reasoning.autoplay import next_cells
    from burrow.mines.reasoning.knowledge import Knowledge

    if len(position.covered) <= position.mines:
        raise InputError("error.nothing_to_open")
    return finish(next_cells(Knowledge(position)))[0]


def puzzle(number: int) -> MinesSettings:
    """Give the settings of one of the sixty puzzles, from which to make a `Game`."""
    return MinesSettings.from_query({"puzzle": str(number)})
