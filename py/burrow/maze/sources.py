"""The source of the built-in algorithms. The site ships only these files beside their bytecode."""

import pkgutil
from functools import cache

SHOWN = (
    "burrow.maze.generators.",
    "burrow.maze.solvers.",
    "burrow.maze.making.braid",
    "burrow.maze.playing.planning",
)


def module_source(module: str) -> str:
    """Empty for any other module."""
    if not module.startswith(SHOWN):
        return ""
    return read(f"{module.removeprefix('burrow.maze.').replace('.', '/')}.py")


@cache
def read(path: str) -> str:
    return (pkgutil.get_data("burrow.maze", path) or b"").decode()
