"""Opening mazes and masks. Large files and all pictures are read in the worker."""

from burrow.maze.formats.found import LARGEST_FILE, Choices, Reading, check_picture
from burrow.maze.formats.reading import is_picture, picture_size, unwrapped
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import InputError
from burrow.packing import unpack
from burrow.query import Query
from burrow.text_files import check_size
from burrow.web.control.commands import Command
from burrow.web.control.host import Host, call_if
from burrow.web.control.mode import Mode, Waiting
from burrow.web.maze.attempt import Made
from burrow.web.maze.commands import Adopt
from burrow.web.maze.files import readers, shelf
from burrow.work import Work

_SHORT_FILE = 60_000  # Bytes that are read in the blink of an eye.


def opening(host: Host, behind: Mode, data: bytes, values: Query) -> Command:
    """The values are those of the form that reads a file differently, if it was used."""
    check_size(len(data), LARGEST_FILE)
    data = unwrapped(data)
    wall, start, goal = (values.get(name, "") for name in ("wall", "start_at", "goal_at"))
    choices = Choices(wall, "swap" in values, start, goal)
    if is_picture(data):
        check_picture(*picture_size(data))
        work = host.worker.call(readers.open_picture, choices, picture=data)
    else:
        work = call_if(len(data) > _SHORT_FILE, host, readers.open_text, data, choices)

    def adopt(opened: tuple[Reading, str]) -> Command:
        reading, packed = opened
        puzzle = shelf.puzzle_for(host.store, packed)
        return Adopt(Made(puzzle, reading.maze, reading.maze, reading.account))

    return Waiting(behind, "busy.reading", work, adopt)


def reopening(host: Host, puzzle: Puzzle) -> Work[Maze]:
    content = unpack(puzzle.data or shelf.get(host.store, puzzle.file), LARGEST_FILE)
    return call_if(len(content) > _SHORT_FILE, host, readers.reopen, content)


def tracing(host: Host, picture: bytes) -> Work[str]:
    """The figure in a picture, as a mask."""
    check_size(len(picture), LARGEST_FILE)
    if not is_picture(picture):
        raise InputError("error.mask_format")
    check_picture(*picture_size(picture))
    return host.worker.call(readers.open_mask, picture=picture)
