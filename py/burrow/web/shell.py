"""The frame around the views: the address, the keys and the progress of long work."""

import re
from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from burrow.messages import InputError, listed, text
from burrow.query import Query, quoted
from burrow.web import address
from burrow.web.dom import Event, close_dialog, document, listen, report, window
from burrow.web.files import Intake
from burrow.web.focus import FocusKeeper
from burrow.web.preferences import Preferences
from burrow.web.status import Status
from burrow.web.storage import Store
from burrow.web.timing import Job
from burrow.web.view import View
from burrow.work import WAITING, Work

if TYPE_CHECKING:
    from burrow.web.background import Background
    from burrow.web.help import Help

T = TypeVar("T")

# Each is imported when it is first shown, which keeps it out of start-up.
_VIEWS = {
    "mines": ("burrow.web.mines.view", "MinesView"),
    "maze": ("burrow.web.maze.view", "MazeView"),
    "code": ("burrow.web.code.view", "CodeView"),
    "gallery": ("burrow.web.gallery", "GalleryView"),
}


class Shell:
    def __init__(self) -> None:
        self.status = Status()
        self._busy = document.getElementById("busy")
        self._views: dict[str, View[Any]] = {}
        self._view: View[Any] | None = None
        self._job = Job(self._show_progress)
        self._on_cancel: Callable[[], None] = lambda: None
        self.store = Store(self.status.show_notice)
        self.preferences = Preferences(self.store)
        self.intake = Intake(self._receive, self.status.refuse)

    @cached_property
    def background(self) -> "Background":
        from burrow.web.background import Background

        return Background()

    @cached_property
    def _help(self) -> "Help":
        from burrow.web.help import Help

        return Help(self)

    def start(self) -> None:
        help_button = document.getElementById("show-help")
        help_button.disabled = False
        listen(help_button, "click", lambda _: self._show_help())
        listen(window, "burrow:reloading", lambda _: self._before_reload())
        listen(window, "burrow:update", lambda _: self.status.add(text("status.update")))
        FocusKeeper(lambda: self._view and self._view.home())
        listen(window, "hashchange", lambda _: self._follow_address())
        listen(document, "visibilitychange", self._on_visibility)
        listen(document, "keydown", self._on_key)
        listen(self._busy.querySelector("button"), "click", lambda _: self._cancel_by_hand())
        try:
            self._follow_address()
        except Exception as error:  # The other views may still work.
            report(error)
        self._report_ready()

    def go(self, name: str, query: Query) -> None:
        """Show a view as a new entry of the history. If it raises InputError, nothing changed."""
        self._show(name, query, push=True)

    def show_address(self, query: Query | None = None, *, push: bool = False) -> None:
        """Put a query in the address bar: by default, that of what is on show."""
        assert self._view
        if query is None:
            query = self._view.settings.to_query() if self._view.settings else {}
        fragment = address.encode(self._view.name, query)
        if fragment != window.location.hash:
            write = window.history.pushState if push else window.history.replaceState
            write(None, "", fragment)

    def room(self) -> tuple[float, float]:
        """About the pixels that a board gets, known even before its view is on show."""
        width, height = window.innerWidth, window.innerHeight
        return (width - 260, height - 16) if height <= 480 < width else (width - 16, height - 190)

    def run(
        self,
        label: str,
        work: Work[T],
        on_done: Callable[[T], None],
        on_cancel: Callable[[], None] = lambda: None,
    ) -> None:
        """Do long work with a progress bar and a way to cancel. It replaces any earlier work."""

        def done(answer: T) -> None:
            on_done(answer)
            self._report_ready()

        def refused(error: InputError) -> None:
            self._recover(error, on_cancel)

        self._busy.querySelector("span").textContent = label
        self._on_cancel = on_cancel
        self._job.start(work, done, refused)

    @property
    def is_busy(self) -> bool:
        return self._job.running

    def stop_work(self) -> None:
        self._job.cancel()

    def _follow_address(self) -> None:
        name, query = address.decode(window.location.hash)
        fallback = (
            self.preferences.get("view") if self.preferences.get("view") in _VIEWS else "mines"
        )
        try:
            if name and name not in _VIEWS:
                raise InputError("error.view", value=quoted(name), allowed=listed(_VIEWS))
            self._show(name or fallback, query, push=False)
        except InputError as error:
            if self._view:
                self.show_address()
                self.status.refuse(error)
            else:
                stand_in = name if name in _VIEWS else fallback
                self._recover(error, lambda: self._show(stand_in, {}, push=False))

    def _recover(self, error: InputError, fall_back: Callable[[], None]) -> None:
        self.status.held = error  # The game that stands in for a bad link must not talk over it.
        fall_back()
        self.status.refuse(error)
        self._report_ready()

    def _show(self, name: str, query: Query, *, push: bool) -> None:
        if name not in self._views:
            module, view_class = _VIEWS[name]
            self._views[name] = getattr(import_module(module), view_class)(self)
        view = self._views[name]
        settings = view.read(query)
        self.stop_work()
        document.getElementById("print").replaceChildren()
        if self._view:
            self._view.suspend()
            self.status.show_notice("status.set_aside", False)
        close_dialog()
        if view is not self._view:
            self._mount(view)
        self.show_address(settings.to_query(), push=push)
        view.open(settings)

    def _mount(self, view: View[Any]) -> None:
        self._view = view
        self.status.speak("")
        document.getElementById("view").replaceChildren(view.root)
        document.title = text("app.title", view=text(f"view.{view.name}"))
        for link in document.querySelectorAll("nav a"):
            link.setAttribute("aria-current", "page" if link.hash == f"#/{view.name}" else "false")
        self.preferences.set("view", view.name)

    def _report_ready(self) -> None:
        """Once nothing is left to draw, the view may speak for itself again."""
        if self.is_busy:
            return
        self.status.held = None
        if not document.documentElement.hasAttribute("data-ready"):
            document.documentElement.setAttribute("data-ready", "")
            window.dispatchEvent(window.Event.new("burrow:ready"))

    def _receive(self, data: bytes, purpose: str) -> None:
        if purpose == "backup" or re.match(rb'\W*burrow": *"backup"', data):
            self._help.receive(data)
        elif self._view:
            self._view.receive(data, purpose)

    def _show_help(self) -> None:
        self._help.show(self._view.name if self._view else "mines")

    def _before_reload(self) -> None:
        if self._view:
            self._view.suspend()
        self.store.carry_over_reload()

    def _on_visibility(self, _: Event) -> None:
        if self._view:
            self._view.on_visibility()

    def _on_key(self, event: Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.key == "Escape" and self.is_busy:
            self._cancel_by_hand()
        elif event.target.closest("dialog, input, select, textarea, #editor"):
            return
        elif event.key == "?":
            self._show_help()
        elif self._view:
            self._view.on_key(event)

    def _cancel_by_hand(self) -> None:
        self.stop_work()
        self._on_cancel()
        self.status.say(text("status.cancelled"))
        self._report_ready()

    def _show_progress(self, share: float | None) -> None:
        self._busy.hidden = share is None
        # An open dialog would cover the progress and its Cancel button, so it takes them in.
        sheet = share is not None and document.querySelector("dialog[open] .sheet")
        home = sheet or document.querySelector("main")
        if self._busy.parentElement != home:
            home.append(self._busy)
        bar = self._busy.querySelector("progress")
        if share == WAITING:
            bar.removeAttribute("value")
        else:
            bar.value = share or 0
