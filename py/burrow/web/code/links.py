"""An exercise and its code, as a link carries them beside the maze."""

from collections.abc import Callable
from typing import NamedTuple, Self

from burrow.maze.exercises.checks import exercise_named
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MazeSettings
from burrow.packing import pack, unpack
from burrow.query import Query
from burrow.sandbox.program import LARGEST_CODE
from burrow.web.address import MUDDY_FIELD
from burrow.web.control.host import Host
from burrow.web.maze.controller import MazeController
from burrow.web.saved.kinds import CODE_WALK

_FIRST_MAZE = MazeSettings(15, 12, 1, braid=30)


class Handout(NamedTuple):
    exercise: str = ""
    code: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        exercise = exercise_named(query["exercise"]) if "exercise" in query else ""
        code = unpack(query["code"], LARGEST_CODE) if "code" in query else ""
        # As the editor would, or its first look at the code would count as a change.
        return cls(exercise, code.replace("\r\n", "\n").replace("\r", "\n"))

    def to_query(self) -> dict[str, str]:
        values = {"exercise": self.exercise, "code": self.code and pack(self.code)}
        return {name: value for name, value in values.items() if value}


class MazeBesideCode(MazeController):
    """The playground's maze, whose address may hold a handout too."""

    def __init__(self, host: Host, on_handout: Callable[[Handout], None]) -> None:
        super().__init__(host, CODE_WALK, _FIRST_MAZE)
        self.handout_on_show: Query = {}
        self._on_handout, self._last_read = on_handout, Handout()

    def read(self, query: Query) -> Puzzle:
        self._last_read = Handout.from_query(query)
        maze = {name: value for name, value in query.items() if name not in Handout._fields}
        if not maze and self._last_read.exercise == "dijkstra":
            maze = MUDDY_FIELD
        return super().read(maze)

    def open(self, settings: Puzzle, *, push: bool = False) -> None:
        self._on_handout(self._last_read)
        super().open(settings, push=push)

    def _link_extras(self) -> Query:
        return {**super()._link_extras(), **self.handout_on_show}
