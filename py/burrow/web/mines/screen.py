"""What Minesweeper shows, as plain values. It holds only what the player may see."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from burrow.messages import listed, text
from burrow.mines.game import OPEN, Game
from burrow.mines.proofs.hints import Hint
from burrow.mines.reasoning.bits import to_bits
from burrow.mines.reasoning.review import RISKY
from burrow.web.control.clock import result_text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Card, Frame, frame, slot
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.controller import MinesController
from burrow.web.mines.marks import (
    Marks,
    hint_area,
    hint_without_proof,
    marked,
    odds_marks,
    place_of,
    verdict_marks,
    verdict_text,
)
from burrow.web.mines.modes.base import AtField
from burrow.web.mines.modes.ended import Finished
from burrow.web.mines.modes.playing import HINT_STAGES, Autoplaying, Paused, Playing
from burrow.web.mines.modes.reviewing import Reviewing
from burrow.web.mines.new_games import dealing_of
from burrow.web.mines.proof_walk import ProofWalk, pattern_name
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
    hesitations: Sequence[int]


class Stepper(NamedTuple):
    """Where one is in a proof."""

    place: str
    name: str  # Of its pattern, or of its kind.
    lesson: str


class MinesScreen(NamedTuple):
    frame: Frame
    board: Board
    notes: Notes
    mines_left: int
    level: str
    dealing: str
    timeline: Timeline | None
    stepper: Stepper | None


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
        guesses = {n: v.kind for n, v in enumerate(mode.verdicts) if v.kind in RISKY}
        timeline = Timeline(mode.made, len(mode.verdicts), guesses, mode.hesitations)
        name, game, newest = "reviewing", mode.game, []
    settings = attempt.settings
    if isinstance(mode, Playing | Reviewing) and (walk := mode.walk):
        name, notes = "explaining", _walk_notes(walk, game)
        stepper = Stepper(walk.place, pattern_name(walk.proof), walk.proof.topic)
    else:
        notes, stepper = _notes(mode), None
    controls = preferences.is_on("large_cells"), preferences.hold_ms
    around = frame(controller, name, _buttons(mode), notes.status, notes.spoken, attempt.clock)
    return MinesScreen(
        around._replace(title=mode.daily.title if mode.daily else "", card=_card(mode)),
        Board(settings.width, settings.height, game.result, _looks(game), newest, *controls),
        notes,
        game.mines_left,
        settings.level,
        dealing_of(settings),
        timeline,
        stepper,
    )


def _card(mode: AtField) -> Card | None:
    attempt = mode.attempt
    if not isinstance(mode, Finished) or attempt.game.result != "won":
        return None
    daily = mode.daily.summary if mode.daily else ""
    best = text("status.best_time") if attempt.is_best else ""
    detail = [result_text(attempt.final_score.ms), daily or best]
    return Card(text("card.mines"), " · ".join(filter(None, detail)))


def _looks(game: Game) -> list[str]:
    numbers, mines = (game.field.numbers, game.field.mines) if game.field else (game.state, ())
    safe, mined = _LOOKS[game.result]
    return [
        mined[state] if cell in mines else _DIGITS[numbers[cell]] if state == OPEN else safe[state]
        for cell, state in enumerate(game.state)
    ]


def _buttons(mode: AtField) -> dict[str, Button]:
    offers, attempt = [*mode.offers(), "figures", "retry"], mode.attempt
    second, fourth, label = "hint", "flag_mode", "hint"
    if isinstance(mode, Reviewing):
        second, fourth, label = "why", "retry", "why"
    elif isinstance(mode, Finished):
        second, fourth, label = "review", "undo" if "undo" in offers else "share", "review"
    elif isinstance(mode, Autoplaying):
        second = label = "stop"
    elif isinstance(mode, Playing):
        label = _HINT_LABELS[mode.hint_stage]
    if isinstance(mode, Playing | Reviewing) and mode.walk:
        label = "done" if mode.walk.is_at_end else "next"
    coming_and_going = ("autoplay", "restart", "earlier", "later", "next_moment")
    buttons = {
        **slot(("hint", "stop", "review", "why"), second, offers),
        **slot(("flag_mode", "undo", "share", "retry"), fourth, offers),
        **slot(("pause", "figures"), "figures" if attempt.is_over else "pause", offers),
        **slot(("play", "hold"), "hold" if "hold" in offers else "play", offers),
        **{name: Button(name in offers) for name in (*coming_and_going, "step_back", "step_on")},
        "odds": Button("odds" in offers, is_pressed=attempt.shows_odds),
    }
    buttons[second] = buttons[second]._replace(label=label)
    buttons["flag_mode"] = buttons["flag_mode"]._replace(is_pressed=attempt.flag_mode)
    return buttons


def _walk_notes(walk: ProofWalk, game: Game) -> Notes:
    marks, words, cell = walk.shown(to_bits(game.position().flags))
    return Notes(Message(words, "note"), marks, "", cell, place_of(cell, game.settings.width))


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
    made, seconds = mode.made, {n: f"{mode.waits[n] / 1000:.1f}" for n in mode.hesitations}
    if made == len(mode.verdicts):
        kinds: Counter[str] = Counter(verdict.kind for verdict in mode.verdicts)
        parts = [text("review.summary", **{kind: kinds[kind] for kind in ("safe", *RISKY)})]
        if mode.hesitations:
            parts.append(
                text("review.pauses", seconds=listed(seconds[n] for n in mode.hesitations))
            )
        return Notes(Message(" ".join(parts), "note"), {})
    verdict, move = mode.verdicts[made], mode.attempt.game.moves[made]
    parts = [text("review.move", move=made + 1, moves=len(mode.verdicts))]
    if mode.is_playing:
        return Notes(Message(f"{parts[0]} {result_text(move.ms)}"), marked(1 << move.cell, "move"))
    parts.append(text("judged.flag") if move.action in ("flag", "mark") else verdict_text(verdict))
    if mode.proof:
        parts.append(text("review.reason", name=pattern_name(mode.proof)))
    if made in mode.hesitations:
        parts.append(text("review.paused", seconds=seconds[made]))
    return Notes(Message(" ".join(parts), "note"), verdict_marks(verdict), focus=verdict.cell)


def _result_notes(mode: Finished) -> Notes:
    attempt = mode.attempt
    if attempt.game.result == "won":
        figures = attempt.final_score
        parts = [text("mines.won", time=result_text(figures.ms), **rates(figures))]
        if attempt.settings.layout is None and (attempt.helped or attempt.is_best):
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
    shown, words = _hint_stage(mode.hint, mode)
    cell = mode.hint.cell if mode.hint_stage == HINT_STAGES else min(shown, default=None)
    spoken = "" if cell is None else place_of(cell, attempt.settings.width)
    return Notes(Message(words, "note"), marks | shown, other_risk, cell, spoken)


def _hint_stage(hint: Hint, mode: Playing) -> tuple[Marks, str]:
    if mode.hint_stage == 1:
        return {}, text("hint.flag" if hint.reason == "crowded" else f"hint.{hint.reason}")
    position = mode.attempt.game.position()
    if mode.hint_stage == HINT_STAGES:
        return hint_without_proof(hint, position)
    return hint_area(hint, position), text("hint.where")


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
        f"logic_{settings.logic}": bool(settings.logic),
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
    words = f"{mode.daily.introduction} {words}" if mode.daily else words
    return f"{words} {text('mines.seen')}" if mode.attempt.helped else words


def _last_move(attempt: Attempt) -> str:
    if not attempt.changed:
        return ""
    is_flag = attempt.game.moves[-1].action in ("flag", "mark")
    key = "spoken.flagged" if is_flag else "spoken.opened"
    return text(key, count=len(attempt.changed), mines=attempt.game.mines_left)
