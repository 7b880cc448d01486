"""The dialog that hands out a link, or other text."""

from functools import cache
from html import escape

from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.dom import document, find, listen
from burrow.web.browser.timers import when_done
from burrow.web.shell.panel import Panel


def show_sharing(content: str) -> None:
    """Show the text selected in a text area, and copy it to the clipboard if the browser allows."""
    panel = _panel()
    panel.show_dialog("share")
    is_maze = content.startswith("http") and "#/maze?" in content and "race=" not in content
    panel.button("embed").hidden = not is_maze
    panel.actions["embed"] = lambda: show_sharing(_embedding(content))
    box = panel.field("textarea")
    box.value = content
    box.focus()
    box.select()
    is_copied = document.execCommand("copy")
    panel.find(".reply").textContent = text("status.copied" if is_copied else "status.selected")


def _embedding(link: str) -> str:
    address = escape(f"{link}&embed=1")
    return f'<iframe title="Burrow" width="600" height="400" src="{address}"></iframe>'


@cache
def _panel() -> Panel:
    box = f'<textarea rows="5" readonly aria-label="{m.words("name.shared")}"></textarea>'
    send = m.form("send", buttons=m.submit("send")) if window.can_send() else ""
    panel = Panel(m.row(m.dialog("share", box, m.button("embed", "code"), send), style="view"))
    listen(panel.root, "submit", lambda _: when_done(window.send(panel.field("textarea").value)))
    find(document.body, "main").append(panel.root)
    return panel
