"""Draws the speed coach, and lets the player pick a game from its chart."""

from burrow.query import encode_link
from burrow.web import markup as m
from burrow.web.browser.dom import document, listen
from burrow.web.browser.elements import Element, FieldEvent, KeyEvent, PointerEvent
from burrow.web.control.events import Event, Submit
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View
from burrow.web.speed.controller import SpeedController
from burrow.web.speed.screen import SpeedScreen, screen
from burrow.web.speed.statistics_page import Dot, description, replay_query


def build(page: Page) -> View:
    controller = SpeedController(page)
    view = SpeedView(page, controller)
    controller.on_change = lambda: view.draw(screen(controller))
    return view


class SpeedView:
    def __init__(self, page: Page, controller: SpeedController) -> None:
        self.controller, self._page = controller, page
        self._panel = Panel(m.row(m.row(style="menu speed"), style="view"), self.send)
        self.root, self._menu = self._panel.root, self._panel.find(".menu")
        self._markup, self._dots = "", list[Dot]()
        listen(self._menu, "change", self._on_change)
        listen(self._menu, "input", self._on_input)
        listen(self._menu, "pointermove", self._pick_nearest)
        listen(self._menu, "click", self._on_click)

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """There are no shortcuts here."""

    def default_focus(self) -> Element:
        return self._panel.find(".tabs .chosen")

    def draw(self, new: SpeedScreen) -> None:
        self._page.status.draw(new.frame)
        if (new.markup, new.dots) == (self._markup, self._dots):
            return
        # The control that was just used keeps the focus, although it is drawn anew.
        had = document.activeElement
        same = "".join(
            f'[{a}="{v}"]' for a in ("name", "href") if had and (v := had.getAttribute(a))
        )
        self._menu.innerHTML, self._markup, self._dots = new.markup, new.markup, new.dots
        if same and (control := self._menu.querySelector(same)):
            control.focus()
        if new.dots:
            self._pick(len(new.dots) - 1)

    def _on_change(self, event: FieldEvent) -> None:
        if event.target.tagName == "SELECT":
            self.send(Submit("choose", {event.target.name: event.target.value}))

    def _on_input(self, event: FieldEvent) -> None:
        if event.target.matches("#game-picker"):
            self._pick(int(event.target.value))

    def _on_click(self, event: PointerEvent) -> None:
        """A mouse has already shown the game that it will open. A finger needs a look first."""
        dot = self._pick_nearest(event)
        if dot and dot.game.name and self._page.device == "mouse":
            self._page.visit(encode_link("mines", replay_query(dot.game)))

    def _pick_nearest(self, event: PointerEvent) -> Dot | None:
        if not (self._dots and (chart := event.target.closest(".chart"))):
            return None
        box = chart.getBoundingClientRect()
        x, y, width, height = (
            event.clientX - box.left,
            event.clientY - box.top,
            box.width,
            box.height,
        )
        gaps = [(dot.across * width - x) ** 2 + (dot.down * height - y) ** 2 for dot in self._dots]
        return self._pick(gaps.index(min(gaps)))

    def _pick(self, index: int) -> Dot:
        dot, find = self._dots[index], self._panel.find
        find(".chart .picked").setAttribute(
            "d", f"M{1000 * dot.across:.0f} {1000 * dot.down:.0f}h0"
        )
        words = find("#picked span").textContent = description(dot.game)
        slider, link = self._panel.field("#game-picker"), find("#picked a")
        slider.value = str(index)
        slider.setAttribute("aria-valuetext", words)
        link.hidden = not dot.game.name
        link.setAttribute("href", encode_link("mines", replay_query(dot.game)))
        return dot
