"""What the router needs of a view."""

from collections.abc import Mapping
from typing import Any, Protocol

from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.controller import Routable
from burrow.web.control.events import Event, Press


class View(Protocol):
    @property
    def root(self) -> Element: ...

    @property
    def controller(self) -> Routable[Any]: ...

    def send(self, event: Event) -> None: ...

    def on_key(self, event: KeyEvent) -> None:
        """A key was pressed outside any dialog, and not to type."""

    def home(self) -> Element:
        """Where the focus goes when the control that had it is gone."""


def has_modifier(event: KeyEvent) -> bool:
    return event.ctrlKey or event.metaKey or event.altKey


def shortcut(event: KeyEvent, actions: Mapping[str, str]) -> Press | None:
    """The button that a key stands for."""
    action = actions.get(event.key.lower())
    if action is None or event.repeat or has_modifier(event):
        return None
    event.preventDefault()
    return Press(action)
