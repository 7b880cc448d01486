"""Reading a file, and showing it with its reading over it so that the player can move the ends."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from burrow.maze.formats.readers.results import Reading, Source, Tracing
from burrow.maze.grids.grid import Point
from burrow.maze.solvers import solving
from burrow.maze.steps import Solution, as_work
from burrow.messages import text
from burrow.query import Query, encode_query
from burrow.web.control.commands import All, AnyTask, Command, Message, Task
from burrow.web.control.events import Event
from burrow.web.control.mode import Waiting
from burrow.web.control.screen import Button, slot
from burrow.web.maze.attempt import NO_WALK, BuiltMaze
from burrow.web.maze.commands import MazeCommand, MazeGame
from burrow.web.maze.events import Key, PlaceEnd
from burrow.web.maze.mode import MazeMode, ModeScreen
from burrow.web.maze.open import stored_files
from burrow.web.maze.open.screen import FileScreen


class OpenedFile(NamedTuple):
    data: bytes
    is_picture: bool
    choices: Query  # How the player asked for it to be read.
    found: Reading | Tracing
    packed: str  # Its maze, packed for a link. Empty if it has none to play, or one in doubt.


class Checking(MazeMode):
    def __init__(self, behind: MazeMode, file: OpenedFile, route: Sequence[Point] = ()) -> None:
        """`behind` is the mode to go back to. It plays the file's maze, if the file has one."""
        super().__init__(behind.context, behind.puzzle, behind.attempt if file.packed else None)
        self.behind: MazeMode = behind.behind if isinstance(behind, Checking) else behind
        self.file, self._found = file, file.found
        self._route = file.found.route if isinstance(file.found, Tracing) else route

    @property
    def _source(self) -> Source:
        assert self._found.source
        return self._found.source

    @property
    def _wanted(self) -> str:
        """If the ends are in doubt, the one that the player should place next."""
        unplaced = [name for name in ("start", "goal") if not self.file.choices.get(f"{name}_at")]
        return unplaced[0] if self._found.doubt and unplaced else ""

    @property
    def _ends(self) -> dict[str, Point]:
        found = self._found
        if isinstance(found, Tracing):
            start, goal = found.start, found.goal
        else:
            start, goal = self._place(found, found.maze.start), self._place(found, found.maze.goal)
        if start == goal:  # One would hide the other, so the goal moves to the far corner.
            goal = self._source.size[0] * 0.9, self._source.size[1] * 0.9
        return {"start": start, "goal": goal}

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | dict.fromkeys(("play_it", "put_away", "back"), self.behind)
        file, found = self.file, self._found
        if file.is_picture or (isinstance(found, Reading) and found.maze.solid is not None):
            offers["swap"] = ReadFile(file.data, {} if "swap" in file.choices else {"swap": "1"})
        if isinstance(found, Reading) and self.attempt:
            choices = {**file.choices, "route": "" if self._route else "1"}
            offers["show_route"] = Checking(self.behind, file._replace(choices=choices))
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, PlaceEnd):
            # Unless the ends were in doubt, the other one stays where it was found.
            ends = ({} if self._found.doubt else self._ends) | {event.name: event.point}
            places = {f"{name}_at": self._position(point) for name, point in ends.items()}
            return ReadFile(self.file.data, {**self.file.choices, **places})
        move = self.behind.on_board(event) if self.attempt and isinstance(event, Key) else None
        return move and All(self.behind, move)

    def task(self) -> AnyTask | None:
        """Find the route if the player has asked for it, and otherwise measure the maze."""
        found, figures = self._found, self.attempt.figures if self.attempt else None
        is_wanted = self.file.choices.get("route") and not self._route
        if not (is_wanted and isinstance(found, Reading) and figures and figures.moves is not None):
            return self.measuring()

        def show(solution: Solution) -> Command:
            route = [self._place(found, cell) for cell in solution.route or ()]
            return Checking(self.behind, self.file, route)

        work = as_work(solving(found.maze), found.maze.grid.size)
        return Task(work, show, text("busy.thinking"), self.behind)

    def screen_part(self, invitation: str) -> ModeScreen:
        attempt = self.attempt
        return ModeScreen(
            "checking",
            [attempt.drawn_on(attempt.scene)] if attempt else [],
            self._status(),
            draggable="nothing" if self._found.doubt else "player",
            buttons=self._buttons(),
            file=self._file_screen,
        )

    @cached_property
    def _file_screen(self) -> FileScreen:
        """Always the same object, by which the view knows that it need not draw the file again."""
        picture = self.file.data if self.file.is_picture else b""
        return FileScreen(picture, self._source, self._found, self._route, self._ends, self._wanted)

    def _status(self) -> Message:
        found, figures = self._found, self.attempt.figures if self.attempt else None
        if found.doubt:
            request = text(f"maze.put_{self._wanted}" if self._wanted else "maze.drag_ends")
            return Message(f"{found.doubt.sentence} {request}", "bad")
        more = "error.no_way_in_file" if figures and figures.moves is None else "maze.drag_ends"
        return Message(f"{found.account} {text(more)}", "note")

    def _buttons(self) -> dict[str, Button]:
        offers, has_route = self.offers(), bool(self._route)
        return slot(("play_it", "put_away"), "play_it" if self.attempt else "put_away", offers) | {
            "files": Button(),
            "swap": Button("swap" in offers, is_pressed="swap" in self.file.choices),
            "show_route": Button(is_shown="show_route" in offers, is_pressed=has_route),
            "save_route": Button(has_route, is_shown=self.file.is_picture),
        }

    def _place(self, reading: Reading, cell: int) -> Point:
        """Where a cell lies on the file."""
        return self._source.place_of(reading.maze.grid.centre(cell))

    def _position(self, point: Point) -> str:
        """A point on the file, as the `x,y` that the readers take for an end."""
        found = self._found
        size = found.source.size if isinstance(found, Tracing) else found.maze.grid.extent
        inside = zip(self._source.position_at(point), size, strict=True)
        return ",".join(str(min(max(n, 0), round(length) - 1)) for n, length in inside)


