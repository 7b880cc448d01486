"""Animate a solver in the terminal, for `burrow maze solve --steps`."""

import os
import shutil
import sys
import time
from collections.abc import Generator

from burrow.maze.drawing.scene import DISCARDED, FRONTIER, ROUTE, VISITED, Scene
from burrow.maze.drawing.tiles import FLOOR, VOID, WALL, tile_of, tile_rows, tiles_a_cell
from burrow.maze.formats.writers.writing import formats_for
from burrow.maze.solvers import SOLVERS
from burrow.maze.steps import QUEUE, THINK, Solution, Steps
from burrow.maze.watching.scenes import SearchScene
from burrow.messages import text

# These are extra kinds of tile, numbered above those of a scene. The head is where the solver is.
_HEAD, _START, _GOAL = 250, 251, 252
# Each kind of tile has a character, so that it is clear without colour, and one of the terminal's
# 256 colours.
_LOOKS = {
    FLOOR: (" ", None),
    VOID: (" ", None),
    WALL: ("#", 240),
    DISCARDED: ("x", 250),
    FRONTIER: ("?", 221),
    VISITED: (".", 116),
    ROUTE: ("*", 209),
    _HEAD: ("@", 202),
    _START: ("S", 41),
    _GOAL: ("E", 203),
}
_MAX_FRAMES = 400  # To stay near this many frames, a large maze shows several steps in each.
_ROOM_WITHOUT_TERMINAL = (400, 200)  # The width and height in tiles, for a file or a pipe.
_RESERVED_LINES = 5  # The lines of the terminal that are left for the status and the prompt.
_MIN_LINES = 3  # One row of cells with its walls needs this many.


def choose_solver() -> str:
    """Show a menu of the solvers, and give the name of the one that the user picks."""
    names = list(SOLVERS)
    for number, name in enumerate(names, 1):
        print(f"{number}. {name:<14} {text(f'solver.{name}.about')}")
    while True:
        try:
            answer = input(text("terminal.choose")).strip() or "1"
        except EOFError:
            return names[0]
        if answer in names:
            return answer
        if answer in map(str, range(1, len(names) + 1)):
            return names[int(answer) - 1]
        print(text("terminal.choose_again", high=len(names)))


def shown(steps: Steps[Solution], scene: SearchScene) -> Generator[None, None, Solution]:
    """Apply each step to the scene, and yield after each one that moves the solver on."""
    while True:
        try:
            step = next(steps)
        except StopIteration as end:
            solution: Solution = end.value
            scene.show_answer(solution)
            return solution
        if step[0] != THINK:
            scene.show(step)
            if step[0] != QUEUE:
                yield


def animate(steps: Steps[Solution], scene: SearchScene, delay: float) -> Solution:
    """Print a solver's run frame by frame, and give its solution.

    On a terminal, each frame replaces the last. In a file or a pipe, they follow one another.
    """
    is_live = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    in_colour = is_live and not os.environ.get("NO_COLOR")
    moves, steps_per_frame = shown(steps, scene), scene.maze.floor_cells // _MAX_FRAMES + 1
    columns, lines = shutil.get_terminal_size()
    room = (
        (columns // (1 + in_colour), max(lines - _RESERVED_LINES, _MIN_LINES))
        if is_live
        else _ROOM_WITHOUT_TERMINAL
    )
    has_tiles = "text" in formats_for(scene.maze)
    solution: Solution | None = None
    taken = 0
    while solution is None:
        is_first = taken == 0
        try:
            for _ in range(steps_per_frame):
                next(moves)
                taken += 1
        except StopIteration as end:
            solution = end.value
        rows = [_draw(row, in_colour) for row in _visible_tiles(scene, room)] if has_tiles else []
        rows.append(text("terminal.step", step=taken, count=scene.visited))
        # This escape code moves the cursor up to the first line of the previous frame.
        back = f"\x1b[{len(rows)}F" if is_live and not is_first else ""
        print(back + "\n".join(rows), end="\n" if is_live else "\n\n", flush=True)
        if is_live and solution is None:
            time.sleep(delay)
    return solution


def _visible_tiles(scene: Scene, room: tuple[int, int]) -> list[bytearray]:
    """Give the rows of tiles around the solver that fit into `room`, a width and a height."""
    maze, tiles_per_cell = scene.maze, tiles_a_cell(scene.maze)
    x, y = tile_of(maze, maze.start if scene.head is None else scene.head)
    cell_rows = min(max(room[1] // tiles_per_cell, 1), maze.grid.height + tiles_per_cell - 1)
    first = min(
        max(y // tiles_per_cell - cell_rows // 2, 0),
        maze.grid.height + tiles_per_cell - 1 - cell_rows,
    )
    rows = [
        row for n in range(first, first + cell_rows) for row in tile_rows(maze, scene.colours, n)
    ]
    marks = [(scene.head, _HEAD), *((goal, _GOAL) for goal in maze.goals), (maze.start, _START)]
    for cell, mark in marks:
        column, row = tile_of(maze, cell or 0)
        if cell is not None and 0 <= row - first * tiles_per_cell < len(rows):
            rows[row - first * tiles_per_cell][column] = mark
    left = max(min(x - room[0] // 2, len(rows[0]) - room[0]), 0)
    # Always give the same number of rows, so that each frame covers the previous one.
    return [row[left : left + room[0]] for row in rows][
        : cell_rows * tiles_per_cell - tiles_per_cell + 1
    ]


def _draw(tiles: bytearray, in_colour: bool) -> str:
    if not in_colour:
        return "".join(_LOOKS[tile][0] for tile in tiles)
    return "".join(
        "  " if colour is None else f"\x1b[30;48;5;{colour}m{' ' if tile == WALL else mark} \x1b[0m"
        for tile in tiles
        for mark, colour in [_LOOKS[tile]]
    )
