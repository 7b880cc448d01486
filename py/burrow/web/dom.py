"""The few things that we ask of the browser everywhere."""

import traceback
from collections.abc import Callable
from typing import Any, Literal

from pyscript import document, js_import, window
from pyscript.ffi import create_proxy, to_js

from burrow.messages import text

__all__ = ["Element", "Event", "document", "js_import", "to_js", "window"]

Element = Any
Event = Any


def guarded(function: Callable[..., object]) -> Element:
    """A function for JavaScript to call. If it fails, the player is told, and the page lives on."""

    def call(*arguments: object) -> None:
        try:
            function(*arguments)
        except Exception as error:
            report(error)

    return create_proxy(call)


def report(error: Exception) -> None:
    window.console.error("".join(traceback.format_exception(error)))
    close_dialog()  # It would cover the message.
    status, way_on = document.getElementById("status"), document.getElementById("reload")
    status.textContent = text("status.crash", error=type(error).__name__)
    status.dataset.tone = "bad"
    way_on.title = way_on.lastElementChild.textContent = text("action.reload")
    way_on.hidden = False


def close_dialog() -> None:
    if dialog := document.querySelector("dialog[open]"):
        dialog.close()


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
    """Listen for as long as the page lives. Views are built once, so no proxy leaks."""
    target.addEventListener(kind, guarded(handler), to_js(options))


def element_from(markup: str) -> Element:
    template = document.createElement("template")
    template.innerHTML = markup
    return document.adoptNode(template.content.firstElementChild)


def device() -> Literal["touch", "mouse"]:
    return "touch" if window.matchMedia("(pointer: coarse)").matches else "mouse"


def on_resize(element: Element, handler: Callable[[], None]) -> None:
    window.ResizeObserver.new(guarded(lambda *_: handler())).observe(element)


def form_values(form: Element) -> dict[str, str]:
    """The values of a form's enabled fields, by name."""
    return dict(window.Object.fromEntries(window.FormData.new(form)).to_py())


def fill_form(form: Element, values: dict[str, str]) -> None:
    for name, value in values.items():
        field = form.elements.namedItem(name)
        if field and field.type == "checkbox":
            field.checked = value == "1"
        elif field:
            field.value = value
