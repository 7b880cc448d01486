"""A maze without a browser: the attempt on show, its mode, and what commands do to them."""

from dataclasses import replace

from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.walk import BUMP
from burrow.maze.settings import MazeSettings
from burrow.maze.watching import runs
from burrow.maze.watching.timeline import END
from burrow.query import Query
from burrow.web.control.commands import Command, WithHelp
from burrow.web.control.daily import Daily
from burrow.web.control.game_controller import GameController
from burrow.web.control.host import Host
from burrow.web.maze import commands as c
from burrow.web.maze.attempt import Attempt, Made, name_of
from burrow.web.maze.input.editor import Editor
from burrow.web.maze.modes.base import MazeMode, usual_grade
from burrow.web.maze.modes.checking import Checking
from burrow.web.maze.modes.editing import Editing
from burrow.web.maze.modes.making import Making
from burrow.web.maze.modes.playing import Playing, Showing
from burrow.web.maze.modes.watching import Gait, Habits, Viewing, Watching
from burrow.web.maze.records import Records
from burrow.web.saved.games import SavedGames
from burrow.web.saved.kinds import MAZE_WALK, Kind
from burrow.web.saved.records import SavedWalk
from burrow.web.saved.seen import BEGUN, NOTHING, REVEALED, SHOWN, SeenPuzzles
from burrow.web.saved.stars import award


