"""Reasoning as marks on cells, and as sentences."""

from typing import NamedTuple

from burrow.messages import text
from burrow.mines.position import Position
from burrow.mines.reasoning.bits import cells_in, neighbour_bits
from burrow.mines.reasoning.hints import Hint
from burrow.mines.reasoning.odds import Odds, percent
from burrow.mines.reasoning.review import GUESSES, Verdict

HINT_STEPS = 3
_RISK_BANDS = 4


class Mark(NamedTuple):
    kind: str
    note: str  # Shown in the cell.
    description: str  # Read out with it.


Marks = dict[int, Mark]


def marked(cells: int, kind: str, note: str = "") -> Marks:
    return dict.fromkeys(cells_in(cells), Mark(kind, note, text(f"mark.{kind}")))


def place_of(cell: int, width: int) -> str:
    return text("spoken.place", row=cell // width + 1, column=cell % width + 1)


def odds_marks(odds: Odds) -> tuple[Marks, str]:
    """Marks for the cells beside numbers, and the percentage that all the others share."""
    marks: Marks = {}
    rest = ""
    for cells, mined in odds.groups.items():
        risk = mined / odds.fields
        if cells == odds.interior:
            rest = percent(risk)
        else:
            band = "sure" if mined in (0, odds.fields) else "risk"
            mark = _risk_mark(risk, f"{band}{int(risk * _RISK_BANDS)}")
            marks |= dict.fromkeys(cells_in(cells), mark)
    return marks, rest


def hint_step(hint: Hint, position: Position, step: int) -> tuple[Marks, str]:
    """Step 1 says whether there is a safe cell, step 2 where to look, and step 3 why."""
    topic = "flag" if hint.is_about_flag or hint.reason == "crowded" else "safe"
    topic = "guess" if hint.reason == "guess" else topic
    if step == 1:
        return {}, text(f"hint.{topic}")
    if step == 2:
        around = neighbour_bits(position.width, position.height)
        centre = hint.clues[0].source if hint.reason in ("one", "two", "crowded") else None
        centre = cells_in(hint.cells)[0] if centre is None else centre
        return marked(around[centre] | 1 << centre, "area"), text("hint.where")
    return _reason_marks(hint), _reason_text(hint, position)


def verdict_marks(verdict: Verdict) -> Marks:
    is_guess = verdict.kind in GUESSES
    move = {verdict.cell: _risk_mark(verdict.risk, "move")} if is_guess else {}
    return marked(verdict.safe_instead, "safe") | marked(1 << verdict.cell, "move") | move


def verdict_text(verdict: Verdict) -> str:
    words = text(f"judged.{verdict.kind}", risk=percent(verdict.risk))
    if verdict.safe_instead:
        return f"{words} {text('judged.instead', count=verdict.safe_instead.bit_count())}"
    return words


def _risk_mark(risk: float, kind: str) -> Mark:
    return Mark(kind, percent(risk), text("mark.risk", risk=percent(risk)))


def _reason_marks(hint: Hint) -> Marks:
    if hint.reason == "guess":
        return {cells_in(hint.cells)[0]: _risk_mark(hint.risk, "move")}
    marks = marked(hint.support, "support") | marked(hint.mines, "mine")
    for index, clue in enumerate(hint.clues):
        marks |= marked(1 << clue.source, "clue", "AB"[index] if hint.reason == "two" else "")
    return marks | marked(hint.cells, "area" if hint.reason == "crowded" else "safe")


def _reason_text(hint: Hint, position: Position) -> str:
    if hint.reason == "guess":
        return text("why.guess", risk=percent(hint.risk))
    if hint.reason == "count":
        left = position.mines - hint.mines.bit_count()
        reason = text("why.count" if left else "why.count_zero", count=left)
    elif hint.reason == "chain":
        reason = text("why.chain", count=len(hint.clues))
    elif hint.reason == "two":
        weak, strong = hint.clues
        own = (strong.cells & ~weak.cells).bit_count()
        key = "why.overlap" if own else "why.inside"
        reason = text(key, count=weak.need, need=strong.need, own=own)
    else:
        number = position.numbers[hint.clues[0].source]
        key = "why.zero" if (hint.reason, number) == ("one", 0) else f"why.{hint.reason}"
        reason = text(key, count=number)
    return f"{reason} {text('why.support')}" if hint.support else reason
