"""The frame around the views: the address, the status line and the progress of long work."""

from collections.abc import Callable
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING, Any, TypeVar

from burrow.messages import InputError, text
from burrow.query import Query, quoted
from burrow.web import address
from burrow.web.dom import Event, document, listen, report, window
from burrow.web.files import Intake
from burrow.web.storage import Preferences, Store
from burrow.web.timing import Job
from burrow.web.view import View
from burrow.work import WAITING, Work

if TYPE_CHECKING:
    from burrow.web.background import Background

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
        self._status = document.getElementById("status")
        self._busy = document.getElementById("busy")
        self._views: dict[str, View[Any]] = {}
        self._view: View[Any] | None = None
        self._job = Job(self._show_progress)
        self._on_cancel: Callable[[], None] = lambda: None
        self._cannot_save = False
        self._refusal: InputError | None = None
        self.store = Store(self._note_failed_save)
        self.preferences = Preferences(self.store)
        self.intake = Intake(self._receive, self.refuse)

    @cached_property
    def background(self) -> "Background":
        from burrow.web.background import Background

        return Background()

    def start(self) -> None:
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

    def say(self, message: str, tone: str = "") -> None:
        """Show a result. The tone is `good`, `bad` or nothing."""
        if self._refusal:  # The game that stands in for a bad link must not talk over its error.
            message, tone = str(self._refusal), "bad"
        if self._cannot_save:
            message = f"{message} {text('status.cannot_save')}"
        if self._status.textContent != message:
            self._status.textContent = message
        self._status.dataset.tone = tone

    def add(self, message: str) -> None:
        """Add to what was last said."""
        self._status.textContent = f"{self._status.textContent} {message}".strip()

    def room(self) -> tuple[float, float]:
        """About the pixels that a board gets, known even before its view is on show."""
        width, height = window.innerWidth, window.innerHeight
        return (width - 230, height - 16) if height <= 480 < width else (width - 16, height - 190)

    def refuse(self, error: InputError) -> None:
        self.say(str(error), "bad")
        # An open dialog covers the status line, so it repeats the message.
        if refusal := document.querySelector("dialog[open] .refusal"):
            refusal.textContent = str(error)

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
                raise InputError("error.view", value=quoted(name), allowed=", ".join(_VIEWS))
            self._show(name or fallback, query, push=False)
        except InputError as error:
            if self._view:
                self.show_address()
                self.refuse(error)
            else:
                stand_in = name if name in _VIEWS else fallback
                self._recover(error, lambda: self._show(stand_in, {}, push=False))

    def _recover(self, error: InputError, fall_back: Callable[[], None]) -> None:
        self._refusal = error
        fall_back()
        self.refuse(error)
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
            self._view.close_dialog()
        if view is not self._view:
            self._mount(view)
        self.show_address(settings.to_query(), push=push)
        view.open(settings)

    def _mount(self, view: View[Any]) -> None:
        self._view = view
        document.getElementById("view").replaceChildren(view.root)
        document.title = text("app.title", view=text(f"view.{view.name}"))
        for link in document.querySelectorAll("nav a"):
            link.setAttribute("aria-current", "page" if link.hash == f"#/{view.name}" else "false")
        self.preferences.set("view", view.name)

    def _report_ready(self) -> None:
        """Once nothing is left to draw, the view may speak for itself again."""
        if self.is_busy:
            return
        self._refusal = None
        if not document.documentElement.hasAttribute("data-ready"):
            document.documentElement.setAttribute("data-ready", "")
            window.dispatchEvent(window.Event.new("burrow:ready"))

    def _receive(self, data: bytes, purpose: str) -> None:
        if self._view:
            self._view.receive(data, purpose)

    def _on_visibility(self, _: Event) -> None:
        if self._view:
            self._view.on_visibility()

    def _on_key(self, event: Event) -> None:
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.key == "Escape" and self.is_busy:
            self._cancel_by_hand()
        elif self._view and not event.target.closest("dialog, input, select, textarea, #editor"):
            self._view.on_key(event)

    def _cancel_by_hand(self) -> None:
        self.stop_work()
        self._on_cancel()
        self.say(text("status.cancelled"))
        self._report_ready()

    def _show_progress(self, share: float | None) -> None:
        self._busy.hidden = share is None
        # An open dialog would cover the progress and its Cancel button, so it takes them in.
        sheet = share is not None and document.querySelector("dialog[open] .sheet")
        home = sheet or self._status.parentElement
        if self._busy.parentElement != home:
            home.append(self._busy)
        bar = self._busy.querySelector("progress")
        if share == WAITING:
            bar.removeAttribute("value")
        else:
            bar.value = share or 0

    def _note_failed_save(self) -> None:
        if not self._cannot_save:
            self._cannot_save = True
            self.add(text("status.cannot_save"))
