"""The few things that we ask of the browser everywhere."""

from collections.abc import Callable
from typing import Any

from pyscript import document, js_import, window
from pyscript.ffi import create_proxy, to_js

__all__ = ["Element", "Event", "create_proxy", "document", "js_import", "to_js", "window"]

Element = Any
Event = Any


def listen(target: Element, kind: str, handler: Callable[[Event], object], **options: bool) -> None:
    """Listen for as long as the page lives. Views are built once, so no proxy leaks."""
    target.addEventListener(kind, create_proxy(handler), to_js(options))


def element_from(markup: str) -> Element:
    template = document.createElement("template")
    template.innerHTML = markup
    return document.adoptNode(template.content.firstElementChild)


def matches_media(query: str) -> bool:
    return bool(window.matchMedia(query).matches)


def on_resize(element: Element, handler: Callable[[], None]) -> None:
    window.ResizeObserver.new(create_proxy(lambda *_: handler())).observe(element)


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
