"""What the playground shows, as plain values."""

from typing import NamedTuple

from burrow.maze.exercises.programs import SHELVES
from burrow.maze.exercises.trial import Trial
from burrow.messages import text
from burrow.web.code.controller import FROM_LINK, Playground
from burrow.web.code.drafts import copy_number, task_of
from burrow.web.control.commands import Message
from burrow.web.control.mode import Waiting
from burrow.web.control.screen import Button
from burrow.web.maze import screen as maze_screen
from burrow.web.maze.play.playing import Showing
from burrow.web.maze.watch.watching import Watching

_PATIENCE = 1.5  # Seconds, after which code may be looping.


class Bench(NamedTuple):
    menu: dict[str, dict[str, str]]  # By shelf, each program's title.
    program: str
    task: str  # In words.
    code: str
    output: str
    checks: list[tuple[str, Trial]]
    is_watched: bool  # The code in the editor is the source that the inspector would show.
    running_line: int  # 0 for none, here
    faulty_line: int  # and here.


def screen(playground: Playground) -> tuple[maze_screen.MazeScreen, Bench]:
    controller, code = playground.maze, playground.code
    is_waiting, is_linked = isinstance(controller.mode, Waiting), playground.program == FROM_LINK
    maze = maze_screen.screen(controller, text("lab.from_link" if is_linked else "lab.about"))
    can_run = Button(controller.attempt is not None)
    buttons = {
        **maze.frame.buttons,
        "run": can_run,
        "check": can_run,
        "stop": Button(is_waiting or (can_run.is_enabled and "clear" in controller.mode.offers())),
        "reset": Button(not is_linked),
        "versions": Button(not is_linked),
    }
    status = _while_running(playground) if is_waiting else maze.frame.status
    trial, mode = playground.trial, controller.mode.shown
    is_under_way = isinstance(mode, Watching) and mode.run is playground.run and not mode.is_over
    glimpse = maze.player.glimpse if maze.player else None
    is_watched = glimpse is not None and glimpse.source.rstrip() == code.rstrip()
    line = glimpse.line if glimpse and is_watched else 0
    running_line = playground.pulse.line if playground.pulse and is_waiting else line
    faulty_line = trial.recording.line or 0 if trial and not is_under_way else 0
    output, checks = _output(playground, is_waiting, is_under_way), playground.checks
    if playground.is_outdated:
        status = _outdated_status(playground, status)
        output = output and f"{text('lab.before_change')}\n{output}"
        checks, running_line, faulty_line = [], 0, 0
    bench = Bench(
        _menu(playground),
        playground.program,
        text(f"task.{playground.exercise}") if playground.exercise else "",
        code,
        output,
        checks,
        is_watched,
        running_line,
        faulty_line,
    )
    return maze._replace(frame=maze.frame._replace(buttons=buttons, status=status)), bench


def _while_running(playground: Playground) -> Message:
    pulse = playground.pulse
    if pulse and playground.maze.host.now() - playground.began > _PATIENCE:
        return Message(text("lab.may_loop", line=pulse.line), "note")
    return playground.maze.notice or Message(text("lab.stop_hint"))


def _outdated_status(playground: Playground, status: Message) -> Message:
    """A run stays on show, since it helps to mend the code, but is said to be of the old code."""
    notice, mode, run = playground.maze.notice, playground.maze.mode, playground.run
    if notice:
        return Message(text("lab.check_again"), "note") if notice is playground.verdict else status
    is_of_run = (
        (isinstance(mode, Waiting) and playground.pulse and status.tone == "note")
        or (isinstance(mode, Watching) and mode.run is run)
        or (isinstance(mode, Showing) and run and mode.display.scene is run.lane.scene)
    )
    return Message(f"{text('lab.before_change')} {status.words}", "note") if is_of_run else status


def _output(playground: Playground, is_waiting: bool, is_under_way: bool) -> str:
    if pulse := playground.pulse:
        place = "" if is_waiting else text("lab.stopped_at", line=pulse.line)
        return f"{pulse.output.rstrip()}\n{place}".strip("\n")
    if trial := playground.trial:
        return f"{trial.output}\n{'' if is_under_way else trial.recording.traceback}".strip("\n")
    return ""


def _menu(playground: Playground) -> dict[str, dict[str, str]]:
    menu = {shelf: {name: text(name) for name in names} for shelf, names in SHELVES.items()}
    for name in menu["exercises"].keys() & {f"starter.{name}" for name in playground.passed}:
        menu["exercises"][name] = text("lab.ticked", name=text(name))
    if playground.handout.code:
        menu["own"][FROM_LINK] = text("starter.link")
    for name in playground.drafts.copies():
        title = text("starter.link" if task_of(name) == "file" else f"starter.{task_of(name)}")
        menu["own"][name] = text("starter.copy", number=copy_number(name), name=title)
    return menu
