"""Difficulty: the moves that a model player needs. It is a model, and was not tried on people.

The player sees a few cells down each passage, leans towards the goal, remembers where it has
been, and walks back from dead ends. Graded and daily links depend on every number here.
"""

import math
from collections.abc import Callable
from functools import lru_cache

from burrow.dice import Dice
from burrow.maze.maze import Maze
from burrow.maze.playing.rules import Rules
from burrow.maze.steps import THINKING, Steps

_SIGHT, _SIGHT_IN_THE_DARK = 4, 2  # Moves.
_LEAN = 0.6  # The chance to take the passage that looks best, and not any one.
_MOST_WALKS = 16
_STATES_TO_WALK = 200_000  # In a larger maze, fewer walks are averaged.
_REMEMBERED = 20_000  # States. With a million, each garbage collection would stall the page.
_IN_SIGHT = -1.0  # In place of a distance.

_Choices = list[tuple[float, int]]


def effort(maze: Maze) -> Steps[int | None]:
    """None if there is no way home. Between plain walls, one works from the easier end."""
    forward = yield from _mean_walk(maze)
    if forward is None or maze.features or len(maze.goals) > 1:
        return forward
    reverse = maze.copy()
    reverse.start, reverse.goal = maze.goal, maze.start
    return min(forward, (yield from _mean_walk(reverse)) or 0)


def _mean_walk(maze: Maze) -> Steps[int | None]:
    player, dice = _Player(maze), Dice(0)
    # Not on the player: that would be a cycle, which only a slow garbage collection frees.
    choices = lru_cache(_REMEMBERED)(player.weigh_choices)
    walks, total = min(max(_STATES_TO_WALK // maze.grid.size, 1), _MOST_WALKS), 0
    for _ in range(walks):
        moves = yield from player.walk(choices, dice)
        if moves is None:
            return None
        total += moves
    return round(total / walks)


class _Player:
    def __init__(self, maze: Maze) -> None:
        self._rules = Rules(maze)
        self._sight = _SIGHT_IN_THE_DARK if maze.features.dark else _SIGHT

    def walk(self, choices: Callable[[int], _Choices], dice: Dice) -> Steps[int | None]:
        rules = self._rules
        path, been, moves = [rules.start], bytearray(rules.states), 0
        while not rules.is_home(state := path[-1]):
            been[state] = True
            untried = [choice for choice in choices(state) if not been[choice[1]]]
            if not untried:
                path.pop()
                if not path:
                    return None
            elif len(untried) == 1 or untried[0][0] == _IN_SIGHT or dice.chance(_LEAN):
                path.append(untried[0][1])
            else:
                path.append(dice.choice(untried)[1])
            moves += 1
            yield THINKING
        return moves

    def weigh_choices(self, state: int) -> _Choices:
        """The states that are worth a try, each after how far it looks, the nearest first."""
        onward = self._rules.onward(state)
        if len(onward) <= 2 and state != self._rules.start:
            return [(0, ahead) for ahead in onward]  # A corridor.
        weighed = sorted((self._prospect(state, ahead), ahead) for ahead in onward)
        return [choice for choice in weighed if choice[0] < math.inf]

    def _prospect(self, state: int, mouth: int) -> float:
        """How near to something wanted a passage gets. Infinite if it is seen to end."""
        rules, seen, wave = self._rules, {state, mouth}, [mouth]
        held = rules.held(state)
        for _ in range(self._sight):
            if any(rules.is_home(ahead) or rules.held(ahead) != held for ahead in wave):
                return _IN_SIGHT
            wave = [far for ahead in wave for far in rules.onward(ahead) if far not in seen]
            seen.update(wave)
        maze = rules.maze
        wanted = [cell for cell in maze.features.items if cell not in held] or maze.goals
        centre = maze.grid.centre
        gaps = (math.dist(centre(rules.cell(far)), centre(cell)) for far in wave for cell in wanted)
        return round(min(gaps, default=math.inf), 3)  # Rounded, so that all machines agree.
