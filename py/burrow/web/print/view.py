"""The print view on the page."""

from burrow.maze.formats.pictures.svg import inline_svg
from burrow.maze.making.grades import GRADES
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import fill_form, listen
from burrow.web.browser.elements import Element, KeyEvent
from burrow.web.control.commands import Message
from burrow.web.control.events import Event, Submit
from burrow.web.control.screen import frame
from burrow.web.maze.dialogs.sheet_form import sheet_fields, usual_sheet
from burrow.web.print.controller import PrintController
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel
from burrow.web.shell.view import View


def build(page: Page) -> View:
    return PrintView(page)


class PrintView:
    def __init__(self, page: Page) -> None:
        self.controller, self._status = PrintController(page), page.status
        form = m.form("book", m.select("grade", "grade", GRADES), sheet_fields())
        body = m.row(
            m.row('<figure aria-hidden="true"></figure>', form, style="sheet"), style="menu print"
        )
        label = m.icon("print") + m.words("action.print")
        send = f'<button class="primary" form="book" value="print">{label}</button>'
        tools = m.row(m.button("shuffle", "new"), send, style="tools")
        panel = self._panel = Panel(m.row(body, tools, style="view"), self.send)
        self.root, self._grade = panel.root, panel.field("#f-grade")
        fill_form(panel.find("#book"), usual_sheet())
        listen(
            self._grade,
            "change",
            lambda _: self.send(Submit("grade", {"grade": self._grade.value})),
        )
        self.controller.on_change = self._draw

    def send(self, event: Event) -> None:
        self.controller.handle(event)

    def on_key(self, event: KeyEvent) -> None:
        """The browser's own keys do all there is to do."""

    def home(self) -> Element:
        return self._grade

    def _draw(self) -> None:
        composing = self.controller.composing
        self._grade.value = composing.order.grade
        self._panel.find("figure").innerHTML = inline_svg(composing.first_maze)
        self._status.draw(frame(self.controller, "composing", {}, Message(text("print.about"))))
