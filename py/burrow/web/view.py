"""What every view has: an address, and a part in handling keys, focus and files."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from burrow.messages import InputError
from burrow.query import Query
from burrow.web.dom import Element, Event
from burrow.web.panel import Panel

if TYPE_CHECKING:
    from burrow.web.shell import Shell


class Addressed(Protocol):
    def to_query(self) -> dict[str, str]: ...


S = TypeVar("S", bound=Addressed)


class View(Panel, ABC, Generic[S]):
    name: str

    def __init__(self, shell: "Shell", markup: str) -> None:
        super().__init__(shell, f'<div class="view {self.name}-view">{markup}</div>')
        self.settings: S | None = None  # Of what is on show.
        self.forms["open_text"] = lambda values: shell.intake.take_text(values["text"])

    @abstractmethod
    def read(self, query: Query) -> S:
        """The settings that an address asks for. Raises InputError, and changes nothing."""

    @abstractmethod
    def open(self, settings: S) -> None:
        """Show these settings, and keep them in `self.settings` once they are on show."""

    @abstractmethod
    def suspend(self) -> None:
        """Stop and save: another view is coming, or the page is going."""

    @abstractmethod
    def home(self) -> Element:
        """Where the focus goes when the control that had it is gone."""

    def on_visibility(self) -> None:
        """The tab was hidden or shown."""

    def on_key(self, event: Event) -> None:
        """A key was pressed outside any dialog and any field."""

    def receive(self, data: bytes, purpose: str) -> None:
        """Open a file or pasted text. Raises InputError."""
        raise InputError("error.no_files_here")

    def run_shortcut(self, event: Event, shortcuts: dict[str, str]) -> None:
        """Press the button that a key stands for, if it is in sight."""
        if (action := shortcuts.get(event.key.lower())) and not event.repeat:
            event.preventDefault()
            if self.button(action).offsetWidth:
                self.button(action).click()
