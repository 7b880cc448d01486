"""What the lessons show, as plain values."""

from typing import NamedTuple

from burrow.messages import text
from burrow.mines.training.lessons import ANSWERS_TO_PASS, LESSONS
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.lessons.controller import LessonsController
from burrow.web.lessons.mode import MISSED, Learner, LessonMode, ModeScreen
from burrow.web.mines.screen_parts import BoardScreen, Notes
from burrow.web.mines.touch import controls_of


class LessonRow(NamedTuple):
    """One line in the list of lessons."""

    lesson: str = ""
    title: str = ""
    progress: str = ""  # Such as "2 / 3".
    is_done: bool = False


class LessonsScreen(NamedTuple):
    frame: Frame
    rows: list[LessonRow]  # It is empty unless the list is on show.
    title: str
    progress: str
    mines_left: str
    board: BoardScreen | None
    notes: Notes


def screen(controller: LessonsController) -> LessonsScreen:
    mode, host, lesson = controller.mode, controller.host, controller.mode.settings.lesson
    # The controller sets a footnote if the answer did not count, so that answer passed nothing.
    has_just_passed = controller.progress.get(lesson) == ANSWERS_TO_PASS and not controller.footnote
    part = mode.screen_part(Learner(controls_of(host), host.preferences.hold_ms, has_just_passed))
    if part.shows_list:
        name, heading = "choosing", LessonRow()
        rows = [_row(controller, each) for each in (MISSED, *LESSONS)]
    else:
        name, heading, rows = "learning", _row(controller, lesson), []
    notes = part.notes
    around = frame(controller, name, _buttons(mode, part), notes.status, notes.spoken)
    return LessonsScreen(
        around, rows, heading.title, heading.progress, part.mines_left, part.board, notes
    )


def _buttons(mode: LessonMode, part: ModeScreen) -> dict[str, Button]:
    offers = mode.offers()
    buttons = {name: Button(name in offers) for name in ("previous", "next_lesson")}
    # These are two buttons and not one, so that a double tap on Try it cannot also press Show me.
    buttons |= slot(("try_it", "aside"), part.middle_button, offers)
    buttons["aside"] = buttons["aside"]._replace(label=part.aside_label)
    buttons["next"] = Button("next" in offers, label=part.next_label)
    return buttons


def _row(controller: LessonsController, lesson: str) -> LessonRow:
    if lesson == MISSED:
        due, waiting = len(controller.coach.due()), controller.coach.unsolved()
        later = text("missed.later", day=next(iter(waiting.values())).due) if waiting else ""
        progress = text("missed.due", count=due) if due else later or text("missed.none")
        return LessonRow(lesson, text("missed.title"), progress, is_done=False)
    right = controller.progress.get(lesson, 0)
    progress = (
        text("lessons.right", count=right)
        if right >= ANSWERS_TO_PASS
        else f"{right} / {ANSWERS_TO_PASS}"
    )
    return LessonRow(lesson, text(f"lesson.{lesson}"), progress, right >= ANSWERS_TO_PASS)
