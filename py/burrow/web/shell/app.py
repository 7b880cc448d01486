"""Connects the browser's page-wide events to the router, and puts the router's views on the page.

`web/router.py` decides what is shown. `App` is the `Shell` that the router asks to show it.
"""

from datetime import datetime, time
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any

from burrow.messages import text
from burrow.web.address import MAKER, MENUS
from burrow.web.browser import window
from burrow.web.browser.device.files import FileInput
from burrow.web.browser.dom import close_dialog, document, find, listen, on_fault, report
from burrow.web.browser.elements import KeyEvent
from burrow.web.browser.focus import FocusKeeper
from burrow.web.browser.timers import Timer
from burrow.web.control.controller import Routable
from burrow.web.control.events import Event, Press
from burrow.web.router import Router
from burrow.web.shell import placeholder
from burrow.web.shell.page import Page
from burrow.web.shell.persistence import Persistence
from burrow.web.shell.view import View, has_modifier
from burrow.work import Work

if TYPE_CHECKING:
    from burrow.web.shell.dialogs.help import Help

# The date is checked this often, because a timer set for midnight is late if the device sleeps.
_CHECK_DATE_SECONDS = 60
# Keys that are pressed inside these elements are not shortcuts.
_TAKES_KEYS = 'dialog, input:not([type="range"]), select, textarea, #editor'


class App:
    def __init__(self) -> None:
        self._page = Page()
        self._router = Router(self._page, self)
        self._views: dict[str, View] = {}  # Each view is built once, when it is first needed.
        self._view: View | None = None  # The view on show.
        self._is_ready = False
        self._persistence = Persistence(self._page)
        self._day, self._date_timer = self._page.today(), Timer(self._check_date)

    def start(self) -> None:
        page, router = self._page, self._router
        on_fault(self._show_fault)
        FileInput(router.receive, router.receive_replays, router.refuse)
        FocusKeeper(lambda: self._view.default_focus() if self._view else None)
        page.store.on_change = router.follow_storage
        page.jobs.on_end = self._report_ready
        page.printer.on_need = lambda: self.send(Press("print_as_it_is"))
        help_button = document.getElementById("show-help")
        help_button.removeAttribute("disabled")
        listen(help_button, "click", lambda _: self._show_help())
        listen(find(document.body, "#busy button"), "click", lambda _: router.cancel())
        listen(document.getElementById("export-now"), "click", lambda _: router.export_backup())
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(document, "keydown", self._on_key)
        window.on("hashchange", router.follow_address)
        window.on("focus", self._on_return)
        window.on("burrow:reloading", self._before_reload)
        window.on("burrow:update", lambda: page.status.add(text("status.update")))
        try:
            router.follow_address()
        except Exception as error:  # A bug in one view should not keep the others from starting.
            report(error)
        self._report_ready()
        self._check_date()

    # What the router asks for. `router.Shell` explains each method.

    def fragment(self) -> str:
        return window.fragment()

    def is_visible(self) -> bool:
        return not document.hidden

    def recovery(self) -> Work[None] | None:
        return self._persistence.recovering() if self._persistence.has_data_to_recover() else None

    def controller_for(self, view: str) -> Routable[Any]:
        if view not in self._views:  # A view is imported only now, to keep it out of start-up.
            if view in MENUS:
                self._views[view] = import_module("burrow.web.menus.view").build(self._page, view)
            else:
                self._views[view] = import_module(f"burrow.web.{view}.view").build(self._page)
        return self._views[view].controller

    def before_opening(self, view: str) -> None:
        close_dialog()
        self._page.printer.clear()
        self._page.status.reset()
        if self._views[view] is not self._view:
            self._view = self._views[view]
            # The placeholder covers the first view until that is ready, but no later view.
            cover = placeholder.element() if len(self._views) == 1 else None
            shown = [self._view.root, cover] if cover else [self._view.root]
            document.getElementById("view").replaceChildren(*shown)
            document.title = text("app.title", view=text(f"view.{view}"))

    def after_opening(self) -> None:
        window.raise_shield()

    def send(self, event: Event) -> None:
        if self._view:
            self._view.send(event)

    def set_inert(self, is_inert: bool) -> None:
        document.getElementById("view").toggleAttribute("inert", is_inert)

    def draw_preferences(self) -> None:
        self._page.header.draw_sound()

    # The browser's events

    def _report_ready(self) -> None:
        """Tell the start-up script, once, that the first view is on show."""
        if not (self._is_ready or self._page.jobs.is_busy):
            self._is_ready = True
            placeholder.forget()
            placeholder.note_visit(self._page)
            document.documentElement.setAttribute("data-ready", "")
            window.announce("burrow:ready")

    def _check_date(self) -> None:
        if self._day != self._page.today():
            self._day = self._page.today()
            self._router.follow_storage()  # This redraws the view, with the new day's puzzles.
        to_midnight = datetime.combine(self._day, time.max) - datetime.now()
        self._date_timer.after(min(to_midnight.total_seconds(), _CHECK_DATE_SECONDS))

    def _set_visible(self, is_visible: bool) -> None:
        self._router.set_visible(is_visible)
        if is_visible:
            self._on_return()
        else:
            self._persistence.write_journal()
        if self._is_ready:
            placeholder.forget()
        if self._is_ready and self._view and not is_visible:
            placeholder.note_visit(self._page)
            placeholder.keep(self._page, self._view)

    def _on_return(self) -> None:
        """Look for new data, since the player may come from a tab that runs an earlier release."""
        if self._is_ready and not self._page.jobs.is_busy:
            self._router.recover_data()

    def _before_reload(self) -> None:
        self._set_visible(False)
        self._persistence.before_reload()

    def _on_key(self, event: KeyEvent) -> None:
        if event.key == "Escape" and self._page.jobs.is_busy:
            self._router.cancel()
        # No menu or text field has a use for F2, and a player often has just chosen from a menu.
        elif self._router.is_waiting or event.target.closest(
            "dialog" if event.key == "F2" else _TAKES_KEYS
        ):
            return
        elif event.key == "?" and not has_modifier(event):
            self._show_help()
        elif self._view:
            self._view.on_key(event)

    @cached_property
    def _help(self) -> "Help":
        from burrow.web.shell.dialogs.help import Help

        return Help(self._page, self._router.export_backup)

    def _show_help(self) -> None:
        is_puzzle = bool(self._view and self._view.root.matches("[data-puzzle]"))
        view = self._view.controller.view if self._view else "home"
        is_making = bool(self._view and self._view.root.matches('[data-mode="editing"]'))
        self._help.show(MAKER if is_making else view, is_puzzle)

    def _show_fault(self, name: str) -> None:
        """Tell the player that our own code has raised an exception, and offer a reload."""
        close_dialog()  # An open dialog would cover the message.
        self._page.status.show_fault(text("status.crash", error=name))
        button = document.getElementById("reload")
        button.title = button.lastElementChild.textContent = text("action.reload")
        button.hidden = False
