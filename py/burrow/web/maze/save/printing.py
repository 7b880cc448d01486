"""Pages for the printer or as a PDF: those of the maze on show, and those of a book."""

from pathlib import Path

from burrow.maze.maze import Maze
from burrow.maze.printing.html import leaf, style
from burrow.maze.printing.marks import Page, fonts_for
from burrow.maze.printing.page_setup import PAPERS, PageSetup
from burrow.maze.printing.pages import lay_out, narrow_cell_warning
from burrow.maze.printing.printed_maze import PrintedMaze
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import as_work
from burrow.messages import InputError
from burrow.query import Query
from burrow.web.control.commands import (
    All,
    Command,
    Download,
    Message,
    Prefer,
    Print,
    Say,
    WithHelp,
)
from burrow.web.control.host import Host, work_in
from burrow.web.control.mode import Asking, Mode, Waiting
from burrow.web.maze.attempt import Attempt
from burrow.work import Work

_LARGEST_ON_PAPER = 201 * 201
_LETTER_COUNTRIES = ("-US", "-CA", "-MX")


def usual_paper(host: Host) -> str:
    if (chosen := host.preferences.get("paper")) in PAPERS:
        return chosen
    return "letter" if host.locale.endswith(_LETTER_COUNTRIES) else "a4"


def as_pdf(behind: Mode, host: Host, setup: PageSetup, pages: list[Page]) -> Command:
    work = work_in(host.worker, _write_pdf, pages, setup.title, needs=("pdf", *fonts_for(pages)))
    name = f"{setup.title or 'burrow-mazes'}.pdf"
    return Waiting(behind, "busy.pdf", work, lambda content: Download(name, content))


def as_it_is(host: Host, attempt: Attempt, title: str) -> Command | None:
    """For the browser's own Print, which does not wait. Given None, it prints the screen."""
    if attempt.is_foggy or attempt.maze.grid.size > _LARGEST_ON_PAPER:
        return None
    setup = PageSetup(usual_paper(host), per_page="1", title=title, key=False, name_line=False)
    return _for_printer(setup, list(lay_out(setup, [PrintedMaze(attempt.maze, (), {})])))


def command_for(action: str, values: Query, behind: Mode, host: Host, attempt: Attempt) -> Command:
    """The action is `print` or `pdf`."""
    if attempt.maze.grid.size > _LARGEST_ON_PAPER:
        raise InputError("error.too_large_to_print")
    setup = PageSetup.from_query({"name_line": "0", "key": "0", **values, "per_page": "1"})

    def hand_out(figure: PrintedMaze) -> Command:
        pages = list(lay_out(setup, [figure]))
        command = (
            as_pdf(behind, host, setup, pages) if action == "pdf" else _for_printer(setup, pages)
        )
        if warning := narrow_cell_warning(setup, [figure]):
            command = All(Say(Message(warning, "note")), command)
        return command if figure.route else Asking(behind, "ask.no_way_out", command)

    command = All(
        Prefer("paper", setup.paper),
        Waiting(behind, "busy.thinking", _solved(attempt.maze), hand_out),
    )
    return WithHelp(command) if setup.key or attempt.is_foggy else command


def _for_printer(setup: PageSetup, pages: list[Page]) -> Print:
    return Print(style(setup), "".join(map(leaf, pages)))


def _solved(maze: Maze) -> Work[PrintedMaze]:
    solution = yield from as_work(solving(maze, usual_solver(maze)), maze.grid.size)
    return PrintedMaze(maze, solution.route or (), {})


def _write_pdf(pages: list[Page], title: str) -> Work[bytes]:
    from burrow.maze.printing.pdf import to_pdf  # Only the worker has the PDF package and fonts.

    return to_pdf(pages, title, Path("/"))
