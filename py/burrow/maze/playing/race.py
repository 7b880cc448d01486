"""A friend's winning walk, which travels in a `Challenge` and is played again as a ghost."""

import re
from itertools import accumulate
from string import ascii_letters, digits

from burrow.challenge import Challenge
from burrow.maze.maze import Maze
from burrow.maze.playing.walk import Walk
from burrow.maze.state import State
from burrow.messages import InputError

# A walk's pace has one of these for each of its moves: the tenths of a second before that move.
_TENTHS = digits + ascii_letters


def pace_of(milliseconds: int, moves: int) -> str:
    """Return the pace of one gesture, which made so many moves after so long a wait."""
    return (_TENTHS[min(round(milliseconds / 100), len(_TENTHS) - 1)] + "0" * moves)[:moves]


def ghost_of(challenge: Challenge, maze: Maze, *, three_strikes: bool) -> list[tuple[int, State]]:
    """Return the time and the state after each move. Raises InputError unless the walk wins."""
    if not re.fullmatch("[0-7xu]+ [0-9a-zA-Z]*", f"{challenge.record} {challenge.pace}"):
        raise InputError("error.link_damaged")
    walk, states = Walk(maze, three_strikes=three_strikes), []
    for move in challenge.record:
        walk.replay(move)
        states.append(walk.state)
    if walk.result != "won":
        raise InputError("error.link_damaged")
    # The pace leaves out long pauses, and some walks have none, so it is fitted to the time.
    pace = challenge.pace if len(challenge.pace) == len(states) else "0" * len(states)
    times = list(accumulate(_TENTHS.index(wait) + 0.1 for wait in pace))
    return [(round(t / times[-1] * challenge.ms), s) for t, s in zip(times, states, strict=True)]
