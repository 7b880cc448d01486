"""The book maker's view: a form, and a preview of the pages."""

from burrow.web.browser.dom import fill_form, form_values, listen
from burrow.web.browser.elements import DomEvent, Element, FieldEvent, KeyEvent
from burrow.web.browser.timers import Timer
from burrow.web.control.events import Event, Press, Submit
from burrow.web.print.controller import PrintController
from burrow.web.print.layout import markup
from burrow.web.print.screen import PrintScreen, screen
from burrow.web.print.stories_dialog import StoriesDialog
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View

_TYPING_PAUSE = 0.6  # The preview is remade once typing has paused for this many seconds.


def build(page: Page) -> View:
    return PrintView(page)


class PrintView:
    def __init__(self, page: Page) -> None:
        self.controller = PrintController(page)
        panel = self._panel = Panel(markup(), self.send)
        self.root, self._form, self._preview = (
            panel.root,
            panel.find("#book"),
            panel.find("#preview"),
        )
        self._frame = FrameView(panel, page.status, self.send)
        self._drawn: PrintScreen | None = None
        # The name of the field being typed in. `_draw` must not rewrite it, or the caret would
        # jump.
        self._typed = ""
        self._pause = Timer(self._send_form)
        self._stories: StoriesDialog | None = None
        panel.actions |= {
            "stories": self._show_stories,
            "change_puzzle": lambda: self._show_change("1"),
        }
        listen(self._form, "input", self._on_input)
        listen(self._preview, "click", self._on_preview_click)
        self.controller.on_change = lambda: self._draw(screen(self.controller))

    def send(self, event: Event) -> None:
        if self._pause.is_due and isinstance(event, Press):
            self._send_form()  # Include what was typed just before the press.
        self._pause.cancel()
        if isinstance(event, Submit) and event.action == "move_puzzle":
            event.values = form_values(self._panel.find("#replacing")) | dict(event.values)
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """Do nothing: the book maker has no keys of its own."""

    def default_focus(self) -> Element:
        return self._preview

    def _on_preview_click(self, event: DomEvent) -> None:
        if number := event.target.getAttribute("data-number"):
            self._show_change(number)

    def _show_change(self, number: str) -> None:
        self._panel.field("#f-puzzle_number").value = number
        self._panel.field("#f-new_number").value = ""
        self._panel.show_dialog("change-puzzle")

    def _show_stories(self) -> None:
        self._stories = self._stories or StoriesDialog(self._panel, self.send)
        self._stories.draw(screen(self.controller).own)
        self._panel.show_dialog("stories")

    def _on_input(self, event: FieldEvent) -> None:
        if event.target.type == "text":
            self._pause.after(_TYPING_PAUSE)
        else:
            self._send_form()

    def _send_form(self) -> None:
        if self.root.isConnected:
            field = self._form.querySelector("input:not([type]):focus")
            self._typed = (field and field.getAttribute("name")) or ""
            self.send(Submit("change", form_values(self._form)))
            self._typed = ""

    def _draw(self, new: PrintScreen) -> None:
        old, self._drawn = self._drawn, new
        self._frame.draw(new.frame)
        if old is None or old.values != new.values:
            fill_form(self._form, {k: v for k, v in new.values.items() if k != self._typed})
        for part in self._form.querySelectorAll("fieldset"):
            part.toggleAttribute("disabled", part.getAttribute("data-part") not in new.parts)
        if self._stories:
            self._stories.draw(new.own)
        if old is None or old.pages is not new.pages:
            self._preview.innerHTML = new.pages
        self._preview.toggleAttribute("data-stale", new.is_stale)
