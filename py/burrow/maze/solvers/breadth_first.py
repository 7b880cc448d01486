"""Take the states in the order found, so nearer before farther.

The first route has the fewest moves. It knows nothing of what they cost.
"""

from collections import deque

from burrow.maze.grids.grid import NOWHERE
from burrow.maze.maze import Maze
from burrow.maze.problem import Problem, problem_of
from burrow.maze.solvers.search import trace_back
from burrow.maze.steps import NO_ROUTE, QUEUE, VISIT, Solution, Steps


def breadth_first(maze: Maze | Problem) -> Steps[Solution]:
    problem = problem_of(maze)
    came_from = problem.table(NOWHERE)
    came_from[problem.start] = problem.start
    queue = deque([problem.start])
    while queue:
        state = queue.popleft()
        yield VISIT, came_from[state], state
        if problem.is_goal(state):
            return Solution(trace_back(came_from, state)[::-1], "found")
        for ahead in problem.onward(state):
            if came_from[ahead] == NOWHERE:
                came_from[ahead] = state
                queue.append(ahead)
                yield QUEUE, state, ahead
    return NO_ROUTE
