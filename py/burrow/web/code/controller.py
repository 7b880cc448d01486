"""The playground's controller: a program and its runner, beside a maze. It needs no browser."""

import re
from collections.abc import Callable
from typing import NamedTuple

from burrow.maze.playing.puzzle import GeneratedPuzzle
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import check_racers
from burrow.messages import text
from burrow.query import Query
from burrow.web.address import MUDDY_FIELD
from burrow.web.code.current_program import CurrentProgram
from burrow.web.code.drafts import first_code
from burrow.web.code.events import Restore, ShowCheck, Typed
from burrow.web.code.links import CodeLink
from burrow.web.code.replays import OWN
from burrow.web.code.runner import Runner
from burrow.web.control.commands import All, Command, Go, Message, Say
from burrow.web.control.events import Event, Press, Receive, Submit
from burrow.web.control.host import Host, Sandbox
from burrow.web.maze.commands import ReturnToWalk
from burrow.web.maze.controller import MazeController
from burrow.web.maze.request import Request
from burrow.web.saved.kinds import CODE_WALK

_FIRST_PUZZLE = GeneratedPuzzle(MazeSettings(15, 12, 1, braid=30))
_SEARCHED_FOR_CODE = 100_000  # Bytes at the beginning of a dropped file.


class CodeRequest(NamedTuple):
    maze: Request
    link: CodeLink


class CodeController:
    """It takes the events that concern the program, and passes all others to the maze.

    The maze's controller holds the mode and executes every command, so the two share one status
    line and one task at a time.
    """

    view = "code"

    def __init__(self, host: Host, sandbox: Sandbox) -> None:
        self.program = CurrentProgram(host)
        self.maze = MazeController(host, CODE_WALK, _FIRST_PUZZLE, lambda: self.program.extra_query)
        self.runner = Runner(self.maze, self.program, sandbox)
        self.on_change: Callable[[], None] = lambda: None
        self.maze.on_change = lambda: self.on_change()

    def read(self, query: Query) -> CodeRequest:
        link = CodeLink.from_query(query)
        maze = {name: value for name, value in query.items() if name not in CodeLink._fields}
        if not maze and link.exercise == "dijkstra":
            maze = MUDDY_FIELD
        return CodeRequest(self.maze.read(maze), link)

    def open(self, settings: CodeRequest, *, push: bool = False) -> None:
        before = self.program.task, self.program.code
        self.program.follow(settings.link)
        if (self.program.task, self.program.code) != before:
            self.runner.forget()
        self.maze.open(settings.maze, push=push)

    def handle(self, event: Event) -> None:
        self.maze.handle(event, self._interpret)

    def _interpret(self, event: Event) -> Command | None:
        match event:
            case Typed(code):
                return self.program.type(code)
            case Restore(code):
                return self.program.replace(code, "code.restored")
            case Submit("program", values):
                return self._choose_program(values["program"])
            case Submit("race", values) if OWN in values:
                check_racers(values)
                return self.runner.race([name for name in values if name != OWN])
            case ShowCheck(index) if index < len(self.runner.checks):
                return self.runner.show(self.runner.checks[index][1])
            case Receive(data, purpose) if purpose == "code" or _looks_like_code(data):
                return self.program.open_file(data)
            case Press(action) if command := self._press(action):
                return command
        return self.maze.mode.interpret(event)

    def _press(self, action: str) -> Command | None:
        match action:
            case "run":
                return self.runner.run()
            case "check":
                return self.runner.check()
            case "stop" if self.maze.attempt:
                return All(ReturnToWalk(), Say(Message(text("code.stopped"))))
            case "reset" if not self.program.is_from_link:
                return self.program.replace(first_code(self.program.name), "code.reset")
            case "save_code":
                return self.program.download()
            case "share_code":
                return self.program.share(self.maze.address)
        return None

    def _choose_program(self, name: str) -> Command:
        self.runner.forget()
        self.program.choose(name)
        attempt = self.maze.attempt
        # Without mud, the Dijkstra exercise would show nothing to mend.
        if self.program.task == "dijkstra" and attempt and not attempt.maze.terrain:
            return Go(MUDDY_FIELD)
        return ReturnToWalk() if attempt else All()

    # The rest of what the router asks (`Routable`) concerns only the maze.

    @property
    def address(self) -> Query:
        return self.maze.address

    @property
    def is_visible(self) -> bool:
        return self.maze.is_visible

    @is_visible.setter
    def is_visible(self, is_visible: bool) -> None:
        self.maze.is_visible = is_visible

    def set_visible(self, is_visible: bool) -> None:
        self.maze.set_visible(is_visible)

    def apply(self, command: Command) -> None:
        self.maze.apply(command)

    def cancel(self) -> None:
        self.maze.cancel()

    def interrupt(self) -> None:
        self.maze.interrupt()

    def leave(self) -> None:
        self.maze.leave()

    def follow_storage(self) -> None:
        self.maze.follow_storage()


def _looks_like_code(data: bytes) -> bool:
    return bool(re.search(rb"(?m)^def \w+\(", data[:_SEARCHED_FOR_CODE]))
