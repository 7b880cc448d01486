"""A maze without a browser: the attempt on show, its mode, and what commands do to them."""

from dataclasses import replace

from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.settings import MazeSettings
from burrow.maze.watching import runs
from burrow.maze.watching.timeline import END
from burrow.query import Query, encode_query
from burrow.web.address import decode_query
from burrow.web.control.commands import Command, WithHelp
from burrow.web.control.daily import Daily
from burrow.web.control.fair_play import FairPlay
from burrow.web.control.game_controller import GameController
from burrow.web.control.host import Host
from burrow.web.maze import events as c
from burrow.web.maze.attempt import Attempt, Made, name_of
from burrow.web.maze.make.editing import Editing
from burrow.web.maze.make.editor import Editor
from burrow.web.maze.make.making import Making
from burrow.web.maze.mode import MazeMode, usual_grade
from burrow.web.maze.open import stored_files as shelf
from burrow.web.maze.open.checking import Checking
from burrow.web.maze.play.best_times import Records
from burrow.web.maze.play.playing import Playing, Showing
from burrow.web.maze.watch.watching import Gait, Habits, Viewing, Watching
from burrow.web.saved.dailies import Dailies
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import MAZE_WALK, Kind
from burrow.web.saved.records import SavedWalk
from burrow.web.saved.stars import award


