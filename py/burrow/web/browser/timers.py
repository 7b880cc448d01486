"""Ways to be called back later."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from pyscript import window

from burrow.web.browser.dom import guarded, report
from burrow.work import WAITING, Work

T = TypeVar("T")

_pending: set[asyncio.Future[None]] = set()  # The event loop holds its tasks only weakly.


def when_done(awaitable: Awaitable[T], then: Callable[[T], None] = lambda _: None) -> None:
    """Await something in the background, and pass its result to `then`."""

    async def wait() -> None:
        try:
            then(await awaitable)
        except Exception as error:
            report(error)

    future = asyncio.ensure_future(wait())
    _pending.add(future)
    future.add_done_callback(_pending.discard)


def settled(awaitable: Awaitable[T]) -> Work[T]:
    """Turn an awaitable, such as a JavaScript promise, into work that can be cancelled."""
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

    @property
    def is_due(self) -> bool:
        return self._cancel is not None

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


class NextTick:
    """Calls back as soon as the browser has handled what is waiting.

    It uses a message channel, because a timer of no delay would idle for 4 ms each time.
    """

    def __init__(self, callback: Callable[[], None]) -> None:
        self._callback, self._is_due = callback, False
        self._channel = window.MessageChannel.new()
        self._channel.port1.onmessage = guarded(self._fire)

    def request(self) -> None:
        self._is_due = True
        self._channel.port2.postMessage(0)

    def cancel(self) -> None:
        self._is_due = False

    def _fire(self, _: object) -> None:
        if self._is_due:
            self._is_due = False
            self._callback()
