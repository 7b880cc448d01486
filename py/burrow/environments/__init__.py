"""Gymnasium environments. Importing this registers `burrow/Maze-v0` and `burrow/Mines-v0`."""

try:
    from gymnasium import register
except ModuleNotFoundError as error:
    error.add_note('In a checkout of Burrow, install it with: pip install ".[gymnasium]"')
    raise

register("burrow/Maze-v0", "burrow.environments.maze:MazeEnv")
register("burrow/Mines-v0", "burrow.environments.mines:MinesEnv")
