"""The playground's controller: a program and its runner, beside a maze. It needs no browser."""

from collections.abc import Callable
from typing import NamedTuple

from burrow.maze.playing.puzzle import GeneratedPuzzle
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import check_racers
from burrow.messages import text
from burrow.query import Query
from burrow.web.code.maze_runner import MazeRunner
from burrow.web.code.replays import OWN
from burrow.web.control.commands import All, Command, Message, Say
from burrow.web.control.events import Event, Press, Submit
from burrow.web.control.host import Host, Sandbox
from burrow.web.editor import editing
from burrow.web.editor.current_program import CurrentProgram
from burrow.web.editor.links import CodeLink, first_board
from burrow.web.editor.playgrounds import MAZES
from burrow.web.maze.commands import ReturnToWalk
from burrow.web.maze.controller import MazeController
from burrow.web.maze.request import Request
from burrow.web.saved.kinds import CODE_WALK

_FIRST_PUZZLE = GeneratedPuzzle(MazeSettings(15, 12, 1, braid=30))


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
        self.program = CurrentProgram(host, MAZES)
        self.maze = MazeController(host, CODE_WALK, _FIRST_PUZZLE, lambda: self.program.extra_query)
        self.runner = MazeRunner(self.maze, self.program, sandbox)
        self.on_change: Callable[[], None] = lambda: None
        self.maze.on_change = lambda: self.on_change()

    def read(self, query: Query) -> CodeRequest:
        link = CodeLink.from_query(query, MAZES)
        maze = {name: value for name, value in query.items() if name not in CodeLink._fields}
        return CodeRequest(self.maze.read(maze or first_board(link.given, not link.task)), link)

    def open(self, settings: CodeRequest, *, push: bool = False) -> None:
        self.runner.follow(settings.link)
        self.maze.open(settings.maze, push=push)

    def handle(self, event: Event) -> None:
        self.maze.handle(event, self._interpret)

    def _interpret(self, event: Event) -> Command | None:
        match event:
            case Submit("race", values) if OWN in values:
                check_racers(values)
                return self.runner.race([name for name in values if name != OWN])
            case Press("stop") if self.maze.attempt:
                return All(ReturnToWalk(), Say(Message(text("code.stopped"))))
        return editing.interpret(event, self.runner) or self.maze.mode.interpret(event)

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
