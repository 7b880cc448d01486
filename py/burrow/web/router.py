"""The router: it shows the view that the address names, and needs no browser.

To show an address, the router takes these steps:

1. It works out which view and query the address means. A bare address means "where I left off".
2. It waits for the packs that hold the view's code, if they have not been downloaded yet.
3. It asks the view's controller to read the query, and waits if a saved game must be loaded first.
4. It lets the controller open the settings that it has read.

If any step refuses the address, the view on show stays, and its status line gives the reason.
The router also takes the files and text that the player hands to the page, since a pasted link or a
backup belongs to no one view.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any, Protocol, TypeVar

from burrow.messages import InputError, listed, text
from burrow.query import Query, quoted
from burrow.text_files import check_size, decode, is_xml
from burrow.web import address
from burrow.web.chosen_file import ChosenFile
from burrow.web.control.commands import All, Command, Download, Message, Say, Task, Tone, refusal
from burrow.web.control.controller import Routable
from burrow.web.control.events import FROM_ELSEWHERE, Event, Receive, ReceiveReplays
from burrow.web.control.host import Host
from burrow.web.saved.dailies import Dailies
from burrow.web.saved.preferences import DAILY_OR_LEVEL
from burrow.web.saved.store import NotLoadedError
from burrow.work import Work

T = TypeVar("T")

_NO_FILES = (
    *address.MENUS,
    "gallery",
    "print",
)  # These hand a file on to the maze, unless it is for a story of a book.
_LONGEST_MESSAGE = 100_000  # A paste of more bytes than this is not searched for a link.
_TAMETSI_HEADER = 1000  # A Tametsi puzzle names itself within so many bytes.
_ALL_PACKS = ["maze", "mines"]  # Checking stored entries needs the engines of both games.


class Shell(Protocol):
    """What the router needs of the page. `shell/app.py` provides it, and so does a test's tab."""

    def fragment(self) -> str:
        """Return the address in the address bar, with its `#`."""

    def is_visible(self) -> bool:
        """Return False while the tab is in the background."""

    def recovery(self) -> Work[None] | None:
        """Return the work of taking over data left by a closed tab or an old release, if any."""

    def controller_for(self, view: str) -> Routable[Any]:
        """Return the controller of a view. It is the same object each time."""

    def before_opening(self, view: str) -> None:
        """Put this view on the page, and clear away what belonged to the last address."""

    def after_opening(self) -> None:
        """Take note that the view has opened its new address."""

    def send(self, event: Event) -> None:
        """Pass an event to the view on show."""

    def set_inert(self, is_inert: bool) -> None:
        """Make the view on show ignore input, or take input again."""

    def draw_preferences(self) -> None:
        """Redraw the preferences that are shown outside the views, such as the sound switch."""


