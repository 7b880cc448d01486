"""What a menu shows, as plain values."""

from typing import NamedTuple

from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Frame, frame
from burrow.web.menus.controller import MenuController


class MenuScreen(NamedTuple):
    frame: Frame
    markup: str


def screen(controller: MenuController) -> MenuScreen:
    about = Message(text(f"{controller.view}.about"))
    return MenuScreen(frame(controller, "choosing", {}, about), controller.markup)
