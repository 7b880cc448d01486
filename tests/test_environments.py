import gymnasium as gym
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import burrow.environments  # noqa: F401
from burrow import maze, mines

MAZES = [
    {},
    {"level": 26},
    {"level": 35},
    {"puzzle": 34},
    {"puzzle": 55},
    {"maze": maze.MazeSettings(6, 5, grid="hexagon", braid=80, terrain=30, ends="random")},
    {"maze": maze.generate(maze.MazeSettings(4, 4, grid="circle"))},
]


@pytest.mark.parametrize("options", MAZES)
def test_the_optimal_actions_win_at_the_lowest_cost(options):
    env = gym.make("burrow/Maze-v0", render_mode="rgb_array", **options)
    check_env(env.unwrapped)
    _, info = env.reset(seed=5)
    total, is_over, made = 0, False, env.unwrapped.maze
    while not is_over:
        assert info["action_mask"][info["optimal_action"]]
        _, reward, is_over, _, info = env.step(info["optimal_action"])
        total += reward
    assert (info["is_success"], -total) == (True, made.cost_of(maze.solve(made, "dijkstra").route))


def test_a_seed_decides_the_maze_and_losing_never_pays():
    env = gym.make("burrow/Maze-v0")
    first, again, other = (env.reset(seed=seed)[0] for seed in (1, 1, 2))
    assert (np.array_equal(first, again), np.array_equal(first, other)) == (True, False)
    env = gym.make("burrow/Maze-v0", puzzle=34)
    env.action_space.seed(1)
    _, info = env.reset()
    best, is_over = -info["cost_left"], False
    while not is_over:
        _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
    assert (info["is_success"], reward < best) == (False, True)


@pytest.mark.parametrize("grid", ["square", "hexagon"])
def test_the_odds_are_enough_to_win_a_field_without_guessing(grid):
    settings = mines.MinesSettings(8, 8, 10, no_guess=True, grid=grid)
    env = gym.make("burrow/Mines-v0", settings=settings, render_mode="ansi")
    check_env(env.unwrapped)
    board, info = env.reset(seed=3)
    is_over = False
    while not is_over:
        assert np.array_equal(board.ravel() == -1, info["action_mask"])
        risks = np.where(info["action_mask"], info["mine_probabilities"], 2)
        board, reward, is_over, _, info = env.step(risks.argmin())
    assert reward == 1
    assert info["mine_probabilities"].sum() == pytest.approx(10)
