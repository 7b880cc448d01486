"""What the player did, as values. Each game adds those of its board."""

from collections.abc import Sequence
from dataclasses import dataclass

from burrow.query import Query
from burrow.web.chosen_file import ChosenFile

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


@dataclass
class ReceiveReplays(Event):
    """Any number of files, which are yet to be read."""

    files: Sequence[ChosenFile]


@dataclass
class Receive(Event):
    """A file, or pasted text."""

    data: bytes
    purpose: str = ""  # Names the file field in which it was chosen, if any.
