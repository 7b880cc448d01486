"""Depth-first: follow one corridor to its end, then back up to the last untried turn."""

from burrow.maze.maze import Maze
from burrow.maze.problem import Problem, problem_of
from burrow.maze.steps import LEAVE, NO_ROUTE, VISIT, Solution, Steps


def backtracking(maze: Maze | Problem) -> Steps[Solution]:
    problem = problem_of(maze)
    seen = problem.table(False)
    seen[problem.start] = True
    route = [problem.start]
    yield VISIT, problem.start, problem.start
    while route:
        state = route[-1]
        if problem.is_goal(state):
            return Solution(route, "found")
        if untried := [ahead for ahead in problem.onward(state) if not seen[ahead]]:
            seen[untried[0]] = True
            route.append(untried[0])
            yield VISIT, state, untried[0]
        else:
            route.pop()
            yield LEAVE, route[-1] if route else state, state
    return NO_ROUTE
