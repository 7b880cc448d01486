"""Playing a replay's mouse events by the classic rules."""

from collections.abc import Iterable
from typing import NamedTuple

from burrow.messages import InputError
from burrow.mines.field import Field
from burrow.mines.game import OPEN, Action, Game, Move
from burrow.mines.mouse import Button, Mouse
from burrow.mines.settings import MinesSettings

SQUARE = 16  # Pixels, unless a replay says otherwise.

_MOST_MOVES = 50_000
_BUTTONS: dict[str, Button] = {"l": "left", "r": "right", "m": "middle"}


class MouseEvent(NamedTuple):
    """`lc` and `lr` press and release the left button, `l` whichever is due; likewise `r`, `m`.

    `sc` is shift and left, `cc` the second of both buttons, `pf` a flag that was set before the
    game, and `mt` switches question marks.
    """

    ms: int
    code: str
    x: int
    y: int


def played(
    field: Field,
    events: Iterable[MouseEvent],
    square: int = SQUARE,
    uses_marks: bool = False,
    super_click: bool = False,  # A left click on a number chords.
) -> Game:
    game, mouse = Game(MinesSettings.for_field(field)), Mouse()
    began, is_first = 0, True
    for ms, code, x, y in events:
        uses_marks ^= code == "mt"
        if is_first and code == "lr":  # Some programs begin to record only when the clock starts.
            mouse.press("left")
        is_first &= code in ("pf", "mt")
        action, column, row = _action(mouse, code), x // square, y // square
        if not (action and 0 <= column < field.width and 0 <= row < field.height):
            continue
        cell = row * field.width + column
        if action == "flag" and uses_marks:
            action = "mark"
        elif action == "open" and super_click and game.state[cell] == OPEN:
            action = "chord"
        began = began if game.has_begun else ms
        game.play(Move(action, cell, max(ms - began, 0)))
        if len(game.moves) > _MOST_MOVES:
            raise InputError("error.rawvf_long", high=_MOST_MOVES)
    return game


def _action(mouse: Mouse, code: str) -> Action | None:
    match code:
        case "pf":
            return "flag"
        case "mt":
            return None
        case "sc":
            return mouse.press("left", shift=True)
        case "cc":
            mouse.press("left")
            return mouse.press("right")
    button = _BUTTONS[code[0]]
    is_press = code[1] == "c" if len(code) == 2 else button not in mouse.held
    return mouse.press(button) if is_press else mouse.release(button)
