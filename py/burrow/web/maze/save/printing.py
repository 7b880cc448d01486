"""Pages for the printer or as a PDF: those of the maze on show, and those of a book."""

import warnings
from collections.abc import Sequence
from pathlib import Path

from burrow.maze.books.printed_maze import PrintedMaze
from burrow.maze.books.recipe import Recipe
from burrow.maze.books.themes import story_for
from burrow.maze.solvers import solving, usual_solver
from burrow.maze.steps import as_work
from burrow.messages import InputError, text
from burrow.paper.fonts import CHARACTERS, Fonts, needs_shaping
from burrow.paper.html import leaf, style
from burrow.paper.marks import Page, words_on
from burrow.paper.page_setup import PageSetup
from burrow.paper.pages import lay_out, narrow_cell_warning
from burrow.paper.parts import title_of
from burrow.paper.puzzle import PrintedPuzzle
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
from burrow.web.maze.save.paper import usual_paper
from burrow.work import Work

_LARGEST_ON_PAPER = 201 * 201


def fetching_fonts(host: Host) -> Work[Fonts]:
    """Fetch the list of which font has which character."""
    return Fonts((yield from host.fetching_file(CHARACTERS)))


def saved(name: str, content: bytes, warning: str) -> Command:
    """Download a file. The word that it is saved must not push a warning out of sight."""
    words = f"{text('status.saved', name=name)} {warning}".strip()
    return All(Download(name, content), Say(Message(words, "note" if warning else "")))


def file_name(setup: PageSetup, puzzles: Sequence[PrintedPuzzle], suffix: str) -> str:
    is_all_mazes = all(puzzle.game == "maze" for puzzle in puzzles)
    return f"{setup.title or ('burrow-mazes' if is_all_mazes else 'burrow-puzzles')}.{suffix}"


def as_pdf(
    behind: Mode,
    host: Host,
    setup: PageSetup,
    puzzles: Sequence[PrintedPuzzle],
    pages: list[Page],
    warning: str,
) -> Command:
    def writing() -> Work[bytes]:
        fonts, words = (yield from fetching_fonts(host)), words_on(pages)
        if missing := fonts.missing(words):
            raise InputError("error.unprintable_in_page", names=missing)
        needed = fonts.needed(words)
        needs = ["paper", "pdf", CHARACTERS, *needed, *["uharfbuzz"] * needs_shaping(needed)]
        arguments = pages, title_of(setup, puzzles), setup.author, host.worker.font_folder
        return (yield from work_in(host.worker, _write_pdf, *arguments, needs=needs))

    name = file_name(setup, puzzles, "pdf")
    return Waiting(behind, "busy.pdf", writing(), lambda content: saved(name, content, warning))


def as_it_is(host: Host, attempt: Attempt, title: str) -> Command | None:
    """For the browser's own Print, which does not wait. Given None, it prints the screen."""
    if attempt.is_foggy or attempt.maze.grid.size > _LARGEST_ON_PAPER:
        return None
    setup = PageSetup(usual_paper(host), per_page="1", title=title, key=False, name_line=False)
    return _for_printer(setup, list(lay_out(setup, [_printed(attempt, ())])))


def command_for(action: str, values: Query, behind: Mode, host: Host, attempt: Attempt) -> Command:
    """The action is `print` or `pdf`."""
    maze = attempt.maze
    if maze.grid.size > _LARGEST_ON_PAPER:
        raise InputError("error.too_large_to_print")
    setup = PageSetup.from_query({"name_line": "0", "key": "0", **values, "per_page": "1"})

    def hand_out(route: Sequence[int] | None) -> Command:
        puzzles = [_printed(attempt, route or ())]
        pages, warning = list(lay_out(setup, puzzles)), narrow_cell_warning(setup, puzzles)
        command = (
            as_pdf(behind, host, setup, puzzles, pages, warning)
            if action == "pdf"
            else All(
                Say(Message(warning, "note")) if warning else All(), _for_printer(setup, pages)
            )
        )
        return command if route else Asking(behind, "ask.no_way_out", command)

    solution = as_work(solving(maze, usual_solver(maze)), maze.grid.size)
    waiting = Waiting(behind, "busy.thinking", solution, lambda found: hand_out(found.route))
    command = All(Prefer("paper", setup.paper), waiting)
    return WithHelp(command) if setup.key or attempt.is_foggy else command


def _printed(attempt: Attempt, route: Sequence[int]) -> PrintedMaze:
    if settings := attempt.built.settings:
        return PrintedMaze(attempt.maze, route, Recipe(settings), story=story_for(settings.shape))
    return PrintedMaze(attempt.maze, route)


def _for_printer(setup: PageSetup, pages: list[Page]) -> Print:
    return Print(style(setup), "".join(map(leaf, pages)))


def _write_pdf(pages: list[Page], title: str, author: str, font_folder: Path) -> Work[bytes]:
    warnings.filterwarnings("ignore", "Pillow")  # fpdf misses it, but lines and text need none.
    from burrow.paper.pdf import to_pdf  # Only the worker has the PDF package and fonts.

    return to_pdf(pages, title, author, font_folder)
