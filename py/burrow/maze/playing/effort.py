"""Estimate a maze's difficulty as the number of moves that a simulated player needs.

The model player does a depth-first search, much as a person with a pencil would. At a junction it
looks a few moves down each passage. It skips a passage whose dead end is in sight, and takes one in
which it sees an item or the goal. Otherwise it usually takes the passage that gets closest to a
target in a straight line, and sometimes a random one. It remembers where it has been, and walking
back from a dead end counts as moves. The difficulty is the mean of several such walks.

The model has not been tested against people. Graded and daily mazes are picked by it, so changing
any number here changes the maze behind those links.
"""

import math
from collections.abc import Callable
from functools import lru_cache
from operator import itemgetter

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.maze.playing.planning import Graph, explore
from burrow.maze.problem import Problem
from burrow.maze.space import most_states
from burrow.maze.steps import THINKING, Steps

_SIGHT = 4  # How many moves ahead the player sees.
_SIGHT_IN_THE_DARK = 2
# The chance of taking the passage that looks best instead of a random one.
_BEST_CHOICE_CHANCE = 0.6
_MOST_WALKS = 16
# A large maze gets fewer walks, so that they cover about this many cells.
_STATES_TO_WALK = 200_000
# With a million cached states, each garbage collection would stall the page.
_CACHED_STATES = 20_000
_IN_SIGHT = -1.0  # This estimate means that a target is in sight. It sorts before any distance.

# Each choice is an estimated distance to a target, and the state it leads to.
_Choices = list[tuple[float, int]]


def effort(maze: Maze) -> Steps[int | None]:
    """Return the maze's difficulty, or None if no route is found.

    A plain maze can be solved from either end, so the easier direction counts.
    """
    forward = yield from _mean_walk(maze)
    if forward is None or maze.features or len(maze.goals) > 1:
        return forward
    reverse = maze.copy()
    reverse.start, reverse.goal = maze.goal, maze.start
    return min(forward, (yield from _mean_walk(reverse)) or 0)


def _mean_walk(maze: Maze) -> Steps[int | None]:
    states = _Cells(maze)
    if maze.features:
        graph = yield from explore(problem := Problem(maze), most_states(maze))
        if not graph.goals:
            return None
        states = _NumberedStates(problem, graph)
    player, dice = _ModelPlayer(states), Dice(0)
    # The cache is not an attribute of the player, since that would be a reference cycle, which only
    # a slow garbage collection frees.
    choices = lru_cache(_CACHED_STATES)(player.weigh_choices)
    walks, total = min(max(_STATES_TO_WALK // maze.grid.size, 1), _MOST_WALKS), 0
    for _ in range(walks):
        moves = yield from player.walk(choices, dice)
        if moves is None:
            return None
        total += moves
    return round(total / walks)


class _Cells:
    """A maze's states as numbers, which are quick to walk. Without features, they are cells."""

    def __init__(self, maze: Maze) -> None:
        self.maze, self.start, self.count = maze, maze.start, maze.grid.size
        self.goals = frozenset(maze.goals)
        self.onward: Callable[[int], list[int]] = maze.exits

    def cell(self, state: int) -> int:
        return state

    def held(self, state: int) -> list[int]:
        return []


class _NumberedStates(_Cells):
    def __init__(self, problem: Problem, graph: Graph) -> None:
        super().__init__(problem.maze)
        self._problem, self._states = problem, list(graph.numbers)
        self.start, self.count, self.goals = 0, len(self._states), frozenset(graph.goals)
        self.onward = (graph.onward + [[]] * (self.count - len(graph.onward))).__getitem__

    def cell(self, state: int) -> int:
        return self._states[state].cell

    def held(self, state: int) -> list[int]:
        return self._problem.held(self._states[state])


class _ModelPlayer:
    def __init__(self, states: _Cells) -> None:
        self._states = states
        self._sight = _SIGHT_IN_THE_DARK if states.maze.features.dark else _SIGHT

    def walk(self, choices: Callable[[int], _Choices], dice: Dice) -> Steps[int | None]:
        """Walk from the start to the goal once.

        Return the moves made, or None if there is no route.
        """
        states = self._states
        path, been, moves = [states.start], [False] * states.count, 0
        while (state := path[-1]) not in states.goals:
            been[state] = True
            untried = [choice for choice in choices(state) if not been[choice[1]]]
            if not untried:
                path.pop()
                if not path:
                    return None
            elif (
                len(untried) == 1 or untried[0][0] == _IN_SIGHT or dice.chance(_BEST_CHOICE_CHANCE)
            ):
                path.append(untried[0][1])
            else:
                path.append(dice.choice(untried)[1])
            moves += 1
            yield THINKING
        return moves

    def weigh_choices(self, state: int) -> _Choices:
        """Return the choices that are worth trying from a state, the most promising first."""
        onward = self._states.onward(state)
        if len(onward) <= 2 and state != self._states.start:
            return [(0, ahead) for ahead in onward]  # In a corridor there is nothing to weigh.
        in_order = sorted(onward, key=self._tie_break)
        weighed = sorted(((self._estimate(state, n), n) for n in in_order), key=itemgetter(0))
        return [choice for choice in weighed if choice[0] < math.inf]

    def _tie_break(self, state: int) -> tuple[int, int]:
        """Order equal choices by what they hold and then by cell, however states are numbered."""
        items = self._states.maze.features.items if (held := self._states.held(state)) else ()
        return sum(1 << items.index(cell) for cell in held), self._states.cell(state)

    def _estimate(self, state: int, entrance: int) -> float:
        """Return how close to a target the visible part of a passage gets, in a straight line.

        The targets are the missing items, or else the goals. A visible dead end gives infinity.
        """
        states, seen, wave = self._states, {state, entrance}, [entrance]
        held = states.held(state)
        for _ in range(self._sight):
            if any(ahead in states.goals or states.held(ahead) != held for ahead in wave):
                return _IN_SIGHT
            wave = [far for ahead in wave for far in states.onward(ahead) if far not in seen]
            seen.update(wave)
        maze = states.maze
        wanted = [cell for cell in maze.features.items if cell not in held] or maze.goals
        centre = maze.grid.centre
        distances = (
            math.dist(centre(states.cell(far)), centre(cell)) for far in wave for cell in wanted
        )
        # Rounding makes every machine rank the choices alike.
        return round(min(distances, default=math.inf), 3)
