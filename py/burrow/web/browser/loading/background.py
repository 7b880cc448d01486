"""Calling one of our own functions in a worker, which can be stopped at any time.

Its replies are unpickled, so a learner's code must never run in it: sandbox.py is for that.
"""

import pickle
import re
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any, TypeVar, cast

from pyscript import window
from pyscript.ffi import to_js

from burrow.messages import InputError, text
from burrow.web.browser.dom import guarded
from burrow.web.browser.loading.packs import fetching_file, url_of
from burrow.work import WAITING, BackgroundProgress, Work

T = TypeVar("T")

# static/python.js needs these files, and a language, to start a Python.
RUNTIME = ["pyodide", "glue", "wasm", "lock", "stdlib", "library", "app", "maze", "files"]
_FOR_PICTURES = ("numpy", "pictures")


class BackgroundWorker:
    """Implements `control.host.Worker`, with a second Python in a web worker."""

    font_folder = Path("/fonts")  # static/worker.js puts them there.

    def __init__(self) -> None:
        self._worker: Any = None
        self._script = ""
        self._sent: set[str] = set()  # The names of the files that the worker already has.
        self._reply: Any = None
        self._share = WAITING
        self._on_message = guarded(self._receive)

    def call(
        self,
        function: Callable[..., T],
        *arguments: object,
        picture: bytes | None = None,
        needs: Collection[str] = (),
    ) -> Work[T]:
        language = text("language.code")
        needed = ["worker", *RUNTIME, language, *needs, *(() if picture is None else _FOR_PICTURES)]
        # fpdf looks for HarfBuzz only once, when it is imported.
        if "uharfbuzz" in needs and "pdf" in self._sent and "uharfbuzz" not in self._sent:
            self._stop()
        # The page fetches the files for the worker, since in Firefox a worker's own requests do not
        # reach the offline copy.
        files = {}
        for name in needed:
            if name not in self._sent:
                files[name] = yield from fetching_file(name)
        drawn = None
        if picture:
            # This module comes with the maze's pack, which start-up may not have.
            from burrow.web.browser.device.pictures import drawn_if_svg

            drawn = yield from drawn_if_svg(picture)
        self._worker = self._worker or self._start(files["worker"])
        self._sent.update(files)
        self._reply, self._share = None, WAITING
        call = pickle.dumps((function, arguments, picture))
        message = {
            "urls": {name: url_of(name) for name in files},
            "language": language,
            "files": files,
            "call": call,
            "picture": picture,
            "drawn": drawn,
        }
        self._worker.postMessage(to_js(message))
        try:
            while self._reply is None:
                yield self._share
        finally:
            if not hasattr(self._reply, "answer"):
                self._stop()
        return cast(T, _answer_in(self._reply))

    def _stop(self) -> None:
        self._worker.terminate()
        self._worker, self._sent = None, set()

    def _start(self, script: object) -> object:
        """Start the worker from a blob, so that it inherits the page's security policy."""
        self._script = self._script or window.URL.createObjectURL(script)
        worker = window.Worker.new(self._script, to_js({"type": "module"}))
        worker.onmessage = worker.onerror = self._on_message
        return worker

    def _receive(self, event: Any) -> None:
        message = getattr(event, "data", event)  # An error event has no `data`.
        if hasattr(message, "share"):
            self._share = BackgroundProgress(message.share)
        else:
            self._reply = message


def crash_error(reason: str) -> InputError:
    is_overflow = re.search("stack|recursion", reason, re.IGNORECASE)
    return InputError("error.overflow" if is_overflow else "error.crash", reason=reason)


def _answer_in(reply: Any) -> object:
    if hasattr(reply, "crash"):
        raise crash_error(reply.crash)
    if not hasattr(reply, "answer"):
        raise InputError("error.worker", reason=getattr(reply, "failure", "worker.js"))
    result = pickle.loads(reply.answer.to_bytes())
    if isinstance(result, InputError):
        raise result
    return result
