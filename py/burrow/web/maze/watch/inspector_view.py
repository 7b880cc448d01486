"""The inspector: an algorithm's frontier, its variables, and its source with the line lit."""

import re
from collections.abc import Callable, Sequence
from html import escape

from burrow.maze.state import State
from burrow.maze.watching.frontier import Frontier
from burrow.maze.watching.probe import StackSnapshot
from burrow.maze.watching.values import Value
from burrow.web import markup as m
from burrow.web.browser.dom import find, listen, write_text
from burrow.web.browser.elements import DomEvent, Element, PointerEvent

_KEYWORDS = "and|break|class|continue|def|elif|else|for|from|if|import|in|is|lambda|not|or"
_TOKEN = re.compile(
    r'''(?P<comment>#[^\n]*|"""[\s\S]*?""")|(?P<string>"[^"\n]*"|'[^'\n]*')'''
    rf"|\b(?P<keyword>{_KEYWORDS}|return|while|yield)\b"
)


class InspectorView:
    def __init__(
        self, element: Element, light: Callable[[Sequence[int], State | None], None]
    ) -> None:
        """`light` marks cells on the board, and shows a state there if it is given one."""
        self._element, self._light = element, light
        self._source = find(element, "#source")
        self._drawn: StackSnapshot | None = None
        self._values: dict[str, Value] = {}  # What each button stands for, by its `value`.
        self._pointed = ""
        listen(element, "pointerover", self._on_hover)
        listen(element, "pointerleave", self._on_hover)
        listen(element, "keyup", self._on_key)
        listen(element, "pointerup", self._on_tap)
        listen(element, "keydown", lambda _: self._point_at(""))

    def draw(self, new: StackSnapshot | None, is_open: bool, is_stale: bool = False) -> None:
        self._element.parentElement.toggleAttribute("data-inspecting", is_open)
        self._element.setAttribute("aria-busy", str(is_stale).lower())
        if new == (old := self._drawn):
            return
        self._drawn, self._values = new, {}
        focused = self._element.querySelector("button:focus")
        frontier = self._frontier(new.frontier) if new and new.frontier else ""
        find(self._element, "#frontier").innerHTML = frontier
        rows = [self._chip(value.name, value, " = ") for value in new.variables] if new else []
        find(self._element, "#variables").innerHTML = "".join(rows)
        write_text(find(self._element, "#calls"), " → ".join(new.calls) if new else "")
        if not (old and new and old.source == new.source):
            self._source.innerHTML = _listing(new.source) if new else ""
        self._light_line(new.line if new else 0)
        if focused:  # The button has been replaced, so its successor takes the focus.
            key, buttons = focused.getAttribute("value"), self._element.querySelectorAll("button")
            same = (button for button in buttons if button.getAttribute("value") == key)
            next(same, find(self._element, ".state")).focus()
        if self._pointed:
            self._point_at(self._pointed if new else "")

    def _frontier(self, frontier: Frontier) -> str:
        title = m.words(f"frontier.{frontier.kind}", name=frontier.name, count=frontier.size)
        chips = [self._chip(str(n), entry, " ") for n, entry in enumerate(frontier.entries)]
        more = "<span>…</span>" if frontier.size > len(chips) else ""
        entries = "".join(chips) + more
        if any(entry.is_stale for entry in frontier.entries):
            title += f". {m.words('frontier.stale')}"
        return f"<div class='title'>{title}</div><p class='{frontier.kind}'>{entries}</p>"

    def _chip(self, key: str, value: Value, between: str) -> str:
        """The markup of one variable or frontier entry. It is a button if it has cells to mark."""
        words = f"<b>{escape(value.name)}</b>{between}<i>{escape(value.text)}</i>"
        if not value.cells:
            return f"<span>{words}</span>"
        self._values[key] = value
        if value.is_stale:
            return f'<button type="button" class="stale" value="{key}"><s>{words}</s></button>'
        return f'<button type="button" value="{escape(key)}">{words}</button>'

    def _light_line(self, number: int) -> None:
        source = self._source
        if lit := source.querySelector("[aria-current]"):
            lit.removeAttribute("aria-current")
        if number and (line := source.children.item(number - 1)):
            line.setAttribute("aria-current", "step")
            box, view = line.getBoundingClientRect(), source.getBoundingClientRect()
            if not view.top <= box.top <= view.top + view.height - box.height:
                source.scrollTop += box.top - view.top - view.height * 0.6

    def _on_key(self, event: DomEvent) -> None:
        self._point_at(_key_at(event))

    def _on_hover(self, event: PointerEvent) -> None:
        if event.pointerType == "mouse":
            self._point_at(_key_at(event))

    def _on_tap(self, event: PointerEvent) -> None:
        """A finger cannot hover, so a tap marks the cells and a second tap unmarks them."""
        if event.pointerType != "mouse":
            self._point_at("" if _key_at(event) == self._pointed else _key_at(event))

    def _point_at(self, key: str) -> None:
        self._pointed = key
        value = self._values.get(key)
        self._light(value.cells if value else (), value.state if value else None)


def _key_at(event: DomEvent) -> str:
    button = event.target.closest("button")
    return button.getAttribute("value") or "" if button else ""


def _listing(source: str) -> str:
    def coloured(token: re.Match[str]) -> str:
        lines = token[0].split("\n")
        return "\n".join(f'<span class="tok-{token.lastgroup}">{line}</span>' for line in lines)

    lines = _TOKEN.sub(coloured, escape(source.replace("    ", "\t"), quote=False)).split("\n")
    return "".join(f"<li>{line}</li>" for line in lines)
