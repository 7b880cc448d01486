"""While the maze that an address asks for is made."""

from burrow.maze.figures import measure
from burrow.maze.making.building import UNWATCHED, dig, lay_out
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.steps import as_work
from burrow.messages import text
from burrow.web.control.commands import AnyTask, Task
from burrow.web.control.host import Host
from burrow.web.maze.attempt import Made
from burrow.web.maze.events import Arrive, FallBack
from burrow.web.maze.mode import MazeMode
from burrow.work import Work

_SEARCH_STEPS = 100_000  # About what the largest level or grade takes.


class Making(MazeMode):
    def __init__(self, host: Host, puzzle: Puzzle, earlier: Made | None, fallback: Puzzle) -> None:
        super().__init__(host, puzzle)
        self._earlier, self._fallback = earlier, fallback

    def task(self) -> AnyTask:
        return Task(self._make_maze(), Arrive, text("busy.making"), FallBack(self._fallback))

    def _make_maze(self) -> Work[Made]:
        """One that is to be watched is only laid out, not yet dug."""
        puzzle, earlier = self.puzzle, self._earlier
        if earlier and earlier.puzzle.origin == puzzle.origin and not puzzle.watch:
            if earlier.puzzle.edits == puzzle.edits:
                return earlier._replace(puzzle=puzzle)
            original, note, settings = earlier.original, earlier.note, earlier.settings
        elif puzzle.level:
            level = yield from as_work(puzzle.making(), _SEARCH_STEPS)
            return Made(puzzle, level, level, figures=(yield from as_work(measure(level), 1)))
        elif puzzle.is_opened:
            from burrow.web.maze.open.opening import reopening  # With all the readers.

            original, note, settings = (yield from reopening(self.host, puzzle)), "", None
        else:
            settings = yield from as_work(puzzle.exact_settings(), _SEARCH_STEPS)
            cells = settings.width * settings.height
            original, joins = yield from as_work(lay_out(settings), 3 * cells)
            note = text("maze.joins", count=joins) if joins else ""
            if not puzzle.watch:
                steps = dig(original, settings, UNWATCHED)
                yield from as_work(steps, 2 * cells // UNWATCHED + 1)
        is_blank = puzzle.watch and settings  # Its edits may not fit until it is dug.
        maze = original if is_blank else puzzle.edits.applied_to(original)
        return Made(puzzle, original, maze, note, settings)
