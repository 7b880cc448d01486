"""The part of the playground's address that is not about the maze."""

from typing import NamedTuple, Self

from burrow.maze.exercises.checks import exercise_named
from burrow.packing import pack, unpack
from burrow.query import Query
from burrow.sandbox.program import LARGEST_CODE


class CodeLink(NamedTuple):
    """An exercise, some code, or both. Teachers hand out the one, and pupils hand in the other."""

    exercise: str = ""
    code: str = ""

    @classmethod
    def from_query(cls, query: Query) -> Self:
        exercise = exercise_named(query["exercise"]) if "exercise" in query else ""
        code = unpack(query["code"], LARGEST_CODE) if "code" in query else ""
        # The editor changes line endings in this way, which would otherwise count as typing.
        return cls(exercise, code.replace("\r\n", "\n").replace("\r", "\n"))

    def to_query(self) -> dict[str, str]:
        values = {"exercise": self.exercise, "code": self.code and pack(self.code)}
        return {name: value for name, value in values.items() if value}
