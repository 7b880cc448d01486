"""What a controller is handed. The page is one host; the tests have another."""

from collections.abc import Callable, Collection
from datetime import date
from pathlib import Path
from typing import Any, Literal, Protocol, TypeVar, cast

from burrow.messages import InputError
from burrow.query import Query
from burrow.web.control.commands import Task
from burrow.web.saved.preferences import Preferences
from burrow.web.saved.store import Store
from burrow.work import Work

T = TypeVar("T")


class Jobs(Protocol):
    """Runs one task at a time. Quick work may be done by the time that `start` returns."""

    def start(
        self, task: Task[T], on_done: Callable[[T], None], on_refusal: Callable[[InputError], None]
    ) -> None: ...

    def cancel(self) -> None: ...


class Worker(Protocol):
    """Another Python, for work that cannot be done in slices."""

    @property
    def font_folder(self) -> Path:
        """Where it finds the fonts that a call `needs`."""

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        picture: bytes | None = None,
        needs: Collection[str] = (),
    ) -> Work[T]:
        """Call the function there. With a `picture`, its pixels are the first argument.

        `needs` names the large files to fetch for it. Closing the work stops the worker.
        """


class Sandbox(Protocol):
    """A Python for a learner's code, which can reach nothing else. Other code gets a new one."""

    def call(
        self,
        function: Callable[..., str],
        code: str,
        *arguments: object,
        longest: int,
        on_progress: Callable[[str], None] | None = None,
        is_minor: bool = False,
    ) -> Work[str]:
        """Call `function(code, *arguments)` there. The program could forge all that comes back.

        A reply of more than `longest` characters is refused. `on_progress` is told a few times a
        second what the program is doing. Closing the work stops the program, which costs a new
        sandbox. With `is_minor` it is left to finish instead.
        """


class Host(Protocol):
    store: Store
    preferences: Preferences

    @property
    def jobs(self) -> Jobs: ...

    @property
    def worker(self) -> Worker: ...

    @property
    def device(self) -> Literal["touch", "mouse"]: ...

    @property
    def locale(self) -> str: ...

    def now(self) -> float:
        """A clock in seconds. Only differences between its readings mean anything."""

    def today(self) -> date: ...

    def room(self) -> tuple[float, float]:
        """Roughly the width and height in pixels for a board, even before its view is on show."""

    def has_packs(self, names: list[str]) -> bool:
        """Return whether the code in these packs can be imported now."""

    def fetching_packs(self, names: list[str]) -> Work[None]:
        """Make the code in these packs importable. Raises InputError if a download fails."""

    def fetching_file(self, name: str) -> Work[bytes]:
        """Fetch one of the site's files. Raises InputError if that fails."""

    def loading_fonts(self, names: list[str]) -> Work[None]:
        """Let the page draw text in these fonts, as far as they can be fetched."""

    def drawing_png(self, svg: str, width: int, height: int) -> Work[bytes]: ...

    @property
    def site(self) -> str:
        """The page's link, without an address."""

    def link_to(self, view: str, query: Query) -> str: ...

    def show_address(self, view: str, query: Query, *, push: bool = False) -> None: ...

    def visit(self, link: str) -> None:
        """Follow the part of an address from its `#`, once the present command is done."""

    def start_again(self, link: str) -> None:
        """Like `visit`, but start the page anew, so that no view keeps another player's game."""

    def close_dialog(self) -> None: ...

    def download(self, name: str, content: bytes | str) -> None: ...

    def share(self, content: str) -> None: ...

    def print_pages(self, style: str, pages: str) -> None: ...


def call_if(is_long: bool, host: Host, function: Callable[..., T], *arguments: object) -> Work[T]:
    """Call a function in the worker if it takes long. Otherwise spare the worker's start-up."""
    return (yield from host.worker.call(function, *arguments)) if is_long else function(*arguments)


def work_in(
    worker: Worker, function: Callable[..., Work[T]], *arguments: object, **options: Any
) -> Work[T]:
    """The worker runs the function's work to its end, and passes on its progress."""
    return cast(Work[T], worker.call(function, *arguments, **options))
