"""What a rush shows, as plain values."""

from html import escape
from typing import NamedTuple

from burrow.messages import text
from burrow.mines.speed.rush import PENALTY_MS, RUSH_MS
from burrow.web import markup as m
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.mines.screen_parts import BoardScreen, Notes, looks_of_exercise
from burrow.web.rush.controller import RushController
from burrow.web.rush.modes import Resting
from burrow.web.speed.rushes import ratings_in


class RushScreen(NamedTuple):
    frame: Frame
    score: int
    summary: str  # The markup that stands in place of the board, while there is no question.
    board: BoardScreen | None
    notes: Notes


def screen(controller: RushController) -> RushScreen:
    mode, run, host = controller.mode, controller.run, controller.host
    part, offers, board = mode.screen_part(), mode.offers(), None
    if part.question:
        exercise = part.question.exercise
        looks = looks_of_exercise(exercise.field, exercise.opened, exercise.flags | part.flags)
        board = BoardScreen(exercise.field.board, "playing", looks, host.preferences.hold_ms)
    buttons = {
        "onward": Button("onward" in offers, label=part.onward),
        **slot(
            ("skip_question", "share"), "share" if "share" in offers else "skip_question", offers
        ),
        "other_rush": Button(label="own_rush" if run.settings.day else "daily_rush"),
    }
    around = frame(controller, "playing", buttons, part.notes.status, part.notes.spoken, run.clock)
    title = text("rush.daily" if run.settings.day else "view.rush")
    summary = _summary(controller) if isinstance(mode, Resting) else ""
    return RushScreen(around._replace(title=title), run.score, summary, board, part.notes)


def _summary(controller: RushController) -> str:
    run = controller.run
    rules = text("rush.rules", minutes=RUSH_MS // 60_000, seconds=PENALTY_MS // 1000)
    heading = text("rush.result", count=run.score) if run.is_over else rules
    rows = ""
    for idea, rating in ratings_in(controller.host.store).items():
        asked = [answer for answer in run.answers if answer.idea == idea]
        times = [answer.ms / 1000 for answer in asked if answer.is_right]
        right = f"{len(times)} / {len(asked)}" if asked else ""
        mean = f"{sum(times) / len(times):.1f}" if times else ""
        name = m.words(f"speed_idea.{idea}")
        rows += (
            f'<tr><th scope="row">{name}</th><td>{right}</td><td>{mean}</td><td>{rating}</td></tr>'
        )
    columns = "rush.idea", "rush.right", "speed.a_move", "speed.rating"
    head = "".join(f'<th scope="col">{m.words(key)}</th>' for key in columns)
    table = f'<table class="figures"><tr>{head}</tr>{rows}</table>{m.note("rush.ratings")}'
    return f'<p id="verdict">{escape(heading)}</p>{table if rows else m.art("speed")}'
