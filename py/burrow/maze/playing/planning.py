"""Searches over the states of a `Problem`.

They prove that a level can be solved, find its par, and give hints.
"""

from collections import deque
from typing import NamedTuple

from burrow.maze.distances import UNREACHED
from burrow.maze.maze import Maze
from burrow.maze.mechanics import MOST_STATES
from burrow.maze.problem import Problem
from burrow.maze.state import State
from burrow.maze.steps import NO_ROUTE, THINKING, VISIT, Solution, Steps
from burrow.messages import InputError

# A few boulders have millions of states, so there a search gives up sooner.
_MOST_CHANGING_STATES = 40_000


class TooManyStatesError(InputError):
    """A search has met its limit of states."""


def most_states(maze: Maze) -> int:
    return (
        _MOST_CHANGING_STATES if maze.features.changes_board else max(MOST_STATES, maze.grid.size)
    )


def shortest_walk(maze: Maze) -> Steps[Solution]:
    """Solve a maze by its rules. The route lists the cell in which each move ends."""
    states = yield from shortest_states(Problem(maze), most_states(maze))
    return Solution([state.cell for state in states], "found") if states else NO_ROUTE


def shortest_states(problem: Problem, limit: int) -> Steps[list[State]]:
    """Search breadth-first, and return the states from the start to a goal, if there is a way.

    Raises TooManyStatesError after meeting more than `limit` states.
    """
    came_from = {problem.start: problem.start}
    queue = deque([problem.start])
    while queue:
        state = queue.popleft()
        yield VISIT, came_from[state].cell, state.cell
        if problem.is_goal(state):
            way = [state]
            while way[-1] != problem.start:
                way.append(came_from[way[-1]])
            return way[::-1]
        if len(came_from) > limit:
            raise TooManyStatesError("error.too_many_states", high=limit)
        for ahead in problem.onward(state):
            if ahead not in came_from:
                came_from[ahead] = state
                queue.append(ahead)
    return []


class Graph(NamedTuple):
    """The states that can be reached, numbered from the start outwards."""

    numbers: dict[State, int]
    # For each state, the numbers of those one move on. If the search met its limit, the last states
    # have no list here.
    onward: list[list[int]]
    goals: list[int]

    @property
    def is_whole(self) -> bool:
        return len(self.onward) == len(self.numbers)


def explore(problem: Problem, limit: int) -> Steps[Graph]:
    graph, states = Graph({problem.start: 0}, [], []), [problem.start]
    for number, state in enumerate(states):
        if len(states) > limit:
            break
        if is_goal := problem.is_goal(state):
            graph.goals.append(number)
        onward = [] if is_goal else problem.onward(state)
        graph.onward.append(numbers := [])
        for ahead in onward:
            numbers.append(graph.numbers.setdefault(ahead, len(states)))
            if numbers[-1] == len(states):
                states.append(ahead)
        yield THINKING
    return graph


def moves_home(graph: Graph) -> Steps[list[int]]:
    """Return, by each state's number, the fewest moves that win from there, or else UNREACHED."""
    leading_to: list[list[int]] = [[] for _ in graph.numbers]
    for state, onward in enumerate(graph.onward):
        for ahead in onward:
            leading_to[ahead].append(state)
        yield THINKING
    left, queue = [UNREACHED] * len(graph.numbers), graph.goals.copy()
    for state in queue:
        left[state] = 0
    for state in queue:
        for before in leading_to[state]:
            if left[before] == UNREACHED:
                left[before] = left[state] + 1
                queue.append(before)
        yield THINKING
    return left