class Router:
    def __init__(self, host: Host, shell: Shell) -> None:
        self._host, self._shell = host, shell
        self.controller: Routable[Any] | None = None  # The controller of the view on show.
        self.is_waiting = False  # True while the router's own work runs, such as a download.

    # Addresses

    def follow_address(self) -> None:
        """Show what the address bar names."""

        def go_on() -> None:
            view, query = self._resolve(self._shell.fragment())
            self._with_packs_of(view, partial(self._show_or_refuse, view, query))

        if self.controller:
            go_on()
        else:  # At start-up, the address may name a game that has yet to be recovered.
            self.recover_data(go_on)

    def _resolve(self, fragment: str) -> tuple[str, Query]:
        """Return the view and the query that an address means.

        A bare address leads to the view that was last on show, and to its daily puzzle or level if
        the player left in one. It leads home if that is a past day's puzzle, and is solved.
        """
        host = self._host
        view, query = address.decode(fragment)
        if view:
            return view, query
        view = host.preferences.get("view")
        if view not in address.VIEWS:
            view = "home"
        link = host.preferences.get(DAILY_OR_LEVEL)
        if not link.startswith(f"#/{view}?"):
            return view, query
        if Dailies(host.store).is_done_with(view, link, host.today()):
            return "home", {}
        return address.decode(link)

    def _show_or_refuse(self, view: str, query: Query) -> None:
        try:
            if view not in address.VIEWS:
                raise InputError("error.view", value=quoted(view), allowed=listed(address.VIEWS))
            self._show(view, query, push=False)
        except InputError as error:
            if not self.controller:
                self._show(view if view in address.VIEWS else "home", {}, push=False)
            self._restore_address()
            self.refuse(error)

    def _try_to_show(self, view: str, query: Query, *, push: bool) -> None:
        try:
            self._show(view, query, push=push)
        except InputError as error:
            self._fail(error)

    def _show(self, view: str, query: Query, *, push: bool) -> None:
        """Open a query in a view. If this raises InputError, nothing has changed."""
        controller = self._shell.controller_for(view)
        try:
            settings = controller.read(query)
        except NotLoadedError as missing:
            loading = self._host.store.loading(missing.keys)
            self._wait_for(
                loading, "busy.loading", lambda _: self._try_to_show(view, query, push=push)
            )
            return
        if controller is not self.controller:
            if self.controller:
                self.controller.leave()
            self.controller = controller
            self._host.preferences.set("view", view)
        self._shell.before_opening(view)
        controller.is_visible = self._shell.is_visible()
        controller.open(settings, push=push)
        self._shell.after_opening()

    def _restore_address(self) -> None:
        """Put the address of the view on show back into the address bar."""
        if self.controller:
            self._host.show_address(self.controller.view, self.controller.address)

    def refuse(self, error: InputError) -> None:
        """Tell the player why their address or file cannot be used."""
        self._apply(refusal(error))

    def _apply(self, command: Command) -> None:
        if self.controller:
            self.controller.apply(command)

    # Waiting

    def cancel(self) -> None:
        """Call off the work in progress, whether it is the router's or the view's."""
        if self.is_waiting:
            self._give_up()
            self._apply(Say(Message(text("status.cancelled"))))
        elif self.controller:
            self.controller.cancel()

    def _with_packs_of(self, view: str, then: Callable[[], None]) -> None:
        self._with_packs(address.PACKS_OF_VIEW.get(view, []), then)

    def _with_packs(self, names: list[str], then: Callable[[], None]) -> None:
        """Call `then` as soon as these packs can be imported, which is usually at once."""
        self._set_waiting(False)
        if self._host.has_packs(names):
            then()
        else:
            self._wait_for(self._host.fetching_packs(names), "busy.downloading", lambda _: then())

    def _wait_for(self, work: Work[T], label: str, then: Callable[[T], None]) -> None:
        """Run work with a progress bar. Meanwhile the view on show takes no input."""

        def go_on(answer: T) -> None:
            self._set_waiting(False)
            then(answer)

        self._set_waiting(False)
        if self.controller:
            self.controller.interrupt()
        self._set_waiting(True)
        self._host.jobs.start(Task(work, lambda _: Command(), text(label)), go_on, self._fail)

    def _set_waiting(self, is_waiting: bool) -> None:
        if self.is_waiting and not is_waiting:
            self._host.jobs.cancel()
        self.is_waiting = is_waiting
        self._shell.set_inert(is_waiting)

    def _give_up(self) -> None:
        """Stop waiting and keep the view on show. If there is none yet, show the home screen."""
        self._set_waiting(False)
        if not self.controller:
            self._show("home", {}, push=False)
        self._restore_address()

    def _fail(self, error: InputError) -> None:
        self._give_up()
        self.refuse(error)

    # Files, pasted text and backups

    def receive(self, data: bytes, purpose: str) -> None:
        """Take a file or pasted text. `purpose` names the file field that it came from, if any."""
        may_hold_link = len(data) < _LONGEST_MESSAGE and not purpose
        if purpose == "backup" or re.match(rb'\W*burrow": *"backup"', data):
            self._with_packs(_ALL_PACKS, partial(self._import_backup, data))
        elif may_hold_link and (link := address.in_text(data.decode(errors="replace"))):
            view, query = address.decode(link)
            self._with_packs_of(view, partial(self._try_to_show, view, query, push=True))
        elif self._is_puzzle(data, purpose):
            self._with_packs_of("mines", partial(self._open_puzzle, data))
        elif self.controller and self.controller.view in _NO_FILES and "story_" not in purpose:
            self._with_packs_of("maze", partial(self._open_as_maze, data))
        elif self.controller:
            self._shell.send(Receive(data, purpose))

    def receive_replays(self, files: list[ChosenFile]) -> None:
        def go_on() -> None:
            is_there = self.controller and self.controller.view == "speed"
            if not is_there:
                self._show("speed", {}, push=True)
            self._shell.send(ReceiveReplays(files))

        self._with_packs_of("speed", go_on)

    def _is_puzzle(self, data: bytes, purpose: str) -> bool:
        """Return whether a file is meant as a Tametsi puzzle. Elsewhere, XML may be a drawing."""
        if self.controller and self.controller.view == "mines":
            return is_xml(data)
        is_named = is_xml(data) and "<PUZZLE" in decode(data[:_TAMETSI_HEADER])
        return purpose == "puzzle" or (is_named and purpose in ("maze", ""))

    def _open_puzzle(self, data: bytes) -> None:
        """Read the file before the view changes, so that a damaged one leaves the view alone."""
        from burrow.mines.formats.reading import LARGEST_FILE, puzzle_address

        def reading() -> Work[Query]:
            check_size(len(data), LARGEST_FILE)
            # Only the worker has the XML parser.
            return (yield from self._host.worker.call(puzzle_address, data, needs=["mines"]))

        self._wait_for(reading(), "busy.reading", partial(self._try_to_show, "mines", push=True))

    def _open_as_maze(self, data: bytes) -> None:
        self._show("maze", {}, push=True)
        self._shell.send(Receive(data, FROM_ELSEWHERE))

    def export_backup(self) -> None:
        from burrow.web.saved import backup  # Most visits never need this module.

        def download(parts: list[str]) -> None:
            names = backup.file_names(self._host.today(), len(parts))
            told = Say(Message(text("status.saved", name=listed(names))))
            self._apply(All(*map(Download, names, parts), told))

        store = self._host.store
        self.recover_data(lambda: self._wait_for(backup.exporting(store), "busy.writing", download))

    def _import_backup(self, data: bytes) -> None:
        from burrow.web.saved import backup

        def tell(effects: backup.Effects) -> None:
            self._host.close_dialog()
            self.follow_storage()
            tone: Tone = "bad" if effects["damaged"] else "good"
            self._apply(Say(Message(backup.in_words(effects), tone)))

        self._wait_for(backup.importing(self._host.store, data), "busy.reading", tell)

    # Changes from outside this tab

    def recover_data(self, then: Callable[[], None] = lambda: None) -> None:
        """Take over any data that a closed tab or an earlier release has left, then call `then`."""

        def go_on(_: None) -> None:
            self.follow_storage()
            then()

        if work := self._shell.recovery():
            self._with_packs(_ALL_PACKS, partial(self._wait_for, work, "busy.loading", go_on))
        else:
            then()

    def follow_storage(self) -> None:
        """Show what another tab or a backup has changed in the store."""
        self._host.preferences.refresh()
        self._shell.draw_preferences()
        if self.controller and not self.is_waiting:
            self.controller.follow_storage()

    def set_visible(self, is_visible: bool) -> None:
        """Tell the view on show that the tab has gone to the background, or has come back."""
        self._host.preferences.refresh()
        if self.controller and not self.is_waiting:
            self.controller.set_visible(is_visible)
