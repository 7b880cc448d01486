"""What the gallery shows, as plain values."""

from typing import NamedTuple

from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Frame, frame
from burrow.web.gallery.controller import Browsing, Card, GalleryController


class GalleryScreen(NamedTuple):
    frame: Frame
    grid: str
    cards: list[Card]


def screen(controller: GalleryController) -> GalleryScreen:
    mode = controller.mode
    assert isinstance(mode, Browsing)
    around = frame(controller, "browsing", {}, Message(text("gallery.about")))
    return GalleryScreen(around, mode.settings.grid, mode.cards)
