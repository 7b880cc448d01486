"""A part of the page, whose buttons and forms become events."""

from collections.abc import Callable, Mapping
from typing import cast

from burrow.messages import text
from burrow.web.browser.dom import close_dialog, element_from, find, find_field, form_values, listen
from burrow.web.browser.elements import Dialog, DomEvent, Element, Field, FieldEvent, SubmitEvent
from burrow.web.control.events import Choose, Event, Press, Submit
from burrow.web.control.screen import Button
from burrow.web.saved.preferences import Preferences

Send = Callable[[Event], None]


class Panel:
    def __init__(self, markup: str, send: Send = lambda _: None) -> None:
        self.root = element_from(markup)
        # These actions change no state, such as opening a dialog, so they are handled here. Any
        # other action is sent to the controller as a `Press`.
        self.actions: dict[str, Callable[[], None]] = {"close": close_dialog}
        self._send = send
        self._buttons: dict[str, Button] = {}
        listen(self.root, "click", self._on_click)
        listen(self.root, "submit", self._on_submit)
        listen(self.root, "change", self._on_change)

    def find(self, selector: str) -> Element:
        return find(self.root, selector)

    def field(self, selector: str) -> Field:
        return find_field(self.root, selector)

    def button(self, action: str) -> Element:
        return self.find(f'[data-action="{action}"]')

    def dialog(self, name: str) -> Dialog:
        return cast(Dialog, self.find(f"#{name}"))

    def show_dialog(self, name: str) -> None:
        close_dialog()
        self.find(f"#{name} .reply").textContent = ""
        self.dialog(name).showModal()

    def fill_preferences(self, preferences: Preferences) -> None:
        for element in self.root.querySelectorAll("[data-preferences] [name]"):
            field = cast(Field, element)
            if field.type == "checkbox":
                field.checked = preferences.is_on(field.name)
            else:
                field.value = preferences.get(field.name)
                field.value = field.value or field.firstElementChild.getAttribute("value") or ""

    def draw_buttons(self, buttons: Mapping[str, Button]) -> None:
        for action, state in buttons.items():
            if state != self._buttons.get(action):
                self._buttons[action] = state
                for element in self.root.querySelectorAll(f'[data-action="{action}"]'):
                    _draw_button(element, state)

    def _on_click(self, event: DomEvent) -> None:
        # The content fills the dialog, so this click was on the backdrop.
        if event.target.tagName == "DIALOG":
            close_dialog()
        elif button := event.target.closest("[data-action]"):
            action = button.getAttribute("data-action") or ""
            close_dialog()
            if action in self.actions:
                self.actions[action]()
            else:
                self._send(Press(action))

    def _on_submit(self, event: SubmitEvent) -> None:
        event.preventDefault()
        button = event.submitter or find(event.target, "button[value]")
        self._send(Submit(button.getAttribute("value") or "", form_values(event.target)))

    def _on_change(self, event: FieldEvent) -> None:
        field = event.target
        if form := field.closest("[data-preferences]"):
            self._send(Choose(field.name, form_values(form).get(field.name, "0")))


def _draw_button(element: Element, state: Button) -> None:
    element.toggleAttribute("disabled", not state.is_enabled)
    # In a dialog a button has a place of its own, so it is never hidden there.
    element.hidden = not (state.is_shown or element.closest("dialog"))
    if state.is_pressed is not None:
        element.setAttribute("aria-pressed", str(state.is_pressed).lower())
    if state.label:
        element.lastElementChild.textContent = text(f"action.{state.label}")
