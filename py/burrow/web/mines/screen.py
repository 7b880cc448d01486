"""What Minesweeper shows, as plain values. It holds only what the player may see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from burrow.messages import text
from burrow.mines.game import OPEN, Game
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.review import GUESSES
from burrow.web.control.clock import result_text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.controller import MinesController
from burrow.web.mines.marks import (
    HINT_STEPS,
    Marks,
    hint_step,
    marked,
    odds_marks,
    place_of,
    verdict_marks,
    verdict_text,
)
from burrow.web.mines.modes import AtField, Autoplaying, Finished, Paused, Playing, Reviewing
from burrow.web.mines.results import rates

_DIGITS = "012345678"
# For each result, how a safe cell and a mine look when covered, questioned, flagged and open.
_UNTOLD = ("covered", "question", "flag")
_LOOKS = {
    "playing": (_UNTOLD, _UNTOLD),
    "won": (_UNTOLD, ("flag", "flag", "flag")),
    "lost": (("covered", "question", "wrong"), ("mine", "mine", "flag", "exploded")),
}
_HINT_LABELS = ("hint", "hint_where", "hint_why", "hint")


class Notes(NamedTuple):
    """What a mode has to say about the field."""

    status: Message
    marks: Marks
    other_risk: str = ""  # The odds of all covered cells that have no mark.
    focus: int | None = None  # A cell to bring into view.
    spoken: str = ""


class Board(NamedTuple):
    width: int
    height: int
    result: str
    looks: list[str]  # For each cell its number, or a word such as `flag`.
    newest: Sequence[int]  # The cells that the last move changed, nearest first.
    large_cells: bool
    hold_ms: int


class Timeline(NamedTuple):
    made: int
    moves: int
    guesses: Mapping[int, str]  # The kind of each, by its move.


class MinesScreen(NamedTuple):
    frame: Frame
    board: Board
    notes: Notes
    mines_left: int
    level: str
    timeline: Timeline | None


def screen(controller: MinesController) -> MinesScreen:
    mode, attempt, preferences = (
        controller.mode.shown,
        controller.attempt,
        controller.host.preferences,
    )
    assert isinstance(mode, AtField)
    game, newest, timeline = attempt.game, attempt.changed, None
    name = "paused" if isinstance(mode, Paused) else "playing"
    if isinstance(mode, Reviewing):
        guesses = {n: v.kind for n, v in enumerate(mode.verdicts) if v.kind in GUESSES}
        timeline = Timeline(mode.made, len(mode.verdicts), guesses)
        name, game, newest = "reviewing", game.after(mode.made), []
    notes, settings = _notes(mode), attempt.settings
    controls = preferences.is_on("large_cells"), preferences.hold_ms
    return MinesScreen(
        frame(controller, name, _buttons(mode), notes.status, notes.spoken, attempt.clock),
        Board(settings.width, settings.height, game.result, _looks(game), newest, *controls),
        notes,
        game.mines_left,
        settings.level,
        timeline,
    )


def _looks(game: Game) -> list[str]:
    numbers, mines = (game.field.numbers, game.field.mines) if game.field else (game.state, ())
    safe, mined = _LOOKS[game.result]
    return [
        mined[state] if cell in mines else _DIGITS[numbers[cell]] if state == OPEN else safe[state]
        for cell, state in enumerate(game.state)
    ]


def _buttons(mode: AtField) -> dict[str, Button]:
    offers, attempt = mode.offers(), mode.attempt
    second, fourth = "hint", "flag_mode"
    if isinstance(mode, Finished | Reviewing):
        second = "review" if isinstance(mode, Finished) else "next_guess"
        fourth = "undo" if "undo" in offers else "share"
    elif isinstance(mode, Autoplaying):
        second = "stop"
    buttons = {
        **slot(("hint", "stop", "review", "next_guess"), second, offers),
        **slot(("flag_mode", "undo", "share"), fourth, offers),
        **slot(
            ("pause", "figures"), "figures" if attempt.is_over else "pause", [*offers, "figures"]
        ),
        **{name: Button(name in offers) for name in ("autoplay", "restart", "earlier", "later")},
        "odds": Button("odds" in offers, is_pressed=attempt.shows_odds),
    }
    step = mode.hint_step if isinstance(mode, Playing) else 0
    buttons["hint"] = buttons["hint"]._replace(label=_HINT_LABELS[step])
    buttons["flag_mode"] = buttons["flag_mode"]._replace(is_pressed=attempt.flag_mode)
    return buttons


def _notes(mode: AtField) -> Notes:
    match mode:
        case Reviewing():
            return _review_notes(mode)
        case Finished():
            return _result_notes(mode)
        case Playing():
            return _play_notes(mode)
    return Notes(Message(text("mines.paused")), {})


def _review_notes(mode: Reviewing) -> Notes:
    if mode.made == len(mode.verdicts):
        kinds = Counter(verdict.kind for verdict in mode.verdicts)
        counts = {kind: kinds[kind] for kind in ("safe", "forced", "needless")}
        return Notes(Message(text("review.summary", **counts), "note"), {})
    verdict, move = mode.verdicts[mode.made], mode.attempt.game.moves[mode.made]
    place = text("review.move", move=mode.made + 1, moves=len(mode.verdicts))
    words = text("judged.flag") if move.action in ("flag", "mark") else verdict_text(verdict)
    return Notes(Message(f"{place} {words}", "note"), verdict_marks(verdict), focus=verdict.cell)


def _result_notes(mode: Finished) -> Notes:
    attempt = mode.attempt
    if attempt.game.result == "won":
        figures = attempt.final_score
        parts = [text("mines.won", time=result_text(figures.ms), **rates(figures))]
        if attempt.helped or attempt.is_best:
            parts.append(text("mines.helped" if attempt.helped else "status.best_time"))
        return Notes(Message(" ".join(parts), "good"), {})
    if mode.verdict is None:
        return Notes(Message(text("mines.lost"), "bad"), {})
    words = f"{text('mines.lost')} {verdict_text(mode.verdict)}"
    return Notes(Message(words, "bad"), marked(mode.verdict.safe_instead, "safe"))


def _play_notes(mode: Playing) -> Notes:
    attempt = mode.attempt
    marks, other_risk = odds_marks(mode.odds) if mode.odds and attempt.shows_odds else ({}, "")
    start = attempt.settings.start
    if attempt.is_undealt and start is not None:
        marks = marked(1 << start, "start")
    if mode.hint is None:
        status = Message(_standing(mode, other_risk))
        return Notes(status, marks, other_risk, spoken=_last_move(attempt))
    shown, words = hint_step(mode.hint, attempt.game.position(), mode.hint_step)
    if not shown:
        return Notes(Message(words, "note"), marks, other_risk)
    cell = cells_in(mode.hint.cells)[0]
    spoken = place_of(cell if mode.hint_step == HINT_STEPS else min(shown), attempt.settings.width)
    return Notes(Message(words, "note"), marks | shown, other_risk, cell, spoken)


def _standing(mode: Playing, other_risk: str) -> str:
    attempt, settings = mode.attempt, mode.attempt.settings
    if isinstance(mode, Autoplaying):
        return text("mines.autoplay")
    if attempt.flag_mode:
        return text("mines.flag_mode")
    if attempt.is_undealt:
        return _invitation(mode)
    if other_risk:
        return f"{text('mines.odds')} {text('mines.odds_rest', risk=other_risk)}"
    reasons = {
        "odds": attempt.shows_odds,
        "position": bool(settings.opened),
        "opened": settings.layout is not None,
        "helped": attempt.helped,
        "fair": settings.no_guess,
    }
    return next((text(f"mines.{key}") for key, holds in reasons.items() if holds), "")


def _invitation(mode: Playing) -> str:
    """What to say before the first click."""
    controls: str = mode.host.device
    if controls == "touch" and mode.host.preferences.is_on("swap_touch"):
        controls = "swapped"
    has_start = mode.attempt.settings.start is not None
    words = text("mines.start_here" if has_start else f"mines.help_{controls}")
    return f"{words} {text('mines.seen')}" if mode.attempt.helped else words


def _last_move(attempt: Attempt) -> str:
    if not attempt.changed:
        return ""
    is_flag = attempt.game.moves[-1].action in ("flag", "mark")
    key = "spoken.flagged" if is_flag else "spoken.opened"
    return text(key, count=len(attempt.changed), mines=attempt.game.mines_left)
