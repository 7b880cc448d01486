"""What the editor of either playground shows, as plain values."""

from collections import Counter
from typing import NamedTuple

from burrow.exercises.marks import Result
from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button
from burrow.web.editor.current_program import FROM_LINK, CurrentProgram
from burrow.web.editor.drafts import copy_number, task_of
from burrow.web.editor.playgrounds import BOTS, MAZES
from burrow.web.editor.runner import Runner

_SUSPECT_LOOP_AFTER = 1.5  # Seconds.


class CheckRow(NamedTuple):
    name: str  # That of the maze or the field.
    fault: str
    figures: str
    can_show: bool


class EditorScreen(NamedTuple):
    menu: dict[str, dict[str, str]]  # For each group, the title of each program.
    program: str
    task: str  # In words.
    code: str
    output: str
    checks: list[CheckRow]
    is_watched: bool  # The code in the editor is the source that the inspector would show.
    running_line: int  # 0 for none.
    faulty_line: int  # 0 for none.


def editor_screen(runner: Runner, is_replaying: bool, watched_line: int | None) -> EditorScreen:
    """While a run `is_replaying`, its error is not yet told. `watched_line` is to be lit."""
    program, is_running, trial = runner.program, runner.board.mode.is_waiting, runner.trial
    editor = EditorScreen(
        menu=_menu(runner),
        program=program.name,
        task=exercise.task if (exercise := program.exercise) else "",
        code=program.code,
        output=_output(runner, is_running, is_replaying),
        checks=list(map(_row, runner.results)),
        is_watched=watched_line is not None,
        running_line=runner.progress.line if runner.progress and is_running else watched_line or 0,
        faulty_line=trial.recording.line or 0 if trial and not is_replaying else 0,
    )
    if not runner.is_outdated:
        return editor
    output = editor.output and f"{text('code.before_change')}\n{editor.output}"
    return editor._replace(output=output, checks=[], running_line=0, faulty_line=0)


def invitation(program: CurrentProgram, usual: str) -> str:
    """What the status line says while nothing runs. `usual` is a catalogue key."""
    if program.is_exercise_file:
        return text("code.exercise_about")
    return text("code.from_link" if program.is_from_link else usual)


def editor_buttons(program: CurrentProgram, has_board: bool) -> dict[str, Button]:
    return {
        **dict.fromkeys(("run", "check"), Button(has_board)),
        **dict.fromkeys(("reset", "versions"), Button(not program.is_from_link)),
        "remove_program": Button(has_board, program.can_be_removed),
        "add_case": Button(has_board, program.is_exercise_file),
    }


def status_of(runner: Runner, usual: Message, is_own_run: bool) -> Message:
    """A run stays on show, since it helps to mend the code, but is said to be of the old code."""
    board = runner.board
    status = _while_running(runner) if board.mode.is_waiting else usual
    if not runner.is_outdated:
        return status
    if board.notice:
        is_verdict = board.notice is runner.verdict
        return Message(text("code.check_again"), "note") if is_verdict else status
    names_a_line = runner.progress and status.tone == "note"
    if names_a_line if board.mode.is_waiting else is_own_run:
        return Message(f"{text('code.before_change')} {status.words}", "note")
    return status


def _while_running(runner: Runner) -> Message:
    if runner.progress and runner.board.host.now() - runner.began > _SUSPECT_LOOP_AFTER:
        return Message(text("code.may_loop", line=runner.progress.line), "note")
    return runner.board.notice or Message(text("code.stop_hint"))


def _output(runner: Runner, is_running: bool, is_replaying: bool) -> str:
    if progress := runner.progress:
        place = "" if is_running else text("code.stopped_at", line=progress.line)
        return f"{progress.output.rstrip()}\n{place}".strip("\n")
    if trial := runner.trial:
        recording = trial.recording
        return f"{recording.output}\n{'' if is_replaying else recording.traceback}".strip("\n")
    return ""


def _row(result: Result) -> CheckRow:
    case, expanded = result.case, result.expanded
    parts = [text("code.seconds", seconds=f"{result.seconds:.2f}")]
    if expanded is not None:
        parts.insert(0, text("code.expanded", count=expanded))
    if result.wins is not None:
        parts.insert(0, text("bot.wins", wins=result.wins, games=case.games))
    if case.most_points != 1:
        points = text("code.points", points=result.points, most=case.most_points)
        missed = [most for most, _ in case.bonus if expanded is None or expanded > most]
        more = text("code.bonus_at", count=max(missed)) if missed and not result.fault else ""
        parts.append(f"{points} {more}".strip())
    return CheckRow(case.name, result.fault, " · ".join(parts), result.trial is not None)


def _menu(runner: Runner) -> dict[str, dict[str, str]]:
    program, playground = runner.program, runner.program.playground
    menu = {group: {n: text(n) for n in names} for group, names in playground.groups.items()}
    exercises, seen = menu["exercises"], Counter[str]()
    for name, exercise in program.drafts.teachers_exercises().items():
        seen[exercise.title] += 1
        count = seen[exercise.title]
        exercises[f"starter.{name}"] = exercise.title + f" ({count})" * (count > 1)
    if program.link.code:
        menu["own"][FROM_LINK] = text("starter.link")
    for name in program.drafts.copies():
        title = exercises.get(f"starter.{task_of(name)}", text("starter.link"))
        menu["own"][name] = text("starter.copy", number=copy_number(name), name=title)
    for name in exercises.keys() & {f"starter.{name}" for name in runner.passed}:
        exercises[name] = text("code.ticked", name=exercises[name])
    other = BOTS if playground == MAZES else MAZES
    return menu | {"elsewhere": {other.view: text(f"program.{other.view}")}}
