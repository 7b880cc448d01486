"""The dialog in which the player makes stories of their own."""

from functools import partial
from html import escape

from burrow.maze.books.pictures import PICTURES
from burrow.maze.books.themes import Story
from burrow.maze.making.shapes import SHAPES
from burrow.messages import text
from burrow.web import markup as m
from burrow.web.browser.dom import fill_form, form_values, listen
from burrow.web.browser.elements import Element, FieldEvent
from burrow.web.control.events import Submit
from burrow.web.print.screen import StoriesScreen
from burrow.web.print.stories import FILE, PARTS, thumbnail
from burrow.web.shell.panel import Panel, Send


def _choice(part: str) -> str:
    """Return a menu of Burrow's own shapes or pictures, and a button that picks a file instead."""
    prefix, names = ("shape", SHAPES) if part == PARTS[0] else ("art", PICTURES)
    options = m.options(prefix, sorted(names, key=lambda name: text(f"{prefix}.{name}")))
    own = f'<option value="{FILE}" hidden disabled>{m.words("print.your_file")}</option>'
    menu = m.field(part, f'<select id="f-{part}" name="{part}">{own}{options}</select>')
    return m.row(menu, m.button(f"pick_{part}"), m.hidden_picker(part), style="row ends")


def _row(index: int, story: Story) -> str:
    remove = f'<input type="hidden" name="story" value="{index}">{m.submit("remove_story", "")}'
    return (
        f'<form class="story">{thumbnail(*story[:3])}<p>{escape(story.caption)}</p>{remove}</form>'
    )


def _click(picker: Element, _: object) -> None:
    picker.click()


class StoriesDialog:
    def __init__(self, panel: Panel, send: Send) -> None:
        self._panel, self._send = panel, send
        self._drawn: StoriesScreen | None = None
        fields = (
            '<div id="draft" class="story"></div>',
            *map(_choice, PARTS),
            m.entry("caption", "text"),
        )
        form = m.form("new-story", *fields, buttons=m.submit("add_story"))
        content = m.note("print.stories"), form, '<div id="own-stories"></div>'
        panel.root.insertAdjacentHTML("beforeend", m.dialog("stories", *content))
        self._form = panel.find("#new-story")
        listen(self._form, "input", self._on_input)
        for part in PARTS:
            # These buttons are not actions, since an action would close the dialog.
            button, picker = panel.button(f"pick_{part}"), panel.find(f'[data-purpose="{part}"]')
            button.removeAttribute("data-action")
            listen(button, "click", partial(_click, picker))

    def draw(self, new: StoriesScreen) -> None:
        old, self._drawn = self._drawn, new
        if new == old:
            return
        for part in PARTS:
            option = self._panel.find(f'#f-{part} [value="{FILE}"]')
            for attribute in ("hidden", "disabled"):
                option.toggleAttribute(attribute, part not in new.parts_with_files)
        fill_form(self._form, new.choices)
        self._panel.find("#draft").innerHTML = thumbnail(*new.draft[:3])
        if old is None or old.stories != new.stories:
            self._panel.find("#own-stories").innerHTML = "".join(
                map(_row, range(len(new.stories)), new.stories)
            )

    def _on_input(self, event: FieldEvent) -> None:
        if event.target.tagName == "SELECT":
            self._send(Submit("draft_story", form_values(self._form)))
