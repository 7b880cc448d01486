"""Draws a menu on the page."""

from functools import partial

from burrow.web import markup as m
from burrow.web.browser.dom import document, find, listen, scroll_to
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.events import Event
from burrow.web.menus.controller import MenuController
from burrow.web.menus.screen import MenuScreen, screen
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View


def build(page: Page, name: str) -> View:
    controller = MenuController(page, name)
    view = MenuView(page, controller, name)
    controller.on_change = lambda: view.draw(screen(controller))
    return view


class MenuView:
    def __init__(self, page: Page, controller: MenuController, name: str) -> None:
        self.controller, self._status = controller, page.status
        panel = Panel(m.row(m.row(style=f"menu {name}"), style="view"), self.send)
        self.root = panel.root
        if name == "saved":
            from burrow.web.menus.saved import LISTS  # Only that menu needs the lists of games.

            panel.actions |= {
                action: partial(self._show_games, page, *LISTS[action]) for action in LISTS
            }
        self._menu, self._drawn = self.root.firstElementChild, ""
        # The browser forgets how far a menu was scrolled when the menu is taken off the page.
        self._scrolled = 0.0
        listen(self._menu, "scroll", self._note_scroll)

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """A menu has no shortcuts, since the browser already moves between links by keyboard."""

    def default_focus(self) -> Element:
        return (
            self._menu.querySelector(".current")
            or self._menu.querySelector("a")
            or find(document.body, "h1 a")
        )

    def draw(self, new: MenuScreen) -> None:
        self._status.draw(new.frame)
        if new.markup != self._drawn:
            focused = document.activeElement
            action = focused.getAttribute("data-action") if focused else ""
            self._menu.innerHTML = self._drawn = new.markup
            if pressed := self._menu.querySelector(f'[data-action="{action}"]'):
                pressed.focus()
            if here := self._menu.querySelector(".here"):
                scroll_to(here)
            self._scrolled = self._menu.scrollTop
        elif not self._menu.scrollTop:
            self._menu.scrollTop = self._scrolled

    def _show_games(self, page: Page, view: str, chosen: str) -> None:
        page.games_dialog.show(view, {}, chosen, on_change=self.controller.follow_storage)

    def _note_scroll(self, _: object) -> None:
        if self._menu.isConnected:
            self._scrolled = self._menu.scrollTop
