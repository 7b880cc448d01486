"""Shows the view that the address names, and passes it what happens to the page as a whole."""

import re
from collections.abc import Callable
from datetime import datetime, time
from functools import cached_property, partial
from importlib import import_module
from typing import TYPE_CHECKING, TypeVar

from burrow.messages import InputError, listed, text
from burrow.query import Query, quoted
from burrow.web import address
from burrow.web.address import PACKS_OF_VIEW
from burrow.web.browser import window
from burrow.web.browser.device.files import Intake
from burrow.web.browser.dom import close_dialog, document, find, listen, on_fault, report
from burrow.web.browser.elements import KeyEvent
from burrow.web.browser.focus import FocusKeeper
from burrow.web.browser.loading import packs
from burrow.web.browser.timers import Timer
from burrow.web.control.commands import All, Command, Download, Message, Say, Task, Tone, refusal
from burrow.web.control.events import Press, Receive
from burrow.web.saved.dailies import Dailies
from burrow.web.saved.store import NotLoadedError
from burrow.web.shell import stand_in
from burrow.web.shell.page import Page
from burrow.web.shell.safekeeping import Safekeeping
from burrow.web.shell.view import View, has_modifier
from burrow.work import Work

if TYPE_CHECKING:
    from burrow.web.shell.dialogs.help import Help

T = TypeVar("T")

_LONGEST_MESSAGE = 100_000  # Bytes that are searched for a link.
_ALL_PACKS = ["maze", "mines"]  # It takes both engines to check what is stored.
_CHECK_DATE_SECONDS = 60  # A timer for midnight would be late after the device has slept.
_TAKES_KEYS = 'dialog, input:not([type="range"]), select, textarea, #editor'


