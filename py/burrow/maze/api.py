"""The public functions that name, read, write and measure a maze.

`burrow.maze` imports this module, so the page loads it at start-up. Each function therefore imports
what it needs when it is called: start-up must not pay for the readers and writers.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from burrow.maze.maze import XY, Maze, checked_route
from burrow.work import finish

if TYPE_CHECKING:
    from burrow.disk import StrPath


class Statistics(NamedTuple):
    """Measurements of a maze. `moves`, `difficulty` and `grade` are None if it has no route."""

    moves: int | None  # The length of the shortest route.
    difficulty: int | None  # The moves that a model player needs.
    grade: str | None  # One of `easy`, `medium`, `hard` and `fiendish`.
    cells: int
    dead_ends: int
    junctions: int
    bridges: int


def statistics(maze: Maze) -> Statistics:
    """Measure a maze's shortest route and difficulty, and count its cells of each kind."""
    from burrow.maze.figures import measure
    from burrow.maze.making.grades import grade_of
    from burrow.maze.playing.effort import effort
    from burrow.maze.space import TooManyStatesError, most_states

    figures = finish(measure(maze))
    if figures.moves is None and not figures.is_whole:
        raise TooManyStatesError("error.too_many_states", high=most_states(maze))
    difficulty = finish(effort(maze))
    grade = None if difficulty is None else grade_of(difficulty)
    counts = figures.cells, figures.dead_ends, figures.junctions, len(maze.bridges)
    return Statistics(figures.moves, difficulty, grade, *counts)


def graded(grade: str, seed: int = 0) -> Maze:
    """Make the page's maze of a grade: `easy`, `medium`, `hard` or `fiendish`."""
    return _named({"grade": grade, "seed": str(seed)})


def level(number: int) -> Maze:
    """Make a level of the journey, from 1 to 60."""
    return _named({"level": str(number)})


def puzzle(number: int) -> Maze:
    """Give one of the sixty maze puzzles."""
    return _named({"puzzle": str(number)})


def _named(query: dict[str, str]) -> Maze:
    from burrow.maze.playing.puzzle import Puzzle

    return finish(Puzzle.from_query(query).making())


def read(
    path: "StrPath",
    *,
    wall: str = "",
    swap: bool = False,
    start: XY | None = None,
    goal: XY | None = None,
) -> Maze:
    """Read a maze from a text, table, map or picture, whatever the file's name.

    The options overrule what the reader would work out: `wall` gives the symbols of the walls,
    `swap` exchanges walls and floor, and `start` and `goal` are (x, y). Raises InputError, with the
    cause, if the file is unclear.
    """
    from burrow.disk import read_bytes
    from burrow.maze.formats.limits import LARGEST_FILE
    from burrow.maze.formats.readers.opening import on_a_grid, open_file
    from burrow.maze.formats.readers.results import Choices

    first, last = ("" if end is None else ",".join(map(str, end)) for end in (start, goal))
    choices = Choices(wall, swap, first, last)
    return on_a_grid(open_file(read_bytes(path, LARGEST_FILE), choices)).maze


def write(
    maze: Maze, path: "StrPath", *, route: Sequence[int] | None = None, pixels: int | None = None
) -> None:
    """Write a maze to a file, in the format that the path's suffix names.

    The suffix is .txt, .csv, .json, .tmj (Tiled), .svg, .png or .jpg. For a picture, `route` is
    drawn in and `pixels` is the width.
    """
    from burrow.maze.formats.writers.saving import save

    options = {"solution": "0"} | ({} if pixels is None else {"pixels": str(pixels)})
    save(maze, path, "", options, checked_route(maze, route))
