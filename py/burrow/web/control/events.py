"""What the player did, as values. Each game adds those of its board."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from burrow.query import Query
from burrow.work import Work

# The purpose of a file that was handed to another view, which then led to this one.
FROM_ELSEWHERE = "elsewhere"


class Event:
    pass


@dataclass
class Press(Event):
    """A button, or the key that stands for it."""

    action: str


@dataclass
class Submit(Event):
    """A form's button, or a menu that acts at once."""

    action: str
    values: Query


@dataclass
class Slide(Event):
    value: int


@dataclass
class Choose(Event):
    """A preference."""

    name: str
    value: str


class ChosenFile(NamedTuple):
    name: str
    modified: int  # In seconds since 1970.
    reading: Callable[[], Work[bytes]]  # It raises InputError if the file is too large or is gone.


@dataclass
class ReceiveReplays(Event):
    """Any number of files, which are yet to be read."""

    files: Sequence[ChosenFile]


@dataclass
class Receive(Event):
    """A file, or pasted text."""

    data: bytes
    purpose: str = ""  # Names the file field in which it was chosen, if any.
