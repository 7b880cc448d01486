"""Watching a solver in the terminal."""

import os
import shutil
import sys
import time
from collections.abc import Generator

from burrow.maze.drawing.scene import DISCARDED, FRONTIER, ROUTE, VISITED, Scene
from burrow.maze.drawing.tiles import FLOOR, VOID, WALL, tile_of, tile_rows, tiles_a_cell
from burrow.maze.formats.writing import formats_for
from burrow.maze.solvers import SOLVERS
from burrow.maze.steps import QUEUE, THINK, Solution, Steps
from burrow.maze.watching.scenes import SearchScene
from burrow.messages import text

_HEAD, _START, _GOAL = 250, 251, 252
# A character, which tells it without colour, and one of the terminal's 256 colours.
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
_MOST_FRAMES = 400  # A large maze takes several steps a frame.
_UNWATCHED_ROOM = (400, 200)  # Tiles, when the output is no terminal.


def choose_solver() -> str:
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
    """Show each step in the scene, and yield after those that move the solver on."""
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
    """On a terminal each frame replaces the last; elsewhere they follow one another."""
    is_live = sys.stdout.isatty() and os.environ.get("TERM") != "dumb"
    in_colour = is_live and not os.environ.get("NO_COLOR")
    moves, a_frame = shown(steps, scene), scene.maze.floor_cells // _MOST_FRAMES + 1
    columns, lines = shutil.get_terminal_size()
    room = (columns // (1 + in_colour), max(lines - 5, 3)) if is_live else _UNWATCHED_ROOM
    has_tiles = "text" in formats_for(scene.maze)
    solution: Solution | None = None
    taken = 0
    while solution is None:
        is_first = taken == 0
        try:
            for _ in range(a_frame):
                next(moves)
                taken += 1
        except StopIteration as end:
            solution = end.value
        rows = [_draw(row, in_colour) for row in _window(scene, room)] if has_tiles else []
        rows.append(text("terminal.step", step=taken, count=scene.visited))
        back = f"\x1b[{len(rows)}F" if is_live and not is_first else ""
        print(back + "\n".join(rows), end="\n" if is_live else "\n\n", flush=True)
        if is_live and solution is None:
            time.sleep(delay)
    return solution


def _window(scene: Scene, room: tuple[int, int]) -> list[bytearray]:
    """As many tiles as there is room for, around where the solver is."""
    maze, pitch = scene.maze, tiles_a_cell(scene.maze)
    x, y = tile_of(maze, maze.start if scene.head is None else scene.head)
    cell_rows = min(max(room[1] // pitch, 1), maze.grid.height + pitch - 1)
    first = min(max(y // pitch - cell_rows // 2, 0), maze.grid.height + pitch - 1 - cell_rows)
    rows = [
        row for n in range(first, first + cell_rows) for row in tile_rows(maze, scene.colours, n)
    ]
    marks = [(scene.head, _HEAD), *((goal, _GOAL) for goal in maze.goals), (maze.start, _START)]
    for cell, mark in marks:
        column, row = tile_of(maze, cell or 0)
        if cell is not None and 0 <= row - first * pitch < len(rows):
            rows[row - first * pitch][column] = mark
    left = max(min(x - room[0] // 2, len(rows[0]) - room[0]), 0)
    # Always as many lines, so that each frame covers the last.
    return [row[left : left + room[0]] for row in rows][: cell_rows * pitch - pitch + 1]


def _draw(tiles: bytearray, in_colour: bool) -> str:
    if not in_colour:
        return "".join(_LOOKS[tile][0] for tile in tiles)
    return "".join(
        "  " if colour is None else f"\x1b[30;48;5;{colour}m{' ' if tile == WALL else mark} \x1b[0m"
        for tile in tiles
        for mark, colour in [_LOOKS[tile]]
    )
