"""A challenge: one player's winning run at a puzzle of either game, packed for a link."""

import json
from typing import NamedTuple, Self

from burrow.messages import InputError
from burrow.names import tidy_name
from burrow.packing import pack, unpack
from burrow.text_files import parse_json

_LONGEST_JSON = 200_000
_LONGEST_TIME = 2**40


class Challenge(NamedTuple):
    name: str
    picture: str
    ms: int
    helped: bool
    record: str  # The moves, and then the waits before them. Each game spells these in its own way.
    pace: str
    answered_ms: int = 0  # If it is sent back, the time of the challenge that it answers.

    def packed(self) -> str:
        return pack(json.dumps(self, separators=(",", ":"), ensure_ascii=False))

    @classmethod
    def from_packed(cls, packed: str) -> Self:
        content = unpack(packed, _LONGEST_JSON)
        try:
            found = cls(*parse_json(content))
        except (ValueError, TypeError):
            raise InputError("error.link_damaged") from None
        is_typed = list(map(type, found)) == [str, str, int, bool, str, str, int]
        if not (is_typed and all(0 <= ms < _LONGEST_TIME for ms in (found.ms, found.answered_ms))):
            raise InputError("error.link_damaged")
        return found._replace(name=tidy_name(found.name))
