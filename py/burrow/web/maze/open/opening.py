"""Opening mazes and masks. Large files and all pictures are read in the worker.

The readers are in a pack of their own, so each function fetches that before it imports them.
"""

from typing import TYPE_CHECKING

from burrow.maze.formats.limits import LARGEST_FILE
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import OpenedPuzzle
from burrow.messages import InputError
from burrow.packing import unpack
from burrow.query import Query
from burrow.web.control.host import Host, call_if
from burrow.web.maze.open import stored_files
from burrow.web.maze.open.choices import choices_in
from burrow.work import Work

if TYPE_CHECKING:
    from burrow.web.maze.open.readers import Opened

_SHORT_FILE = 60_000  # Bytes. Text up to this size is read at once, without the worker.


def reading(host: Host, data: bytes, values: Query) -> Work[tuple["Opened", bytes, bool]]:
    """Gives what was found, the file without its wrapping, and whether it is a picture.

    `values` holds the player's choices of how to read the file, if any.
    """
    yield from host.fetching_packs(["files"])
    from burrow.maze.formats.readers.reading import is_picture, kind_of, unwrapped
    from burrow.web.maze.open import readers

    data = unwrapped(data)
    choices, kind = choices_in(values), kind_of(data)
    if is_picture(data):
        return (
            (yield from host.worker.call(readers.open_picture, choices, picture=data)),
            data,
            True,
        )
    is_long = len(data) > _SHORT_FILE or kind == "xml"
    return (yield from call_if(is_long, host, readers.open_text, data, choices)), data, False


def reopening(host: Host, puzzle: OpenedPuzzle) -> Work[Maze]:
    yield from host.fetching_packs(["files"])
    from burrow.web.maze.open import readers

    packed = puzzle.data or (yield from stored_files.loading(host.store, puzzle.file))
    content = unpack(packed, LARGEST_FILE)
    return (yield from call_if(len(content) > _SHORT_FILE, host, readers.reopen, content))


def reading_mask(host: Host, picture: bytes) -> Work[str]:
    """Find the silhouette in a picture, to use as the shape of a maze."""
    yield from host.fetching_packs(["files"])
    from burrow.maze.formats.readers.reading import is_picture
    from burrow.web.maze.open import readers

    if not is_picture(picture):
        raise InputError("error.mask_format")
    return (yield from host.worker.call(readers.open_mask, picture=picture))
