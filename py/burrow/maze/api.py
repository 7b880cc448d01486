"""Files and figures for Python programmers. The page imports this too, so imports come late."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from burrow.maze.maze import XY, Maze, checked_route
from burrow.work import finish

if TYPE_CHECKING:
    from burrow.disk import StrPath


class Statistics(NamedTuple):
    """The first three are None if there is no route."""

    moves: int | None  # Of the shortest route.
    difficulty: int | None  # The moves that a model player needs.
    grade: str | None  # From `easy` to `fiendish`.
    cells: int
    dead_ends: int
    junctions: int
    bridges: int


def statistics(maze: Maze) -> Statistics:
    """The length of its route, its difficulty, and counts of its cells."""
    from burrow.maze.figures import measure
    from burrow.maze.making.grades import grade_of
    from burrow.maze.playing.effort import effort

    figures, difficulty = finish(measure(maze)), finish(effort(maze))
    grade = None if difficulty is None else grade_of(difficulty)
    counts = figures.cells, figures.dead_ends, figures.junctions, len(maze.bridges)
    return Statistics(figures.moves, difficulty, grade, *counts)


def read(
    path: "StrPath",
    *,
    wall: str = "",
    swap: bool = False,
    start: XY | None = None,
    goal: XY | None = None,
) -> Maze:
    """The maze in a text, table, map or picture, whatever the file's name.

    `wall` (its symbols), `swap` (walls and floor) and the ends, as (x, y), overrule what is found.
    Raises InputError, with the cause, where the file is unclear.
    """
    from burrow.disk import read_bytes
    from burrow.maze.formats.found import LARGEST_FILE, Choices
    from burrow.maze.formats.opening import on_a_grid, open_file

    ends = ("" if end is None else ",".join(map(str, end)) for end in (start, goal))
    return on_a_grid(open_file(read_bytes(path, LARGEST_FILE), Choices(wall, swap, *ends))).maze


def write(
    maze: Maze, path: "StrPath", *, route: Sequence[int] | None = None, pixels: int | None = None
) -> None:
    """In the format of the path's ending: .txt, .csv, .json, .tmj (Tiled), .svg, .png or .jpg.

    A picture can show a `route`, and be so many `pixels` wide.
    """
    from burrow.maze.formats.saving import save

    options = {"solution": "0"} | ({} if pixels is None else {"pixels": str(pixels)})
    save(maze, path, "", options, checked_route(maze, route))
