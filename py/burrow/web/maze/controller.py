"""Holds the maze that is on show, the attempt at it and the mode. It needs no browser."""

from collections.abc import Callable
from dataclasses import replace

from burrow.maze.playing.puzzle import Puzzle
from burrow.query import Query, decode_query, encode_query
from burrow.web.address import MAKER
from burrow.web.control.commands import Command
from burrow.web.control.daily import Daily
from burrow.web.control.fair_play import FairPlay
from burrow.web.control.game_controller import GameController
from burrow.web.control.host import Host
from burrow.web.maze.attempt import Attempt, BuiltMaze
from burrow.web.maze.commands import MazeCommand
from burrow.web.maze.make.actions import ROOMS, MakeActions, usual_grade
from burrow.web.maze.make.making import Making
from burrow.web.maze.mode import Context, MazeMode
from burrow.web.maze.open import stored_files
from burrow.web.maze.open.actions import OpenActions, read_file
from burrow.web.maze.open.choices import CHOICES
from burrow.web.maze.own_mazes import OwnMazes
from burrow.web.maze.play.actions import PlayActions
from burrow.web.maze.play.playing import Playing
from burrow.web.maze.request import Request, StoredPicture, with_rules_as_begun
from burrow.web.maze.save.actions import SaveActions
from burrow.web.maze.watch.actions import WatchActions
from burrow.web.saved.games import SavedGames, address_in
from burrow.web.saved.kinds import MAZE_WALK, Kind
from burrow.web.saved.records import SavedWalk

_ACTIONS = (PlayActions(), MakeActions(), WatchActions(), OpenActions(), SaveActions())


