"""A game that is paused. Its clock stands still, and a curtain hides the field."""

from burrow.messages import text
from burrow.web.control.commands import Command, Message
from burrow.web.mines.commands import Pause
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.screen_parts import ModeScreen, Notes


class Paused(MinesMode):
    def offers(self) -> dict[str, Command]:
        resume = Pause(False)
        return super().offers() | {"resume": resume, "pause": resume, "back": resume}

    def screen_part(self) -> ModeScreen:
        return ModeScreen(Notes(Message(text("mines.paused")), {}), name="paused")
