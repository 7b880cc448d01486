"""What can be done in every mode of a maze."""

from dataclasses import replace

from burrow.dice import fresh_seed
from burrow.maze.figures import survey
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MazeSettings
from burrow.maze.solvers import SOLVERS
from burrow.maze.steps import as_work
from burrow.query import Query
from burrow.web.control.commands import AnyTask, Command, Go, Restart, Task, WithHelp
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import Asking, Mode, Waiting
from burrow.web.maze import runs
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.commands import Edit, Measured, ReadFile, SetRules, ShapeLike
from burrow.web.maze.sizes import size_to_fill

_MANY_CELLS = 10_000
_BREATH = 0.02  # Seconds.


def usual_maze(host: Host) -> MazeSettings:
    return MazeSettings(*size_to_fill(host.room(), "square", "full"), fresh_seed())


class MazeMode(Mode):
    """The puzzle's maze may still be on its way. Until then there is no attempt."""

    def __init__(self, host: Host, puzzle: Puzzle, attempt: Attempt | None = None) -> None:
        self.host, self.puzzle, self.attempt = host, puzzle, attempt

    def offers(self) -> dict[str, Command]:
        if (attempt := self.attempt) is None:
            return {}
        heat = Waiting(self, "busy.measuring", runs.heat_map(attempt.maze), lambda shown: shown)
        offers: dict[str, Command] = {
            "edit": WithHelp(Edit(), "ask.shows_maze") if attempt.is_foggy else Edit(),
            "heat": WithHelp(heat),
        }
        if attempt.has_begun:
            question = "ask.restart_fog" if attempt.puzzle.fog else "ask.restart"
            offers["restart"] = offers["again"] = Asking(self, question, Restart())
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        match action:
            case "new_maze":
                maze = usual_maze(self.host) if self.puzzle.is_opened else self.puzzle.maze
                return self._make(replace(maze, seed=fresh_seed()).to_query())
            case "make":
                return self._make(values)
            case "daily":
                return self._go(Puzzle.daily(self.host.today()).to_query())
            case "rules":
                return SetRules(
                    replace(self.puzzle, strikes="strikes" in values, fog="fog" in values)
                )
            case "reread":
                return ReadFile(None, values)
        return self._use_maze(self.attempt, action, values) if self.attempt else None

    def receive(self, data: bytes, purpose: str) -> Command:
        return ReadFile(data, {})

    def interpret(self, event: Event) -> Command | None:
        if not isinstance(event, ShapeLike):
            return super().interpret(event)
        from burrow.web.maze.files.opening import tracing  # With all the readers, so only now.

        work, values = tracing(self.host, event.picture), event.values
        return Waiting(
            self, "busy.reading", work, lambda mask: self._make({**values, "mask": mask})
        )

    def measuring(self) -> AnyTask | None:
        if self.attempt is None or self.attempt.figures:
            return None
        maze = self.attempt.maze
        # Drawing a large maze for the first time is enough for one turn of the page.
        delay = _BREATH if maze.grid.size > _MANY_CELLS else 0
        return Task(as_work(survey(maze), 1), Measured, delay=delay)

    def _use_maze(self, attempt: Attempt, action: str, values: Query) -> Command | None:
        if action in ("watch", "solve_now", "race"):
            names = runs.racers(values) if action == "race" else [values["solver"]]
            run = runs.solving(attempt.maze, {name: SOLVERS[name].steps for name in names})
            return WithHelp(replace(run, at_once=action == "solve_now"))
        if action in ("download", "share", "print"):
            from burrow.web.maze.files import saving  # With all the writers, so only now.

            return saving.command_for(action, values, self, self.host, attempt)
        return None

    def _make(self, values: Query) -> Command:
        """A new maze, under the rules of this one. A blank seed is a new one."""
        given = {name: value for name, value in values.items() if name != "seed" or value.strip()}
        square = {"height": given["width"]} if "width" in given else {}  # A circle has no height.
        rules = {name: str(int(getattr(self.puzzle, name))) for name in ("strikes", "fog")}
        return self._go(square | given | rules)

    def _go(self, query: Query) -> Command:
        return Go({**query, "watch": str(int(self.host.preferences.is_on("watch")))})
