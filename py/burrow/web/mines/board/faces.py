"""What each cell of the table holds and says, for a look of the screen."""

from functools import cache
from typing import NamedTuple

from burrow.messages import listed, text
from burrow.mines.boards.board import Board, Region
from burrow.web.markup import icon
from burrow.web.mines.board.marks import place_of


class Face(NamedTuple):
    """The attributes and the content of a cell's element."""

    state: str
    style: str
    label: str
    content: str


@cache
def face_of(look: str) -> Face:
    if look.isdigit():
        label = text("cell.empty") if look == "0" else look
        return Face("open", f"n{look}", label, look.lstrip("0"))
    if look == "secret":
        return Face("open", look, text("cell.secret"), "?")
    if look.startswith("pencil"):
        label = listed([text("cell.covered"), text(f"action.{look}")])
        return Face("covered", f"covered pencil {look}", label, icon(look))
    state, symbol = {
        "covered": ("covered", ""),
        "question": ("covered", "question"),
        "flag": ("flag", "flag"),
        "wrong": ("flag", "wrong"),
        "mine": ("mine", "mine"),
        "exploded": ("mine", "mine"),
    }[look]
    return Face(state, look, text(f"cell.{look}"), icon(symbol) if symbol else "")


def count_face(board: Board, region: Region, left: int) -> Face:
    """Return the face of a region's count, which shows the mines that are `left` to find."""
    if region.kind == "line":
        first, last = (place_of(board, cell) for cell in (region.cells[0], region.cells[-1]))
        name = text("region.line", first=first, last=last)
    else:
        name = colour_name(region.colour) if region.colour else text(f"region.{region.kind}")
    style = "count" if region.kind == "line" else "count chip"
    content = (icon("mine") if region.kind == "whole" else "") + str(left)
    return Face("count", style, text("region.left", name=name, count=left), content)


def colour_name(colour: str) -> str:
    name = text(f"colour.{colour.removeprefix('dark-')}")
    return text("colour.dark", name=name) if colour.startswith("dark-") else name
