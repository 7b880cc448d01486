"""Read the source of the built-in algorithms, which the debugger and the playground show."""

import pkgutil
from functools import cache

# The site ships the source of these modules. All others are shipped only as bytecode.
SHOWN = (
    "burrow.maze.generators.",
    "burrow.maze.solvers.",
    "burrow.maze.making.braid",
)


@cache
def module_source(module: str) -> str:
    """Return a module's source, or an empty string if it is not one of those in SHOWN."""
    if not module.startswith(SHOWN):
        return ""
    path = f"{module.removeprefix('burrow.maze.').replace('.', '/')}.py"
    return (pkgutil.get_data("burrow.maze", path) or b"").decode()