class MazeController(GameController[Puzzle, SavedWalk]):
    def __init__(
        self, host: Host, walks: Kind[SavedWalk] = MAZE_WALK, first: MazeSettings | None = None
    ) -> None:
        """Only the maze view's own walks set best times."""
        super().__init__(host, SavedGames(host.store, walks), SeenPuzzles(host.store, "maze"))
        self._is_ranked, self._first = walks is MAZE_WALK, first
        self.records = Records(host.store)
        self.attempt: Attempt | None = None  # None while a maze is being made.
        self.last_file = b""  # So that it can be read again in another way.
        self._latest: Attempt | None = None  # Its maze and figures need not be made again.
        self._habits = Habits()
        self._extras: Query = {}  # What the address on show holds besides the game.

    @property
    def _attempt(self) -> Attempt | None:
        return self.attempt

    @property
    def puzzle(self) -> Puzzle:
        return self._settings or self.read({})

    def leave(self) -> None:
        if isinstance(self.mode.shown, Editing):
            self._rest()  # So that the edited maze is kept.
        super().leave()

    def _link_extras(self) -> Query:
        mode = self.mode.shown
        return mode.bookmark if isinstance(mode, Watching) else {}

    def _save(self) -> None:
        super()._save()
        if (extras := self._link_extras()) != self._extras:
            self._extras = extras
            self.host.show_address(self.view, {**self.address, **extras})

    # Opening a maze

    def _parse(self, query: Query) -> Puzzle:
        if self._first and not query:
            return Puzzle(self._first)
        return Puzzle.from_query(query or usual_grade(self.host))

    def _is_occasion(self, settings: Puzzle) -> bool:
        return self._is_ranked and bool(settings.daily or settings.level)

    def _load(self, settings: Puzzle) -> None:
        earlier, self._extras = self._latest.made if self._latest else None, {}
        self._settings, self.attempt = settings.plain, None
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
        self._seen.note(name_of(blank.puzzle), SHOWN)
        run = runs.of_generator(blank.original, settings)

        def ending() -> Command:
            dug = run.lane.answer
            return c.Arrive(blank._replace(original=dug, maze=blank.puzzle.edits.applied_to(dug)))

        self._watch(c.Watch(run, step, ending))

    def _resume(self, made: Made) -> Attempt:
        address = made.puzzle.to_query()
        saved = self._stored = self._games.load(address)
        attempt = self._begin(made, saved)
        if saved and attempt.walk.record != saved.walk:  # It does not fit this maze.
            self._games.set_aside(address)
            self._stored, attempt = None, self._begin(made, None)
        self._show(made.puzzle)
        return attempt

    def _begin(self, made: Made, saved: SavedWalk | None) -> Attempt:
        attempt = Attempt(made, saved, self.host.now, self._is_ranked)
        if self._latest and self._latest.maze is made.maze:
            attempt.figures, attempt.rating = self._latest.figures, self._latest.rating
        self.attempt = self._latest = attempt
        if attempt.is_ranked and attempt.helped and self._seen.of(attempt.puzzle_name) == NOTHING:
            self._seen.note(attempt.puzzle_name, REVEALED)  # Only the saved walk knew.
        self._check_seen()
        self._take_stock(attempt)
        return attempt

    def _check_seen(self) -> None:
        if (attempt := self.attempt) and attempt.is_ranked and attempt.may_set_record:
            in_fog = BEGUN if attempt.has_begun else NOTHING
            allowed = in_fog if attempt.puzzle.fog else SHOWN
            attempt.helped = self._seen.of(attempt.puzzle_name) > allowed

    def _take_stock(self, attempt: Attempt) -> None:
        """At the beginning of an attempt, and at its end."""
        if not attempt.is_foggy:
            self._seen.note(attempt.puzzle_name, SHOWN)
        elif attempt.has_begun:
            self._seen.note(attempt.puzzle_name, BEGUN)
        is_clean_win = attempt.walk.result == "won" and not attempt.helped
        if is_clean_win and attempt.is_ranked and not attempt.puzzle.daily:
            attempt.is_best = self.records.best(attempt.puzzle) == attempt.clock.milliseconds

    def _rest(self) -> None:
        assert self.attempt
        self.mode = Playing(self.host, self.attempt)

    def _is_worth_keeping(self, record: SavedWalk) -> bool:
        """An opened or edited maze is the player's own, even before a move; but not each stroke."""
        is_own = self.puzzle.is_opened or bool(self.puzzle.edits)
        is_hinted = record.helped and self.puzzle.level > 0  # Only its walk remembers that.
        return (
            bool(record.walk) or is_hinted or (is_own and not isinstance(self.mode.shown, Editing))
        )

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
                from burrow.web.maze.files.opening import opening  # With all the readers.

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
                editor = Editor(attempt.made.original, attempt.puzzle.edits)
                self.mode = Editing(self.host, attempt, editor, is_untouched=True)
            case c.Edited(editor, is_first):
                puzzle = replace(attempt.puzzle, edits=editor.finished_edits)
                edited = self._resume(attempt.made._replace(puzzle=puzzle, maze=editor.maze))
                self.mode = Editing(self.host, edited, editor, is_untouched=False)
                # Back then leads to the maze as it was.
                self.host.show_address(self.view, self.address, push=is_first)
            case _:
                return False
        return True

    def _move(self, attempt: Attempt, record: str) -> None:
        if record and not attempt.has_begun:
            self._seen.note(attempt.puzzle_name, SHOWN if attempt.helped else BEGUN)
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
        elif attempt.is_ranked and puzzle.daily:
            Daily(self.host, "maze", puzzle.daily).note_win(milliseconds, attempt.helped)
        elif attempt.is_ranked and not attempt.helped:
            self.records.add(puzzle, milliseconds)

    def _watch(self, watch: c.Watch) -> None:
        gait: Gait = "skipping" if watch.at_once else "running" if watch.step is None else "paused"
        viewing, target = Viewing(watch, self._habits), END if watch.at_once else watch.step or 0
        self.mode = Watching(self.host, self.puzzle, self.attempt, viewing, gait, target)
        if self.attempt:
            self.host.close_dialog()

    def _check(self, check: c.Check) -> None:
        if check.made:  # Back leads past all the readings of one file.
            is_again = isinstance(self.mode, Checking) and bool(self.mode.attempt and check.choices)
            self._switch_to(check.made, push=not is_again)
        assert isinstance(self.mode, MazeMode)
        self.mode = Checking(self.mode, check)
        self.host.close_dialog()

    def _switch_to(self, made: Made, *, push: bool = True) -> Attempt:
        """To a maze that is already made."""
        left, self._extras = self.attempt, {}
        self.leave()
        attempt = self._resume(made)
        self._rest()
        self.host.show_address(self.view, self.address, push=push)
        self._mention_kept(left)
        return attempt

    def _set_rules(self, puzzle: Puzzle) -> None:
        """The walk so far goes on under the new rules, unless that would undo one kept there."""
        if (old := self.attempt) is None:
            self._go(puzzle, push=False)
            return
        new = self._switch_to(old.made._replace(puzzle=puzzle))
        moves, kept = (attempt.walk.record.replace(BUMP, "") for attempt in (old, new))
        if moves.startswith(kept) and not (old.is_over or new.is_over):
            self.footnote = ""
            if moves != kept:
                walk = old.walk.record if old.puzzle.strikes == puzzle.strikes else moves
                self._begin(new.made, SavedWalk(walk, helped=True, ms=old.clock.milliseconds))
                self._rest()

    def _restart(self) -> None:
        assert self.attempt
        self._begin(self.attempt.made, None)
        self._rest()
