"""What the commands of a maze are made of. Each folder (`play`, `make`, …) has its own."""

from abc import ABC, abstractmethod
from typing import Protocol

from burrow.maze.playing.puzzle import Puzzle
from burrow.web.control.commands import Command
from burrow.web.control.fair_play import FairPlay
from burrow.web.control.mode import Mode
from burrow.web.maze.attempt import Attempt, BuiltMaze
from burrow.web.maze.mode import Context
from burrow.web.maze.own_mazes import OwnMazes
from burrow.web.saved.games import SavedGames
from burrow.web.saved.records import SavedWalk


class MazeGame(Protocol):
    """What a command may use of the controller, which explains each part."""

    context: Context
    games: SavedGames[SavedWalk]
    own_mazes: OwnMazes
    own_files: OwnMazes
    fair_play: FairPlay
    mode: Mode
    attempt: Attempt | None
    cue: str
    last_file: bytes
    finished_puzzle: Puzzle | None
    editing: object

    @property
    def puzzle(self) -> Puzzle: ...

    def leave(self) -> None: ...

    def note_first_move(self) -> None: ...

    def is_worth_keeping(self, saved: SavedWalk) -> bool: ...

    def go_to(self, puzzle: Puzzle) -> None: ...

    def show(self, puzzle: Puzzle) -> None: ...

    def show_address(self, *, push: bool = False) -> None: ...

    def begin(self, built: BuiltMaze, saved: SavedWalk | None) -> Attempt: ...

    def resume(self, built: BuiltMaze) -> Attempt: ...

    def switch_to(self, built: BuiltMaze, *, push: bool = True) -> Attempt: ...

    def return_to_walk(self) -> None: ...


class MazeCommand(Command, ABC):
    @abstractmethod
    def execute(self, game: MazeGame) -> Command | None:
        """Make the change. A command that it returns, such as a mode, is executed next."""


class ReturnToWalk(MazeCommand):
    def execute(self, game: MazeGame) -> None:
        game.return_to_walk()
