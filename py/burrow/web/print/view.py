"""The book maker's view: a form, and a preview of the pages."""

from burrow.maze.making.grades import GRADES
from burrow.maze.printing.book import PRESETS
from burrow.maze.printing.page_setup import KEY_LAYOUTS, LAYOUTS, PAPERS, WEIGHTS
from burrow.maze.printing.ramp import KINDS
from burrow.web import markup as m
from burrow.web.browser.dom import fill_form, form_values, listen
from burrow.web.browser.elements import Element, FieldEvent, KeyEvent
from burrow.web.browser.timers import Timer
from burrow.web.control.events import Event, Press, Submit
from burrow.web.print.controller import PrintController
from burrow.web.print.screen import PrintScreen, screen
from burrow.web.shell.frame import FrameView
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View

_TYPING_PAUSE = 0.6  # The preview is remade once typing has paused for this many seconds.


def build(page: Page) -> View:
    return PrintView(page)


def _part(name: str, *fields: str, legend: str = "") -> str:
    """Return a fieldset. `_draw` disables it when it does not apply, so its values are not sent."""
    heading = f"<legend>{m.words(legend)}</legend>" if legend else ""
    return f'<fieldset data-part="{name}">{heading}{"".join(fields)}</fieldset>'


def _markup() -> str:
    kinds = (m.switch(f"kind_{kind}", f"kind.{kind}") for kind in KINDS)
    form = m.form(
        "book",
        m.row(*map(m.button, PRESETS), style="presets"),
        m.entry("title", "text"),
        m.row(m.entry("count"), m.select("per_page", "per_page", LAYOUTS)),
        _part("grades", m.row(m.select("from", "grade", GRADES), m.select("to", "grade", GRADES))),
        _part("series", m.note("print.like"), m.switch("harder")),
        _part("mix", m.row(*kinds, style="columns"), legend="name.mix"),
        _part("words", m.entry("words", "text")),
        m.select("paper", "paper", PAPERS),
        m.details(
            "section.page_setup",
            m.switch("key"),
            _part("answers", m.select("key_per_page", "per_page", KEY_LAYOUTS)),
            *map(m.switch, ("title_page", "gutter", "name_line", "pictures")),
            m.select("weight", "weight", WEIGHTS),
        ),
    )
    pages = (
        f'<div id="preview" role="img" tabindex="0" aria-label="{m.words("name.preview")}"></div>'
    )
    send = (
        f'<button class="{style}" form="book" value="{action}">'
        f"{m.icon(symbol)}{m.words(f'action.{action}')}</button>"
        for action, symbol, style in (("print", "print", ""), ("pdf", "download", "primary"))
    )
    # Enter in a field presses a form's first button, which should only show the pages.
    enter = '<button form="book" value="change" hidden></button>'
    body = m.row(pages, m.row(form, style="sheet"), style="menu book-maker")
    tools = m.row(m.button("shuffle", "new"), *send, style="tools")
    return m.row(enter, body, tools, style="view")


class PrintView:
    def __init__(self, page: Page) -> None:
        self.controller = PrintController(page)
        panel = self._panel = Panel(_markup(), self.send)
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
        listen(self._form, "input", self._on_input)
        self.controller.on_change = lambda: self._draw(screen(self.controller))

    def send(self, event: Event) -> None:
        if self._pause.is_due and isinstance(event, Press):
            self._send_form()  # Include what was typed just before the press.
        self._pause.cancel()
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """Do nothing: the book maker has no keys of its own."""

    def default_focus(self) -> Element:
        return self._preview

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
        if old is None or old.pages is not new.pages:
            self._preview.innerHTML = new.pages
        self._preview.toggleAttribute("data-stale", new.is_stale)
