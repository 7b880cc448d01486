"""The window: its address, its size, and what the device can do."""

import contextlib
from collections.abc import Callable
from functools import cache
from typing import Any, Literal

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from burrow.web.browser.dom import listen
from burrow.web.browser.elements import DomEvent, Element


def on(kind: str, handler: Callable[[], object]) -> None:
    listen(window, kind, lambda _: handler())


def on_leaving(handler: Callable[[DomEvent], None]) -> None:
    """Call the handler before the tab closes.

    If the handler prevents the default, the browser asks the player whether to leave.
    """
    listen(window, "beforeunload", handler)


def raise_shield() -> None:
    """Block the second tap of a double tap, as something new is under the player's finger."""
    window.site.raiseShield()


def on_theme_change(handler: Callable[[], None]) -> None:
    listen(window.matchMedia("(prefers-color-scheme: dark)"), "change", lambda _: handler())


def announce(kind: str) -> None:
    window.dispatchEvent(window.Event.new(kind))


def fragment() -> str:
    return str(window.location.hash)


def is_embedded() -> bool:
    """Whether the address has `embed=1`. The style sheet needs that before Python runs."""
    return bool(document.documentElement.hasAttribute("data-embed"))


def link_to(other_fragment: str) -> str:
    return str(window.location.href).partition("#")[0] + other_fragment


def show_fragment(wanted: str, *, push: bool) -> None:
    window.site.showFragment(wanted, push)


def follow(other_fragment: str) -> None:
    window.location.hash = other_fragment


def site_version() -> str:
    return str(window.site.version)


def reload() -> None:
    window.reloadPage()


def size() -> tuple[int, int]:
    return window.innerWidth, window.innerHeight


def pixel_ratio() -> float:
    return float(window.devicePixelRatio)


def locale() -> str:
    return str(window.navigator.language)


def device() -> Literal["touch", "mouse"]:
    return "touch" if _media("(pointer: coarse)").matches else "mouse"


def can_send() -> bool:
    return hasattr(window.navigator, "share")


async def send(content: str) -> None:
    """Offer the text to other apps, through the device's own sharing dialog."""
    with contextlib.suppress(JsException):  # This means that the player closed the dialog.
        await window.navigator.share(
            to_js({"url" if content.startswith("http") else "text": content})
        )


def style_value(element: Element, name: str) -> str:
    return str(window.getComputedStyle(element).getPropertyValue(name)).strip()


def prefers_reduced_motion() -> bool:
    return bool(_media("(prefers-reduced-motion: reduce)").matches)


def fit_field(table: Element, width: float, height: float, cell_size: int, may_turn: bool) -> bool:
    """Size a field's table exactly as its placeholder was. Return whether it is drawn turned."""
    return bool(window.fitField(table, width, height, cell_size, may_turn))


def canvas_path(path_data: str) -> object:
    return window.Path2D.new(path_data)


def canvas_image(rgba: bytearray, width: int) -> object:
    return window.ImageData.new(window.Uint8ClampedArray.new(to_js(rgba).buffer), width)


@cache
def _media(query: str) -> Any:
    return window.matchMedia(query)
