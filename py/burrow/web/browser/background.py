"""Calling a function in a worker, which has a Python of its own and can be stopped at any time."""

import contextlib
import json
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from burrow.messages import InputError, text
from burrow.web.browser.dom import document, guarded
from burrow.web.browser.timers import settled
from burrow.work import WAITING, Work

T = TypeVar("T")

_RUNTIME = ["worker", "pyodide", "glue", "wasm", "lock", "library", "app"]


def asset_urls() -> dict[str, str]:
    paths = json.loads(document.getElementById("assets").textContent)["later"]
    return {name: window.URL.new(path, window.location.href).href for name, path in paths.items()}


async def _fetch(names: list[str]) -> dict[str, object]:
    """For the worker, since Firefox keeps a worker's own requests from the offline copy."""
    files, urls = {}, asset_urls()
    for name in names:
        with contextlib.suppress(JsException):
            response = await window.fetch(urls[name])
            if response.ok:
                files[name] = await response.blob()
    return files


class Background:
    def __init__(self) -> None:
        self._worker: Any = None
        self._script = ""
        self._sent: set[str] = set()  # The files that it has.
        self._reply: Any = None
        self._on_message = guarded(self._receive)

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        picture: bytes | None = None,
        needs_numpy: bool = False,
    ) -> Work[T]:
        """With a `picture`, its pixels are the first argument. Closing the work stops it."""
        needed = [*_RUNTIME, "numpy"] if needs_numpy or picture is not None else _RUNTIME
        wanted = [name for name in needed if name not in self._sent]
        files = yield from settled(_fetch(wanted))
        if missing := [name for name in wanted if name not in files]:
            raise InputError("error.worker", reason=asset_urls()[missing[0]].rpartition("/")[2])
        self._worker = self._worker or self._start(files["worker"])
        self._sent.update(files)
        self._reply = None
        call = pickle.dumps((function, arguments, picture is not None, text("language.code")))
        message = {"urls": asset_urls(), "files": files, "call": call, "picture": picture}
        self._worker.postMessage(to_js(message))
        try:
            while self._reply is None:
                yield WAITING
        finally:
            if not hasattr(self._reply, "answer"):
                self._worker.terminate()
                self._worker, self._sent = None, set()
        if not hasattr(self._reply, "answer"):
            raise InputError("error.worker", reason=getattr(self._reply, "failure", "worker.js"))
        result: Any = pickle.loads(self._reply.answer.to_bytes())
        if isinstance(result, InputError):
            raise result
        answer: T = result
        return answer

    def _start(self, script: object) -> object:
        """From a blob, because only then does a worker inherit the page's security policy."""
        self._script = self._script or window.URL.createObjectURL(script)
        worker = window.Worker.new(self._script, to_js({"type": "module"}))
        worker.onmessage = worker.onerror = self._on_message
        return worker

    def _receive(self, event: object) -> None:
        self._reply = getattr(event, "data", event)  # An error event has none.
