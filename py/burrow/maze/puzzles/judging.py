"""Judge a maze as a puzzle: what happens on the way home, and which of its pieces matter."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from burrow.maze.features import Features, Part
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import shortest_states
from burrow.maze.problem import Problem
from burrow.maze.state import State
from burrow.maze.steps import Steps


def with_features(maze: Maze, features: Features) -> Maze:
    other = maze.copy()
    other.features = features
    return other


def idle_parts(maze: Maze, moves: int, limit: int) -> Steps[list[Part]]:
    """Return the parts without any one of which the shortest route has the same `moves`.

    Raises TooManyStatesError if a search meets more than `limit` states.
    """
    idle = []
    for part in maze.features.parts():
        without = with_features(maze, maze.features.minus(part))
        if len((yield from shortest_states(Problem(without), limit))) == moves + 1:
            idle.append(part)
    return idle


def events_of(route: Sequence[State]) -> list[str]:
    """Name what each move changes, such as `boulders holes`. Like moves in a row count once."""
    changes = (
        " ".join(sorted({name for name, _ in before.facts ^ after.facts}))
        for before, after in pairwise(route)
    )
    return [event for event, _ in groupby(changes)]
