"""The rules for single steps. The sandbox stops at a broken one, and the judge checks again."""

import operator
import reprlib
from typing import Any

from burrow.maze.exercises.algorithm import FaultError
from burrow.maze.maze import Maze
from burrow.maze.steps import BUILD, CARVE, LEAVE, QUEUE, THINK, VISIT, Step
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


def checked_step(maze: Maze, step: object, is_solver: bool) -> Step | None:
    """Raises FaultError if the step breaks a rule. Gives None for THINK, which shows nothing."""
    actions = _OF_SOLVERS if is_solver else ACTIONS
    if not (isinstance(step, tuple) and len(step) == 3 and step[0] in (*actions, THINK)):
        allowed = listed(actions).upper()
        raise FaultError(text("code.bad_step", value=reprlib.repr(step), allowed=allowed))
    if (action := step[0]) == THINK:
        return None
    origin, cell = as_cell(maze, step[1]), as_cell(maze, step[2])
    if action in (CARVE, BUILD) and cell not in maze.grid.neighbours(origin):
        raise FaultError(
            text("code.not_neighbours", a=place(maze, origin), b=place(maze, cell)), origin
        )
    if is_solver and action == VISIT and origin != cell:
        check_move(maze, origin, cell)
    return action, origin, cell


def check_move(maze: Maze, cell: int, ahead: int) -> None:
    if ahead not in maze.exits(cell):
        key = "code.through_wall" if ahead in maze.grid.neighbours(cell) else "code.jumped"
        raise FaultError(text(key, a=place(maze, cell), b=place(maze, ahead)), cell)


def as_cell(maze: Maze, value: Any) -> int:
    cell = operator.index(value) if hasattr(value, "__index__") else -1
    if not (0 <= cell < maze.grid.size and maze.grid.present[cell]):
        raise FaultError(text("code.bad_cell", value=reprlib.repr(value), high=maze.grid.size - 1))
    return cell
