"""What the lessons show, as plain values."""

from dataclasses import replace
from typing import NamedTuple

from burrow.messages import text
from burrow.mines.reasoning.bits import cells_in, to_bits
from burrow.mines.reasoning.odds import percent
from burrow.mines.training.lessons import LESSONS, TO_PASS
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.lessons.controller import LessonsController
from burrow.web.lessons.modes import MISSED, Answered, Answering, AtBoard, Choosing, Reading
from burrow.web.mines.marks import Marks, marked, odds_marks, place_of, shaded
from burrow.web.mines.proof_walk import pattern_name
from burrow.web.mines.screen import Board, Notes


class Entry(NamedTuple):
    """A line of the list."""

    lesson: str
    title: str
    standing: str
    is_done: bool


class LessonsScreen(NamedTuple):
    frame: Frame
    entries: list[Entry]
    title: str = ""
    standing: str = ""
    mines: str = ""
    board: Board | None = None
    notes: Notes = Notes(Message(""), {})


def screen(controller: LessonsController) -> LessonsScreen:
    mode = controller.mode
    offers = mode.offers()
    buttons = {name: Button(name in offers) for name in ("previous", "next_lesson")}
    # Two buttons, so that the second tap of a double tap on Try it cannot ask for the answer.
    buttons |= slot(("try_it", "aside"), "try_it" if isinstance(mode, Reading) else "aside", offers)
    buttons["next"] = Button("next" in offers)
    labels = _labels(mode) if isinstance(mode, AtBoard) else ("show_me", "next")
    for name, label in zip(("aside", "next"), labels, strict=True):
        buttons[name] = buttons[name]._replace(label=label)
    if isinstance(mode, Choosing):
        about = Message(text("lessons.about"))
        return LessonsScreen(frame(controller, "choosing", buttons, about), _entries(controller))
    _, title, standing, _ = _entry(controller, mode.place.lesson)
    if not isinstance(mode, AtBoard):
        return LessonsScreen(
            frame(controller, "learning", buttons, Message("")), [], title, standing
        )
    notes, exercise = _notes(mode, controller), mode.solved.exercise
    looks, hold = _looks(mode), controller.host.preferences.hold_ms
    return LessonsScreen(
        frame(controller, "learning", buttons, notes.status, notes.spoken),
        [],
        title,
        standing,
        str(exercise.mines.bit_count() - looks.count("flag")),
        Board(exercise.width, exercise.height, "playing", looks, (), False, hold),
        notes,
    )


def _entries(controller: LessonsController) -> list[Entry]:
    return [_entry(controller, lesson) for lesson in (MISSED, *LESSONS)]


def _entry(controller: LessonsController, lesson: str) -> Entry:
    if lesson == MISSED:
        due, waiting = len(controller.coach.due()), controller.coach.unsolved()
        later = text("missed.later", day=next(iter(waiting.values())).due) if waiting else ""
        standing = text("missed.due", count=due) if due else later or text("missed.none")
        return Entry(lesson, text("missed.title"), standing, is_done=False)
    right = controller.progress.get(lesson, 0)
    standing = text("lessons.right", count=right) if right >= TO_PASS else f"{right} / {TO_PASS}"
    return Entry(lesson, text(f"lesson.{lesson}"), standing, right >= TO_PASS)


def _labels(mode: AtBoard) -> tuple[str, str]:
    """Of the middle button, and of the last."""
    if isinstance(mode, Reading):
        return "show_me", "your_turn" if mode.is_at_end else "next"
    if isinstance(mode, Answered):
        return "why", "another" if mode.is_done else "next"
    return "show_me", "next"


def _looks(mode: AtBoard) -> list[str]:
    exercise = mode.solved.exercise
    field, opened, flags = exercise.field, exercise.opened, exercise.flags
    if isinstance(mode, Answering):
        flags |= mode.flags
    elif isinstance(mode, Answered) and mode.is_right and not mode.page:
        assert mode.cell is not None
        if exercise.goal == "safe":
            opened |= 1 << mode.cell
        elif exercise.goal == "chord":
            opened |= to_bits(field.neighbours[mode.cell]) & ~flags
        elif exercise.goal != "guess":
            flags |= mode.solved.answers if exercise.goal == "flags" else 1 << mode.cell
    looks = ["covered"] * len(field.numbers)
    for cell in cells_in(opened):
        looks[cell] = str(field.numbers[cell])
    for cell in cells_in(flags):
        looks[cell] = "flag"
    return looks


def _notes(mode: AtBoard, controller: LessonsController) -> Notes:
    exercise = mode.solved.exercise
    if walk := mode.walk:
        marks, words, cell = walk.shown(exercise.flags)
        if len(walk.proof.steps[walk.step].numbers) == 2:
            words = f"{text('drill.two_numbers')} {words}"
        if walk.is_at_end and exercise.goal in ("chord", "flags"):
            words += " " + text(f"drill.{exercise.goal}_how_{controller.host.device}")
        elif walk.is_at_end and mode.place.lesson == MISSED:
            words += " " + text("review.reason", name=pattern_name(walk.proof))
        return Notes(Message(words, "note"), marks, "", cell, place_of(cell, exercise.width))
    if mode.page:
        return _answers_shown(mode)
    if isinstance(mode, Answered):
        return _verdict(mode, controller)
    if isinstance(mode, Reading):
        return Notes(Message(text(f"lesson.{mode.place.lesson}.about"), "note"), {})
    words = text(
        f"drill.{exercise.goal}" + (f"_{controller.host.device}" * (exercise.goal == "flags"))
    )
    words = f"{words} {text('drill.flags_given')}" if exercise.flags else words
    words = f"{words} {text('drill.area')}" if exercise.area else words
    area = shaded({}, exercise.area & ~exercise.opened)
    return Notes(Message(words, "note"), area, focus=min(area, default=None))


def _answers_shown(mode: AtBoard) -> Notes:
    """After a proof, all that is certain; without one, the odds."""
    odds, answers = mode.solved.odds, mode.solved.answers
    if mode.solved.proof:
        whole = marked(odds.mines, "mine") | marked(odds.safe, "safe")
        return Notes(Message(text("drill.whole"), "note"), whole)
    marks, _ = odds_marks(replace(odds, interior=0))  # So that every cell has its own.
    risk = percent(odds.by_cell()[cells_in(answers)[0]])
    return Notes(Message(text("drill.odds", risk=risk), "note"), shaded(marks, answers))


def _verdict(mode: Answered, controller: LessonsController) -> Notes:
    assert mode.cell is not None
    goal, lesson = mode.solved.exercise.goal, mode.place.lesson
    risk = mode.solved.odds.by_cell().get(mode.cell, 0)
    marks: Marks = marked(1 << mode.cell, "move")
    if mode.is_right:
        has_passed = controller.progress.get(lesson, 0) == TO_PASS and not controller.footnote
        words = text("drill.right_guess" if goal == "guess" else "drill.right", risk=percent(risk))
        return Notes(
            Message(f"{words} {text('drill.passed')}" if has_passed else words, "good"), marks
        )
    why = "chord" if goal == "chord" else "mine" if risk == 1 else "safe" if risk == 0 else "unsure"
    key = "drill.wrong_guess" if goal == "guess" and risk < 1 else f"drill.wrong_{why}"
    return Notes(Message(text(key, risk=percent(risk)), "bad"), marks)
