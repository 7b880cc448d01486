"""Turns hints, odds, proofs and verdicts into marks on cells, and into sentences.

A set of cells is an `int` here, with one bit for each cell.
"""

from typing import NamedTuple

from burrow.messages import listed, text
from burrow.mines.bits import cells_in
from burrow.mines.boards.board import Board
from burrow.mines.reasoning.odds import Odds, percent

_RISK_BANDS = 4


class Mark(NamedTuple):
    kind: str
    note: str  # The text that is shown in the cell.
    description: str  # What a screen reader says about the mark.
    shade: str = ""  # It is `1` for a cell that the status line is talking about.


Marks = dict[int, Mark]


def marked(cells: int, kind: str, note: str = "") -> Marks:
    return dict.fromkeys(cells_in(cells), Mark(kind, note, text(f"mark.{kind}")))


def shaded(marks: Marks, cells: int) -> Marks:
    words = text("mark.shade")
    for cell in cells_in(cells):
        kind, note, description, _ = marks.get(cell, Mark("shade", "", ""))
        marks[cell] = Mark(kind, note, listed(filter(None, [description, words])), "1")
    return marks


def place_of(board: Board, source: int) -> str:
    """Say where a cell is, or where a region begins."""
    row, column = board.place(board.cell_near(source))
    return text("spoken.place", row=row + 1, column=column + 1)


def odds_marks(odds: Odds) -> tuple[Marks, str]:
    """Return marks for the cells beside numbers, and the percentage that all others share."""
    marks: Marks = {}
    rest = ""
    for cells, mined in odds.groups.items():
        risk = mined / odds.fields
        if cells == odds.interior:
            rest = percent(risk)
        else:
            band = "sure" if mined in (0, odds.fields) else "risk"
            mark = risk_mark(risk, f"{band}{int(risk * _RISK_BANDS)}")
            marks |= dict.fromkeys(cells_in(cells), mark)
    return marks, rest


def risk_mark(risk: float, kind: str) -> Mark:
    return Mark(kind, percent(risk), text("mark.risk", risk=percent(risk)))
