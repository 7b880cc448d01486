"""Reading a file, and showing it with its reading over it so that the player can correct that."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from burrow.maze.formats.readers.results import BrushStroke, Doubt, Reading, Tracing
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
from burrow.web.maze.events import Brush, Key, PlaceEnd
from burrow.web.maze.mode import MazeMode, ModeScreen
from burrow.web.maze.open import choices, stored_files
from burrow.web.maze.open.opened_file import OpenedFile
from burrow.web.maze.open.opening import reading
from burrow.web.maze.open.screen import FileScreen

# With these doubts the ends may well be right, so the player is asked for something else.
_REQUESTS = {
    Doubt.BLOCKED: "maze.fix_at_ring",
    Doubt.FAINT_WALL: "maze.fix_at_ring",
    Doubt.ROUND_THE_EDGE: "maze.fix_walls",
    Doubt.RULED: "maze.add_walls",
    Doubt.IN_WALLS: "maze.press_invert",
    Doubt.OTHER_READING: "maze.press_invert",
}


class Checking(MazeMode):
    def __init__(self, behind: MazeMode, file: OpenedFile, route: Sequence[Point] = ()) -> None:
        """`behind` is the mode to go back to. It plays the file's maze, if the file has one."""
        super().__init__(behind.context, behind.puzzle, behind.attempt if file.packed else None)
        self.behind: MazeMode = behind.behind if isinstance(behind, Checking) else behind
        self.file, self._found = file, file.found
        route = file.found.route if isinstance(file.found, Tracing) else route
        self._route = () if file.is_stale else route

    @property
    def extra_query(self) -> Query:
        return self.file.address

    @property
    def _are_ends_in_doubt(self) -> bool:
        return self._found.doubt not in (None, *_REQUESTS)

    @property
    def _wanted(self) -> str:
        """If the ends are in doubt, the one that the player should place next."""
        unplaced = [name for name in ("start", "goal") if not self.file.choices.get(f"{name}_at")]
        return unplaced[0] if self._are_ends_in_doubt and unplaced else ""

    def offers(self) -> dict[str, Command]:
        offers = super().offers() | dict.fromkeys(("play_it", "put_away", "back"), self.behind)
        file, found = self.file, self._found
        if file.is_picture:
            offers["swap"] = Correct(file, choices.with_swap_toggled(file.choices))
            offers["fix_walls"] = Brushing(self, file, "floor" if found.doubt else "wall")
        elif isinstance(found, Reading) and found.maze.solid is not None:
            offers["swap"] = ReadFile(file.data, {} if "swap" in file.choices else {"swap": "1"})
        if isinstance(found, Reading) and self.attempt:
            values = {**file.choices, "route": "" if self._route else "1"}
            offers["show_route"] = Checking(self.behind, file._replace(choices=values))
        return offers

    def on_board(self, event: Event) -> Command | None:
        if isinstance(event, PlaceEnd):
            return self._place_end(event.name, event.point)
        move = self.behind.on_board(event) if self.attempt and isinstance(event, Key) else None
        return move and All(self.behind, move)

    def _place_end(self, name: str, point: Point) -> Command:
        file = self.file
        is_placed = {end: bool(file.choices.get(f"{end}_at")) for end in file.ends}
        # The other end stays where it is shown, unless it is only a doubtful guess.
        kept = {
            end: at
            for end, at in file.ends.items()
            if is_placed[end] or not self._are_ends_in_doubt
        }
        values = file.with_ends(kept | {name: point})
        if not file.is_picture:
            return ReadFile(file.data, values)
        # Reading a picture takes a while, so it waits until both ends are known.
        return Correct(file, values, is_complete=len({*kept, name}) == 2)

    def task(self) -> AnyTask | None:
        """Find the route if the player has asked for it, and otherwise measure the maze."""
        found, figures = self._found, self.attempt.figures if self.attempt else None
        is_wanted = self.file.wants_route and not self._route
        if not (is_wanted and isinstance(found, Reading) and figures and figures.moves is not None):
            return self.measuring()

        def show(solution: Solution) -> Command:
            route = [self.file.place_of(cell) for cell in solution.route or ()]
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
        file = self.file
        picture, strokes = file.data if file.is_picture else b"", choices.strokes_in(file.choices)
        return FileScreen(
            picture, file.source, file.found, self._route, file.ends, self._wanted, strokes
        )

    def _status(self) -> Message:
        found, figures = self._found, self.attempt.figures if self.attempt else None
        if self.file.is_stale:
            return Message(
                text(f"maze.put_{self._wanted}" if self._wanted else "maze.read_again"), "note"
            )
        if found.doubt:
            request = f"maze.put_{self._wanted}" if self._wanted else "maze.drag_ends"
            return Message(
                f"{found.doubt.sentence} {text(_REQUESTS.get(found.doubt, request))}", "bad"
            )
        if isinstance(found, Tracing):
            return Message(text("maze.traced"), "good")
        more = "error.no_way_in_file" if figures and figures.moves is None else "maze.drag_ends"
        return Message(f"{found.account} {text(more)}", "note")

    def _buttons(self) -> dict[str, Button]:
        offers, has_route = self.offers(), bool(self._route)
        return slot(("play_it", "put_away"), "play_it" if self.attempt else "put_away", offers) | {
            "files": Button(),
            "swap": Button("swap" in offers, is_pressed="swap" in self.file.choices),
            "show_route": Button(is_shown="show_route" in offers, is_pressed=has_route),
            "save_route": Button(has_route, is_shown=self.file.is_picture),
            "fix_walls": Button(is_shown=self.file.is_picture),
        }


