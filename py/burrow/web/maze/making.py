"""Making a puzzle's maze, at once or on show."""

from typing import NamedTuple

from burrow.maze.drawing.playback import Playback, Runner
from burrow.maze.drawing.scene import Scene
from burrow.maze.making.building import UNWATCHED, dig, lay_out
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.steps import Steps, as_work
from burrow.messages import text
from burrow.web.maze import shelf
from burrow.web.shell import Shell
from burrow.work import Work


class Made(NamedTuple):
    puzzle: Puzzle
    original: Maze  # As generated.
    maze: Maze  # With the puzzle's edits.
    note: str  # What to tell about where it came from.


def make(puzzle: Puzzle, earlier: Made | None, shell: Shell) -> Work[Made]:
    """The maze of a puzzle. One that is to be watched is only laid out, not yet dug."""
    if earlier and earlier.puzzle.origin == puzzle.origin and not puzzle.watch:
        if earlier.puzzle == puzzle:
            return earlier
        original, note = earlier.original, earlier.note
    elif puzzle.is_opened:
        from burrow.web.maze import opening  # With all the readers, so only when it is needed.

        content = opening.unpacked(puzzle.data or shelf.get(shell.store, puzzle.file))
        work = shell.background.call_if(opening.is_long(content), opening.reopen, content)
        original, note = (yield from work), ""
    else:
        cells = puzzle.maze.width * puzzle.maze.height
        original, bridges = yield from as_work(lay_out(puzzle.maze), 3 * cells)
        note = text("maze.bridges", count=bridges) if bridges else ""
        if not puzzle.watch:
            yield from as_work(dig(original, puzzle.maze, UNWATCHED), 2 * cells // UNWATCHED + 1)
    return Made(puzzle, original, puzzle.edits.applied_to(original), note)


def on_show(maze: Maze, steps: Steps[None], builds_walls: bool) -> tuple[Scene, Playback]:
    scene = Scene(maze)
    scene.shows_ends = False
    if not builds_walls:
        scene.fill_with_rock()
    return scene, Playback([Runner(steps, scene.show_digging)])
