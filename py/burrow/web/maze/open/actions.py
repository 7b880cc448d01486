"""A file can be opened in every mode. The code for that is imported on first use."""

from burrow.query import Query
from burrow.web.control.commands import Command
from burrow.web.control.events import FROM_ELSEWHERE
from burrow.web.maze.mode import Actions, MazeMode


class OpenActions(Actions):
    def submit(self, mode: MazeMode, action: str, values: Query) -> Command | None:
        return read_file(None, values) if action == "reread" else None

    def receive(self, mode: MazeMode, data: bytes, purpose: str) -> Command:
        return read_file(data, {}, adds_to_history=purpose != FROM_ELSEWHERE)


def read_file(data: bytes | None, values: Query, *, adds_to_history: bool = True) -> Command:
    from burrow.web.maze.open.checking import ReadFile

    return ReadFile(data, values, adds_to_history)
