"""Making a puzzle's maze, at once or on show."""

from typing import NamedTuple

from burrow.maze.building import dig, lay_out
from burrow.maze.generators import GENERATORS
from burrow.maze.maze import Maze
from burrow.maze.steps import as_work
from burrow.web.maze.playback import Playback, Runner
from burrow.web.maze.puzzle import Puzzle
from burrow.web.maze.scene import Scene
from burrow.work import Work


class Made(NamedTuple):
    puzzle: Puzzle
    original: Maze  # As generated.
    maze: Maze  # With the puzzle's edits.
    bridges: int


def make(puzzle: Puzzle, earlier: Made | None) -> Work[Made]:
    """The maze of a puzzle. One that is to be watched is only laid out, for `on_show` to dig."""
    settings = puzzle.maze
    cells = settings.width * settings.height
    if earlier and earlier.puzzle == puzzle and not puzzle.watch:
        return earlier
    if earlier and earlier.puzzle.maze == settings and not puzzle.watch:
        original, bridges = earlier.original, earlier.bridges
    else:
        original, bridges = yield from as_work(lay_out(settings), 3 * cells)
        if not puzzle.watch:
            yield from as_work(dig(original, settings), 2 * cells)
    return Made(puzzle, original, puzzle.edits.applied_to(original), bridges)


def on_show(made: Made) -> tuple[Scene, Playback]:
    scene = Scene(made.original)
    scene.shows_ends = False
    if not GENERATORS[made.puzzle.maze.algorithm].builds_walls:
        scene.fill_with_rock()
    return scene, Playback([Runner(dig(made.original, made.puzzle.maze), scene.show_digging)])
