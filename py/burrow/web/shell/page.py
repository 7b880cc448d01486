"""The `Host` that controllers get in a browser. `control/host.py` explains its methods."""

from datetime import date, datetime
from functools import cached_property
from time import perf_counter
from typing import TYPE_CHECKING, Literal

from burrow.query import Query, encode_link
from burrow.web.browser import dom, window
from burrow.web.browser.device import files
from burrow.web.browser.device.printer import Printer
from burrow.web.browser.device.storage import Database
from burrow.web.browser.loading import packs
from burrow.web.browser.timers import Timer
from burrow.web.control.host import Worker
from burrow.web.saved.players import take_up_chosen
from burrow.web.saved.preferences import Preferences
from burrow.web.saved.store import Conflict, Store
from burrow.web.shell.header import Header
from burrow.web.shell.jobs import PageJobs
from burrow.web.shell.status import Status
from burrow.work import Work

if TYPE_CHECKING:
    from burrow.web.shell.dialogs.saved_games import GamesDialog


class Page:
    """Parts that most visits never use are imported late, to keep them out of start-up."""

    def __init__(self) -> None:
        database = Database()
        self.store = Store(database, datetime.now, _resolve_conflicts)
        database.on_other_tab(self.store.follow_storage)
        self.preferences = Preferences(self.store)
        take_up_chosen(self.store, self.preferences)
        self.header = Header(self.preferences)
        self.jobs = PageJobs()
        self.printer = Printer()
        self.status = Status(self.store)

    @cached_property
    def worker(self) -> Worker:
        from burrow.web.browser.loading.background import BackgroundWorker

        return BackgroundWorker()

    @property
    def device(self) -> Literal["touch", "mouse"]:
        return window.device()

    @property
    def locale(self) -> str:
        return window.locale()

    def now(self) -> float:
        return perf_counter()

    def today(self) -> date:
        return date.today()

    def room(self) -> tuple[float, float]:
        """Return the window's size less the controls, which a sideways phone has at the side."""
        width, height = window.size()
        return (width - 260, height - 16) if height <= 480 < width else (width - 16, height - 206)

    def has_packs(self, names: list[str]) -> bool:
        return packs.are_here(names)

    def fetching_packs(self, names: list[str]) -> Work[None]:
        return packs.fetching_code(names)

    def fetching_file(self, name: str) -> Work[bytes]:
        return packs.fetching_bytes(name)

    def loading_fonts(self, names: list[str]) -> Work[None]:
        from burrow.web.browser.device.fonts import loading_fonts

        return loading_fonts(names)

    def drawing_png(self, svg: str, width: int, height: int) -> Work[bytes]:
        from burrow.web.browser.device.pictures import drawing_png

        return drawing_png(svg, width, height)

    @property
    def site(self) -> str:
        return window.link_to("")

    def link_to(self, view: str, query: Query) -> str:
        return window.link_to(encode_link(view, query))

    def show_address(self, view: str, query: Query, *, push: bool = False) -> None:
        embed = {"embed": "1"} if window.is_embedded() else {}
        window.show_fragment(encode_link(view, {**query, **embed}), push=push)
        self.header.draw_place(view, query)

    def visit(self, link: str) -> None:
        window.follow(link)

    def start_again(self, link: str) -> None:
        def leave() -> None:
            window.show_fragment(link, push=True)
            window.reload()

        self._leaving = Timer(leave)
        self._leaving.after(0)

    def close_dialog(self) -> None:
        dom.close_dialog()

    def download(self, name: str, content: bytes | str) -> None:
        files.download(name, content)

    def share(self, content: str) -> None:
        from burrow.web.shell.dialogs.sharing import show_sharing

        show_sharing(content)

    def print_pages(self, style: str, pages: str) -> None:
        dom.close_dialog()
        self.printer.print_pages(style, pages)

    @cached_property
    def games_dialog(self) -> "GamesDialog":
        from burrow.web.shell.dialogs.saved_games import GamesDialog

        return GamesDialog(self.store)


def _resolve_conflicts(store: Store, conflicts: list[Conflict]) -> None:
    from burrow.web.saved.merging import resolve_conflicts

    resolve_conflicts(store, conflicts)
