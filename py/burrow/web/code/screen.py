"""What the playground shows, as plain values."""

from typing import NamedTuple

from burrow.maze.exercises.programs import PROGRAM_GROUPS
from burrow.messages import text
from burrow.web.code.controller import CodeController
from burrow.web.code.current_program import FROM_LINK
from burrow.web.code.drafts import copy_number, task_of
from burrow.web.code.runner import Runner
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button
from burrow.web.maze import screen as maze_screen

_SUSPECT_LOOP_AFTER = 1.5  # Seconds.


class EditorScreen(NamedTuple):
    menu: dict[str, dict[str, str]]  # For each group, the title of each program.
    program: str
    task: str  # In words.
    code: str
    output: str
    checks: list[tuple[str, str]]  # The name of each maze, and the fault on it, if any.
    is_watched: bool  # The code in the editor is the source that the inspector would show.
    running_line: int  # 0 for none.
    faulty_line: int  # 0 for none.


def screen(controller: CodeController) -> tuple[maze_screen.MazeScreen, EditorScreen]:
    program, runner, is_running = (
        controller.program,
        controller.runner,
        controller.maze.mode.is_waiting,
    )
    invitation = text("code.from_link" if program.is_from_link else "code.about")
    maze = maze_screen.screen(controller.maze, invitation)
    is_own_run = (
        runner.replay is not None and controller.maze.shown_mode.run_on_show is runner.replay
    )
    # An error is told only when the replay has come to it.
    is_replaying = is_own_run and maze.playback is not None and not maze.playback.is_over
    snapshot = maze.playback.snapshot if maze.playback else None
    is_watched = snapshot is not None and snapshot.source.rstrip() == program.code.rstrip()
    watched_line = snapshot.line if snapshot and is_watched else 0
    editor = EditorScreen(
        menu=_menu(controller),
        program=program.name,
        task=text(f"task.{program.exercise}") if program.exercise else "",
        code=program.code,
        output=_output(runner, is_running, is_replaying),
        checks=[(name, trial.fault) for name, trial in runner.checks],
        is_watched=is_watched,
        running_line=runner.progress.line if runner.progress and is_running else watched_line,
        faulty_line=runner.trial.recording.line or 0 if runner.trial and not is_replaying else 0,
    )
    status = _while_running(controller) if is_running else maze.frame.status
    if runner.is_outdated:
        status = _outdated_status(controller, status, is_own_run)
        output = editor.output and f"{text('code.before_change')}\n{editor.output}"
        editor = editor._replace(output=output, checks=[], running_line=0, faulty_line=0)
    buttons = {**maze.frame.buttons, **_buttons(controller)}
    return maze._replace(frame=maze.frame._replace(buttons=buttons, status=status)), editor


def _buttons(controller: CodeController) -> dict[str, Button]:
    mode, has_maze = controller.maze.mode, controller.maze.attempt is not None
    return {
        **dict.fromkeys(("run", "check"), Button(has_maze)),
        "stop": Button(mode.is_waiting or (has_maze and "clear" in mode.offers())),
        **dict.fromkeys(("reset", "versions"), Button(not controller.program.is_from_link)),
    }


def _while_running(controller: CodeController) -> Message:
    runner = controller.runner
    if runner.progress and controller.maze.host.now() - runner.began > _SUSPECT_LOOP_AFTER:
        return Message(text("code.may_loop", line=runner.progress.line), "note")
    return controller.maze.notice or Message(text("code.stop_hint"))


def _outdated_status(controller: CodeController, status: Message, is_own_run: bool) -> Message:
    """A run stays on show, since it helps to mend the code, but is said to be of the old code."""
    maze, runner = controller.maze, controller.runner
    if maze.notice:
        return (
            Message(text("code.check_again"), "note") if maze.notice is runner.verdict else status
        )
    names_a_line = runner.progress and status.tone == "note"
    if names_a_line if maze.mode.is_waiting else is_own_run:
        return Message(f"{text('code.before_change')} {status.words}", "note")
    return status


def _output(runner: Runner, is_running: bool, is_replaying: bool) -> str:
    if progress := runner.progress:
        place = "" if is_running else text("code.stopped_at", line=progress.line)
        return f"{progress.output.rstrip()}\n{place}".strip("\n")
    if trial := runner.trial:
        return f"{trial.output}\n{'' if is_replaying else trial.recording.traceback}".strip("\n")
    return ""


def _menu(controller: CodeController) -> dict[str, dict[str, str]]:
    menu = {group: {name: text(name) for name in names} for group, names in PROGRAM_GROUPS.items()}
    for name in menu["exercises"].keys() & {f"starter.{name}" for name in controller.runner.passed}:
        menu["exercises"][name] = text("code.ticked", name=text(name))
    if controller.program.link.code:
        menu["own"][FROM_LINK] = text("starter.link")
    for name in controller.program.drafts.copies():
        title = text("starter.link" if task_of(name) == "file" else f"starter.{task_of(name)}")
        menu["own"][name] = text("starter.copy", number=copy_number(name), name=title)
    return menu
