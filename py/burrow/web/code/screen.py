"""What the playground shows, as plain values."""

from typing import NamedTuple

from burrow.maze.lab.trial import Trial
from burrow.messages import text
from burrow.web.code.playground import Playground
from burrow.web.control.mode import Waiting
from burrow.web.control.screen import Button
from burrow.web.maze import screen as maze_screen


class Bench(NamedTuple):
    program: str
    code: str
    trial: Trial | None
    checks: list[tuple[str, Trial]]


def screen(playground: Playground) -> tuple[maze_screen.MazeScreen, Bench]:
    controller = playground.maze
    is_waiting = isinstance(controller.mode, Waiting)
    maze = maze_screen.screen(controller, text("lab.stop_hint" if is_waiting else "lab.about"))
    can_run = Button(controller.attempt is not None)
    can_stop = Button(is_waiting or "clear" in controller.mode.offers())
    buttons = {**maze.frame.buttons, "run": can_run, "check": can_run, "stop": can_stop}
    bench = Bench(playground.program, playground.code, playground.trial, playground.checks)
    return maze._replace(frame=maze.frame._replace(buttons=buttons)), bench