@dataclass
class ReadFile(MazeCommand):
    data: bytes | None  # None to read the last file again.
    choices: Query

    def execute(self, game: MazeGame) -> Command:
        # It brings in all the file readers, which start-up does not need.
        from burrow.web.maze.open.opening import reading

        game.last_file = game.last_file if self.data is None else self.data
        work = reading(game.context.host, game.last_file, self.choices)
        return Waiting(game.mode, "busy.reading", work, self._show)

    def _show(self, answer: tuple[tuple[Reading | Tracing, str], bytes, bool]) -> Command:
        (found, packed), data, is_picture = answer
        return ShowFile(OpenedFile(data, is_picture, self.choices, found, packed))


@dataclass
class ShowFile(MazeCommand):
    """Save a file that has been read, and show it. Some formats have nothing to check."""

    file: OpenedFile

    def execute(self, game: MazeGame) -> Command | None:
        file, found, store = self.file, self.file.found, game.context.host.store
        game.context.host.close_dialog()
        built = None
        if isinstance(found, Reading) and file.packed:
            puzzle = stored_files.puzzle_for(store, file.packed)
            built = BuiltMaze(puzzle, found.maze, found.maze, found.account)
        if built and found.source is None:
            game.switch_to(built)
            return None
        earlier = game.mode.file if isinstance(game.mode, Checking) else None
        if not (earlier and earlier.data == file.data):
            earlier = None
            game.own_mazes.begin_changes()
        if built:  # All the readings of one file share one entry in the browser's history.
            attempt = game.switch_to(built, push=not (earlier and earlier.packed))
            game.own_mazes.save_change(encode_query(attempt.address), attempt.as_saved())
        else:
            name = stored_files.keep_picture(store, file.data, file.choices)
            game.own_mazes.save_change(name, NO_WALK)
        assert isinstance(game.mode, MazeMode)
        return Checking(game.mode, file)
