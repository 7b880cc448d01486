"""A part of the page, whose buttons and forms run its actions."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from burrow.messages import InputError, text
from burrow.web.dom import (
    Element,
    Event,
    close_dialog,
    document,
    element_from,
    fill_form,
    form_values,
    listen,
)

if TYPE_CHECKING:
    from burrow.web.shell import Shell


class Panel:
    def __init__(self, shell: "Shell", markup: str) -> None:
        self.shell = shell
        self.root = element_from(markup)
        self.actions: dict[str, Callable[[], None]] = {"close": close_dialog}
        self.forms: dict[str, Callable[[dict[str, str]], None]] = {}  # By their button's value.
        listen(self.root, "click", self._on_click)
        listen(self.root, "submit", self._on_submit)

    def find(self, selector: str) -> Element:
        return self.root.querySelector(selector)

    def button(self, action: str) -> Element:
        return self.find(f'[data-action="{action}"]')

    def show_dialog(self, name: str) -> None:
        close_dialog()
        for refusal in self.root.querySelectorAll(".refusal"):
            refusal.textContent = ""
        self.find(f"#{name}").showModal()

    def offer_text(self, content: str) -> None:
        """Put text in the files dialog, selected, and on the clipboard if the browser lets us."""
        self.show_dialog("files")
        box = self.find("#f-text")
        box.value = content
        box.focus()
        box.select()
        is_copied = document.execCommand("copy")
        self.shell.status.say(text("status.copied" if is_copied else "status.selected"))

    def bind_preferences(
        self, form: Element, defaults: dict[str, str], on_change: Callable[[], None]
    ) -> None:
        """Keep a form's fields as preferences, which apply as soon as they change."""
        preferences = self.shell.preferences

        def fill() -> None:
            fill_form(
                form, {name: preferences.get(name, usual) for name, usual in defaults.items()}
            )

        def remember(event: Event) -> None:
            name = event.target.name
            preferences.set(name, form_values(form).get(name, "0"))
            on_change()

        fill()
        listen(form, "change", remember)
        preferences.watchers += [fill, on_change]

    def _on_click(self, event: Event) -> None:
        if event.target.tagName == "DIALOG":  # Only its backdrop is not covered by the sheet.
            close_dialog()
        elif button := event.target.closest("[data-action]"):
            self._perform(button.dataset.action)

    def _perform(self, action: str) -> None:
        close_dialog()
        try:
            self.actions[action]()
        except InputError as error:
            self.shell.status.refuse(error)

    def _on_submit(self, event: Event) -> None:
        event.preventDefault()
        button = event.submitter or event.target.querySelector("button[value]")
        try:
            self.forms[button.value](form_values(event.target))
        except InputError as error:
            self.shell.status.refuse(error)
