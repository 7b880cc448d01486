"""Finding, making and listening to elements."""

import traceback
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar, cast

import pyscript
from pyodide.ffi import create_once_callable
from pyscript import window
from pyscript.ffi import create_proxy, to_js

from burrow.web.browser.elements import Dialog, Document, DomEvent, Element, Field

E = TypeVar("E")

document: Document = pyscript.document


def guarded(function: Callable[..., object]) -> object:
    """Wrap a function for JavaScript to call. If it raises, the player is told and play goes on."""
    return create_proxy(partial(_call_and_report, function))


def guarded_once(function: Callable[..., object]) -> object:
    """Like `guarded`, for a function that is called once. Its memory is freed afterwards."""
    return create_once_callable(partial(_call_and_report, function))


def _call_and_report(function: Callable[..., object], *arguments: object) -> None:
    try:
        function(*arguments)
    except Exception as error:
        report(error)


def report(error: Exception) -> None:
    """Log an exception that nothing has handled, and announce it to the `on_fault` handler."""
    window.console.error("".join(traceback.format_exception(error)))
    detail = to_js({"detail": type(error).__name__})
    window.dispatchEvent(window.CustomEvent.new("burrow:fault", detail))


def on_fault(handler: Callable[[str], None]) -> None:
    """Call the handler with the type name of each exception that is reported."""
    window.addEventListener("burrow:fault", create_proxy(lambda event: handler(event.detail)))


def listen(target: Any, kind: str, handler: Callable[[E], object], **options: bool) -> None:
    """Listen for as long as the page lives. Views are built once, so no proxy leaks."""
    target.addEventListener(kind, guarded(handler), to_js(options))


def prevent_default(event: DomEvent) -> None:
    event.preventDefault()


def on_resize(element: Element, handler: Callable[[], None]) -> None:
    window.ResizeObserver.new(guarded(lambda *_: handler())).observe(element)


def element_from(markup: str) -> Element:
    template = pyscript.document.createElement("template")
    template.innerHTML = markup
    return cast(Element, pyscript.document.adoptNode(template.content.firstElementChild))


def find(root: Element, selector: str) -> Element:
    """Return an element that our own markup is known to hold."""
    return cast(Element, root.querySelector(selector))


def find_field(root: Element, selector: str) -> Field:
    return cast(Field, root.querySelector(selector))


def write_text(element: Element, words: str) -> None:
    """Set an element's text only if it differs, since a screen reader may speak each write."""
    if element.textContent != words:
        element.textContent = words


def scroll_to(element: Element, edge: str = "nearest") -> None:
    element.scrollIntoView(to_js({"block": edge, "inline": edge}))


def animate(element: Any, keyframes: list[dict[str, str]], milliseconds: float) -> None:
    """Replace the element's animation. The browser runs it, so Python is free meanwhile."""
    for running in element.getAnimations():
        running.cancel()
    if keyframes:
        element.animate(to_js(keyframes), milliseconds)


def open_dialog() -> Dialog | None:
    return cast(Dialog | None, document.querySelector("dialog[open]"))


def close_dialog() -> None:
    if dialog := open_dialog():
        dialog.close()


def form_values(form: Element) -> dict[str, str]:
    """Return the values of a form's enabled fields, by name."""
    return dict(window.Object.fromEntries(window.FormData.new(form)).to_py())


def fill_form(form: Element, values: Mapping[str, str]) -> None:
    for name, value in values.items():
        field = find_field(form, f'[name="{name}"]')
        if field and field.type == "checkbox":
            field.checked = value == "1"
        elif field:
            field.value = value
