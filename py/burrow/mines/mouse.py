"""The mouse rules of classic Minesweeper, which the page and the replay readers share."""

from typing import Literal

from burrow.mines.game import Action

Button = Literal["left", "middle", "right"]


class Mouse:
    """Turns presses and releases of buttons into actions.

    The right button flags when it is pressed, and the left opens when it is released. The middle
    button, both buttons together, or Shift with the left button make a chord. So on an open
    cell, the right button must wait to see whether the left joins it.
    """

    def __init__(self) -> None:
        self.held: set[Button] = set()
        self.pending: Action | None = None  # The action that releasing a button would make.

    def press(self, button: Button, shift: bool = False, is_open: bool = False) -> Action | None:
        self.held.add(button)
        if button == "middle" or len(self.held) > 1 or (button == "left" and shift):
            self.pending = "chord"
        elif button == "left":
            self.pending = "open"
        elif is_open:
            self.pending = "idle"
        else:
            return "flag"
        return None

    def release(self, button: Button) -> Action | None:
        """Give the action that is due. Of two held buttons, only the first to go makes a chord."""
        if button not in self.held:
            return None
        self.held.remove(button)
        action, self.pending = self.pending, None
        return action
