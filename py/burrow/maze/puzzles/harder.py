"""Propose one small change that makes a maze harder, by trying many and keeping the best."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.maze.playing.edits import Edits, wall_number
from burrow.maze.playing.planning import shortest_states
from burrow.maze.problem import Problem
from burrow.maze.puzzles.judging import events_of
from burrow.maze.state import State
from burrow.maze.steps import THINKING, Steps
from burrow.messages import InputError

LARGEST_TO_HARDEN = 2500  # Cells. In a larger maze, one small change makes little difference.

_TRIES = 200
_STATES_IN_ALL = 40_000  # The search ends after so many, which takes a few seconds in the page.
_STATES_A_TRY = 8000
_MOVES_A_TWIST = 2  # One more push, switch or item on the way is worth so many more moves.
# Moving an end or adding a treat always lengthens a route, but is dull, so its gain counts less.
_WEIGHTS = {"wall": 1, "piece": 1, "start": 0.3, "goal": 0.3, "treat": 0.2}


class Proposal(NamedTuple):
    kind: str  # One of the keys of `_WEIGHTS`.
    cell: int  # Where the change is.
    edits: Edits
    moves: int = 0  # The length of the shortest route afterwards.


def harder(original: Maze, edits: Edits, route: Sequence[State]) -> Steps[Proposal | None]:
    """`route` is the shortest one with these edits. Return None if no change was found."""
    best, best_gain, spent = None, 0.0, 0
    changes = _changes(original, edits, route, Dice(len(route)))
    for _, proposal in zip(range(_TRIES), changes, strict=False):
        try:
            search = shortest_states(Problem(proposal.edits.applied_to(original)), _STATES_A_TRY)
            while spent < _STATES_IN_ALL:
                next(search)
                spent += 1
                yield THINKING
            break
        except StopIteration as end:
            gain = (_hardness(end.value) - _hardness(route)) * _WEIGHTS[proposal.kind]
            # A treat that lies on the way anyway would count as a twist.
            shortest = len(route) + (proposal.kind == "treat")
            if gain > best_gain and len(end.value) >= shortest:
                best, best_gain = proposal._replace(moves=len(end.value) - 1), gain
        except InputError:
            continue  # The change does not fit this maze, or makes it too large to search.
    return best


def _hardness(route: Sequence[State]) -> int:
    return len(route) + _MOVES_A_TWIST * sum(map(bool, events_of(route)))


def _changes(
    original: Maze, edits: Edits, route: Sequence[State], dice: Dice
) -> Iterator[Proposal]:
    """Yield changes without end. A wall matters only if it is on the route or beside it."""
    maze = edits.applied_to(original)
    features, grid = maze.features, maze.grid
    pieces = features.occupied
    taken = {maze.start, *maze.goals, *pieces}
    free = [cell for cell in grid.cells if maze.is_floor(cell) and cell not in taken]
    while free:
        here, anywhere = dice.choice(route).cell, dice.choice(free)
        near = dice.choice([here, *grid.neighbours(here)])
        if maze.solid is not None and near not in taken:
            thawed = edits.with_pieces(features.minus(("ice", (near,))), original)
            yield Proposal("wall", near, replace(thawed, flipped=edits.flipped ^ {near}))
        elif maze.solid is None and near != here:
            wall = wall_number(maze, here, near)
            yield Proposal("wall", here, replace(edits, flipped=edits.flipped ^ {wall}))
        if pieces and dice.chance(0.7):
            moved = features.moved(dice.choice(pieces), anywhere)
            yield Proposal("piece", anywhere, edits.with_pieces(moved, original))
        elif dice.chance(0.3):
            yield Proposal("start", anywhere, replace(edits, start=anywhere))
        elif dice.chance(0.5):
            yield Proposal("goal", anywhere, replace(edits, goal=anywhere))
        else:
            # Between opposite corners of an open room, any one treat lies on a shortest route.
            treated = features
            for cell in sorted({anywhere, dice.choice([anywhere, dice.choice(free)])}):
                treated = treated.plus(("treats", (cell,)))
            yield Proposal("treat", anywhere, edits.with_pieces(treated, original))
