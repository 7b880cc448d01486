"""Runs long work without freezing the page, and shows its progress bar.

Python shares one thread with the page. So work runs in short slices, and between two slices the
browser gets to draw and to handle input.
"""

from collections.abc import Callable
from time import perf_counter
from typing import Any, TypeVar

from burrow.messages import InputError
from burrow.web.browser.dom import document, find
from burrow.web.browser.timers import NextTick, Timer
from burrow.web.control.commands import NEXT_FRAME, AnyTask, Task
from burrow.work import WAITING, BackgroundProgress, no_work

T = TypeVar("T")

_SLICE_SECONDS = 0.02  # How long work may run before the browser gets the thread back.
_WAIT_SECONDS = 0.02  # How often to ask about work that runs elsewhere, such as a download.
_LONG_SECONDS = 0.5  # Work that has run for longer than this counts as long.


class PageJobs:
    def __init__(self) -> None:
        # This is called after the end of work that showed its progress.
        self.on_end: Callable[[], None] = lambda: None
        self._timer, self._next_tick = Timer(self._run_slice), NextTick(self._run_slice)
        self._after_end = Timer(lambda: self.on_end())
        self._card = document.getElementById("busy")
        self._task: AnyTask | None = None
        self._began = 0.0
        self._on_done: Callable[[Any], None]
        self._on_refusal: Callable[[InputError], None]
        self._is_card_shown = False

    @property
    def is_busy(self) -> bool:
        """Whether the player is waiting for work, which then has a progress bar."""
        return bool(self._task and self._task.label)

    def start(
        self, task: Task[T], on_done: Callable[[T], None], on_refusal: Callable[[InputError], None]
    ) -> None:
        self.cancel()
        self._task, self._on_done, self._on_refusal = task, on_done, on_refusal
        self._began = perf_counter()
        if not task.delay:
            self._run_slice()
            return
        self._show_progress(task, 0)
        if task.delay == NEXT_FRAME:
            self._timer.next_frame()
        else:
            self._timer.after(task.delay)

    def cancel(self) -> None:
        self._timer.cancel()
        self._next_tick.cancel()
        if self._task:
            self._task.work.close()
            self._task = None
        if self._is_card_shown:
            self._is_card_shown, self._card.hidden = False, True
            # Take the card out of any dialog, which may leave the page with its view.
            find(document.body, "main").append(self._card)
            # The delay lets any work that follows from this work begin first.
            self._after_end.after(0)

    def _run_slice(self) -> None:
        task = self._task
        assert task
        deadline = perf_counter() + _SLICE_SECONDS
        try:
            progress = next(task.work)
            while not isinstance(progress, BackgroundProgress) and perf_counter() < deadline:
                progress = next(task.work)
        except StopIteration as end:
            self._finish(task, end.value)
        except InputError as error:
            self.cancel()
            self._on_refusal(error)
        except Exception:
            self.cancel()
            raise
        else:
            self._show_progress(task, progress)
            if isinstance(progress, BackgroundProgress):
                self._timer.after(_WAIT_SECONDS)
            else:
                self._next_tick.request()

    def _finish(self, task: AnyTask, answer: object) -> None:
        if task.label and perf_counter() - self._began > _LONG_SECONDS:
            # The answer of long work may be slow to draw, so it gets a slice of its own.
            task.work, self._began = no_work(answer), float("inf")
            self._next_tick.request()
        else:
            self.cancel()
            self._on_done(answer)

    def _show_progress(self, task: AnyTask, share: float) -> None:
        if not task.label:
            return
        card, bar = self._card, find(self._card, "progress")
        if not self._is_card_shown:
            self._is_card_shown, card.hidden = True, False
            find(card, "span").textContent = task.label
        # An open dialog would cover the progress bar and its Cancel button, so they move into it.
        home = document.querySelector("dialog[open] .sheet") or find(document.body, "main")
        if card.parentElement != home:
            home.append(card)
        if share == WAITING:
            bar.removeAttribute("value")
        else:
            bar.setAttribute("value", str(share))
