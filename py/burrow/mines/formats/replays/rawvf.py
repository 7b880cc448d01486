"""Read and write RAWVF, a text format for replays: a header, the mines, and the mouse events."""

import re
from collections.abc import Iterator
from itertools import zip_longest
from operator import itemgetter

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.formats.replays.mouse_events import CELL_PIXELS, MouseEvent, play_events
from burrow.mines.game import OPEN, QUESTIONED, Game
from burrow.mines.settings import MAX_SIDE
from burrow.query import whole_number
from burrow.text_files import Line, joined_rows

_EVENT = re.compile(
    r"(-?\d{1,9}(?:[.,]\d{1,9})?)\s+(lc|lr|rc|rr|mc|mr|sc|mt|mv)\b(.*)", re.IGNORECASE
)
_PLACE = re.compile(r"\(\s*(-?\d{1,9})(?:\.\d*)?\s+(-?\d{1,9})(?:\.\d*)?\s*\)")
_BUTTONS = {"open": "l", "flag": "r", "mark": "r", "chord": "m", "idle": "r"}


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
        elif code != "mv":
            raise InputError("error.rawvf_event", line=number)


def to_rawvf(game: Game) -> str:
    """Write a game as a replay, with each move as a press and release in the middle of its cell."""
    assert game.field
    settings = game.settings
    if settings.opened:
        raise InputError("error.rawvf_position")
    # Other programs reject the event that switches question marks. So a game in which they were
    # switched is written without them, which changes neither its flags nor its count of clicks.
    flaggings = {move.action for move in game.moves} & {"flag", "mark"}
    uses_marks = flaggings == {"mark"}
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
    for ms, code, cell in sorted(_written_events(game, uses_marks), key=itemgetter(0)):
        y, x = divmod(cell, settings.width) if cell is not None else (0, settings.width)
        pixel_x, pixel_y = (at * CELL_PIXELS + CELL_PIXELS // 2 for at in (x, y))
        lines.append(f"{ms / 1000:.3f} {code} {x + 1} {y + 1} ({pixel_x} {pixel_y})")
    return "\n".join([*lines, ""])


def _written_events(game: Game, uses_marks: bool) -> Iterator[tuple[int, str, int | None]]:
    """Yield each event's time, its code, and its cell, which is None beside the field."""
    replay = game.after(0)
    for move, following in zip_longest(game.moves, game.moves[1:]):
        action, cell, ms = move
        state = replay.state[cell]
        replay.play(move)
        if action == "mark" and state == QUESTIONED and not uses_marks:
            action = "idle"
        is_half_chord = following and following.action == "chord" and state == OPEN
        if action == "idle" and state != OPEN:
            yield from ((ms, "lc", cell), (ms, "lr", None))
        elif not (action in ("flag", "mark") and is_half_chord):  # See `Game.clicks`.
            yield from ((ms, _BUTTONS[action] + phase, cell) for phase in "cr")
    yield from ((ms, "mv", cell) for ms, cell in game.path.visits() if ms < game.moves[-1].ms)
