"""Looking at an opened file with its reading over it, and moving the ends there."""

from collections.abc import Sequence
from dataclasses import replace

from burrow.maze.formats.found import Reading, Source, Tracing
from burrow.maze.grids.grid import Point
from burrow.maze.solvers import solving
from burrow.maze.steps import Solution, as_work
from burrow.messages import text
from burrow.web.control.commands import All, AnyTask, Command, Task
from burrow.web.control.events import Event
from burrow.web.maze.events import Check, Key, PlaceEnd, ReadFile
from burrow.web.maze.mode import MazeMode


class Checking(MazeMode):
    def __init__(self, behind: MazeMode, check: Check, route: Sequence[Point] = ()) -> None:
        """The maze behind is the file's own, if it has one to play."""
        super().__init__(behind.host, behind.puzzle, behind.attempt if check.made else None)
        self.behind: MazeMode = behind.behind if isinstance(behind, Checking) else behind
        self.check, self.found = check, check.found
        self.route = self.found.route if isinstance(self.found, Tracing) else route

    @property
    def source(self) -> Source:
        assert self.found.source
        return self.found.source

    @property
    def wanted(self) -> str:
        """The end that a doubt asks for next."""
        unchosen = [name for name in ("start", "goal") if not self.check.choices.get(f"{name}_at")]
        return unchosen[0] if self.found.doubt and unchosen else ""

    @property
    def ends(self) -> dict[str, Point]:
        ends = self._ends_found()
        if ends["start"] == ends["goal"]:  # One would hide the other.
            ends["goal"] = self.source.size[0] * 0.9, self.source.size[1] * 0.9
        return ends

    def _ends_found(self) -> dict[str, Point]:
        found = self.found
        if isinstance(found, Tracing):
            return {"start": found.start, "goal": found.goal}
        return {
            "start": self._place(found, found.maze.start),
            "goal": self._place(found, found.maze.goal),
        }

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | dict.fromkeys(("play_it", "put_away", "back"), self.behind)
        found, is_swapped = self.found, "swap" in self.check.choices
        if self.check.is_picture or (isinstance(found, Reading) and found.maze.solid is not None):
            offers["swap"] = ReadFile(self.check.data, {} if is_swapped else {"swap": "1"})
        if isinstance(found, Reading) and self.attempt:
            choices = {**self.check.choices, "route": "" if self.route else "1"}
            offers["show_route"] = Checking(self.behind, replace(self.check, choices=choices))
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, PlaceEnd):
            # Where all is well the other end stays, though it may have been found by a gap.
            ends = ({} if self.found.doubt else self.ends) | {event.name: event.point}
            places = {f"{name}_at": self._position(point) for name, point in ends.items()}
            return ReadFile(self.check.data, {**self.check.choices, **places})
        move = self.behind.on_board(event) if self.attempt and isinstance(event, Key) else None
        return move and All(self.behind, move)

    def task(self) -> AnyTask | None:
        found, figures = self.found, self.attempt.figures if self.attempt else None
        is_wanted = self.check.choices.get("route") and not self.route
        if not (is_wanted and isinstance(found, Reading) and figures and figures.moves is not None):
            return self.measuring()

        def show(solution: Solution) -> Command:
            route = [self._place(found, cell) for cell in solution.route or ()]
            return Checking(self.behind, self.check, route)

        return Task(
            as_work(solving(found.maze), found.maze.grid.size),
            show,
            text("busy.thinking"),
            self.behind,
        )

    def _place(self, reading: Reading, cell: int) -> Point:
        return self.source.place_of(reading.maze.grid.centre(cell))

    def _position(self, point: Point) -> str:
        found = self.found
        size = found.source.size if isinstance(found, Tracing) else found.maze.grid.extent
        inside = zip(self.source.position_at(point), size, strict=True)
        return ",".join(str(min(max(n, 0), round(length) - 1)) for n, length in inside)
