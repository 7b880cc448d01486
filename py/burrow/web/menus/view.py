"""A menu on the page."""

from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import element_from, find, scroll_to
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.commands import Message
from burrow.web.control.events import Event
from burrow.web.control.screen import frame
from burrow.web.menus.controller import MenuController
from burrow.web.shell.page import Page


class MenuView:
    def __init__(self, page: Page, name: str) -> None:
        self.controller, self._status = MenuController(page, name), page.status
        self.root = element_from(m.row(m.row(style=f"menu {name}"), style="view"))
        self._menu, self._drawn = self.root.firstElementChild, ""
        self.controller.on_change = self._draw

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """The browser's own keys do all there is to do."""

    def home(self) -> Element:
        return self._menu.querySelector(".current") or find(self._menu, "a")

    def _draw(self) -> None:
        controller = self.controller
        about = Message(text(f"{controller.view}.about"))
        self._status.draw(frame(controller, "choosing", {}, about))
        is_new = (markup := controller.markup) != self._drawn
        if is_new:
            self._menu.innerHTML = self._drawn = markup
        # A menu that was put back on the page has lost its place.
        if (is_new or not self._menu.scrollTop) and (place := self._menu.querySelector(".here")):
            scroll_to(place)
