"""Read and write RAWVF, a text format for replays: a header, the mines, and the mouse events."""

import re
from collections.abc import Iterator

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.formats.replays.mouse_events import CELL_PIXELS, MouseEvent, play_events
from burrow.mines.game import Action, Game
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number
from burrow.text_files import Line, joined_rows

_EVENT = re.compile(r"(-?\d{1,9}(?:[.,]\d{1,9})?)\s+(lc|lr|rc|rr|mc|mr|sc|mt)\b(.*)", re.IGNORECASE)
_PLACE = re.compile(r"\(\s*(-?\d{1,9})(?:\.\d*)?\s+(-?\d{1,9})(?:\.\d*)?\s*\)")


def from_rawvf(lines: list[Line]) -> Game:
    """Read a replay, and give the game that its events play."""
    at = next((n for n, (_, line) in enumerate(lines) if is_board_heading(line)), None)
    if at is None:
        raise InputError("error.rawvf_missing", key="Board")
    pairs = (line.partition(":") for _, line in lines[:at])
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}
    for key in ("Width", "Height"):
        if key.lower() not in header:
            raise InputError("error.rawvf_missing", key=key)
    width = whole_number("width", header["width"], 1, MAX_SIDE)
    height = whole_number("height", header["height"], 1, MAX_SIDE)
    end = at + 1
    while end < len(lines) and not re.search(r"[\s:]", lines[end][1]) and end <= at + height:
        end += 1
    cells = joined_rows(lines[at + 1 : end], width, height, "*0")
    stated = whole_number("mines", header.get("mines", cells.count("*")), 1, width * height)
    if cells.count("*") != stated:
        raise InputError("error.rawvf_mines", expected=stated, count=cells.count("*"))
    field = Field(width, height, (cell for cell, mark in enumerate(cells) if mark == "*"))
    cell_pixels = whole_number("square", header.get("squaresize", CELL_PIXELS), 1, 1000)
    marks, super_click = (header.get(key, "").lower() == "on" for key in ("marks", "superclick"))
    return play_events(field, _events(lines[end:]), cell_pixels, marks, super_click)


def is_board_heading(line: str) -> bool:
    return line.lower().replace(" ", "") == "board:"


def _events(lines: list[Line]) -> Iterator[MouseEvent]:
    for number, line in lines:
        if not (event := _EVENT.match(line)):
            continue
        ms, code = round(float(event[1].replace(",", ".")) * 1000), event[2].lower()
        if place := _PLACE.search(event[3]):
            yield MouseEvent(ms, code, int(place[1]), int(place[2]))
        elif code == "mt":
            yield MouseEvent(ms, code, 0, 0)
        else:
            raise InputError("error.rawvf_event", line=number)


def to_rawvf(game: Game) -> str:
    """Write a game as a replay, with each move as a press and release in the middle of its cell."""
    assert game.field
    settings = game.settings
    if settings.opened:
        raise InputError("error.rawvf_position")
    # Some programs reject the event that switches question marks. To avoid it where we can, the
    # header gives the setting that the first flag used.
    uses_marks = next(
        (m.action == "mark" for m in game.moves if m.action in ("flag", "mark")), False
    )
    lines = [
        "RawVF_Version: Rev6.1",
        "Program: Burrow",
        f"Width: {settings.width}",
        f"Height: {settings.height}",
        f"Mines: {settings.mines}",
        f"Marks: {'On' if uses_marks else 'Off'}",
        "Board:",
        str(game.field).replace(".", "0"),
        "Events:",
    ]
    buttons: dict[Action, str] = {"open": "l", "flag": "r", "mark": "r", "chord": "m"}
    for action, cell, ms in game.moves:
        y, x = divmod(cell, settings.width)
        time = f"{ms / 1000:.3f}"
        if buttons[action] == "r" and uses_marks != (action == "mark"):
            uses_marks = not uses_marks
            lines.append(f"{time} mt")
        pixel_x, pixel_y = (at * CELL_PIXELS + CELL_PIXELS // 2 for at in (x, y))
        place = f"{x + 1} {y + 1} ({pixel_x} {pixel_y})"
        lines += [f"{time} {buttons[action]}{phase} {place}" for phase in "cr"]
    return "\n".join([*lines, ""])
