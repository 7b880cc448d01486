"""What differs between the playground for maze solvers and that for Minesweeper bots."""

import zlib
from typing import NamedTuple

from burrow.exercises.exercise import Exercise
from burrow.exercises.programs import BOT_GROUPS, PROGRAM_GROUPS


class Playground(NamedTuple):
    view: str
    groups: dict[str, list[str]]  # The names of its built-in programs, as the menu groups them.
    preference: str  # The preference that holds its last program.
    own_file: str
    exercise_file: str  # The entry in which a teacher writes an exercise.
    prefix: str  # How the names of its teachers' exercises begin.

    @property
    def programs(self) -> list[str]:
        return [name for names in self.groups.values() for name in names]

    def has_task(self, task: str) -> bool:
        return task.startswith(self.prefix) or f"starter.{task}" in self.programs


MAZES = Playground("code", PROGRAM_GROUPS, "program", "starter.file", "starter.exercise", "own-")
BOTS = Playground("bots", BOT_GROUPS, "bot", "starter.bot_file", "starter.bot_exercise", "bot-")


def playground_for(exercise: Exercise) -> Playground:
    return BOTS if exercise.is_for_bots else MAZES


def name_of(exercise: Exercise) -> str:
    """Name a teacher's exercise. New mazes or points keep the name, and so the answer."""
    digest = zlib.crc32(f"{exercise.title}\n{exercise.starter}".encode())
    return f"{playground_for(exercise).prefix}{digest:08x}"
