"""The classic mouse rules: which presses and releases make which action."""

from typing import Literal

from burrow.mines.game import Action

Button = Literal["left", "middle", "right"]


class Mouse:
    def __init__(self) -> None:
        self.held: set[Button] = set()
        self.pending: Action | None = None  # What letting go of a button would do.

    def press(self, button: Button, shift: bool = False) -> Action | None:
        self.held.add(button)
        if button == "middle" or len(self.held) > 1 or (button == "left" and shift):
            self.pending = "chord"
        elif button == "left":
            self.pending = "open"
        else:
            return "flag"
        return None

    def release(self, button: Button) -> Action | None:
        """A chord fires on the first release, so the second button's release does nothing."""
        if button not in self.held:
            return None
        self.held.remove(button)
        action, self.pending = self.pending, None
        return action
