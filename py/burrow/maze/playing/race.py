"""A race against a friend: their winning walk travels in a link, and is played again as a ghost."""

import json
import re
from itertools import accumulate
from string import ascii_letters, digits
from typing import NamedTuple, Self

from burrow.maze.maze import Maze
from burrow.maze.playing.walk import Walk
from burrow.maze.state import State
from burrow.messages import InputError
from burrow.names import tidy_name
from burrow.packing import pack, unpack
from burrow.text_files import parse_json

# A walk's pace has one of these for each of its moves: the tenths of a second before that move.
_TENTHS = digits + ascii_letters
_LONGEST_JSON = 200_000
_LONGEST_TIME = 2**40


def pace_of(milliseconds: int, moves: int) -> str:
    """Return the pace of one gesture, which made so many moves after so long a wait."""
    return (_TENTHS[min(round(milliseconds / 100), len(_TENTHS) - 1)] + "0" * moves)[:moves]


class Challenge(NamedTuple):
    name: str
    picture: str
    ms: int
    helped: bool
    record: str  # The moves, as `Walk.record` spells them.
    pace: str

    def packed(self) -> str:
        return pack(json.dumps(self, separators=(",", ":"), ensure_ascii=False))

    @classmethod
    def from_packed(cls, packed: str) -> Self:
        content = unpack(packed, _LONGEST_JSON)
        try:
            name, picture, ms, helped, record, pace = values = parse_json(content)
            if list(map(type, values)) != [str, str, int, bool, str, str]:
                raise TypeError(content)
        except (ValueError, TypeError):
            raise InputError("error.link_damaged") from None
        is_spelled = re.fullmatch("[0-7xu]+", record) and re.fullmatch("[0-9a-zA-Z]*", pace)
        if not (is_spelled and 0 <= ms < _LONGEST_TIME):
            raise InputError("error.link_damaged")
        return cls(tidy_name(name), picture, ms, helped, record, pace)

    def ghost(self, maze: Maze, *, three_strikes: bool) -> list[tuple[int, State]]:
        """Return the time and the state after each move. Raises InputError unless the walk wins."""
        walk, states = Walk(maze, three_strikes=three_strikes), []
        for move in self.record:
            walk.replay(move)
            states.append(walk.state)
        if walk.result != "won":
            raise InputError("error.link_damaged")
        # The pace leaves out long pauses, and some walks have none, so it is fitted to the time.
        pace = self.pace if len(self.pace) == len(states) else "0" * len(states)
        times = list(accumulate(_TENTHS.index(wait) + 0.1 for wait in pace))
        return [(round(t / times[-1] * self.ms), s) for t, s in zip(times, states, strict=True)]
