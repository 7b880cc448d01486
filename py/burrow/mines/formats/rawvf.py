"""RAWVF replays: a header, the mines, and what the mouse did."""

import re

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.game import Action, Game, Move
from burrow.mines.mouse import Button, Mouse
from burrow.mines.settings import MAX_SIDE, MinesSettings
from burrow.query import whole_number
from burrow.text_files import Line, joined_rows

_PIXELS = 16  # A cell.
_MOST_MOVES = 50_000
_BUTTONS: dict[str, Button] = {"l": "left", "r": "right", "m": "middle", "s": "left"}
_EVENT = re.compile(r"(-?\d{1,9}(?:[.,]\d{1,9})?)\s+(lc|lr|rc|rr|mc|mr|sc|mt)\b(.*)", re.IGNORECASE)
_PLACE = re.compile(r"\(\s*(-?\d{1,9})\s+(-?\d{1,9})\s*\)")


def from_rawvf(lines: list[Line]) -> Game:
    """The game that the replay's events play."""
    at = next((n for n, (_, line) in enumerate(lines) if is_board_heading(line)), None)
    if at is None:
        raise InputError("error.rawvf_missing", key="Board")
    pairs = (line.partition(":") for _, line in lines[:at])
    header = {key.strip().lower(): value.strip() for key, _, value in pairs}
    for key in ("Width", "Height", "Mines"):
        if key.lower() not in header:
            raise InputError("error.rawvf_missing", key=key)
    width = whole_number("width", header["width"], 1, MAX_SIDE)
    height = whole_number("height", header["height"], 1, MAX_SIDE)
    stated = whole_number("mines", header["mines"], 1, width * height)
    end = at + 1
    while end < len(lines) and not re.search(r"[\s:]", lines[end][1]) and end <= at + height:
        end += 1
    cells = joined_rows(lines[at + 1 : end], width, height, "*0")
    if cells.count("*") != stated:
        raise InputError("error.rawvf_mines", expected=stated, count=cells.count("*"))
    field = Field(width, height, (cell for cell, mark in enumerate(cells) if mark == "*"))
    game = Game(MinesSettings.for_field(field))
    _play_events(game, lines[end:], uses_marks=header.get("marks", "").lower() == "on")
    return game


def is_board_heading(line: str) -> bool:
    return line.lower().replace(" ", "") == "board:"


def _play_events(game: Game, lines: list[Line], uses_marks: bool) -> None:
    mouse, began = Mouse(), None
    for number, line in lines:
        if not (event := _EVENT.match(line)):
            continue
        seconds, code = float(event[1].replace(",", ".")), event[2].lower()
        if code == "mt":
            uses_marks = not uses_marks
            continue
        if not (place := _PLACE.search(event[3])):
            raise InputError("error.rawvf_event", line=number)
        button = _BUTTONS[code[0]]
        action = mouse.press(button, code == "sc") if code[1] == "c" else mouse.release(button)
        x, y = int(place[1]) // _PIXELS, int(place[2]) // _PIXELS
        if action and 0 <= x < game.settings.width and 0 <= y < game.settings.height:
            began = began if game.has_begun else seconds
            assert began is not None
            action = "mark" if action == "flag" and uses_marks else action
            game.play(Move(action, y * game.settings.width + x, round((seconds - began) * 1000)))
            if len(game.moves) > _MOST_MOVES:
                raise InputError("error.rawvf_long", high=_MOST_MOVES)


def to_rawvf(game: Game) -> str:
    assert game.field
    settings = game.settings
    if settings.opened:
        raise InputError("error.rawvf_position")
    lines = [
        "RawVF_Version: Rev6.1",
        "Program: Burrow",
        f"Width: {settings.width}",
        f"Height: {settings.height}",
        f"Mines: {settings.mines}",
        "Marks: Off",
        "Board:",
        str(game.field).replace(".", "0"),
        "Events:",
    ]
    buttons: dict[Action, str] = {"open": "l", "flag": "r", "mark": "r", "chord": "m"}
    uses_marks = False
    for action, cell, ms in game.moves:
        y, x = divmod(cell, settings.width)
        time = f"{ms / 1000:.3f}"
        if buttons[action] == "r" and uses_marks != (action == "mark"):
            uses_marks = not uses_marks
            lines.append(f"{time} mt")
        place = f"{x + 1} {y + 1} ({x * _PIXELS + _PIXELS // 2} {y * _PIXELS + _PIXELS // 2})"
        lines += [f"{time} {buttons[action]}{phase} {place}" for phase in "cr"]
    return "\n".join([*lines, ""])
