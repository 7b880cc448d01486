"""Searches over the states of a `Problem`.

They prove that a level can be solved, find its par, and give hints.
"""

from collections.abc import Sequence
from heapq import heappop, heappush
from typing import Any, NamedTuple

from burrow.maze.distances import UNREACHED
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem
from burrow.maze.solvers.breadth_first import breadth_first
from burrow.maze.space import TooManyStatesError, most_states
from burrow.maze.state import State
from burrow.maze.steps import NO_ROUTE, QUEUE, THINKING, Solution, Steps


def shortest_walk(maze: Maze) -> Steps[Solution]:
    """Solve a maze by its rules, unseen. The route lists the cell in which each move ends."""
    states = yield from shortest_states(Problem(maze), most_states(maze))
    return Solution([state.cell for state in states], "found") if states else NO_ROUTE


def shortest_states(problem: Problem, limit: int) -> Steps[list[State]]:
    """Search breadth-first, and return the states from the start to a goal, if there is a way.

    Raises TooManyStatesError after meeting more than `limit` states.
    """
    steps: Any = breadth_first(problem)
    met = 1
    try:
        while True:
            action, _, state = next(steps)
            if action == QUEUE:
                met += 1
            elif met > limit and not problem.is_goal(state):
                raise TooManyStatesError("error.too_many_states", high=limit)
            else:
                yield THINKING
    except StopIteration as end:
        return end.value.route or []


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


def moves_home(graph: Graph, costs: Sequence[int] = ()) -> Steps[list[int]]:
    """Return, by each state's number, the fewest moves that win from there, or else UNREACHED.

    With the `costs` of a move into each state, return the lowest cost instead.
    """
    leading_to: list[list[int]] = [[] for _ in graph.numbers]
    for state, onward in enumerate(graph.onward):
        for ahead in onward:
            leading_to[ahead].append(state)
        yield THINKING
    left, heap = [UNREACHED] * len(graph.numbers), [(0, goal) for goal in graph.goals]
    for goal in graph.goals:
        left[goal] = 0
    while heap:
        total, state = heappop(heap)
        total += costs[state] if costs else 1
        for before in leading_to[state]:
            if left[before] == UNREACHED or total < left[before]:
                left[before] = total
                heappush(heap, (total, before))
        yield THINKING
    return left
