"""Timers, and long work that shares the one thread with the page."""

import asyncio
from collections.abc import Awaitable, Callable
from time import perf_counter
from typing import Any, TypeVar

from burrow.messages import InputError
from burrow.web.dom import guarded, window
from burrow.work import WAITING, Work

T = TypeVar("T")

_SLICE_SECONDS = 0.025
_WAIT_SECONDS = 0.02
_LONG_SECONDS = 0.5


def settled(awaitable: Awaitable[T]) -> Work[T]:
    """Wait for something of the browser's, as work that can be cancelled."""
    future = asyncio.ensure_future(awaitable)
    try:
        while not future.done():
            yield WAITING
    finally:
        future.cancel()
    return future.result()


class Timer:
    """Calls back once, after a delay or before the next frame. It can be used again and again."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback = callback
        self._proxy = guarded(self._fire)
        self._cancel: Callable[[], None] | None = None

    def after(self, seconds: float) -> None:
        self.cancel()
        handle = window.setTimeout(self._proxy, seconds * 1000)
        self._cancel = lambda: window.clearTimeout(handle)

    def next_frame(self) -> None:
        if self._cancel is None:
            handle = window.requestAnimationFrame(self._proxy)
            self._cancel = lambda: window.cancelAnimationFrame(handle)

    def cancel(self) -> None:
        if self._cancel:
            self._cancel()
        self._cancel = None

    def _fire(self, *_: object) -> None:
        self._cancel = None
        self._callback()


class _Turn:
    """Calls back once the page has had its turn. A timer would idle for 4 ms each time."""

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback, self._is_due = callback, False
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = guarded(self._fire)

    def take(self) -> None:
        self._is_due = True
        self._channel.port2.postMessage(0)

    def cancel(self) -> None:
        self._is_due = False

    def _fire(self, _: object) -> None:
        if self._is_due:
            self._is_due = False
            self._callback()


class Job:
    """Runs work in slices. The first runs at once, so quick work is done when `start` returns."""

    def __init__(self, on_progress: Callable[[float | None], None] = lambda _: None) -> None:
        self._on_progress = on_progress  # Hears None when the work has ended, for any reason.
        self._timer, self._turn = Timer(self._run_slice), _Turn(self._run_slice)
        self._work: Work[Any] | None = None
        self._deadline = 0.0
        self._on_done: Callable[[Any], None]
        self._on_refusal: Callable[[InputError], None] | None

    @property
    def running(self) -> bool:
        return self._work is not None

    def start(
        self,
        work: Work[T],
        on_done: Callable[[T], None],
        on_refusal: Callable[[InputError], None] | None = None,
    ) -> None:
        self.cancel()
        self._work, self._on_done, self._on_refusal = self._with_rest(work), on_done, on_refusal
        self._run_slice()

    def cancel(self) -> None:
        self._timer.cancel()
        self._turn.cancel()
        if self._work is not None:
            self._work.close()
            self._work = None
            self._on_progress(None)

    def _with_rest(self, work: Work[T]) -> Work[T]:
        """The answer of long work may be slow to show, so it does not share the last slice."""
        began = perf_counter()
        answer = yield from work
        if perf_counter() - began > _LONG_SECONDS:
            self._deadline = 0
            yield 1
        return answer

    def _run_slice(self) -> None:
        assert self._work is not None
        self._deadline = perf_counter() + _SLICE_SECONDS
        try:
            progress = next(self._work)
            while progress != WAITING and perf_counter() < self._deadline:
                progress = next(self._work)
        except StopIteration as end:
            self.cancel()
            self._on_done(end.value)
        except Exception as error:
            self.cancel()
            if not (isinstance(error, InputError) and self._on_refusal):
                raise
            self._on_refusal(error)
        else:
            self._on_progress(progress)
            if progress == WAITING:
                self._timer.after(_WAIT_SECONDS)
            else:
                self._turn.take()
