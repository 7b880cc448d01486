"""Files, figures, proofs and autoplay for Python programmers.

The page imports this too, so imports come late.
"""

import contextlib
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.game import Game
from burrow.mines.position import Position
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.settings import MinesSettings
from burrow.work import finish

if TYPE_CHECKING:
    from burrow.disk import StrPath


class Statistics(NamedTuple):
    """How much work a field is."""

    three_bv: int  # The fewest left clicks that clear it.
    openings: int
    islands: int
    zini: int  # The clicks of a greedy player who also flags and chords.
    seconds: float | None  # Of a game.


class Step(NamedTuple):
    """One step of a proof, with the cells that its text speaks of."""

    text: str
    rule: str
    numbers: list[int]
    shaded: list[int]
    safe: list[int]
    mines: list[int]


class Explanation(NamedTuple):
    """The cell to open next. It is safe if `risk` is 0, and else the safest guess."""

    cell: int
    risk: float
    steps: list[Step]  # Empty for a guess, or where every proof is too long to find.
    pattern: str | None = None  # Such as `1-2-1`.
    is_reduced: bool = False  # The pattern's numbers have other mines beside them.
    logic: str | None = None  # `one` number, a `pair`, a `chain` or a `count`.


def read(path: "StrPath", mines: int | None = None) -> Field | Position | Game:
    """A board, a position, or a replay as a Game. `mines` is for a position that does not say."""
    from burrow.disk import read_bytes
    from burrow.mines.formats import reading

    return reading.read(
        read_bytes(path, reading.LARGEST_FILE), None if mines is None else str(mines)
    )


def statistics(played: Field | Game) -> Statistics:
    """3BV and the like, of a field or of a game that has begun."""
    from burrow.mines.metrics import Terrain, score, zini

    field = played.field if isinstance(played, Game) else played
    if not isinstance(field, Field):
        raise InputError("error.stats_need_field")
    terrain, seconds = Terrain(field), None
    if isinstance(played, Game) and not played.settings.opened:
        seconds = score(played).ms / 1000
    return Statistics(
        terrain.three_bv, len(terrain.openings), terrain.islands, zini(field), seconds
    )


def explain(position: Position) -> Explanation:
    """A safe cell with its simplest proof, or else the safest guess. Flags prove nothing."""
    from burrow.mines.proofs.hints import find_hint
    from burrow.mines.reasoning.counting import TooHardError
    from burrow.mines.reasoning.knowledge import Knowledge
    from burrow.mines.reasoning.odds import find_odds

    with contextlib.suppress(TooHardError):
        finish(find_odds(Knowledge(position)))  # Refuses a position that no field fits.
    hint = finish(find_hint(replace(position, flags=frozenset())))
    if (proof := hint.proof) is None:
        return Explanation(hint.cell, hint.risk, [])
    steps, drawn = [], 0
    for step in proof.steps:
        new = step.area if step.rule == "conclude" else ~drawn
        cells = map(cells_in, (step.area, step.safe & new, step.mines & new))
        steps.append(Step(step.words, step.rule, list(step.numbers), *cells))
        drawn = step.safe | step.mines
    return Explanation(hint.cell, 0, steps, proof.pattern or None, proof.is_reduced, proof.kind)


def autoplay(settings: MinesSettings) -> Game:
    """A game that Burrow's own player has played to its end."""
    from burrow.mines.reasoning.autoplay import played_out

    return played_out(settings)
