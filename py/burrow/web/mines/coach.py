"""Studies finished games, and keeps what was missed in them for practice."""

import zlib
from datetime import timedelta

from burrow.mines.settings import MinesSettings
from burrow.mines.training.exercise import ORIENTATIONS, Exercise
from burrow.mines.training.misses import Slip, slips_in
from burrow.query import encode_query
from burrow.web.address import decode_query
from burrow.web.control.commands import AnyTask, Command, Task
from burrow.web.control.host import Host
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.results import level_of
from burrow.web.saved.kinds import LOSSES, MISSES, UNSTUDIED
from burrow.web.saved.records import Miss
from burrow.work import Work

DAYS_BETWEEN = (1, 3, 7)  # After each right answer in a row. One more, and it is solved.

_KEPT = 200
_LARGEST = 2500  # Cells. A larger game takes longer to study than anyone waits at its end.
_BREATH = 0.05  # Seconds, so that the end of the game is drawn first.


class Coach:
    """A game waits in storage until it has been studied, since New game may come at once."""

    def __init__(self, host: Host) -> None:
        self._host, self._store = host, host.store

    def keep(self, attempt: Attempt) -> None:
        if attempt.settings.cells <= _LARGEST:
            self._store.write(UNSTUDIED, attempt.as_saved(), encode_query(attempt.address))

    def task(self, then: Command) -> AnyTask | None:
        waiting = self._store.names(UNSTUDIED)
        return Task(self._study(waiting[0]), lambda _: then, delay=_BREATH) if waiting else None

    def losses(self, level: str) -> dict[str, list[int]]:
        """The seeds of the lost games, by their cause and their lesson with a space between."""
        return self._store.read(LOSSES, level) or {}

    def unsolved(self) -> dict[str, Miss]:
        """The one that is due soonest first; of those due together, the least tried."""
        misses = [item for item in self._misses().items() if item[1].streak <= len(DAYS_BETWEEN)]
        return dict(sorted(misses, key=lambda item: (item[1].due, item[1].tries)))

    def due(self) -> dict[str, Miss]:
        today = self._host.today().isoformat()
        return {name: miss for name, miss in self.unsolved().items() if miss.due <= today}

    def note_answer(self, name: str, is_right: bool) -> None:
        misses = self._misses()
        if miss := misses.get(name):
            days = DAYS_BETWEEN[min(miss.streak, len(DAYS_BETWEEN) - 1)] if is_right else 0
            due = (self._host.today() + timedelta(days)).isoformat()
            streak = miss.streak + 1 if is_right else 0
            misses[name] = miss._replace(due=due, streak=streak, tries=miss.tries + 1)
            self._store.write(MISSES, misses)

    def _misses(self) -> dict[str, Miss]:
        return dict(self._store.read(MISSES) or {})

    def _study(self, address: str) -> Work[None]:
        if (saved := self._store.read(UNSTUDIED, address)) and saved.mines:
            settings = MinesSettings.from_query(decode_query(address))
            slips = yield from slips_in(Attempt(settings, saved, self._host.now).game)
            if slips:
                self._add_misses(slips)
            if slips and slips[-1].has_lost and not saved.helped:  # As the results count games.
                self._add_loss(settings, " ".join(slips[-1][:2]))
        self._store.remove(UNSTUDIED, address)

    def _add_loss(self, settings: MinesSettings, reason: str) -> None:
        losses = self.losses(level := level_of(settings))
        if settings.seed not in (seeds := losses.get(reason, [])):
            self._store.write(LOSSES, losses | {reason: [*seeds, settings.seed]}, level)

    def _add_misses(self, slips: list[Slip]) -> None:
        misses, today = self._misses(), self._host.today().isoformat()
        for _, topic, task, _ in slips:
            mines, opened, flags, area = (
                f"{bits:x}" for bits in (task.mines, task.opened, task.flags, task.area)
            )
            miss = Miss(
                task.width, task.height, mines, opened, flags, area, task.goal, topic, today
            )
            misses.setdefault(f"{zlib.crc32(f'{mines} {opened}'.encode()):08x}", miss)
        solved_first = sorted(misses.items(), key=lambda item: item[1].streak <= len(DAYS_BETWEEN))
        self._store.write(MISSES, dict(solved_first[-_KEPT:]))


def exercise_of(miss: Miss) -> Exercise:
    """Turned or mirrored in another way each time, and never as it was played."""
    mines, opened, flags, area = (int(bits, 16) for bits in miss[2:6])
    exercise = Exercise(miss.width, miss.height, mines, opened, flags, miss.goal, area)
    return exercise.turned(1 + (mines + 3 * miss.tries) % (ORIENTATIONS - 1))
