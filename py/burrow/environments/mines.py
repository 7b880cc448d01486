"""`burrow/Mines-v0`: Minesweeper on a grid, with the exact odds of each cell."""

from dataclasses import replace
from typing import Any

import numpy as np
from gymnasium import Env, spaces

from burrow.dice import MAX_SEED
from burrow.environments.rendering import METADATA, checked_mode, pixels_of
from burrow.mines import Game, MinesSettings, Move, mine_probabilities
from burrow.mines.game import OPEN
from burrow.mines.reasoning.counting import TooHardError


class MinesEnv(Env[Any, Any]):
    """An action is a cell to open. The reward is 1 for a win, -1 for a loss, and otherwise 0."""

    metadata = METADATA

    def __init__(
        self,
        settings: MinesSettings | None = None,
        odds: bool = True,
        render_mode: str | None = None,
    ) -> None:
        """Each episode has a new field with these settings. Without `odds`, steps are quicker."""
        self._settings, self._has_odds = settings or MinesSettings(9, 9, 10), odds
        self.render_mode = checked_mode(render_mode)
        self.game = Game(self._settings)
        shape = np.asarray(self.game.position()).shape
        self.action_space = spaces.Discrete(self._settings.cells)
        self.observation_space = spaces.Box(-1, self.game.board.highest_number, shape, np.int8)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, dict[str, Any]]:
        super().reset(seed=seed)
        drawn = int(self.np_random.integers(MAX_SEED + 1))
        self.game = Game(replace(self._settings, seed=drawn))
        if self._settings.start is not None:
            self.game.play(Move("open", self._settings.start))
        return np.asarray(self.game.position()), self._info()

    def step(self, action: Any) -> tuple[Any, float, bool, bool, dict[str, Any]]:
        """Choosing a cell that is already open changes nothing."""
        self.game.play(Move("open", int(action)))
        reward = {"won": 1.0, "lost": -1.0, "playing": 0.0}[self.game.result]
        return np.asarray(self.game.position()), reward, bool(reward), False, self._info()

    def action_masks(self) -> Any:
        return np.array([state != OPEN for state in self.game.state], np.int8)

    def render(self) -> Any:
        if self.render_mode is None:
            return None
        return str(self.game) if self.render_mode == "ansi" else pixels_of(self.game.picture())

    def _info(self) -> dict[str, Any]:
        info = {"action_mask": self.action_masks(), "is_success": self.game.result == "won"}
        return info | {"mine_probabilities": self._odds()} if self._has_odds else info

    def _odds(self) -> Any:
        """An open cell has 0. So has every cell before a first click, which is never a mine."""
        game = self.game
        if game.field is None:
            return np.zeros(game.board.size)
        try:
            return np.array([chance or 0.0 for chance in mine_probabilities(game.position())])
        except TooHardError:
            return np.full(game.board.size, np.nan)
