"""What can be done in every mode of a maze."""

from dataclasses import replace

from burrow.dice import fresh_seed
from burrow.maze.figures import measure
from burrow.maze.journey.worlds import LAST_LEVEL
from burrow.maze.making.grades import GRADES
from burrow.maze.playing.effort import effort
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.solvers import check_racers
from burrow.maze.steps import as_work
from burrow.maze.watching import runs
from burrow.messages import text
from burrow.query import Query
from burrow.web.control.commands import (
    All,
    AnyTask,
    Command,
    Go,
    Prefer,
    Restart,
    Task,
    Visit,
    WithHelp,
)
from burrow.web.control.daily import Daily
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import Asking, Mode, Waiting
from burrow.web.maze.attempt import Attempt, Rating
from burrow.web.maze.events import (
    Edit,
    Measured,
    Rated,
    ReadFile,
    SetRules,
    ShapeLike,
    Watch,
    result_of,
)
from burrow.web.maze.watch.heat import heat_map

_OPEN_FIELD = {"algorithm": "scatter", "density": "0", "ends": "left-right", "terrain": "35"}
_MANY_CELLS = 10_000
_BREATH = 0.02  # Seconds.


def usual_grade(host: Host) -> dict[str, str]:
    grade = host.preferences.get("maze_grade")
    return {"grade": grade if grade in GRADES else "easy"}


class MazeMode(Mode):
    """The puzzle's maze may still be on its way. Until then there is no attempt."""

    def __init__(self, host: Host, puzzle: Puzzle, attempt: Attempt | None = None) -> None:
        self.host, self.puzzle, self.attempt = host, puzzle, attempt

    @property
    def daily(self) -> Daily | None:
        puzzle = self.puzzle
        return Daily(self.host, "maze", puzzle.daily) if puzzle.daily and not puzzle.edits else None

    @property
    def title(self) -> str:
        if self.puzzle.level:
            return text("journey.level", level=self.puzzle.level)
        return self.daily.title if self.daily else ""

    def offers(self) -> dict[str, Command]:
        if (attempt := self.attempt) is None:
            return {}
        offers: dict[str, Command] = {}
        if not self.puzzle.level:
            offers["edit"] = WithHelp(Edit(), "ask.shows_maze") if attempt.is_foggy else Edit()
        if not attempt.maze.features:
            work = heat_map(attempt.maze)
            offers["heat"] = WithHelp(Waiting(self, "busy.measuring", work, lambda shown: shown))
        if attempt.made.settings and not self.puzzle.level:
            offers["watch_making"] = WithHelp(Go({**attempt.address, "watch": "1"}, replaces=True))
        if attempt.stars:  # They are kept, so there is nothing to lose.
            offers["restart"] = Restart()
        elif attempt.has_begun:
            question = "ask.restart_fog" if attempt.puzzle.fog else "ask.restart"
            offers["restart"] = offers["again"] = Asking(self, question, Restart())
        return offers

    def submit(self, action: str, values: Query) -> Command | None:
        match action:
            case "new_maze" if not self.puzzle.level:
                return self._another()
            case "onward" if self.attempt and self.attempt.walk.result == "won":
                return self._onward()
            case _ if action in GRADES:
                return All(Prefer("maze_grade", action), self._make({"grade": action}))
            case "make":
                return self._make(values)
            case "open_field":
                across, down = self.host.room()
                return Go(_OPEN_FIELD | {"size": "15x10" if across > down else "8x10"})
            case "daily":
                return self._go({"daily": "today"})
            case "rules" if not self.puzzle.level:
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
        from burrow.web.maze.open.opening import tracing  # With all the readers, so only now.

        work, values = tracing(self.host, event.picture), event.values
        return Waiting(
            self, "busy.reading", work, lambda mask: self._make({**values, "mask": mask})
        )

    def measuring(self) -> AnyTask | None:
        """First the route, which Hint is waiting for, and then the difficulty."""
        if self.attempt is None or self.attempt.rating:
            return None
        maze = self.attempt.maze
        # Drawing a large maze for the first time is enough for one turn of the page.
        delay = _BREATH if maze.grid.size > _MANY_CELLS else 0
        if self.attempt.figures is None:
            return Task(as_work(measure(maze), 1), Measured, delay=delay)
        return Task(as_work(effort(maze), 1), lambda moves: Rated(Rating(moves)), delay=delay)

    def _another(self) -> Command:
        puzzle = self.puzzle
        if puzzle.is_opened or puzzle.daily:
            return self._make(usual_grade(self.host))
        return self._make(puzzle.origin | {"seed": str(fresh_seed())})

    def _onward(self) -> Command:
        if self.puzzle.level:
            return Go({"level": str(self.puzzle.level % LAST_LEVEL + 1), "again": "1"})
        return self.daily.onward() if self.daily else self._another()

    def _use_maze(self, attempt: Attempt, action: str, values: Query) -> Command | None:
        if action in ("watch", "solve_now", "race"):
            if action == "race":
                check_racers(values)
            run = runs.of_solvers(
                attempt.maze, list(values) if action == "race" else [values["solver"]]
            )
            if action == "solve_now":
                return WithHelp(Watch(run, ending=lambda: result_of(run), at_once=True))
            return WithHelp(Watch(run))
        if action == "share" and self.daily:
            return self.daily.share()
        return self._hand_out(attempt, action, values)

    def _hand_out(self, attempt: Attempt, action: str, values: Query) -> Command | None:
        """The writers are imported only now, which keeps them out of start-up."""
        if action in ("download", "share"):
            from burrow.web.maze.save import saving

            return saving.command_for(action, values, self, self.host, attempt)
        if action in ("print", "pdf", "print_as_it_is"):
            from burrow.web.maze.save import printing

            if action == "print_as_it_is":
                return printing.as_it_is(self.host, attempt, self.title)
            return printing.command_for(action, values, self, self.host, attempt)
        if action == "more_like_this" and attempt.made.settings:
            like = attempt.made.settings.to_query() | {"seed": str(fresh_seed())}
            return Visit(
                "print",
                {"count": "8", "per_page": "2", "key": "0", "name_line": "0", **values} | like,
            )
        return None

    def _make(self, values: Query) -> Command:
        """A new maze, under the rules of this one. A blank seed is a new one."""
        given = {name: value for name, value in values.items() if name != "seed" or value.strip()}
        square = {"height": given["width"]} if "width" in given else {}  # A circle has no height.
        rules = {name: str(int(getattr(self.puzzle, name))) for name in ("strikes", "fog")}
        return self._go(square | given | rules)

    def _go(self, query: Query) -> Command:
        return Go({**query, "watch": str(int(self.host.preferences.is_on("watch")))})
