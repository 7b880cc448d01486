"""A file can be opened in every mode."""

from burrow.query import Query
from burrow.web.control.commands import Command
from burrow.web.control.events import FROM_ELSEWHERE
from burrow.web.maze.mode import Actions, MazeMode
from burrow.web.maze.open.checking import ReadFile


class OpenActions(Actions):
    def submit(self, mode: MazeMode, action: str, values: Query) -> Command | None:
        return ReadFile(None, values) if action == "reread" else None

    def receive(self, mode: MazeMode, data: bytes, purpose: str) -> Command:
        return ReadFile(data, {}, adds_to_history=purpose != FROM_ELSEWHERE)
