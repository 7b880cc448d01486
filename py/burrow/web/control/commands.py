"""What a mode asks its controller to do, as values. Each game adds its own."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from burrow.messages import InputError
from burrow.query import Query
from burrow.web.saved.kinds import Kind
from burrow.work import Work

T = TypeVar("T")

NEXT_FRAME = 1 / 60  # Seconds. A task with this delay runs once in each frame.


Tone = Literal["", "note", "good", "bad"]


class Message(NamedTuple):
    words: str
    tone: Tone = ""


class Command:
    pass


class All(Command):
    """Several commands, in order."""

    def __init__(self, *commands: Command) -> None:
        self.commands = commands


@dataclass
class Call(Command):
    """Call a function, and execute the command that it returns, if any.

    A mode uses this for a small change that needs no command of its own, such as setting a field.
    """

    function: Callable[[], Command | None]


@dataclass
class Say(Command):
    """Show a message in the status line, until the player does something else."""

    message: Message


def refusal(error: InputError) -> Say:
    return Say(Message(str(error), "bad"))


@dataclass
class Prefer(Command):
    """Store a preference."""

    name: str
    value: str


@dataclass
class Write(Command, Generic[T]):
    """Store an entry."""

    kind: Kind[T]
    value: T
    name: str = ""


@dataclass
class Go(Command):
    """Go to another address of this view."""

    query: Query
    keeps_dialog: bool = False
    replaces: bool = False  # True to add no entry to the browser's history.


@dataclass
class Download(Command):
    name: str
    content: bytes | str


@dataclass
class Share(Command):
    content: str


@dataclass
class Print(Command):
    style: str
    pages: str


@dataclass
class Visit(Command):
    """Leave for another view."""

    view: str
    query: Query


@dataclass
class SwitchPlayer(Command):
    """Let the player with this ID take over, at this address."""

    player: str
    view: str
    query: Query


class Restart(Command):
    pass


@dataclass
class WithHelp(Command):
    """Do something that shows the player more than the rules do, so that no record is set."""

    then: Command
    question: str = ""  # A catalogue key, asked first if a record is at stake.


@dataclass
class Task(Generic[T]):
    """A mode's long work, whose answer becomes the next command."""

    work: Work[T]
    then: Callable[[T], Command]
    label: str = ""  # If it has a label, the page shows its progress and a Cancel button.
    otherwise: Command | None = None  # Executed after Cancel, or if the work raises InputError.
    delay: float = 0  # Seconds.


AnyTask = Task[Any]
