"""`burrow/Maze-v0`: any maze, level or puzzle, under the rules of its `Problem`."""

from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import Env, spaces

from burrow.dice import MAX_SEED
from burrow.environments.rendering import METADATA, checked_mode, pixels_of
from burrow.maze import Maze, MazeSettings, Problem, generate
from burrow.maze import level as level_of
from burrow.maze import puzzle as puzzle_of
from burrow.maze.distances import UNREACHED
from burrow.maze.mechanics.keys import KEY_SHAPES
from burrow.maze.playing.planning import explore, moves_home
from burrow.maze.space import TooManyStatesError, most_states
from burrow.maze.state import State
from burrow.work import finish

# An observation has a row for each of these, and then a row for each side, with 1 where it is open.
CHANNELS = (
    *("player", "goals", "mud", "ice", "treats_left", "keys", "doors", "tunnels"),
    *("boulders", "holes", "crumbles", "switches", "shut_gates", "open_gates", "foxes"),
)
_HIGHEST = 4  # Keys, doors and tunnels count up from 1, so that the two of a pair match.


class MazeEnv(Env[Any, Any]):
    """An action is a side of the player's cell, counted clockwise. A reward is minus its cost.

    An episode ends when it is won, or can no longer be won. Losing costs more than the dearest way
    home from any state, so that it never pays.
    """

    metadata = METADATA

    def __init__(
        self,
        maze: Maze | MazeSettings | None = None,
        level: int | None = None,
        puzzle: int | None = None,
        render_mode: str | None = None,
    ) -> None:
        """Give one of the first three. With settings, each episode has a new maze of that kind."""
        if sum(given is not None for given in (maze, level, puzzle)) > 1:
            raise ValueError("give only one of maze, level and puzzle")
        if level is not None:
            maze = level_of(level)
        if puzzle is not None:
            maze = puzzle_of(puzzle)
        self.render_mode = checked_mode(render_mode)
        given = maze or MazeSettings(8, 8)
        self._settings = given if isinstance(given, MazeSettings) else None
        self._take_up(generate(given) if isinstance(given, MazeSettings) else given.copy())
        grid = self.maze.grid
        self._sides = max(len(grid.around(cell)) for cell in grid.cells)
        self.action_space = spaces.Discrete(self._sides)
        shape = len(CHANNELS) + self._sides, grid.size
        self.observation_space = spaces.Box(0, _HIGHEST, shape, np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        if self._settings:
            drawn = int(self.np_random.integers(MAX_SEED + 1))
            self._take_up(generate(replace(self._settings, seed=drawn)))
        self.state = self.problem.start
        return self._observation(), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """A move that is barred changes nothing, and costs 1."""
        if not self.action_space.contains(action):
            raise ValueError(f"{action!r} is not in {self.action_space}")
        ahead = self._moves().get(int(action))
        cost = 1 if ahead is None else self.maze.cost(ahead.cell)
        self.state = ahead or self.state
        is_lost = self._cost_left(self.state) is None
        reward = -float(cost + is_lost * (self._dearest + 1))
        is_over = is_lost or self.problem.is_goal(self.state)
        return self._observation(), reward, is_over, False, self._info()

    def action_masks(self) -> Any:
        moves = self._moves()
        return np.array([side in moves for side in range(self._sides)], np.int8)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        shown = self._as_it_stands()
        if self.render_mode == "ansi":
            return f"{shown}\n{self.state!r}"
        return pixels_of(shown.picture())

    def _take_up(self, maze: Maze) -> None:
        self.maze, self.problem = maze, Problem(maze)
        self.state = self.problem.start
        graph = finish(explore(self.problem, most_states(maze)))
        if not graph.is_whole:
            raise TooManyStatesError("error.too_many_states", high=most_states(maze))
        self._numbers = graph.numbers
        costs = [maze.cost(state.cell) for state in graph.numbers]
        self._left = finish(moves_home(graph, costs))
        self._dearest = max(self._left)

    def _cost_left(self, state: State) -> int | None:
        if state not in self._numbers:  # The player has walked on after winning.
            return None
        left = self._left[self._numbers[state]]
        return None if left == UNREACHED else left

    def _moves(self) -> dict[int, State]:
        """Map each side through which the player can leave to the state that follows."""
        cell, moves = self.state.cell, {}
        for near in self.maze.exits(cell):
            if passed := self.problem.follow(self.state, near):
                moves[self.maze.grid.side(cell, near)] = passed[-1]
        return moves

    def _info(self) -> dict[str, Any]:
        left, best = self._cost_left(self.state), -1
        for side, ahead in self._moves().items() if left else ():
            if self._cost_left(ahead) == (left or 0) - self.maze.cost(ahead.cell):
                best = side
        return {
            "action_mask": self.action_masks(),
            "optimal_action": best,
            "cost_left": -1 if left is None else left,
            "is_success": left == 0,
        }

    def _observation(self) -> Any:
        maze, now = self.maze, self._as_it_stands().features
        cells = vars(now) | {"player": [self.state.cell], "goals": maze.goals, "mud": maze.terrain}
        cells |= {"treats_left": now.treats, "shut_gates": now.gates, "doors": (), "keys": ()}
        rows = np.zeros((len(CHANNELS) + self._sides, maze.grid.size), np.int8)
        for row, name in zip(rows, CHANNELS, strict=False):
            if name == "tunnels":
                for number, mouths in enumerate(now.tunnels, 1):
                    row[list(mouths)] = number
            else:
                row[list(cells[name])] = 1
        for key, door in now.keys:
            number = maze.features.keys.index((key, door)) + 1
            rows[CHANNELS.index("keys"), key] = rows[CHANNELS.index("doors"), door] = number
        passages = np.frombuffer(bytes(maze.passages), np.uint8)
        rows[len(CHANNELS) :] = [passages >> side & 1 for side in range(self._sides)]
        return rows

    def _locked(self) -> list[tuple[int, int]]:
        pairs = zip(self.maze.features.keys, KEY_SHAPES, strict=False)
        return [pair for pair, shape in pairs if shape not in self.state.of("keys")]

    def _as_it_stands(self) -> Maze:
        """Return a maze that begins as this one now stands."""
        shown, state, first = self.maze.copy(), self.state, self.maze.features
        shut = tuple(state.of("shut_gates"))
        shown.start = state.cell
        shown.features = replace(
            first,
            treats=tuple(state.of("treats_left")),
            keys=tuple(self._locked()),
            boulders=tuple(state.of("boulders")),
            holes=tuple(state.of("holes")),
            crumbles=tuple(state.of("crumbles")),
            foxes=tuple(state.of("foxes")),
            gates=shut,
            open_gates=tuple(c for c in first.gates + first.open_gates if c not in shut),
        )
        return shown
