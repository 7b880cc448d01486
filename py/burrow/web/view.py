"""What every view has: its elements, its address, and buttons and forms that run its actions."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import TYPE_CHECKING, Generic, Protocol, TypeVar

from burrow.messages import InputError, text
from burrow.query import Query
from burrow.web.dom import Element, Event, document, element_from, fill_form, form_values, listen

if TYPE_CHECKING:
    from burrow.web.shell import Shell


class Addressed(Protocol):
    def to_query(self) -> dict[str, str]: ...


S = TypeVar("S", bound=Addressed)


class View(ABC, Generic[S]):
    name: str

    def __init__(self, shell: "Shell", markup: str) -> None:
        self.shell = shell
        self.root = element_from(f'<div class="view {self.name}-view">{markup}</div>')
        self.settings: S | None = None  # Of what is on show.
        self.actions: dict[str, Callable[[], None]] = {"close": self.close_dialog}
        self.forms: dict[str, Callable[[dict[str, str]], None]] = {}  # By their button's value.
        self.forms["open_text"] = lambda values: shell.intake.take_text(values["text"])
        listen(self.root, "click", self._on_click)
        listen(self.root, "submit", self._on_submit)

    @abstractmethod
    def read(self, query: Query) -> S:
        """The settings that an address asks for. Raises InputError, and changes nothing."""

    @abstractmethod
    def open(self, settings: S) -> None:
        """Show these settings, and keep them in `self.settings` once they are on show."""

    @abstractmethod
    def suspend(self) -> None:
        """Stop and save: another view is coming, or the page is going."""

    def on_visibility(self) -> None:
        """The tab was hidden or shown."""

    def on_key(self, event: Event) -> None:
        """A key was pressed outside any dialog and any field."""

    def receive(self, data: bytes, purpose: str) -> None:
        """Open a file or pasted text. Raises InputError."""
        raise InputError("error.no_files_here")

    def run_shortcut(self, event: Event, shortcuts: dict[str, str]) -> None:
        """Press the button that a key stands for, if it is in sight."""
        if (action := shortcuts.get(event.key.lower())) and not event.repeat:
            event.preventDefault()
            if self.button(action).offsetWidth:
                self.button(action).click()

    def find(self, selector: str) -> Element:
        return self.root.querySelector(selector)

    def button(self, action: str) -> Element:
        return self.find(f'[data-action="{action}"]')

    def show_dialog(self, name: str) -> None:
        self.close_dialog()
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
        self.shell.say(text("status.copied" if is_copied else "status.selected"))

    def close_dialog(self) -> None:
        if dialog := self.find("dialog[open]"):
            dialog.close()

    def bind_preferences(
        self, form: Element, defaults: dict[str, str], on_change: Callable[[], None]
    ) -> None:
        """Keep a form's fields as preferences, which apply as soon as they change."""
        preferences = self.shell.preferences
        fill_form(form, {name: preferences.get(name, value) for name, value in defaults.items()})

        def remember(event: Event) -> None:
            name = event.target.name
            preferences.set(name, form_values(form).get(name, "0"))
            on_change()

        listen(form, "change", remember)

    def _on_click(self, event: Event) -> None:
        if event.target.tagName == "DIALOG":  # Only its backdrop is not covered by the sheet.
            self.close_dialog()
        elif button := event.target.closest("[data-action]"):
            self._perform(button.dataset.action)

    def _perform(self, action: str) -> None:
        self.close_dialog()
        try:
            self.actions[action]()
        except InputError as error:
            self.shell.refuse(error)

    def _on_submit(self, event: Event) -> None:
        event.preventDefault()
        button = event.submitter or event.target.querySelector("button[value]")
        try:
            self.forms[button.value](form_values(event.target))
        except InputError as error:
            self.shell.refuse(error)
