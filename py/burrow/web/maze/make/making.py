"""The mode while the maze that an address asks for is being made.

The code for a run is imported only if the address asks to watch one.
"""

from dataclasses import dataclass

from burrow.challenge import Challenge
from burrow.maze.figures import measure
from burrow.maze.making.building import UNWATCHED, dig, lay_out
from burrow.maze.playing.puzzle import OpenedPuzzle, Puzzle
from burrow.maze.playing.race import ghost_of
from burrow.maze.settings import MazeSettings
from burrow.maze.steps import as_work
from burrow.messages import text
from burrow.web.control.commands import AnyTask, Command, Task, WithHelp
from burrow.web.maze.attempt import BuiltMaze, name_of
from burrow.web.maze.commands import MazeCommand, MazeGame
from burrow.web.maze.make.actions import begin_editing
from burrow.web.maze.mode import Context, MazeMode
from burrow.web.maze.open.opening import reopening
from burrow.web.maze.request import Request
from burrow.work import Work

# About how many steps the largest level or grade takes. It only scales the progress bar.
_SEARCH_STEPS = 100_000


class Making(MazeMode):
    def __init__(
        self, context: Context, request: Request, earlier: BuiltMaze | None, fallback: Puzzle
    ) -> None:
        """`earlier` is used again if it is the same maze. Cancel leads to `fallback`."""
        super().__init__(context, request.puzzle)
        self._request, self._earlier, self._fallback = request, earlier, fallback

    def task(self) -> AnyTask:
        return Task(
            self._building_for_race(),
            lambda built: Arrive(built, self._request),
            text("busy.making"),
            otherwise=FallBack(self._fallback),
        )

    def _building_for_race(self) -> Work[BuiltMaze]:
        built, puzzle = (yield from self._building()), self.puzzle
        if puzzle.race and not self._request.watch:  # This refuses a walk that does not fit.
            ghost_of(Challenge.from_packed(puzzle.race), built.maze, three_strikes=puzzle.strikes)
        return built

    def _building(self) -> Work[BuiltMaze]:
        puzzle, earlier = self.puzzle, self._earlier
        if self._request.watch:
            return (yield from _laying_out(puzzle))
        if earlier and earlier.puzzle.origin == puzzle.origin:
            if earlier.puzzle.edits == puzzle.edits:
                return earlier._replace(puzzle=puzzle)
            built = earlier._replace(puzzle=puzzle)
        elif puzzle.is_own_level:
            maze = yield from as_work(puzzle.making(), _SEARCH_STEPS)
            built = BuiltMaze(puzzle, maze, maze)
        elif puzzle.is_fixed:
            maze = yield from as_work(puzzle.making(), _SEARCH_STEPS)
            return BuiltMaze(puzzle, maze, maze, figures=(yield from as_work(measure(maze), 1)))
        elif isinstance(puzzle, OpenedPuzzle):
            maze = yield from reopening(self.host, puzzle)
            built = BuiltMaze(puzzle, maze, maze)
        else:
            built = yield from _laying_out(puzzle)
            assert built.settings
            cells = built.settings.width * built.settings.height
            steps = dig(built.original, built.settings, UNWATCHED)
            yield from as_work(steps, 2 * cells // UNWATCHED + 1)
        return built._replace(maze=puzzle.edits.applied_to(built.original))


def _laying_out(puzzle: Puzzle) -> Work[BuiltMaze]:
    """The maze's grid, not yet dug. Its edits are left out, since they may not fit until it is."""
    settings = yield from as_work(puzzle.exact_settings(), _SEARCH_STEPS)
    blank, joins = yield from as_work(lay_out(settings), 3 * settings.width * settings.height)
    note = text("maze.joins", count=joins) if joins else ""
    return BuiltMaze(puzzle, blank, blank, note, settings)


@dataclass
class Arrive(MazeCommand):
    """The maze is ready, so do what the address asked for."""

    built: BuiltMaze
    request: Request

    def execute(self, game: MazeGame) -> Command | None:
        built, request = self.built, self.request
        if request.watch and built.settings:
            return self._watch_digging(game, built.settings)
        attempt = game.resume(built)
        if request.again and attempt.is_over:
            game.begin(built, None)
        game.return_to_walk()
        if request.edit:
            return WithHelp(begin_editing()) if attempt.is_foggy else begin_editing()
        if not request.solvers:
            return None
        from burrow.maze.watching import runs
        from burrow.web.maze.watch.watching import Watch

        return WithHelp(Watch(runs.of_solvers(built.maze, list(request.solvers)), request.step))

    def _watch_digging(self, game: MazeGame, settings: MazeSettings) -> Command:
        from burrow.maze.watching import runs
        from burrow.web.maze.watch.watching import Watch

        blank, puzzle = self.built, self.built.puzzle
        game.show(puzzle)
        game.fair_play.note_shown(name_of(puzzle))
        run = runs.of_generator(blank.original, settings)

        def ending() -> Command:
            dug = run.lane.answer
            built = blank._replace(original=dug, maze=puzzle.edits.applied_to(dug))
            return Arrive(built, Request(puzzle))

        return Watch(run, self.request.step, ending)


@dataclass
class FallBack(MazeCommand):
    """The maze was cancelled or refused, so go back to this one."""

    puzzle: Puzzle

    def execute(self, game: MazeGame) -> None:
        game.go_to(self.puzzle)
