"""The one place where a view's state changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

from burrow.messages import InputError, text
from burrow.query import Query, encode_link
from burrow.web.control.commands import (
    All,
    AnyTask,
    Call,
    Command,
    Download,
    Go,
    Message,
    Prefer,
    Print,
    Say,
    Share,
    SwitchPlayer,
    Visit,
    Write,
    refusal,
)
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import Mode, Waiting
from burrow.web.saved.store import NotLoadedError


class Addressed(Protocol):
    def to_query(self) -> dict[str, str]: ...


S = TypeVar("S", bound=Addressed)
T = TypeVar("T")


class Routable(Protocol[T]):
    """What the router asks of the controller of a view. `Controller` explains each part."""

    view: str
    is_visible: bool

    @property
    def address(self) -> Query: ...

    def read(self, query: Query) -> T: ...

    def open(self, settings: T, *, push: bool = False) -> None: ...

    def leave(self) -> None: ...

    def interrupt(self) -> None: ...

    def handle(self, event: Event) -> None: ...

    def apply(self, command: Command) -> None: ...

    def cancel(self) -> None: ...

    def set_visible(self, is_visible: bool) -> None: ...

    def follow_storage(self) -> None: ...


class Controller(ABC, Generic[S]):
    """Holds a view's state. `S` is the type of the settings that the view's address stands for."""

    def __init__(self, host: Host, view: str) -> None:
        self.host, self.view = host, view
        self.mode = Mode()
        self.notice: Message | None = None  # The reply to what the player last did.
        self.footnote = ""  # Added to the status line, until the player's next action.
        self.cue = ""  # Names what has just happened, so that the view can play its sound.
        self.turn = 0  # Counts what the player has done.
        self.arrivals = 0  # Counts the puzzles and lessons that have come on show.
        self.is_visible = True
        self.on_change: Callable[[], None] = lambda: None
        self._task: AnyTask | None = None  # The task that the host is running.
        self._working: Mode | None = None  # The mode that asked for that task.
        self._is_drawn = True

    @abstractmethod
    def read(self, query: Query) -> S:
        """The settings that an address asks for. It changes nothing.

        Raises InputError, or NotLoadedError if it needs a saved game that is not in memory yet.
        """

    @property
    @abstractmethod
    def address(self) -> Query:
        """The query of the address that is on show."""

    @abstractmethod
    def _load(self, settings: S) -> None:
        """Take up these settings, and choose the mode."""

    def open(self, settings: S, *, push: bool = False) -> None:
        """Show what `read` gave. With `push`, it is a new entry in the browser's history."""
        self.notice, self.footnote, self.cue = None, "", ""
        self._go(settings, push=push)
        self._settle()

    def leave(self) -> None:
        """Stop and save: another address is coming, or the page is going."""
        self._stop_work()

    def interrupt(self) -> None:
        """The page needs a while for other work. Work that cannot be resumed is called off."""
        if self.mode.is_waiting:
            self.mode = self.mode.shown
        self.leave()

    def handle(
        self, event: Event, interpret: Callable[[Event], Command | None] | None = None
    ) -> None:
        """Turn an event into a command, by the mode or else by `interpret`, and apply it."""
        try:
            command = (interpret or self.mode.interpret)(event)
        except InputError as error:
            command = refusal(error)
        if command:
            self.notice, self.footnote, self.cue = None, "", ""
            self.turn += 1
            self.apply(command)

    def apply(self, command: Command) -> None:
        """Execute a command, then save and draw."""
        try:
            self._execute(command)
        except InputError as error:
            self._execute(refusal(error))
        except NotLoadedError as missing:
            work = self.host.store.loading(missing.keys)
            self.mode = Waiting(self.mode, "busy.loading", work, lambda _: command)
        self._settle()

    def cancel(self) -> None:
        """The player calls off the work in progress."""
        if self._task and self._task.otherwise:
            otherwise = self._task.otherwise
            self._stop_work()
            self.apply(All(otherwise, Say(Message(text("status.cancelled")))))

    def set_visible(self, is_visible: bool) -> None:
        self.is_visible = is_visible
        self._settle()

    def follow_storage(self) -> None:
        """Another tab or a backup has changed what is stored."""
        self._settle()

    def _execute(self, command: Command) -> None:
        match command:
            case Mode():
                self.mode = command
            case All():
                for part in command.commands:
                    self._execute(part)
            case Call(function):
                self._execute(function() or All())
            case Say(message):
                self.notice = message
            case Prefer(name, value):
                self.host.preferences.set(name, value)
            case Write(kind, value, name):
                self.host.store.write(kind, value, name)
            case Go(query, keeps_dialog, replaces):
                self._go(self.read(query), push=not replaces)
                if not keeps_dialog:
                    self.host.close_dialog()
            case _:
                self._pass_to_host(command)

    def _pass_to_host(self, command: Command) -> None:
        match command:
            case Download(name, content):
                self.host.download(name, content)
                self.host.close_dialog()
                self.notice = Message(text("status.saved", name=name))
            case Share(content):
                self.host.share(content)
            case Print(style, pages):
                self.host.print_pages(style, pages)
            case Visit(view, query):
                self.host.visit(encode_link(view, query))
            case SwitchPlayer(player, view, query) if player == self.host.store.player:
                self.host.visit(encode_link(view, query))
            case SwitchPlayer(player, view, query):
                self.host.preferences.set("player", player)
                self.host.start_again(encode_link(view, query))
            case _:
                raise TypeError(command)

    def _go(self, settings: S, *, push: bool) -> None:
        self.leave()
        self._load(settings)
        self.arrivals += 1
        self.host.show_address(self.view, self.address, push=push)

    def _save(self) -> None:
        """Called after every change. A view with no game has nothing to save."""
        return

    def _settle(self) -> None:
        """Every change ends here: save, start the mode's task, and draw."""
        self._save()
        self._is_drawn = False
        if self._working is not self.mode:
            self._stop_work()
        if self._task is None and (task := self.mode.task()):
            self._working, self._task = self.mode, task
            self.host.jobs.start(
                task, partial(self._on_done, task), partial(self._on_refusal, task)
            )
        if not self._is_drawn:  # A task that ended at once has already drawn the screen.
            self._is_drawn = True
            self.on_change()

    def _stop_work(self) -> None:
        if self._task:
            self._working = self._task = None
            self.host.jobs.cancel()

    def _on_done(self, task: AnyTask, answer: object) -> None:
        self._working = self._task = None
        try:
            command = task.then(answer)
        except InputError as error:
            self._on_refusal(task, error)
        else:
            self.apply(command)

    def _on_refusal(self, task: AnyTask, error: InputError) -> None:
        if task.otherwise is None:
            raise error
        self._working = self._task = None
        self.apply(All(task.otherwise, refusal(error)))
