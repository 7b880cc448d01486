"""Studies finished games, and keeps the player's mistakes as exercises, called misses."""

import zlib
from datetime import timedelta
from functools import partial

from burrow.mines.settings import MinesSettings
from burrow.mines.training.exercise import ORIENTATIONS, Exercise
from burrow.mines.training.misses import BadMove, bad_moves_in
from burrow.query import decode_query, encode_query
from burrow.web.control.commands import All, AnyTask, Call, Command, Task, Write
from burrow.web.control.fair_play import is_unhelped
from burrow.web.control.host import Host
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.play.results import result_group
from burrow.web.saved.kinds import LOSSES, MISSES, UNSTUDIED
from burrow.web.saved.records import Miss
from burrow.work import Work

# After each right answer in a row, a miss is due again in so many days. One more solves it.
DAYS_BETWEEN = (1, 3, 7)

_MOST_MISSES = 200  # Beyond this many, the solved misses are dropped first, and then the oldest.
_MOST_CELLS = 2500  # A larger game takes longer to study than anyone waits at its end.
_STUDY_DELAY_SECONDS = 0.05  # This lets the page draw the end of the game first.


class Coach:
    """Keeps the misses.

    A game waits in the store to be studied, since the player may leave at once.
    """

    def __init__(self, host: Host) -> None:
        self._host, self._store = host, host.store

    def keep(self, attempt: Attempt) -> None:
        """Store a finished game until `task` has studied it."""
        if attempt.settings.cells <= _MOST_CELLS:
            self._store.write(UNSTUDIED, attempt.as_saved(), encode_query(attempt.address))

    def task(self) -> AnyTask | None:
        """Return the task of studying the next game that waits, if there is one."""
        waiting = self._store.names(UNSTUDIED)
        if not waiting:
            return None
        return Task(self._study(waiting[0]), lambda writes: writes, delay=_STUDY_DELAY_SECONDS)

    def losses(self, group: str) -> dict[str, list[int]]:
        """Return the seeds of lost games.

        Each key is a cause and a lesson, with a space between.
        """
        return self._store.read(LOSSES, group) or {}

    def unsolved(self) -> dict[str, Miss]:
        """Return the unsolved misses, sorted by the day they are due and then by fewest tries."""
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

    def _study(self, address: str) -> Work[Command]:
        """Find the bad moves in a game, and return the command that stores them."""
        writes: list[Command] = []
        if (saved := self._store.read(UNSTUDIED, address)) and saved.mines:
            settings = MinesSettings.from_query(decode_query(address))
            attempt = Attempt(settings, saved, self._host.now)
            bad_moves = yield from bad_moves_in(attempt.game)
            if any(move.exercise for move in bad_moves):
                writes.append(Write(MISSES, self._misses_with(bad_moves)))
            # A loss is counted only if its game is among the results, so that the two agree.
            if bad_moves and bad_moves[-1].has_lost and is_unhelped(attempt):
                writes.append(self._count_loss(settings, bad_moves[-1]))
        return All(*writes, Call(partial(self._store.remove, UNSTUDIED, address)))

    def _count_loss(self, settings: MinesSettings, loss: BadMove) -> Command:
        group, reason = result_group(settings), f"{loss.cause} {loss.topic}"
        losses = self.losses(group)
        if settings.seed in (seeds := losses.get(reason, [])):
            return All()
        return Write(LOSSES, losses | {reason: [*seeds, settings.seed]}, group)

    def _misses_with(self, bad_moves: list[BadMove]) -> dict[str, Miss]:
        misses, today = self._misses(), self._host.today().isoformat()
        for _, topic, exercise, _ in bad_moves:
            if exercise is None:
                continue
            cell_sets = exercise.mines, exercise.opened, exercise.flags, exercise.area
            mines, opened, flags, area = (f"{bits:x}" for bits in cell_sets)
            size = exercise.width, exercise.height
            miss = Miss(*size, mines, opened, flags, area, exercise.goal, topic, today)
            misses.setdefault(f"{zlib.crc32(f'{mines} {opened}'.encode()):08x}", miss)
        solved_first = sorted(misses.items(), key=lambda item: item[1].streak <= len(DAYS_BETWEEN))
        return dict(solved_first[-_MOST_MISSES:])


def exercise_of(miss: Miss) -> Exercise:
    """Return a miss as an exercise.

    It is turned or mirrored in another way each time, and never shown as it was played.
    """
    mines, opened, flags, area = (int(bits, 16) for bits in miss[2:6])
    exercise = Exercise(miss.width, miss.height, mines, opened, flags, miss.goal, area)
    return exercise.turned(1 + (mines + 3 * miss.tries) % (ORIENTATIONS - 1))
