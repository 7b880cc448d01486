"""The code that the playground can start from: an example, the exercises and the built-ins."""

import re

from burrow.maze.exercises.checks import EXERCISES
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
from burrow.maze.sources import module_source, read

# Each name is also the key of its title in the message catalogue.
PROGRAM_GROUPS = {
    "own": ["starter.example", "starter.file"],
    "exercises": [f"starter.{name}" for name in EXERCISES],
    "solvers": [f"solver.{name}" for name in SOLVERS],
    "generators": [f"generator.{name}" for name in GENERATORS],
}

_SEARCH = "burrow.maze.solvers.search"


def source_of(name: str) -> str:
    kind, _, key = name.partition(".")
    if kind == "starter":
        return read(f"exercises/starters/{key}.txt")
    function = SOLVERS[key].steps if kind == "solver" else GENERATORS[key].steps
    source = module_source(function.__module__)
    # A learner will want to change the shared search loop, so its source is put in front.
    own, imports_search = re.subn(f"from {_SEARCH} import best_first\n", "", source)
    if imports_search:
        source = f"{module_source(_SEARCH)}\n\n{own}"
    return f"{source}\n\n{'solve' if kind == 'solver' else 'generate'} = {function.__name__}\n"