class MazeController(GameController[Puzzle, SavedWalk]):
    def __init__(
        self, host: Host, walks: Kind[SavedWalk] = MAZE_WALK, first: MazeSettings | None = None
    ) -> None:
        """Only the maze view's own walks set best times."""
        super().__init__(host, SavedGames(host.store, walks), FairPlay(host.store, "maze"))
        self._is_ranked, self._first = walks is MAZE_WALK, first
        self.records = Records(host.store)
        self.attempt: Attempt | None = None  # None while a maze is being made.
        self.last_file = b""  # So that it can be read again in another way.
        self._latest: Attempt | None = None  # Its maze and figures need not be made again.
        self._habits = Habits()
        self._extras: Query = {}  # What the address on show holds besides the game.
        self._picture: c.ReadFile | None = None  # The kept one that the address asks for.
        self._unfinished_change = ""  # The saved game that the next stroke or reading replaces.
        self._finished_walk: Puzzle | None = None  # The one that was left by switching its rules.

    @property
    def _attempt(self) -> Attempt | None:
        return self.attempt

    @property
    def puzzle(self) -> Puzzle:
        return self._settings or self.read({})

    @property
    def daily(self) -> Daily | None:
        puzzle = self.puzzle
        is_daily = self._is_ranked and not puzzle.edits
        return Daily(self.host, "maze", puzzle.daily) if puzzle.daily and is_daily else None

    def _link_extras(self) -> Query:
        mode = self.mode.shown
        return mode.bookmark if isinstance(mode, Watching) else {}

    def _save(self) -> None:
        super()._save()
        if (extras := self._link_extras()) != self._extras:
            self._extras = extras
            self.host.show_address(self.view, {**self.address, **extras})

    # Opening a maze

    def read(self, query: Query) -> Puzzle:
        self._picture = None
        if "picture" not in query:
            return super().read(query)
        choices = {name: value for name, value in query.items() if name != "picture"}
        self._picture = c.ReadFile(shelf.picture(self.host.store, query["picture"]), choices)
        return super().read({})

    def open(self, settings: Puzzle, *, push: bool = False) -> None:
        picture = self._picture
        super().open(settings, push=push)
        if picture:
            self.apply(picture)

    def _parse(self, query: Query) -> Puzzle:
        if self._first and not query:
            return Puzzle(self._first)
        puzzle = Puzzle.from_query(query or usual_grade(self.host))
        has_no_rules = puzzle.to_query() == puzzle.origin
        return self._as_begun(puzzle) if has_no_rules and self._is_ranked else puzzle

    def _as_begun(self, puzzle: Puzzle) -> Puzzle:
        """A daily's plain link leads to the player's walk, whatever rules they chose for it."""
        games = (
            dict(Dailies(self.host.store).games_of("maze", puzzle.daily)) if puzzle.daily else {}
        )
        plain = games.get(encode_query(puzzle.origin))
        if not games or (plain and plain.moves):
            return puzzle
        latest = decode_query(next(iter(games)))
        return replace(puzzle, strikes="strikes" in latest, fog="fog" in latest)

    def _is_free_play(self, settings: Puzzle) -> bool:
        return not (self._is_ranked and (settings.daily or settings.level))

    def _load(self, settings: Puzzle) -> None:
        earlier, self._extras = self._latest.made if self._latest else None, {}
        self._settings, self.attempt, self._unfinished_change = settings.plain, None, ""
        fallback = earlier.puzzle if earlier else self._parse({})
        self.mode = Making(self.host, settings, earlier, fallback)

    def _arrive(self, made: Made) -> None:
        asked, made = made.puzzle, made._replace(puzzle=made.puzzle.plain)
        if asked.watch and made.settings:
            self._watch_making(made, made.settings, asked.step)
            return
        attempt = self._resume(made)
        if asked.again and attempt.is_over:
            self._begin(attempt.made, None)
        self._rest()
        if asked.solvers:
            run = runs.of_solvers(made.maze, list(asked.solvers))
            self._execute(WithHelp(c.Watch(run, asked.step)))

    def _watch_making(self, blank: Made, settings: MazeSettings, step: int | None) -> None:
        self._show(blank.puzzle)
        self.fair_play.note_shown(name_of(blank.puzzle))
        run = runs.of_generator(blank.original, settings)

        def ending() -> Command:
            dug = run.lane.answer
            return c.Arrive(blank._replace(original=dug, maze=blank.puzzle.edits.applied_to(dug)))

        self._watch(c.Watch(run, step, ending))

    def _resume(self, made: Made) -> Attempt:
        name = encode_query(made.puzzle.to_query())
        saved = self._stored = self.games.load(name)
        attempt = self._begin(made, saved)
        if saved and attempt.walk.record != saved.walk:  # It does not fit this maze.
            self.games.set_aside(name)
            self._stored, attempt = None, self._begin(made, None)
        self._show(made.puzzle)
        return attempt

    def _begin(self, made: Made, saved: SavedWalk | None) -> Attempt:
        attempt = Attempt(made, saved, self.host.now, self._is_ranked)
        if self._latest and self._latest.maze is made.maze:
            attempt.figures, attempt.rating = self._latest.figures, self._latest.rating
        self.attempt = self._latest = attempt
        self.fair_play.begin(attempt)
        self._take_stock(attempt)
        return attempt

    def _take_stock(self, attempt: Attempt) -> None:
        """At the beginning of an attempt, and at its end."""
        self.fair_play.note_view(attempt)
        is_clean_win = attempt.walk.result == "won" and not attempt.helped
        if is_clean_win and attempt.is_ranked and not attempt.puzzle.daily:
            attempt.is_best = self.records.best(attempt.puzzle) == attempt.clock.milliseconds

    def _rest(self) -> None:
        assert self.attempt
        self.mode = Playing(self.host, self.attempt)

    def is_worth_keeping(self, record: SavedWalk) -> bool:
        """An opened or edited maze is the player's own, even before a move."""
        is_own = self.puzzle.is_opened or bool(self.puzzle.edits)
        is_hinted = record.helped and self.puzzle.level > 0  # Only its walk remembers that.
        return bool(record.walk) or is_hinted or is_own

    # Commands

    def _execute(self, command: Command) -> None:
        match command:
            case c.Arrive(made):
                self._arrive(made)
            case c.FallBack(puzzle):
                self._go(puzzle, push=False)
            case c.Adopt(made):
                self._switch_to(made)
                self.host.close_dialog()
            case c.Check():
                self._check(command)
            case c.SetRules(puzzle):
                self._set_rules(puzzle)
            case c.ReadFile(data, choices):
                from burrow.web.maze.open.opening import opening  # With all the readers.

                self.last_file = self.last_file if data is None else data
                self._execute(opening(self.host, self.mode, self.last_file, choices))
            case c.Watch():
                self._watch(command)
            case _:
                if not (self.attempt and self._change(self.attempt, command)):
                    super()._execute(command)

    def _change(self, attempt: Attempt, command: Command) -> bool:
        """The commands that need a finished maze. False for any other."""
        match command:
            case c.Move(record):
                self._move(attempt, record)
            case c.ShowHint(figures):
                attempt.show_hint(figures)
                self.fair_play.note_hint(attempt)
            case c.Measured(figures):
                attempt.figures = figures
            case c.Rated(rating):
                attempt.rating = rating
            case c.Rest():
                self._rest()
            case c.Display():
                self.mode = Showing(self.host, attempt, command)
                self.host.close_dialog()
            case c.Edit():
                self._unfinished_change = ""
                editor = Editor(attempt.made.original, attempt.puzzle.edits)
                self.mode = Editing(self.host, attempt, editor, is_untouched=True)
            case c.Edited(editor, is_first):
                puzzle = replace(attempt.puzzle, edits=editor.finished_edits)
                edited = self._resume(attempt.made._replace(puzzle=puzzle, maze=editor.maze))
                self._keep_change(encode_query(edited.address), edited.as_saved())
                self.mode = Editing(self.host, edited, editor, is_untouched=False)
                # Back then leads to the maze as it was.
                self.host.show_address(self.view, self.address, push=is_first)
            case _:
                return False
        return True

    def _move(self, attempt: Attempt, record: str) -> None:
        if record and not attempt.has_begun:
            self.note_first_move()
        attempt.move(record)
        self.cue = attempt.news
        if attempt.is_over:
            attempt.clock.run(False)
            if attempt.walk.result == "won":
                self._note_win(attempt)
            self._take_stock(attempt)

    def _note_win(self, attempt: Attempt) -> None:
        puzzle, milliseconds = attempt.puzzle, attempt.clock.milliseconds
        if puzzle.level:
            award(self.host.store, puzzle.level, attempt.stars)
        elif puzzle.daily and (daily := self.daily):
            walks = Dailies(self.host.store).games_of("maze", puzzle.daily)
            own = encode_query(attempt.address)
            under_other_rules = sum(row.ms for name, row in walks if name != own)
            daily.note_win(milliseconds + under_other_rules, attempt.helped)
        elif attempt.is_ranked and not attempt.helped:
            self.records.add(puzzle, milliseconds)

    def _watch(self, watch: c.Watch) -> None:
        gait: Gait = "skipping" if watch.at_once else "running" if watch.step is None else "paused"
        viewing, target = Viewing(watch, self._habits), END if watch.at_once else watch.step or 0
        self.mode = Watching(self.host, self.puzzle, self.attempt, viewing, gait, target)
        if self.attempt:
            self.host.close_dialog()

    def _check(self, check: c.Check) -> None:
        earlier = self.mode.check if isinstance(self.mode, Checking) else None
        if not (earlier and earlier.data == check.data):
            earlier, self._unfinished_change = None, ""
        if check.made:  # Back leads past all the readings of one file.
            attempt = self._switch_to(check.made, push=not (earlier and earlier.made))
            self._keep_change(encode_query(attempt.address), attempt.as_saved())
        else:
            name = shelf.keep_picture(self.host.store, check.data, check.choices)
            self._keep_change(name, SavedWalk("", helped=False, ms=0))
        assert isinstance(self.mode, MazeMode)
        self.mode = Checking(self.mode, check)
        self.host.close_dialog()

    def _keep_change(self, name: str, record: SavedWalk) -> None:
        """Each stroke of an edit, and each reading of a file, is saved in place of the one before.

        A maze that was saved before these began, or that has been walked, is never replaced.
        """
        earlier = self._unfinished_change
        if name == earlier:
            return
        is_new = self.games.load(name) is None and self.games.label(name, record) == "own"
        if is_new:
            self.games.save(name, record)
        if earlier and (walk := self.games.load(earlier)) and not walk.moves:
            self.games.forget(earlier)
        self._unfinished_change = name if is_new else ""

    def _switch_to(self, made: Made, *, push: bool = True) -> Attempt:
        """To a maze that is already made."""
        left, self._extras = self.attempt, {}
        self.leave()
        attempt = self._resume(made)
        self._rest()
        self.host.show_address(self.view, self.address, push=push)
        self._mention_kept(left)
        self.arrivals += 1
        return attempt

    def _set_rules(self, puzzle: Puzzle) -> None:
        """The walk on show goes on under the new rules. One that is over stays as it ended."""
        if (old := self.attempt) is None:
            self._go(puzzle, push=False)
            return
        self.leave()
        made, name = old.made._replace(puzzle=puzzle), encode_query(puzzle.to_query())
        is_back = puzzle == self._finished_walk and not old.has_begun
        if not (is_back or puzzle == old.puzzle):
            walk = SavedWalk("", helped=False, ms=0) if old.is_over else old.record_under(puzzle)
            displaced = self.games.load(name)
            if displaced and displaced.moves and (daily := self.daily):
                daily.note_given_up(displaced.ms, helped=False)
            if displaced or puzzle.daily or self.is_worth_keeping(walk):
                self.games.save(name, walk)
        if puzzle != old.puzzle and not old.is_over:
            self.games.forget(encode_query(old.address))
        if old.has_begun:
            self._finished_walk = old.puzzle if old.is_over else None
        self._resume(made)
        self._rest()
        self.host.show_address(self.view, self.address)

    def _restart(self) -> None:
        assert self.attempt
        self._begin(self.attempt.made, None)
        self._rest()
