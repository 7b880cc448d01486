"""The maze on show as a file, a link or a worksheet."""

from dataclasses import replace

from burrow.maze.formats.writing import SUFFIXES, formats_for, write
from burrow.maze.maze import Maze
from burrow.maze.printing.worksheet import Solved, Worksheet
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import as_work
from burrow.messages import InputError, text
from burrow.query import Query
from burrow.web.control.commands import All, Command, Download, Message, Print, Say, Share, WithHelp
from burrow.web.control.host import Host, call_if
from burrow.web.control.mode import Mode, Waiting
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.files.shelf import LONGEST_LINK
from burrow.work import Work

_QUICK_TO_WRITE = 2000  # Cells.
_LARGEST_ON_PAPER = 201 * 201


def command_for(action: str, values: Query, behind: Mode, host: Host, attempt: Attempt) -> Command:
    if action == "share":
        return _sharing(behind, host, attempt)
    if action == "print":
        command, has_answer = _printing(values, behind, attempt), "key" in values
    else:
        command, has_answer = (
            _writing(values, behind, host, attempt.maze),
            values["format"] == "svg",
        )
    return WithHelp(command) if has_answer or attempt.is_foggy else command


def _sharing(behind: Mode, host: Host, attempt: Attempt) -> Command:
    link = host.link_to("maze", attempt.address)
    if attempt.puzzle.file or len(link) > LONGEST_LINK + 200:
        return _writing({"format": "json"}, behind, host, attempt.maze, "maze.too_large_for_link")
    return Share(link)


def _writing(
    values: Query, behind: Mode, host: Host, maze: Maze, message: str = "status.saved"
) -> Command:
    kind = values["format"]
    name = f"burrow-{maze.grid.width}x{maze.grid.height}.{SUFFIXES[kind]}"
    is_long = maze.grid.size > _QUICK_TO_WRITE or (
        kind == "png" and "text" not in formats_for(maze)
    )
    work, told = (
        call_if(is_long, host, write, maze, kind, values),
        Message(text(message, name=name)),
    )
    return Waiting(behind, "busy.writing", work, lambda file: All(Download(name, file), Say(told)))


def _printing(values: Query, behind: Mode, attempt: Attempt) -> Command:
    sheet = Worksheet.from_query({"name_line": "0", "key": "0", **values})
    if attempt.puzzle.is_one_off or attempt.made.settings is None:
        sheet, work = replace(sheet, per_page="1"), _alone(attempt.maze)
    else:
        work = sheet.mazes(attempt.made.settings)
    return Waiting(
        behind, "busy.gallery", work, lambda mazes: Print(sheet.style(), sheet.pages(mazes))
    )


def _alone(maze: Maze) -> Work[list[Solved]]:
    if maze.grid.size > _LARGEST_ON_PAPER:
        raise InputError("error.too_large_to_print")
    solution = yield from as_work(solving(maze, usual_solver(maze)), maze.grid.size)
    return [(maze, solution.route or ())]
