"""The maze on show as a file or a link."""

from burrow.maze.formats.writers.tiles import TILE_PICTURE, tile_picture
from burrow.maze.formats.writers.writing import SUFFIXES, formats_for, write
from burrow.maze.maze import Maze
from burrow.messages import text
from burrow.query import Query
from burrow.web.address import LONGEST_LINK
from burrow.web.control.commands import All, Command, Download, Message, Say, Share, WithHelp
from burrow.web.control.host import Host, call_if
from burrow.web.control.mode import Mode, Waiting
from burrow.web.maze.attempt import Attempt

_QUICK_TO_WRITE = 2000  # Cells. A larger maze is written in the worker.
_ROOM_FOR_SITE = 200  # Characters of a link that come before the packed maze.


def command_for(action: str, values: Query, behind: Mode, host: Host, attempt: Attempt) -> Command:
    if action == "share":
        return _sharing(behind, host, attempt)
    command = _writing({"solution": "0", **values}, behind, host, attempt.maze)
    return WithHelp(command) if "solution" in values or attempt.is_foggy else command


def _sharing(behind: Mode, host: Host, attempt: Attempt) -> Command:
    link = host.link_to("maze", attempt.address)
    if "file" in attempt.address or len(link) > LONGEST_LINK + _ROOM_FOR_SITE:
        return _writing({"format": "json"}, behind, host, attempt.maze, "maze.too_large_for_link")
    return Share(link)


def _writing(
    values: Query, behind: Mode, host: Host, maze: Maze, message: str = "status.saved"
) -> Command:
    kind = values["format"]
    answer = "-answer" if values.get("solution") == "1" else ""
    name = f"burrow-{maze.grid.width}x{maze.grid.height}{answer}.{SUFFIXES[kind]}"
    is_long = maze.grid.size > _QUICK_TO_WRITE or (
        kind == "png" and "text" not in formats_for(maze)
    )
    work, told = (
        call_if(is_long, host, write, maze, kind, values),
        Message(text(message, name=name)),
    )
    beside = [Download(TILE_PICTURE, tile_picture())] if kind == "tiled" else []
    if beside:
        told = Message(text("maze.saved_both", name=name, picture=TILE_PICTURE))
    return Waiting(
        behind, "busy.writing", work, lambda file: All(Download(name, file), *beside, Say(told))
    )
