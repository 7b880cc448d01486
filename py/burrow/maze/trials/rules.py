"""The rules for single steps. The sandbox stops at a broken one, and the judge checks again."""

import operator
import reprlib
from typing import Any

from burrow.maze.maze import Maze
from burrow.maze.space import Space
from burrow.maze.state import State
from burrow.maze.steps import BUILD, CARVE, LEAVE, QUEUE, THINK, VISIT, Step
from burrow.maze.trials.algorithm import FaultError
from burrow.messages import listed, text

ACTIONS = (CARVE, BUILD, VISIT, QUEUE, LEAVE)

_OF_SOLVERS = (VISIT, QUEUE, LEAVE)
_FEWEST_STEPS_ALLOWED, _STEPS_A_CELL = 200_000, 6


def most_steps(maze: Maze) -> int:
    return max(_FEWEST_STEPS_ALLOWED, _STEPS_A_CELL * maze.grid.size)


def place(maze: Maze, cell: int) -> str:
    """A cell in words, for a message."""
    if maze.grid.name == "circle":
        return text("code.cell", cell=cell)
    y, x = divmod(cell, maze.grid.width)
    return text("code.cell_at", cell=cell, x=x, y=y)


def checked_step(space: Space, step: object, is_solver: bool) -> Step | None:
    """Give the step with the space's numbers. Raises FaultError if it breaks a rule.

    Gives None for THINK, which shows nothing.
    """
    maze = space.maze
    actions = _OF_SOLVERS if is_solver else ACTIONS
    if not (isinstance(step, tuple) and len(step) == 3 and step[0] in (*actions, THINK)):
        allowed = listed(actions).upper()
        raise FaultError(text("code.bad_step", value=reprlib.repr(step), allowed=allowed))
    if (action := step[0]) == THINK:
        return None
    origin, cell = as_number(space, step[1]), as_number(space, step[2])
    if action in (CARVE, BUILD) and cell not in maze.grid.neighbours(origin):
        raise FaultError(
            text("code.not_neighbours", a=place(maze, origin), b=place(maze, cell)), origin
        )
    if is_solver and action == VISIT and origin != cell:
        _check_visit(space, origin, cell)
    return action, origin, cell


def _check_visit(space: Space, origin: int, number: int) -> None:
    before, after = space.state(origin), space.state(number)
    if before and after and number not in space.exits(origin):
        raise FaultError(text("code.no_move", a=before.in_words(), b=after.in_words()), origin)
    # With rules, a cell alone does not say which moves are allowed. The route is checked later.
    if not space.has_rules:
        check_move(space.maze, origin, number)


def as_number(space: Space, value: Any) -> int:
    """Give the number of a state that the search has met, or else that of a cell."""
    is_known = (
        isinstance(value, State) and isinstance(value.facts, frozenset) and space.has_met(value)
    )
    return space.number(value) if is_known else as_cell(space.maze, value)


def check_move(maze: Maze, cell: int, ahead: int) -> None:
    if ahead not in maze.exits(cell):
        key = "code.through_wall" if ahead in maze.grid.neighbours(cell) else "code.jumped"
        raise FaultError(text(key, a=place(maze, cell), b=place(maze, ahead)), cell)


def as_cell(maze: Maze, value: Any) -> int:
    value = value.cell if isinstance(value, State) else value
    cell = operator.index(value) if hasattr(value, "__index__") else -1
    if not (0 <= cell < maze.grid.size and maze.grid.present[cell]):
        raise FaultError(text("code.bad_cell", value=reprlib.repr(value), high=maze.grid.size - 1))
    return cell
