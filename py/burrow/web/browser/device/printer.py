"""Prints pages that we have laid out, in place of what is on the screen."""

from collections.abc import Callable

from pyscript import document, window
from pyscript.ffi import to_js

from burrow.web.browser.dom import listen


class Printer:
    def __init__(self) -> None:
        # This is called when the player uses the browser's own Print command.
        self.on_need: Callable[[], None] = lambda: None
        self._holder = document.getElementById("print")
        self._style = window.CSSStyleSheet.new(to_js({"media": "print"}))
        self._has_pages = self._is_under_way = False
        document.adoptedStyleSheets.push(self._style)
        listen(window, "beforeprint", lambda _: self._before_print())
        # The pages are cleared at the next input. `afterprint` would be too soon, since phones send
        # it while their preview still reads the pages.
        for kind in ("pointerdown", "keydown"):
            listen(window, kind, lambda _: self.clear(), capture=True)

    def print_pages(self, style: str, pages: str) -> None:
        self._style.replaceSync(style)
        self._holder.innerHTML, self._has_pages = pages, True
        if not self._is_under_way:
            window.print()

    def clear(self) -> None:
        if self._has_pages:
            self._style.replaceSync("")
            self._holder.innerHTML, self._has_pages = "", False

    def _before_print(self) -> None:
        if not self._has_pages:
            self._is_under_way = True
            try:
                self.on_need()
            finally:
                self._is_under_way = False
