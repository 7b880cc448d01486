"""What the controllers of both games share: the clock, saving, resuming and asking before help."""

from abc import abstractmethod
from typing import Generic, Protocol, TypeVar

from burrow.days import resolve_daily_date
from burrow.messages import InputError, text
from burrow.query import Query, encode_link, encode_query
from burrow.web.control.clock import Clock
from burrow.web.control.commands import Command, Restart, WithHelp
from burrow.web.control.controller import Controller, S
from burrow.web.control.daily import Daily
from burrow.web.control.fair_play import FairPlay, Judged, may_set_record
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP, Asking
from burrow.web.saved.games import SavedGames
from burrow.web.saved.preferences import DAILY_OR_LEVEL
from burrow.web.saved.records import SavedGame, SavedWalk
from burrow.web.saved.store import NotLoadedError

R = TypeVar("R", bound=SavedGame | SavedWalk)
R_co = TypeVar("R_co", bound=SavedGame | SavedWalk, covariant=True)


class Attempt(Judged, Protocol[R_co]):
    """One go at a puzzle."""

    clock: Clock

    @property
    def address(self) -> Query: ...

    def as_saved(self) -> R_co: ...


class GameController(Controller[S], Generic[S, R]):
    def __init__(self, host: Host, games: SavedGames[R], fair_play: FairPlay) -> None:
        super().__init__(host, games.view)
        self.games, self.fair_play = games, fair_play
        self._settings: S | None = None  # The puzzle that is on show, or is being made.
        self._stored: R | None = None  # The attempt, as we last read or wrote it.

    @property
    @abstractmethod
    def _attempt(self) -> Attempt[R] | None: ...

    @property
    @abstractmethod
    def daily(self) -> Daily | None:
        """None unless the attempt is at a daily puzzle."""

    @abstractmethod
    def _parse(self, query: Query) -> S:
        """The settings in a query. An empty query gives those of a first visit."""

    @abstractmethod
    def _is_free_play(self, settings: S) -> bool:
        """False for a daily, a level or a puzzle. The view's bare address never leads to those."""

    @abstractmethod
    def _restart(self) -> None: ...

    @property
    def address(self) -> Query:
        return self._settings.to_query() if self._settings else {}

    def read(self, query: Query) -> S:
        if query:
            return self._parse(resolve_daily_date(query, self.host.today()))
        if self._settings and self._is_free_play(self._settings) and not self._was_deleted():
            return self._settings
        try:
            return self._parse(self.games.last_shown())
        except InputError:
            return self._parse({})

    def _was_deleted(self) -> bool:
        """Whether the game last shown has been deleted since, as it can be from Saved."""
        return self._stored is not None and not self.games.row_of(encode_query(self.address))

    def leave(self) -> None:
        super().leave()
        if attempt := self._attempt:
            attempt.clock.run(False)
            self._store(attempt)

    def set_visible(self, is_visible: bool) -> None:
        self.is_visible = is_visible
        self.follow_storage()  # A frozen tab has heard nothing of the others.

    def follow_storage(self) -> None:
        """Take up another tab's moves in the game on show, or our next save would undo them."""
        if self._attempt and self._settings:
            if self._has_changed_elsewhere():
                self._stop_work()
                self._load(self._settings)
                self.host.show_address(self.view, self.address)
            if self._attempt:
                self.fair_play.check(self._attempt)
        self._settle()

    def _has_changed_elsewhere(self) -> bool:
        store, own = self.host.store, self._stored
        try:
            stored = self._stored_now()
        except NotLoadedError as missing:  # Loading it calls `follow_storage` again.
            store.load(missing.keys, lambda is_loaded: store.on_change() if is_loaded else None)
            return False
        if stored is None or own is None:
            return stored is not None
        return stored.progress != own.progress

    def _stored_now(self) -> R | None:
        return self.games.load(encode_query(self.address))

    def _execute(self, command: Command) -> None:
        match command:
            case Restart():
                if self._attempt and self._attempt.has_begun and (daily := self.daily):
                    daily.note_given_up(self._attempt.clock.milliseconds, self._attempt.helped)
                self._restart()
            case WithHelp(then, question) if self._must_ask(question):
                self.mode = Asking(self.mode, question, WithHelp(then))
            case WithHelp(then):
                self.note_help()
                self._execute(then)
            case _:
                super()._execute(command)

    def _must_ask(self, question: str) -> bool:
        if question.startswith(ASK_BEFORE_HELP) and not self.host.preferences.is_on(
            "ask_before_help"
        ):
            return False
        return bool(question and self._attempt and may_set_record(self._attempt))

    def note_help(self) -> None:
        if attempt := self._attempt:
            self.fair_play.note_help(attempt)
            if self.daily:
                self.daily.note_help()

    def note_first_move(self) -> None:
        if attempt := self._attempt:
            self.fair_play.note_first_move(attempt)
            if self.daily:
                self.daily.note_first_move()

    def _go(self, settings: S, *, push: bool) -> None:
        left = self._attempt
        super()._go(settings, push=push)
        if push:
            self._mention_kept(left)

    def _mention_kept(self, left: Attempt[R] | None) -> None:
        """Tell the player that the unfinished game which they have just left is saved."""
        if left and left.has_begun and not left.is_over and left.address != self.address:
            is_brief = self.games.label(encode_query(left.address), left.as_saved()) == "brief"
            self.footnote = "" if is_brief else text("status.kept")

    def _show(self, settings: S) -> None:
        """Take up the puzzle, and remember it for the next visit."""
        self._settings, query = settings, settings.to_query()
        is_free_play = self._is_free_play(settings)
        link = "" if is_free_play else encode_link(self.view, query)
        if link != self.host.preferences.get(DAILY_OR_LEVEL):
            self.host.preferences.set(DAILY_OR_LEVEL, link)
        if is_free_play:
            self.games.note_shown(query)

    def _save(self) -> None:
        if attempt := self._attempt:
            is_live = attempt.has_begun and not attempt.is_over
            attempt.clock.run(is_live and self.mode.is_timed and self.is_visible)
            self._store(attempt)

    def _store(self, attempt: Attempt[R]) -> None:
        saved, stored = attempt.as_saved(), self._stored
        if stored is None:
            has_changed = self.is_worth_keeping(saved)
        else:
            # A running clock is no change, or two tabs on one game would save in turn for ever.
            ms = stored.ms if attempt.clock.is_running else saved.ms
            has_changed = saved._replace(ms=ms, played=stored.played) != stored
        if has_changed:
            self._stored = self.games.save(encode_query(attempt.address), saved)

    def is_worth_keeping(self, saved: R) -> bool:
        """Whether to store an attempt that is not in the store yet."""
        return bool(saved.moves)
