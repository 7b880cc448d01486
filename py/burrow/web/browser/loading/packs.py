"""Fetches packs and other large files when they are needed, through static/downloads.js.

A pack holds compiled Python or messages. tools/packs.py builds them.
"""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

import burrow_importer
from burrow.messages import InputError, use_language
from burrow.web.browser.timers import settled
from burrow.work import Work

_joined: set[str] = set()


def take_language() -> None:
    """Use the messages of the language that the start-up script has chosen and fetched."""
    language = document.documentElement.lang
    are_here([language])
    use_language(language)


def are_here(names: Iterable[str]) -> bool:
    """Return whether these packs have arrived, and make those that have importable."""
    for name in [name for name in names if name not in _joined]:
        if not hasattr(window.site.packs, name):
            return False
        burrow_importer.add(getattr(window.site.packs, name).to_bytes())
        _joined.add(name)
    return True


def fetching_code(names: Iterable[str]) -> Work[None]:
    for name in names:
        if not are_here([name]):
            yield from fetching(partial(window.site.fetchPack, name))
            are_here([name])


def fetching_file(name: str) -> Work[object]:
    """Fetch one of the site's files, and return it as a JavaScript blob."""
    return fetching(partial(window.site.contentOf, name))


def fetching_bytes(name: str) -> Work[bytes]:
    blob: Any = yield from fetching_file(name)
    return bytes((yield from settled(blob.arrayBuffer())).to_bytes())


def fetching(start: Callable[[object], Any]) -> Work[Any]:
    """Run a request as work. Closing the work aborts the request, so another try begins afresh."""
    stop = window.AbortController.new()
    try:
        return (yield from settled(start(to_js({"signal": stop.signal}))))
    except JsException:
        raise InputError("error.download") from None
    except GeneratorExit:
        stop.abort()
        raise


def url_of(name: str) -> str:
    return str(window.site.urlOf(name))
