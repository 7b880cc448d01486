"""What marking gives, and what it needs of a sandbox."""

from collections.abc import Callable
from typing import Any, NamedTuple, Protocol
from urllib.parse import parse_qsl

from burrow.exercises.exercise import Case
from burrow.messages import InputError
from burrow.work import Work


class Recorder(Protocol):
    def __call__(self, function: Callable[..., str], *arguments: object, longest: int) -> Work[str]:
        """Call `function(code, *arguments)` in a sandbox. Refuse a reply of over `longest`."""


class Result(NamedTuple):
    """How an answer did on one case."""

    case: Case
    fault: str = ""
    points: int = 0
    expanded: int | None = None  # Only a solver has a count of states.
    seconds: float = 0
    trial: Any = None  # The run of a solver, a generator or a bot that is most worth showing.
    wins: int | None = None  # Only a bot has a count of wins.


def query_in(link: str) -> dict[str, str]:
    """Give the settings in a link, which may be whole, or begin at its `#`, or be only those."""
    query = dict(parse_qsl(link.rpartition("#")[2].rpartition("?")[2]))
    if not query:
        raise InputError("error.exercise_link")
    return query
