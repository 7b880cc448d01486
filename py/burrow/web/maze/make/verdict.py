"""What the solver says about a level while it is being made."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from burrow.maze.features import Part
from burrow.maze.figures import measure
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import shortest_states
from burrow.maze.problem import Problem
from burrow.maze.puzzles.harder import LARGEST_TO_HARDEN
from burrow.maze.puzzles.judging import idle_parts, with_features
from burrow.maze.space import TooManyStatesError, most_states
from burrow.maze.state import State
from burrow.maze.steps import Steps
from burrow.messages import text
from burrow.web.control.commands import Message


class Verdict(NamedTuple):
    moves: int | None = None  # None if there is no route, or none was found within the limit.
    route: Sequence[State] = ()  # It is left out for a large maze.
    idle: list[Part] | None = None  # The parts that do not matter. None until they are known.
    limit: int = 0  # The limit of states, if a search met it.
    is_fox_to_blame: bool = False  # There is no route, but there would be one without the foxes.

    @property
    def message(self) -> Message:
        if self.moves is None:
            if self.limit:
                return Message(text("make.too_many", high=self.limit), "note")
            return Message(text("make.fox_wins" if self.is_fox_to_blame else "make.no_way"), "bad")
        parts = [text("make.solved", count=self.moves)]
        if self.limit:
            parts.append(text("make.pieces_unchecked"))
        elif self.idle:
            parts.append(text("make.idle", count=len(self.idle)))
        elif self.idle is not None and len({state.facts for state in self.route}) > 1:
            parts.append(text("make.all_matter"))
        return Message(" ".join(parts), "good")


def solving(maze: Maze) -> Steps[Verdict]:
    if maze.grid.size > LARGEST_TO_HARDEN and not maze.features:
        return Verdict((yield from measure(maze)).moves, idle=[])
    try:
        route = yield from shortest_states(Problem(maze), most_states(maze))
        if not route and maze.features.foxes:
            tame = Problem(with_features(maze, replace(maze.features, foxes=())))
            has_way = bool((yield from shortest_states(tame, most_states(maze))))
            return Verdict(idle=[], is_fox_to_blame=has_way)
    except TooManyStatesError:
        return Verdict(idle=[], limit=most_states(maze))
    return Verdict(len(route) - 1, route) if route else Verdict(idle=[])


def with_idle_parts(maze: Maze, verdict: Verdict) -> Steps[Verdict]:
    """This takes a search for each part, so the rest of the verdict is shown first."""
    try:
        idle = yield from idle_parts(maze, len(verdict.route) - 1, most_states(maze))
    except TooManyStatesError:
        return verdict._replace(idle=[], limit=most_states(maze))
    return verdict._replace(idle=idle)
