"""A file that the player has chosen, and that is yet to be read."""

from collections.abc import Callable
from typing import NamedTuple

from burrow.work import Work


class ChosenFile(NamedTuple):
    name: str
    modified: int  # In seconds since 1970.
    reading: Callable[[], Work[bytes]]  # It raises InputError if the file is too large or is gone.
