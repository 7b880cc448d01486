"""What both games share: the clock, saving and resuming, and the price of help."""

from abc import abstractmethod
from typing import Generic, Protocol, TypeVar

from burrow.days import dated
from burrow.messages import InputError, text
from burrow.query import Query, encode_link, encode_query
from burrow.web.control.clock import Clock
from burrow.web.control.commands import Command, Restart, WithHelp
from burrow.web.control.controller import Controller, S
from burrow.web.control.daily import Daily
from burrow.web.control.host import Host
from burrow.web.control.mode import ASK_BEFORE_HELP, Asking
from burrow.web.saved.games import SavedGames
from burrow.web.saved.records import SavedGame, SavedWalk
from burrow.web.saved.seen import REVEALED, SeenPuzzles
from burrow.web.saved.store import NotLoadedError

R = TypeVar("R", bound=SavedGame | SavedWalk)
R_co = TypeVar("R_co", bound=SavedGame | SavedWalk, covariant=True)


class Attempt(Protocol[R_co]):
    """One go at a puzzle."""

    clock: Clock
    helped: bool

    @property
    def address(self) -> Query: ...

    @property
    def puzzle_name(self) -> str:
        """The same for all addresses at which one would learn about the same puzzle."""

    @property
    def has_begun(self) -> bool: ...

    @property
    def is_over(self) -> bool: ...

    @property
    def may_set_record(self) -> bool: ...

    def record(self) -> R_co: ...


class GameController(Controller[S], Generic[S, R]):
    def __init__(self, host: Host, games: SavedGames[R], seen: SeenPuzzles) -> None:
        super().__init__(host, games.view)
        self._games, self._seen = games, seen
        self._settings: S | None = None  # Of what is on show, or on its way.
        self._stored: R | None = None  # The attempt, as we last read or wrote it.

    @property
    @abstractmethod
    def _attempt(self) -> Attempt[R] | None: ...

    @property
    @abstractmethod
    def _daily(self) -> Daily | None:
        """Of the attempt, if it is at a daily puzzle."""

    @abstractmethod
    def _parse(self, query: Query) -> S:
        """The settings in a query; for an empty one, those of a first visit."""

    @abstractmethod
    def _is_occasion(self, settings: S) -> bool:
        """A daily puzzle or a level. The view's bare address leads past it, to free play."""

    @abstractmethod
    def _restart(self) -> None: ...

    @abstractmethod
    def _check_seen(self) -> None:
        """Mark the attempt as helped if the player has been shown too much of its puzzle."""

    @property
    def address(self) -> Query:
        return self._settings.to_query() if self._settings else {}

    def read(self, query: Query) -> S:
        if query:
            return self._parse(dated(query, self.host.today()))
        if self._settings and not self._is_occasion(self._settings):
            return self._settings
        try:
            return self._parse(self._games.last_shown())
        except InputError:
            return self._parse({})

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
            self._check_seen()
        self._settle()

    def _has_changed_elsewhere(self) -> bool:
        store, own = self.host.store, self._stored
        try:
            stored = self._stored_now()
        except NotLoadedError as missing:  # We are asked again once it is in memory.
            store.load(missing.keys, lambda is_loaded: store.on_change() if is_loaded else None)
            return False
        if stored is None or own is None:
            return stored is not None
        return (stored.moves, stored.helped) != (own.moves, own.helped)

    def _stored_now(self) -> R | None:
        return self._games.load(encode_query(self.address))

    def _execute(self, command: Command) -> None:
        match command:
            case Restart():
                if self._attempt and self._attempt.has_begun and (daily := self._daily):
                    daily.note_given_up(self._attempt.clock.milliseconds, self._attempt.helped)
                self._restart()
            case WithHelp(then, question) if self._must_ask(question):
                self.mode = Asking(self.mode, question, WithHelp(then))
            case WithHelp(then):
                self._reveal()
                self._execute(then)
            case _:
                super()._execute(command)

    def _must_ask(self, question: str) -> bool:
        if question.startswith(ASK_BEFORE_HELP) and not self.host.preferences.is_on(
            "ask_before_help"
        ):
            return False
        return bool(question and self._attempt and self._attempt.may_set_record)

    def _reveal(self) -> None:
        if attempt := self._attempt:
            self._seen.note(attempt.puzzle_name, REVEALED)
            self._check_seen()
            if daily := self._daily:
                daily.note_help()

    def _go(self, settings: S, *, push: bool) -> None:
        left = self._attempt
        super()._go(settings, push=push)
        if push:
            self._mention_kept(left)

    def _mention_kept(self, left: Attempt[R] | None) -> None:
        if left and left.has_begun and not left.is_over and left.address != self.address:
            is_brief = self._games.label(encode_query(left.address), left.record()) == "brief"
            self.footnote = "" if is_brief else text("status.kept")

    def _show(self, settings: S) -> None:
        self._settings = settings
        occasion = (
            encode_link(self.view, settings.to_query()) if self._is_occasion(settings) else ""
        )
        if occasion != self.host.preferences.get("occasion"):
            self.host.preferences.set("occasion", occasion)  # For the next visit to land on.
        if not occasion:
            self._games.note_shown(settings.to_query())

    def _save(self) -> None:
        if attempt := self._attempt:
            is_live = attempt.has_begun and not attempt.is_over
            attempt.clock.run(is_live and self.mode.is_timed and self.is_visible)
            self._store(attempt)

    def _store(self, attempt: Attempt[R]) -> None:
        record, stored = attempt.record(), self._stored
        if stored is None:
            is_news = self._is_worth_keeping(record)
        else:
            # The time alone is no news, or two tabs on one game would answer each other for ever.
            ms = stored.ms if attempt.clock.is_running else record.ms
            is_news = record._replace(ms=ms, played=stored.played) != stored
        if is_news:
            self._stored = self._games.save(encode_query(attempt.address), record)

    def _is_worth_keeping(self, record: R) -> bool:
        return bool(record.moves)
