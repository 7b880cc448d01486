"""Calling a function in a worker, which has a Python of its own and can be stopped at any time."""

import pickle
import re
from collections.abc import Callable, Collection
from typing import Any, TypeVar, cast

from pyscript import window
from pyscript.ffi import to_js

from burrow.messages import InputError, text
from burrow.web.browser.dom import guarded
from burrow.web.browser.loading.packs import fetching_file, url_of
from burrow.work import WAITING, Elsewhere, Work

T = TypeVar("T")

_RUNTIME = ["worker", "pyodide", "glue", "wasm", "lock", "stdlib", "library", "app", "maze"]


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
        language = text("language.code")
        needed = [*_RUNTIME, language, *needs, *([] if picture is None else ["numpy"])]
        # For the worker, since Firefox keeps a worker's own requests from the offline copy.
        files = {}
        for name in needed:
            if name not in self._sent:
                files[name] = yield from fetching_file(name)
        self._worker = self._worker or self._start(files["worker"])
        self._sent.update(files)
        self._reply, self._share, self._on_pulse = None, WAITING, on_pulse
        ticket = self._ticket = self._ticket + 1
        call = pickle.dumps((function, arguments, picture))
        message = {
            "urls": {name: url_of(name) for name in files},
            "language": language,
            "files": files,
            "call": call,
            "picture": picture,
        }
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
