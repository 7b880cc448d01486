"""The stored values of the speed coach, and their parsers, which work as in `records.py`."""

from typing import Any, NamedTuple

from burrow.query import decode_query
from burrow.web.saved.records import parse_numbers, parse_text

_SUMS = 6  # The length of `timing.Sums`.
_LAST_SECOND = 2**35


class Study(NamedTuple):
    """What the speed coach has worked out about one finished game."""

    group: str  # Empty if the game does not count, as with help.
    seed: int = 0
    ms: int = 0
    three_bv: int = 0
    clicks: int = 0
    flags: int = 0  # How many flags the player set.
    sums: Any = None  # `Timing.sums`.
    slow_moves: Any = None  # `Timing.slow_moves`.


class Rush(NamedTuple):
    """One rush, finished or not."""

    played: int  # When it began, in seconds since 1970.
    answers: list[tuple[str, int, bool]]  # Each is a `rush.Answer`.


def parse_studies(data: Any, _day: str) -> dict[str, Study]:
    from burrow.mines.settings import MinesSettings

    studies = {name: Study(*row) for name, row in data.items()}
    for group in {parse_text(study.group) for study in studies.values()} - {""}:
        MinesSettings.from_query(decode_query(group))
    for study in studies.values():
        parse_numbers(list(study[1:6]))
        for idea, sums in (study.sums or {}).items():
            if len(parse_numbers(sums)) != _SUMS or sums[0] < 1:
                raise ValueError(idea)
        parse_numbers([index for index, _ in study.slow_moves or ()])
    return studies


def parse_rush(data: Any, _name: str) -> Rush:
    played, answers = data
    numbers = parse_numbers([played, *(ms for _, ms, _ in answers)])
    if not 0 <= min(numbers) <= max(numbers) < _LAST_SECOND:
        raise ValueError("no such time")
    return Rush(played, [(parse_text(idea), ms, right is True) for idea, ms, right in answers])
