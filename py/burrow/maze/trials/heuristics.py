"""Find a state in which a learner's heuristic is too high, or falls faster than a move costs."""

from collections.abc import Callable

from burrow.maze.distances import UNREACHED
from burrow.maze.playing.planning import explore, moves_home
from burrow.maze.space import Space, most_states
from burrow.maze.state import State
from burrow.maze.trials.algorithm import FaultError
from burrow.messages import text
from burrow.work import finish

_ROUNDING = 1e-9


def check_heuristic(heuristic: Callable[[State], float], space: Space) -> None:
    """Raise FaultError at the worst overestimate, or else at the first inconsistent move.

    Past the limit of states, only those nearest to the start are tried.
    """
    maze = space.maze
    graph = finish(explore(space.problem, most_states(maze)))
    states = list(graph.numbers)
    costs, estimates = [maze.cost(state.cell) for state in states], list(map(heuristic, states))

    def fault(key: str, number: int, **values: object) -> FaultError:
        # The judge can number only states that expansions lead to, so expand up to this one.
        for earlier in states[:number]:
            if space.has_met(states[number]) or not space.has_rules:
                break
            space.exits(space.number(earlier))
        words = text(key, state=states[number].in_words(), h=_exact(estimates[number]), **values)
        return FaultError(words, space.number(states[number]))

    # If the graph is incomplete these costs may be too high, so no heuristic is blamed wrongly.
    left = finish(moves_home(graph, costs))
    excess = {n: estimates[n] - cost for n, cost in enumerate(left) if cost != UNREACHED}
    if excess and excess[worst := max(excess, key=excess.__getitem__)] > _ROUNDING:
        raise fault("code.overestimates", worst, cost=left[worst])
    for number, onward in enumerate(graph.onward):
        for ahead in onward:
            if estimates[number] > costs[ahead] + estimates[ahead] + _ROUNDING:
                after = {"ahead": states[ahead].in_words(), "next": _exact(estimates[ahead])}
                raise fault("code.inconsistent", number, cost=costs[ahead], **after)


def _exact(estimate: float) -> str:
    return f"{estimate:g}"
