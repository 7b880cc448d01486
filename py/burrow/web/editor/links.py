"""The part of a playground's address that is not about the maze or the field."""

from functools import lru_cache
from typing import NamedTuple, Self

from burrow.exercises.exercise import (
    EXERCISES,
    LARGEST_EXERCISE,
    Exercise,
    built_in,
    exercise_named,
    read_exercise,
)
from burrow.exercises.marks import query_in
from burrow.messages import InputError
from burrow.packing import pack, unpack
from burrow.query import Query
from burrow.sandbox.program import LARGEST_CODE
from burrow.web.editor.playgrounds import Playground, name_of, playground_for

NEW_EXERCISE = "new"  # In place of an exercise's name, this opens the file that a teacher writes.


class CodeLink(NamedTuple):
    """An exercise, some code, or both. Teachers hand out the one, and pupils hand in the other."""

    exercise: str = ""  # The name of a built-in exercise.
    code: str = ""
    task: str = ""  # The file of a teacher's own exercise.

    @classmethod
    def from_query(cls, query: Query, playground: Playground) -> Self:
        if query.get("exercise") == NEW_EXERCISE:
            return cls(NEW_EXERCISE)
        exercise = exercise_named(query["exercise"]) if "exercise" in query else ""
        code = unpack(query["code"], LARGEST_CODE) if "code" in query else ""
        task = unpack(query["task"], LARGEST_EXERCISE) if "task" in query else ""
        # The editor changes line endings in this way, which would otherwise count as typing.
        link = cls(exercise, code.replace("\r\n", "\n").replace("\r", "\n"), task)
        if link.given:
            check_playground(link.given, playground)
        return link

    def to_query(self) -> dict[str, str]:
        packed = {"task": self.task and pack(self.task), "code": self.code and pack(self.code)}
        values = {"exercise": self.exercise} | packed
        return {name: value for name, value in values.items() if value}

    @property
    def given(self) -> Exercise | None:
        """The exercise that it names or holds. Raises InputError if its file is faulty."""
        if self.task:
            return exercise_in(self.task)
        return built_in(self.exercise) if self.exercise in EXERCISES else None

    @property
    def name(self) -> str:
        """The name of its exercise, if it has one."""
        return name_of(exercise_in(self.task)) if self.task else self.exercise


@lru_cache(64)  # The menu asks for each title at every key that is typed.
def exercise_in(source: str) -> Exercise:
    return read_exercise(source)


def check_playground(exercise: Exercise, playground: Playground) -> None:
    if (right := playground_for(exercise)) != playground:
        raise InputError("error.other_playground", link=f"#/{right.view}")


def first_board(exercise: Exercise | None, is_built_in: bool) -> Query:
    """The address of the maze or field to show beside an exercise. It is empty if any will do."""
    if exercise is None:
        return {}
    links = [exercise.opens, *(() if is_built_in else (case.link for case in exercise.cases))]
    return next((query_in(link) for link in links if link), {})
