"""Running a learner's code in static/sandbox.js, with a new Python for each program."""

import pickle
from collections.abc import Callable
from typing import Any

from pyscript import js_import, window
from pyscript.ffi import to_js

from burrow.messages import InputError, text
from burrow.web.browser.loading.background import RUNTIME, crash_error
from burrow.web.browser.loading.packs import fetching_file, url_of
from burrow.web.browser.timers import Timer, settled
from burrow.work import WAITING, Work

_POLL_SECONDS = 0.02


class BrowserSandbox:
    def __init__(self) -> None:
        self._module: Any = None
        self._used: Any = None  # The sandbox that last ran a program.
        self._code = ""  # The program that it ran.
        self._spare: Any = None  # A sandbox that is started ahead of need, and has run nothing.
        self._expected: str | None = None
        self._warming: Work[None] | None = None
        self._timer = Timer(self._warm)

    def expect(self, code: str) -> None:
        """Note the code on show. Once that changes, start the Python that its run will need."""
        before, self._expected = self._expected, code
        if before not in (None, code) and not (self._spare or self._warming):
            self._warming = self._starting_spare()
            self._timer.after(_POLL_SECONDS)

    def call(
        self,
        function: Callable[..., str],
        code: str,
        *arguments: object,
        longest: int,
        on_progress: Callable[[str], None] | None = None,
        is_minor: bool = False,
    ) -> Work[str]:
        files: dict[str, object] = {}
        if not (self._used and self._used.isOpen and code == self._code):
            files = yield from _fetching(["numpy"] if "numpy" in code else [])
            yield from self._take_spare(code)
        sandbox = self._used
        message = {
            "call": pickle.dumps((function, (code, *arguments))),
            "wantsProgress": bool(on_progress),
        }
        call = sandbox.call(to_js(message | _with_addresses(files)), longest)
        try:
            while not call.kind:
                if on_progress and (progress := call.progress):
                    call.progress = ""
                    on_progress(progress)
                yield WAITING
        finally:
            if not (call.kind or is_minor):
                sandbox.close()
        return _answer_in(call.kind, call.text)

    def _take_spare(self, code: str) -> Work[None]:
        if self._used:
            self._used.close()
        # The spare's files are still being fetched, or that has failed.
        if warming := self._warming:
            self._timer.cancel()
            self._warming = None
            yield from warming
        if not (self._spare and self._spare.isOpen):
            yield from self._starting_spare()
        self._used, self._spare, self._code = self._spare, None, code

    def _starting_spare(self) -> Work[None]:
        if self._module is None:
            # The script is imported from a blob, since a browser remembers an import that has
            # failed.
            script = yield from fetching_file("sandbox")
            (self._module,) = yield from settled(js_import(window.URL.createObjectURL(script)))
        language = text("language.code")
        files = yield from _fetching([*RUNTIME, "mines", language])
        if self._spare:
            self._spare.close()
        self._spare = self._module.openSandbox()
        self._spare.call(to_js({"language": language} | _with_addresses(files)), 0)

    def _warm(self) -> None:
        assert self._warming
        try:
            next(self._warming)
        except StopIteration:
            self._warming = None
        # `_warming` stays set, so that the next run tries again, but not each key press.
        except InputError:
            pass
        else:
            self._timer.after(_POLL_SECONDS)


def _fetching(names: list[str]) -> Work[dict[str, object]]:
    files = {}
    for name in names:
        files[name] = yield from fetching_file(name)
    return files


def _with_addresses(files: dict[str, object]) -> dict[str, Any]:
    return {"files": files, "urls": {name: url_of(name) for name in files}}


def _answer_in(kind: str, reply: str) -> str:
    if kind == "answer":
        return reply
    reason = reply.encode(errors="replace").decode()  # The reply may hold a lone surrogate.
    if kind == "crash":
        raise crash_error(reason)
    raise InputError("error.worker" if kind == "failure" else "error.bad_reply", reason=reason)
