"""Turn a replay's mouse events into a Game, by the classic mouse rules."""

from collections.abc import Iterable
from typing import NamedTuple

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.game import OPEN, Action, Game, Move
from burrow.mines.mouse import Button, Mouse
from burrow.mines.settings import MinesSettings

CELL_PIXELS = 16  # The side of a cell, unless a replay states another.

# This is far more than a real game has, and limits the time that a file can take.
_MAX_MOVES = 50_000
_BUTTONS: dict[str, Button] = {"l": "left", "r": "right", "m": "middle"}


class MouseEvent(NamedTuple):
    """One event of a replay, at a place in pixels from the field's top left corner.

    lc, rc, mc  The left, right or middle button is pressed.
    lr, rr, mr  That button is released.
    l, r, m     That button is released if it is held, and else pressed.
    sc          The left button is pressed with Shift.
    cc          The second of the two buttons is pressed.
    mv          The pointer moves.
    pf          A flag was placed before the game began.
    mt          Question marks are switched on or off.
    """

    ms: int
    code: str
    x: int
    y: int


def play_events(
    field: Field,
    events: Iterable[MouseEvent],
    cell_pixels: int = CELL_PIXELS,
    uses_marks: bool = False,
    super_click: bool = False,  # If true, a left click on a number chords.
) -> Game:
    """Play the events on the field. The game's clock starts when the first cell is opened."""
    game, mouse = Game(MinesSettings.for_field(field)), Mouse()
    began, is_first, cell = 0, True, 0
    for ms, code, x, y in events:
        uses_marks ^= code == "mt"
        # Some programs begin to record when the clock starts, which is after the first press.
        if is_first and code == "lr":
            mouse.press("left")
        is_first &= code in ("pf", "mt", "mv")
        column, row = x // cell_pixels, y // cell_pixels
        is_inside = code != "mt" and 0 <= column < field.width and 0 <= row < field.height
        cell = row * field.width + column if is_inside else cell
        if is_inside and game.has_begun and game.result == "playing":
            game.path.add(ms - began, cell)
        action = _action(mouse, code, not is_inside or game.state[cell] == OPEN)
        if not is_inside:  # Off the field, other programs count any click but a chord.
            action = "idle" if action in ("open", "idle") else None
        if not action:
            continue
        if action == "flag" and uses_marks:
            action = "mark"
        elif action == "open" and super_click and game.state[cell] == OPEN:
            action = "chord"
        began = began if game.has_begun else ms
        game.play(Move(action, cell, max(ms - began, 0)))
        if len(game.moves) > _MAX_MOVES:
            raise InputError("error.rawvf_long", high=_MAX_MOVES)
    return game


def _action(mouse: Mouse, code: str, is_open: bool) -> Action | None:
    match code:
        case "pf":
            return "flag"
        case "mt" | "mv":
            return None
        case "sc":
            return mouse.press("left", shift=True)
        case "cc":
            mouse.press("left")
            return mouse.press("right")
    button = _BUTTONS[code[0]]
    is_press = code[1] == "c" if len(code) == 2 else button not in mouse.held
    return mouse.press(button, is_open=is_open) if is_press else mouse.release(button)