class Brushing(Checking):
    """Brushing walls in and out of a picture. It is read again when the player is done."""

    def __init__(self, behind: MazeMode, file: OpenedFile, brush: str) -> None:
        super().__init__(behind, file)
        self.brush = brush

    def offers(self) -> dict[str, Command]:
        file = self.file
        checking = Checking(self, file)
        done = All(checking, ReadFile(file.data, file.choices)) if file.is_stale else checking
        offers = super().offers() | {"done_brushing": done, "back": done}
        offers |= {f"brush_{name}": Brushing(self, file, name) for name in ("wall", "floor")}
        if file.choices.get("brush"):
            undo = Correct(file, choices.without_last_stroke(file.choices), is_complete=False)
            offers["undo"] = offers["undo_stroke"] = undo
        return offers

    def on_board(self, event: Event) -> Command | None:
        if not isinstance(event, Brush):
            return None
        stroke = BrushStroke(self.brush == "wall", event.radius, event.points)
        # The ends stay where they are, or a stroke that blocks the way would lose them.
        file = self.file
        values = file.choices if self._are_ends_in_doubt else file.with_ends(file.ends)
        return Correct(file, choices.with_stroke(values, stroke), is_complete=False)

    def task(self) -> AnyTask | None:
        return None

    def screen_part(self, invitation: str) -> ModeScreen:
        buttons = {
            f"brush_{name}": Button(is_pressed=name == self.brush) for name in ("wall", "floor")
        }
        buttons |= {
            "undo_stroke": Button("undo_stroke" in self.offers()),
            "fix_walls": Button(False),
        }
        status = Message(text(f"maze.brush_{self.brush}"), "note")
        return (
            super()
            .screen_part(invitation)
            ._replace(name="brushing", status=status, buttons=buttons)
        )

    @cached_property
    def _file_screen(self) -> FileScreen:
        return super()._file_screen._replace(brush=self.brush, wanted="")


@dataclass
class Correct(MazeCommand):
    """Save and show a correction to a picture at once, so that a slow reading cannot lose it."""

    file: OpenedFile
    choices: Query
    is_complete: bool = True  # Whether to read the picture again now.

    def execute(self, game: MazeGame) -> Command:
        file, mode = self.file._replace(choices=self.choices, is_stale=True), game.mode.shown
        assert isinstance(mode, Checking)
        game.own_files.save_change(encode_query(file.address), NO_WALK)
        if isinstance(mode, Brushing):
            return Brushing(mode, file, mode.brush)
        checking = Checking(mode, file)
        return All(checking, ReadFile(file.data, file.choices)) if self.is_complete else checking


@dataclass
class ReadFile(MazeCommand):
    data: bytes | None  # None to read the last file again.
    choices: Query
    # False if the browser's history already has a new entry for it, as after following its link.
    adds_to_history: bool = True

    def execute(self, game: MazeGame) -> Command:
        game.last_file = game.last_file if self.data is None else self.data
        work = reading(game.context.host, game.last_file, self.choices)
        return Waiting(game.mode, "busy.reading", work, self._show)

    def _show(self, answer: tuple[tuple[Reading | Tracing, str], bytes, bool]) -> Command:
        (found, packed), data, is_picture = answer
        return ShowFile(
            OpenedFile(data, is_picture, self.choices, found, packed), self.adds_to_history
        )


@dataclass
class ShowFile(MazeCommand):
    """Save a file that has been read, and show it. Some formats have nothing to check."""

    file: OpenedFile
    adds_to_history: bool

    def execute(self, game: MazeGame) -> Command | None:
        file, found, store = self.file, self.file.found, game.context.host.store
        game.context.host.close_dialog()
        built = None
        if isinstance(found, Reading) and file.packed:
            puzzle = stored_files.puzzle_for(store, file.packed)
            built = BuiltMaze(puzzle, found.maze, found.maze, found.account)
        if built and found.source is None:
            game.switch_to(built, push=self.adds_to_history)
            return None
        earlier = game.mode.file if isinstance(game.mode, Checking) else None
        if not (earlier and earlier.data == file.data):
            earlier = None
            game.own_mazes.begin_changes()
        # All the readings of one file share one entry in the browser's history.
        push = self.adds_to_history and not earlier
        if built:
            attempt = game.switch_to(built, push=push)
            game.own_mazes.save_change(encode_query(attempt.address), attempt.as_saved())
        elif push:
            game.show_address(push=True)
        if file.is_picture or not built:
            file = file._replace(
                name=(earlier and earlier.name) or stored_files.keep_file(store, file.data)
            )
            self._list(game, file, is_new=not earlier)
        elif earlier:
            game.own_files.forget_change()
        assert isinstance(game.mode, MazeMode)
        return Checking(game.mode, file)

    def _list(self, game: MazeGame, file: OpenedFile, *, is_new: bool) -> None:
        """Put the file in Games, in place of the same file as it was before a correction."""
        if is_new:
            game.own_files.begin_changes()
        game.own_files.save_change(name := encode_query(file.address), NO_WALK)
        game.own_files.go_on_from(name)
