"""Looking at an opened file with its reading over it, and moving the ends there."""

from collections.abc import Sequence

from burrow.maze.formats.found import Reading, Source, Tracing
from burrow.maze.grids.grid import Point
from burrow.maze.solvers import solving
from burrow.maze.steps import as_work
from burrow.messages import InputError
from burrow.web.control.commands import All, AnyTask, Command
from burrow.web.control.events import Event
from burrow.web.control.mode import Waiting
from burrow.web.maze.commands import Check, Key, PlaceEnd, ReadFile
from burrow.web.maze.modes.base import MazeMode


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
    def ends(self) -> dict[str, Point]:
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
        if self.check.picture or (isinstance(found, Reading) and found.maze.solid is not None):
            offers["swap"] = ReadFile(None, {} if is_swapped else {"swap": "1"})
        if isinstance(found, Reading) and self.route:
            offers["show_route"] = Checking(self.behind, self.check)
        elif isinstance(found, Reading) and self.attempt:
            work = as_work(solving(found.maze, "breadth-first"), found.maze.grid.size)
            offers["show_route"] = Waiting(
                self, "busy.thinking", work, lambda it: self._with(found, it.route)
            )
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, PlaceEnd):
            # Where all is well the other end stays, though it may have been found by a gap.
            ends = ({} if self.found.doubt else self.ends) | {event.name: event.point}
            places = {f"{name}_at": self._position(point) for name, point in ends.items()}
            return ReadFile(None, {**self.check.choices, **places})
        move = self.behind.on_board(event) if self.attempt and isinstance(event, Key) else None
        return move and All(self.behind, move)

    def task(self) -> AnyTask | None:
        return self.measuring()

    def _with(self, reading: Reading, route: Sequence[int] | None) -> Command:
        if not route:
            raise InputError("error.no_way_in_file")
        return Checking(self.behind, self.check, [self._place(reading, cell) for cell in route])

    def _place(self, reading: Reading, cell: int) -> Point:
        return self.source.place_of(reading.maze.grid.centre(cell))

    def _position(self, point: Point) -> str:
        found = self.found
        size = found.source.size if isinstance(found, Tracing) else found.maze.grid.extent
        inside = zip(self.source.position_at(point), size, strict=True)
        return ",".join(str(min(max(n, 0), round(length) - 1)) for n, length in inside)
