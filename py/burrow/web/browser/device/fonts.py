"""Gives the page the fonts of the PDF, so that a preview shows what will be printed."""

from contextlib import suppress
from typing import Any

from pyscript import document, window

from burrow.messages import InputError
from burrow.web.browser.loading.packs import fetching_file
from burrow.web.browser.timers import settled
from burrow.work import Work

_loaded: set[str] = set()


def loading_fonts(names: list[str]) -> Work[None]:
    for name in names:
        if name not in _loaded:
            with suppress(InputError):  # Offline, the browser's own fonts serve for the preview.
                blob: Any = yield from fetching_file(name)
                content = yield from settled(blob.arrayBuffer())
                document.fonts.add(window.FontFace.new(f"burrow-{name}", content))
                _loaded.add(name)
