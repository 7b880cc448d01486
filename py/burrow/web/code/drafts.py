"""What a learner has written: a draft for each entry of the menu, and its earlier versions."""

import re
from itertools import count

from burrow.maze.exercises.checks import EXERCISES
from burrow.maze.exercises.programs import source_of
from burrow.web.control.commands import All, Command, Write
from burrow.web.control.host import Host
from burrow.web.saved.kinds import DRAFT, VERSION
from burrow.web.saved.records import Version
from burrow.web.saved.versions import version_name, versions_of

OWN_FILE = "starter.file"

# The name of a copy of a link's code: its number, and its exercise or `file`.
_COPY = re.compile(rf"copy-(\d+)\.(file|{'|'.join(EXERCISES)})")
_FEW = 40  # Characters. A smaller loss is soon typed again, and needs no version.


def task_of(program: str) -> str:
    """The exercise or built-in algorithm that a program stands for, if any."""
    return program.partition(".")[2]


def copy_number(program: str) -> int | None:
    return int(found[1]) if (found := _COPY.fullmatch(program)) else None


def first_code(program: str) -> str:
    return source_of(f"starter.{task_of(program)}" if copy_number(program) else program)


def _shared_length(one: str, other: str) -> int:
    differences = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differences, min(len(one), len(other)))


class Drafts:
    def __init__(self, host: Host) -> None:
        self._host, self._store = host, host.store

    def code(self, program: str) -> str:
        draft = self._store.read(DRAFT, program)
        return first_code(program) if draft is None else draft

    def versions(self, program: str) -> list[Version]:
        """The latest first."""
        return versions_of(self._store, program)

    def copies(self) -> list[str]:
        names = [name for name in self._store.names(DRAFT) if copy_number(name)]
        return sorted(names, key=lambda name: copy_number(name) or 0)

    def new_copy(self, exercise: str) -> str:
        taken = set(map(copy_number, self.copies()))
        return f"copy-{next(n for n in count(1) if n not in taken)}.{exercise or 'file'}"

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
        if is_kept or not code.strip() or code == first_code(program):
            return All()
        number = max((old.number for old in versions), default=0) + 1
        version = Version(self._host.today().isoformat(), was_replaced, code, number)
        return Write(VERSION, version, version_name(program, code))
