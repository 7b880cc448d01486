"""What `App` needs of a view, and helpers for a view's keyboard shortcuts."""

from collections.abc import Mapping
from typing import Any, Protocol

from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.controller import Routable
from burrow.web.control.events import Event, Press


class View(Protocol):
    """A view's module has a function `build(page)` that returns one of these."""

    @property
    def root(self) -> Element: ...

    @property
    def controller(self) -> Routable[Any]: ...

    def send(self, event: Event) -> None: ...

    def on_key(self, event: KeyEvent) -> None:
        """Handle a key that was pressed outside any dialog or text field."""

    def default_focus(self) -> Element:
        """Return the element that gets the focus when the control that had it is gone."""


def has_modifier(event: KeyEvent) -> bool:
    return event.ctrlKey or event.metaKey or event.altKey


def shortcut(event: KeyEvent, actions: Mapping[str, str]) -> Press | None:
    """Return the press of the button that this key is a shortcut for, if there is one."""
    action = actions.get(event.key.lower())
    if action is None or event.repeat or has_modifier(event):
        return None
    event.preventDefault()
    return Press(action)