class Router:
    def __init__(self) -> None:
        self._page = Page()
        self._views: dict[str, View] = {}
        self._view: View | None = None
        self._is_ready = self._is_waiting = False
        self._safekeeping = Safekeeping(self._page)
        self._day, self._date_timer = self._page.today(), Timer(self._check_date)

    def start(self) -> None:
        on_fault(self._show_fault)
        Intake(self._receive, self._refuse)
        FocusKeeper(lambda: self._view.home() if self._view else None)
        self._page.store.on_change = self._follow_storage
        self._page.jobs.on_end = self._report_ready
        self._page.printer.on_need = self._print_as_it_is
        help_button = document.getElementById("show-help")
        help_button.removeAttribute("disabled")
        listen(help_button, "click", lambda _: self._show_help())
        listen(find(document.body, "#busy button"), "click", lambda _: self._cancel())
        listen(document.getElementById("export-now"), "click", lambda _: self._export_backup())
        listen(document, "visibilitychange", lambda _: self._set_visible(not document.hidden))
        listen(document, "keydown", self._on_key)
        window.on("hashchange", self._follow_address)
        window.on("focus", self._on_return)
        window.on("burrow:reloading", self._before_reload)
        window.on("burrow:update", lambda: self._page.status.add(text("status.update")))
        try:
            self._follow_address()
        except Exception as error:  # The other views may still work.
            report(error)
        self._report_ready()
        self._check_date()

    def _follow_address(self) -> None:
        def go_on() -> None:
            name, query = self._meaning_of(window.fragment())
            self._with_code(PACKS_OF_VIEW.get(name, []), lambda: self._arrive(name, query))

        if self._view:
            go_on()
        else:
            self._take_over_data(go_on)

    def _meaning_of(self, fragment: str) -> tuple[str, dict[str, str]]:
        """A bare address leads to where the player left off."""
        name, query = address.decode(fragment)
        last = self._page.preferences.get("view")
        fallback = last if last in address.VIEWS else "home"
        occasion = self._page.preferences.get("occasion")
        if not name and occasion.startswith(f"#/{fallback}?"):
            is_old = Dailies(self._page.store).is_done_with(fallback, occasion, self._page.today())
            return ("home", {}) if is_old else address.decode(occasion)
        return name or fallback, query

    def _arrive(self, name: str, query: Query) -> None:
        try:
            if name not in address.VIEWS:
                raise InputError("error.view", value=quoted(name), allowed=listed(address.VIEWS))
            self._show(name, query, push=False)
        except InputError as error:
            if not self._view:
                self._show(name if name in address.VIEWS else "home", {}, push=False)
            self._stay(refusal(error))

    def _stay(self, reply: Command) -> None:
        """With the view on show, whatever the address asked for."""
        if self._view:
            self._page.show_address(self._view.controller.view, self._view.controller.address)
        self._apply(reply)

    def _with_code(self, names: list[str], then: Callable[[], None]) -> None:
        """At once, unless it has yet to arrive."""
        self._set_waiting(False)
        if packs.are_here(names):
            then()
        else:
            self._wait_for(packs.fetching_code(names), "busy.downloading", lambda _: then())

    def _wait_for(self, work: Work[T], label: str, then: Callable[[T], None]) -> None:
        """Meanwhile the view on show is still."""

        def go_on(answer: T) -> None:
            self._set_waiting(False)
            then(answer)

        self._set_waiting(False)
        if self._view:
            self._view.controller.interrupt()
        self._set_waiting(True)
        task = Task(work, lambda _: Command(), text(label))
        self._page.jobs.start(task, go_on, lambda error: self._give_up(refusal(error)))

    def _give_up(self, reply: Command) -> None:
        self._set_waiting(False)
        if not self._view:
            self._show("home", {}, push=False)
        self._stay(reply)

    def _set_waiting(self, is_waiting: bool) -> None:
        if self._is_waiting and not is_waiting:
            self._page.jobs.cancel()
        self._is_waiting = is_waiting
        document.getElementById("view").toggleAttribute("inert", is_waiting)

    def _show(self, name: str, query: Query, *, push: bool) -> None:
        """If it raises InputError, nothing has changed. It waits for a game to be loaded."""
        if name not in self._views:  # Imported only now, which keeps it out of start-up.
            if name in address.MENUS:
                view = import_module("burrow.web.menus.view").MenuView(self._page, name)
            else:
                view = import_module(f"burrow.web.{name}.view").build(self._page)
            self._views[name] = view
        view = self._views[name]
        try:
            settings = view.controller.read(query)
        except NotLoadedError as missing:
            again = partial(self._attempt, partial(self._show, name, query, push=push))
            self._wait_for(
                self._page.store.loading(missing.keys), "busy.loading", lambda _: again()
            )
            return
        close_dialog()
        self._page.printer.clear()
        self._page.status.begin_anew()
        if view is not self._view:
            self._mount(name, view)
        view.controller.is_visible = not document.hidden
        view.controller.open(settings, push=push)
        window.raise_shield()

    def _mount(self, name: str, view: View) -> None:
        if self._view:
            self._view.controller.leave()
        self._view = view
        shown = None if self._views.keys() - {name} else document.querySelector(".stand-in")
        document.getElementById("view").replaceChildren(view.root, *([shown] if shown else []))
        document.title = text("app.title", view=text(f"view.{name}"))
        self._page.preferences.set("view", name)

    def _report_ready(self) -> None:
        if not (self._is_ready or self._page.jobs.is_busy):
            self._is_ready = True
            stand_in.forget()
            stand_in.note_visit(self._page)
            document.documentElement.setAttribute("data-ready", "")
            window.announce("burrow:ready")

    def _receive(self, data: bytes, purpose: str) -> None:
        is_short = len(data) < _LONGEST_MESSAGE and not purpose
        if purpose == "backup" or re.match(rb'\W*burrow": *"backup"', data):
            self._with_code(_ALL_PACKS, lambda: self._import_backup(data))
        elif is_short and (link := address.in_text(data.decode(errors="replace"))):
            name, query = address.decode(link)
            show = partial(self._show, name, query, push=True)
            self._with_code(PACKS_OF_VIEW.get(name, []), lambda: self._attempt(show))
        elif purpose == "maze":  # From the home screen.
            self._with_code(["maze"], lambda: self._open_maze_file(data))
        elif self._view:
            self._view.send(Receive(data, purpose))

    def _attempt(self, action: Callable[[], None]) -> None:
        try:
            action()
        except InputError as error:
            self._give_up(refusal(error))

    def _open_maze_file(self, data: bytes) -> None:
        self._show("maze", {}, push=True)
        self._receive(data, "file")

    def _export_backup(self) -> None:
        from burrow.web.saved import backup

        def download(parts: list[str]) -> None:
            names = backup.file_names(self._page.today(), len(parts))
            told = Say(Message(text("status.saved", name=listed(names))))
            self._apply(All(*map(Download, names, parts), told))

        store = self._page.store
        self._take_over_data(
            lambda: self._wait_for(backup.exporting(store), "busy.writing", download)
        )

    def _import_backup(self, data: bytes) -> None:
        from burrow.web.saved import backup

        def tell(effects: backup.Effects) -> None:
            close_dialog()
            self._follow_storage()
            tone: Tone = "bad" if effects["damaged"] else "good"
            self._apply(Say(Message(backup.in_words(effects), tone)))

        self._wait_for(backup.importing(self._page.store, data), "busy.reading", tell)

    def _take_over_data(self, then: Callable[[], None]) -> None:
        """What an earlier release, or a tab that closed too soon, has left for us."""

        def go_on(_: None) -> None:
            self._follow_storage()
            then()

        if self._safekeeping.has_data_to_take_over():
            work = self._safekeeping.taking_over()
            self._with_code(_ALL_PACKS, lambda: self._wait_for(work, "busy.loading", go_on))
        else:
            then()

    def _follow_storage(self) -> None:
        self._page.preferences.refresh()
        self._page.header.draw_sound()
        if self._view and not self._is_waiting:
            self._view.controller.follow_storage()

    def _check_date(self) -> None:
        if self._day != self._page.today():
            self._day = self._page.today()
            self._follow_storage()  # It draws the view again, with the new day's puzzles.
        to_midnight = datetime.combine(self._day, time.max) - datetime.now()
        self._date_timer.after(min(to_midnight.total_seconds(), _CHECK_DATE_SECONDS))

    def _set_visible(self, is_visible: bool) -> None:
        self._page.preferences.refresh()
        if self._view and not self._is_waiting:
            self._view.controller.set_visible(is_visible)
        if is_visible:
            self._on_return()
        else:
            self._safekeeping.write_journal()
        if self._is_ready:
            stand_in.forget()
        if self._is_ready and self._view and not is_visible:
            stand_in.note_visit(self._page)
            stand_in.keep(self._page, self._view)

    def _on_return(self) -> None:
        """The player may come from a tab that still runs an earlier release."""
        if self._is_ready and not self._page.jobs.is_busy:
            self._take_over_data(lambda: None)

    def _before_reload(self) -> None:
        self._set_visible(False)
        self._safekeeping.before_reload()

    def _on_key(self, event: KeyEvent) -> None:
        if event.key == "Escape" and self._page.jobs.is_busy:
            self._cancel()
        elif self._is_waiting or event.target.closest(_TAKES_KEYS):
            return
        elif event.key == "?" and not has_modifier(event):
            self._show_help()
        elif self._view:
            self._view.on_key(event)

    def _print_as_it_is(self) -> None:
        if self._view:
            self._view.send(Press("print_as_it_is"))

    def _cancel(self) -> None:
        if self._is_waiting:
            self._give_up(Say(Message(text("status.cancelled"))))
        elif self._view:
            self._view.controller.cancel()

    def _apply(self, command: Command) -> None:
        if self._view:
            self._view.controller.apply(command)

    def _refuse(self, error: InputError) -> None:
        self._apply(refusal(error))

    @cached_property
    def _help(self) -> "Help":
        from burrow.web.shell.dialogs.help import Help

        return Help(self._page, self._export_backup)

    def _show_help(self) -> None:
        self._help.show(self._view.controller.view if self._view else "home")

    def _show_fault(self, name: str) -> None:
        close_dialog()  # It would cover the message.
        self._page.status.show_fault(text("status.crash", error=name))
        way_on = document.getElementById("reload")
        way_on.title = way_on.lastElementChild.textContent = text("action.reload")
        way_on.hidden = False
