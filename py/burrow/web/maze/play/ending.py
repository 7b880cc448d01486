"""The dialog that celebrates the end of a world, or of a whole map."""

from html import escape

from burrow.web import markup as m
from burrow.web.browser.device import feedback
from burrow.web.browser.dom import open_dialog
from burrow.web.browser.timers import Timer
from burrow.web.maze.scoring import Ending
from burrow.web.shell.celebration import CONFETTI
from burrow.web.shell.panel import Panel

_DELAY = 1.2  # Seconds, in which the player sees the mole reach home.
# The x, y and size of each piece of scenery, in a picture of 300 by 150.
_SCENERY = ((4, 22, 58), (238, 16, 60), (54, 4, 36), (206, 100, 44), (10, 98, 46), (254, 92, 40))


class EndingDialog:
    def __init__(self, panel: Panel) -> None:
        self._panel, self._timer = panel, Timer(self._show)
        self._ending: Ending | None = None

    def draw(self, ending: Ending | None, hat: str) -> None:
        if ending == self._ending:
            return
        self._ending = ending
        self._timer.cancel()
        if ending:
            self._panel.find("#ending-title").textContent = ending.heading
            self._panel.find("#finale").innerHTML = _markup(ending, hat)
            self._timer.after(_DELAY)

    def _show(self) -> None:
        if self._panel.root.isConnected and not open_dialog():
            self._panel.show_dialog("ending")
            self._panel.find('#ending [data-action="onward"]').focus()
            feedback.play("ending")


def _markup(ending: Ending, hat: str) -> str:
    worlds = ending.worlds
    sprites = [
        (f"{worlds[n % len(worlds)]}-{1 + n % 2 * (len(worlds) == 1)}", *place)
        for n, place in enumerate(_SCENERY)
    ]
    sprites += [("burrow", 140, 26, 96), ("mole", 72, 58, 84), ("treat", 160, 116, 28)]
    sprites += [(f"hat-{hat}", 86, 24, 56)] if hat else []
    picture = "".join(
        f'<use href="#a-{name}" x="{x}" y="{y}" width="{size}" height="{size}"/>'
        for name, x, y, size in sprites
    )
    return (
        f'<svg data-world="{worlds[0]}" viewBox="0 0 300 150" aria-hidden="true">{picture}</svg>'
        f"{CONFETTI}<p>{m.art('star')}<b>{ending.stars}</b></p><p>{escape(ending.words)}</p>"
    )
