"""Files in and out: chosen, dropped or pasted, and downloaded."""

import asyncio
from collections.abc import Awaitable, Callable

from pyodide.ffi import JsException

from burrow.messages import InputError
from burrow.text_files import check_size
from burrow.web.dom import Element, Event, document, listen, to_js, window

_LARGEST = 64 * 2**20  # Of any file. Each reader has its own limit, which may be lower.

Receiver = Callable[[bytes], Awaitable[None]]


def download(name: str, content: bytes | str | Element) -> None:
    data = content.encode() if isinstance(content, str) else content
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(window.Blob.new(to_js([data]))), name
    link.click()
    window.URL.revokeObjectURL(link.href)


class Intake:
    """Hands whatever is chosen, dropped or pasted anywhere on the page to one receiver."""

    def __init__(self, receive: Receiver, refuse: Callable[[InputError], None]) -> None:
        self._receive, self._refuse = receive, refuse
        self._task: asyncio.Future[None] | None = None
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", lambda event: self._on_transfer(event, event.dataTransfer))
        listen(document, "paste", lambda event: self._on_transfer(event, event.clipboardData))
        listen(document, "change", self._on_change)

    def take(self, source: str | Element) -> None:
        """Take text, or a JavaScript File."""
        if self._task:
            self._task.cancel()
        self._task = asyncio.ensure_future(self._read(source))

    def _on_transfer(self, event: Event, transfer: Element) -> None:
        if transfer.files.length:
            event.preventDefault()
            self.take(transfer.files.item(0))
        elif not event.target.closest("input, textarea, [contenteditable]"):
            event.preventDefault()
            if content := transfer.getData("text/plain"):
                self.take(content)

    def _on_change(self, event: Event) -> None:
        if event.target.matches('input[type="file"]') and event.target.files.length:
            self.take(event.target.files.item(0))
            event.target.value = ""  # So that the same file can be chosen again.

    async def _read(self, source: str | Element) -> None:
        try:
            if isinstance(source, str):
                await self._receive(source.encode(errors="replace"))
                return
            check_size(source.size, _LARGEST)
            try:
                data = (await source.arrayBuffer()).to_bytes()
            except JsException:  # A folder, or a file that has gone.
                raise InputError("error.file_unreadable") from None
            await self._receive(data)
        except InputError as error:
            self._refuse(error)
