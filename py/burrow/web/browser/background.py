"""Calling a function in a worker, which has a Python of its own and can be stopped at any time."""

import contextlib
import json
import pickle
import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar, cast

from pyodide.ffi import JsException
from pyscript import window
from pyscript.ffi import to_js

from burrow.messages import InputError, text
from burrow.web.browser.dom import document, guarded
from burrow.web.browser.timers import settled
from burrow.work import WAITING, Elsewhere, Work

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
        self._share = WAITING
        self._ticket = 0  # Of the latest call.
        self._on_pulse: Callable[[Any], None] | None = None
        self._on_message = guarded(self._receive)

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        picture: bytes | None = None,
        needs: Collection[str] = (),
        on_pulse: Callable[[Any], None] | None = None,
        is_minor: bool = False,
    ) -> Work[T]:
        needed = [*_RUNTIME, *needs, *([] if picture is None else ["numpy"])]
        wanted = [name for name in needed if name not in self._sent]
        files = (yield from settled(_fetch(wanted))) if wanted else {}
        if missing := [name for name in wanted if name not in files]:
            raise InputError("error.worker", reason=asset_urls()[missing[0]].rpartition("/")[2])
        self._worker = self._worker or self._start(files["worker"])
        self._sent.update(files)
        self._reply, self._share, self._on_pulse = None, WAITING, on_pulse
        ticket = self._ticket = self._ticket + 1
        call = pickle.dumps((function, arguments, picture, text("language.code")))
        message = {"urls": asset_urls(), "files": files, "call": call, "picture": picture}
        self._worker.postMessage(to_js(message | {"ticket": ticket, "hasPulse": bool(on_pulse)}))
        try:
            while self._reply is None:
                yield self._share
        finally:
            is_fit = is_minor if self._reply is None else hasattr(self._reply, "answer")
            if ticket == self._ticket and not is_fit:
                self._worker.terminate()
                self._worker, self._sent, self._on_pulse = None, set(), None
        return cast(T, _answer_in(self._reply))

    def _start(self, script: object) -> object:
        """From a blob, because only then does a worker inherit the page's security policy."""
        self._script = self._script or window.URL.createObjectURL(script)
        worker = window.Worker.new(self._script, to_js({"type": "module"}))
        worker.onmessage = worker.onerror = self._on_message
        return worker

    def _receive(self, event: Any) -> None:
        message = getattr(event, "data", event)  # An error event has none.
        if getattr(message, "ticket", self._ticket) != self._ticket:
            return  # To a minor call that nobody waited for.
        if hasattr(message, "share"):
            self._share = Elsewhere(message.share)
        elif not hasattr(message, "pulse"):
            self._reply = message
        elif self._on_pulse:
            self._on_pulse(pickle.loads(message.pulse.to_bytes()))


def _answer_in(reply: Any) -> object:
    if hasattr(reply, "crash"):
        is_overflow = re.search("stack|recursion", reply.crash, re.IGNORECASE)
        raise InputError("error.overflow" if is_overflow else "error.crash", reason=reply.crash)
    if not hasattr(reply, "answer"):
        raise InputError("error.worker", reason=getattr(reply, "failure", "worker.js"))
    result = pickle.loads(reply.answer.to_bytes())
    if isinstance(result, InputError):
        raise result
    return result
