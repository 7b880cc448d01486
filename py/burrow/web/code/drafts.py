"""What a learner has written: a draft for each entry of the menu, and its earlier versions."""

import re
from itertools import count

from burrow.maze.lab.checks import EXERCISES
from burrow.maze.lab.library import source_of
from burrow.web.control.commands import All, Command, Write
from burrow.web.control.host import Host
from burrow.web.saved.kinds import DRAFT, VERSIONS
from burrow.web.saved.records import Version

OWN_FILE = "starter.file"

_COPY = re.compile(rf"copy-(\d+)\.(file|{'|'.join(EXERCISES)})")  # Of code from a link.
_KEPT = 10  # Versions that were run, and as many that were replaced.
_ROOM = 200_000  # Characters, for each of those two. The latest is kept whatever its length.
_FEW = 40  # Characters that are soon typed again.


def task_of(program: str) -> str:
    """The exercise or built-in algorithm that it stands for, if any."""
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
        return self._store.read(VERSIONS, program) or []

    def copies(self) -> list[str]:
        names = [name for name in self._store.names(DRAFT) if copy_number(name)]
        return sorted(names, key=lambda name: copy_number(name) or 0)

    def new_copy(self, exercise: str) -> str:
        taken = set(map(copy_number, self.copies()))
        return f"copy-{next(n for n in count(1) if n not in taken)}.{exercise or 'file'}"

    def typing(self, program: str, code: str) -> Command:
        """A change that wipes out most of the draft, as a paste over all of it does, keeps it."""
        old = self.code(program)
        head = _shared_length(old, code)
        tail = _shared_length(old[head:][::-1], code[head:][::-1])
        is_wiped = len(old) - head - tail > max(len(old) // 2, _FEW)
        return self.replacing(program, code) if is_wiped else Write(DRAFT, code, program)

    def replacing(self, program: str, code: str) -> Command:
        return All(self.keeping(program, was_replaced=True), Write(DRAFT, code, program))

    def keeping(self, program: str, *, was_replaced: bool) -> Command:
        """The draft as a version. Runs are many, so they never push out what was replaced."""
        code, versions = self.code(program), self.versions(program)
        is_kept = any(old.code == code and old.was_replaced >= was_replaced for old in versions)
        if is_kept or not code.strip() or code == first_code(program):
            return All()
        kept = [Version(self._host.today().isoformat(), was_replaced, code)]
        alike, room = 1, _ROOM - len(code)
        for old in versions:
            is_alike = old.was_replaced == was_replaced
            if is_alike:
                alike, room = alike + 1, room - len(old.code)
            if old.code != code and not (is_alike and (alike > _KEPT or room < 0)):
                kept.append(old)
        return Write(VERSIONS, kept, program)