class MazeController(GameController[Request, SavedWalk]):
    def __init__(
        self,
        host: Host,
        walks: Kind[SavedWalk] = MAZE_WALK,
        first: Puzzle | None = None,
        extra_query: Callable[[], Query] = dict,
    ) -> None:
        """The playground passes its own kind of walks, first maze and part of the address."""
        super().__init__(host, SavedGames(host.store, walks), FairPlay(host.store, "maze"))
        self.context = Context(host, _ACTIONS, keeps_times=walks is MAZE_WALK)
        self.own_mazes = OwnMazes(self.games)
        self.own_files = OwnMazes(self.games)  # Pictures, and texts that are in doubt.
        self.attempt: Attempt | None = None  # None while a maze is being made.
        self.last_file = b""  # Kept so that it can be read again in another way.
        self.finished_puzzle: Puzzle | None = (
            None  # One that was over when its rules were switched.
        )
        self.editing: object = None  # The level maker's last `Session`, which keeps its Undo.
        self._first, self._extra_query = first, extra_query
        self._latest: Attempt | None = None  # Kept so that its maze need not be made again.
        self._extra_on_show: Query = {}  # What the address holds now, besides the puzzle.

    @property
    def puzzle(self) -> Puzzle:
        return (self._settings or self.read({})).puzzle

    @property
    def shown_mode(self) -> MazeMode:
        """The mode, or the one behind a question or a progress bar."""
        assert isinstance(self.mode.shown, MazeMode)
        return self.mode.shown

    # What `GameController` asks for

    @property
    def _attempt(self) -> Attempt | None:
        return self.attempt

    @property
    def daily(self) -> Daily | None:
        return self.context.scoring(self.puzzle).daily

    def read(self, query: Query) -> Request:
        if "picture" not in query:
            return super().read(query)
        data = stored_files.picture(self.host.store, query["picture"])
        choices = {name: value for name, value in query.items() if name in CHOICES}
        behind = {name: query[name] for name in query if name not in ("picture", *CHOICES)}
        return replace(super().read(behind), picture=StoredPicture(data, choices))

    def open(self, settings: Request, *, push: bool = False) -> None:
        super().open(settings, push=push)
        if settings.picture:
            self.apply(read_file(*settings.picture, adds_to_history=False))

    def is_worth_keeping(self, saved: SavedWalk) -> bool:
        """An opened or edited maze is the player's own work, even before a move."""
        is_own = self.puzzle.is_opened or bool(self.puzzle.edits)
        # Only a level's saved walk remembers that a hint has cost its third star.
        has_lost_star = saved.helped and self.context.scoring(self.puzzle).stake == "star"
        return bool(saved.walk) or has_lost_star or is_own

    def _parse(self, query: Query) -> Request:
        if self._first and not query:
            return Request(self._first)
        if query.keys() == {"edit"}:
            query = {**self._last_level(), **query}
        request = Request.from_query(query or usual_grade(self.host))
        if not self.context.keeps_times:
            return request
        return replace(request, puzzle=with_rules_as_begun(request.puzzle, self.host.store))

    def _last_level(self) -> Query:
        """The level that the player last worked on, or else an empty room."""
        levels = (decode_query(address_in(name)) for name, _ in self.games.listed('"own"'))
        own = (level for level in levels if level.keys() & {"room", "copy"} and "race" not in level)
        return next(own, {"room": ROOMS["medium"]})

    def _is_free_play(self, settings: Request) -> bool:
        return settings.puzzle.is_free_play or not self.context.keeps_times

    def _load(self, settings: Request) -> None:
        earlier = self._latest.built if self._latest else None
        self._settings, self.attempt, self._extra_on_show = Request(settings.puzzle), None, {}
        self.own_mazes.begin_changes()
        fallback = earlier.puzzle if earlier else self._parse({}).puzzle
        self.mode = Making(self.context, settings, earlier, fallback)

    def _restart(self) -> None:
        assert self.attempt
        self.begin(self.attempt.built, None)
        self.return_to_walk()

    def _execute(self, command: Command) -> None:
        if not isinstance(command, MazeCommand):
            super()._execute(command)
        elif then := command.execute(self):
            self._execute(then)

    def _save(self) -> None:
        super()._save()
        extra = {**self.shown_mode.extra_query, **self._extra_query()}
        if extra != self._extra_on_show:
            self._extra_on_show = extra
            if "edit" in extra and self.view == "maze":
                self.host.show_address(MAKER, self.address)
            else:
                self.host.show_address(self.view, {**self.address, **extra})

    # What commands use (`MazeGame`)

    def go_to(self, puzzle: Puzzle) -> None:
        """Make this puzzle's maze, in place of the one on show."""
        self._go(Request(puzzle), push=False)

    def show(self, puzzle: Puzzle) -> None:
        self._show(Request(puzzle))

    def show_address(self, *, push: bool = False) -> None:
        self._extra_on_show = {}  # Saving adds it again.
        self.host.show_address(self.view, self.address, push=push)

    def begin(self, built: BuiltMaze, saved: SavedWalk | None) -> Attempt:
        """Make a new attempt, from a saved walk or from the start."""
        attempt = Attempt(built, saved, self.host.now, self.context.scoring(built.puzzle).stake)
        if self._latest and self._latest.maze is built.maze:
            attempt.figures, attempt.rating = self._latest.figures, self._latest.rating
        if built.puzzle.race:
            tries = self.games.listed(encode_query(attempt.address))
            wins = [name for name, row in tries if row.result == "won"]
            attempt.has_finished_before = bool(wins)
            attempt.is_retry = len(wins) > attempt.is_over
        self.attempt = self._latest = attempt
        self.fair_play.begin(attempt)
        return attempt

    def resume(self, built: BuiltMaze) -> Attempt:
        """Go on with the walk that is saved for this maze, if there is one."""
        name = encode_query(built.puzzle.to_query())
        saved = self._stored = self.games.load(name)
        attempt = self.begin(built, saved)
        if saved and attempt.walk.record != saved.walk:  # The saved moves do not fit this maze.
            self.games.set_aside(name)
            self._stored, attempt = None, self.begin(built, None)
        self.show(built.puzzle)
        return attempt

    def switch_to(self, built: BuiltMaze, *, push: bool = True) -> Attempt:
        """Leave the maze on show for one that is already built."""
        left = self.attempt
        self.leave()
        attempt = self.resume(built)
        self.return_to_walk()
        self.show_address(push=push)
        self._mention_kept(left)
        self.arrivals += 1
        return attempt

    def return_to_walk(self) -> None:
        assert self.attempt
        self.mode = Playing(self.context, self.attempt)
