"""What a learner has written: a draft for each entry of the menu, and its earlier versions."""

import re
from contextlib import suppress
from itertools import count

from burrow.exercises.exercise import EXERCISES, Exercise, built_in
from burrow.exercises.programs import source_of
from burrow.messages import InputError
from burrow.web.control.commands import All, Command, Write
from burrow.web.control.host import Host
from burrow.web.editor.links import exercise_in
from burrow.web.editor.playgrounds import Playground
from burrow.web.saved.kinds import DRAFT, EXERCISE, VERSION
from burrow.web.saved.records import Version
from burrow.web.saved.versions import version_name, versions_of

# The name of a copy of a link's code: its number, and its exercise or else its kind of file.
_COPY = re.compile(r"copy-(\d+)\.[\w-]+")
_FEW = 40  # Characters. A smaller loss is soon typed again, and needs no version.


def task_of(program: str) -> str:
    """The exercise or built-in algorithm that a program stands for, if any."""
    return program.partition(".")[2]


def copy_number(program: str) -> int | None:
    return int(found[1]) if (found := _COPY.fullmatch(program)) else None


def _shared_length(one: str, other: str) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class Drafts:
    def __init__(self, host: Host, playground: Playground) -> None:
        self._host, self._store, self._playground = host, host.store, playground

    def exercise(self, task: str) -> Exercise | None:
        """The built-in or stored exercise of this name, if there is one."""
        if task in EXERCISES:
            return built_in(task)
        with suppress(InputError):  # A backup may have brought a damaged file.
            return exercise_in(source) if (source := self.file_of(task)) else None
        return None

    def file_of(self, task: str) -> str:
        """The file of a teacher's exercise. It is empty for any other task."""
        return self._store.read(EXERCISE, task) or ""

    def teachers_exercises(self) -> dict[str, Exercise]:
        names = filter(self._playground.has_task, self._store.names(EXERCISE))
        return {name: found for name in names if (found := self.exercise(name))}

    def first_code(self, program: str) -> str:
        task = task_of(program)
        if task.startswith(self._playground.prefix):
            return exercise.starter if (exercise := self.exercise(task)) else ""
        return source_of(f"starter.{task}" if copy_number(program) else program)

    def remove_unanswered(self, title: str) -> None:
        """Delete the teachers' exercises of this title for which no code has been written."""
        for name, exercise in self.teachers_exercises().items():
            if exercise.title == title and self._store.read(DRAFT, f"starter.{name}") is None:
                self.remove(f"starter.{name}")

    def remove(self, program: str) -> None:
        """Delete a copy or a teacher's exercise, with its draft and its versions."""
        for version in self.versions(program):
            self._store.delete(VERSION, version_name(program, version.code))
        self._store.delete(DRAFT, program)
        if not copy_number(program):
            self._store.delete(EXERCISE, task_of(program))

    def code(self, program: str) -> str:
        draft = self._store.read(DRAFT, program)
        return self.first_code(program) if draft is None else draft

    def versions(self, program: str) -> list[Version]:
        """The latest first."""
        return versions_of(self._store, program)

    def copies(self) -> list[str]:
        names = [name for name in self._store.names(DRAFT) if copy_number(name)]
        names = [name for name in names if self._playground.has_task(task_of(name))]
        return sorted(names, key=lambda name: copy_number(name) or 0)

    def new_copy(self, exercise: str) -> str:
        task = exercise or task_of(self._playground.own_file)
        taken = set(map(copy_number, self.copies()))
        return f"copy-{next(n for n in count(1) if n not in taken)}.{task}"

    def typing(self, program: str, code: str) -> Command:
        """Store typed code. A draft that is mostly wiped out, as by a paste, becomes a version."""
        old = self.code(program)
        head = _shared_length(old, code)
        tail = _shared_length(old[head:][::-1], code[head:][::-1])
        is_wiped = len(old) - head - tail > max(len(old) // 2, _FEW)
        return self.replacing(program, code) if is_wiped else Write(DRAFT, code, program)

    def replacing(self, program: str, code: str) -> Command:
        return All(self.keeping(program, was_replaced=True), Write(DRAFT, code, program))

    def keeping(self, program: str, *, was_replaced: bool) -> Command:
        """Store the draft as a version. Code that was both run and replaced counts as replaced."""
        code, versions = self.code(program), self.versions(program)
        is_kept = any(old.code == code and old.was_replaced >= was_replaced for old in versions)
        if is_kept or not code.strip() or code == self.first_code(program):
            return All()
        number = max((old.number for old in versions), default=0) + 1
        version = Version(self._host.today().isoformat(), was_replaced, code, number)
        return Write(VERSION, version, version_name(program, code))
