"""The code that the playground can start from: an example, the exercises and the built-ins."""

import re

from burrow.exercises.exercise import BOT_EXERCISES, EXERCISES, MAZE_EXERCISES, built_in, data_file
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
from burrow.maze.sources import module_source

# Each name is also the key of its title in the message catalogue.
BOT_GROUPS = {
    "own": ["starter.bot", "starter.bot_file"],
    "exercises": [f"starter.{name}" for name in BOT_EXERCISES],
    "teaching": ["starter.bot_exercise"],
}
PROGRAM_GROUPS = {
    "own": ["starter.example", "starter.file"],
    "exercises": [f"starter.{name}" for name in MAZE_EXERCISES],
    "teaching": ["starter.exercise"],
    "solvers": [f"solver.{name}" for name in SOLVERS],
    "generators": [f"generator.{name}" for name in GENERATORS],
}

_SEARCH = "burrow.maze.solvers.search"


def source_of(name: str) -> str:
    kind, _, key = name.partition(".")
    if kind == "starter":
        return built_in(key).starter if key in EXERCISES else data_file(f"examples/{key}.txt")
    function = SOLVERS[key].steps if kind == "solver" else GENERATORS[key].steps
    source = module_source(function.__module__)
    # A learner will want to change the shared search loop, so its source is put in front.
    own, imports_search = re.subn(f"from {_SEARCH} import best_first\n", "", source)
    if imports_search:
        source = f"{module_source(_SEARCH)}\n\n{own}"
    return f"{source}\n\n{'solve' if kind == 'solver' else 'generate'} = {function.__name__}\n"
