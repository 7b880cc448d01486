"""Opening mazes and masks. Large files and all pictures are read in the worker."""

from burrow.maze.formats.found import LARGEST_FILE, Choices, Reading
from burrow.maze.formats.reading import is_picture, kind_of, unwrapped
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.messages import InputError
from burrow.packing import unpack
from burrow.query import Query
from burrow.web.control.commands import Command
from burrow.web.control.host import Host, call_if
from burrow.web.control.mode import Mode, Waiting
from burrow.web.maze.attempt import Made
from burrow.web.maze.events import Adopt, Check
from burrow.web.maze.open import readers
from burrow.web.maze.open import stored_files as shelf
from burrow.work import Work

_SHORT_FILE = 60_000  # Bytes that are read in the blink of an eye.


def opening(host: Host, behind: Mode, data: bytes, values: Query) -> Command:
    """The values are those of the form that reads a file differently, if it was used."""
    data = unwrapped(data)
    wall, start, goal = (values.get(name, "") for name in ("wall", "start_at", "goal_at"))
    choices, kind = Choices(wall, "swap" in values, start, goal), kind_of(data)
    if is_picture(data):
        work = host.worker.call(readers.open_picture, choices, picture=data)
    else:
        is_long = len(data) > _SHORT_FILE or kind == "xml"
        work = call_if(is_long, host, readers.open_text, data, choices)

    def show(opened: readers.Opened) -> Command:
        (found, packed), made = opened, None
        if isinstance(found, Reading) and packed:
            made = Made(shelf.puzzle_for(host.store, packed), found.maze, found.maze, found.account)
        if made and found.source is None:
            return Adopt(made)
        return Check(found, data, is_picture(data), values, made)

    return Waiting(behind, "busy.reading", work, show)


def reopening(host: Host, puzzle: Puzzle) -> Work[Maze]:
    packed = puzzle.data or (yield from shelf.loading(host.store, puzzle.file))
    content = unpack(packed, LARGEST_FILE)
    return (yield from call_if(len(content) > _SHORT_FILE, host, readers.reopen, content))


def tracing(host: Host, picture: bytes) -> Work[str]:
    """The figure in a picture, as a mask."""
    if not is_picture(picture):
        raise InputError("error.mask_format")
    return host.worker.call(readers.open_mask, picture=picture)
