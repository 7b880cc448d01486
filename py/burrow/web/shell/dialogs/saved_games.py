"""The dialog that lists the saved games. `control/game_list.py` decides what it shows."""

from collections.abc import Callable
from html import escape

from burrow.messages import text
from burrow.query import Query, encode_query
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.dom import close_dialog, document, find, listen, write_text
from burrow.web.browser.elements import DomEvent
from burrow.web.control.game_list import FILTERS, GameList, Row
from burrow.web.saved.games import address_in, is_earlier_try
from burrow.web.saved.store import Store
from burrow.web.shell.panel import Panel


def _markup() -> str:
    menu = f'<select aria-label="{m.words("games.filter")}">{m.options("games", FILTERS)}</select>'
    more = f'<button id="more-games" type="button">{m.words("action.show_more")}</button>'
    trouble = '<p id="games-trouble" class="note"></p>'
    rows = '<ul id="games-kept" class="kept"></ul><p id="no-games" class="note"></p>'
    return m.row(m.dialog("games", trouble, menu, rows, more, m.note("games.kept")), style="view")


class GamesDialog:
    def __init__(self, store: Store) -> None:
        self._store = store
        panel = self._panel = Panel(_markup())
        find(document.body, "main").append(panel.root)
        self._menu, self._rows = panel.field("select"), panel.find("#games-kept")
        self._list: GameList
        self._view = ""
        listen(self._menu, "change", lambda _: self._on_filter())
        listen(panel.find("#more-games"), "click", lambda _: self._on_more())
        listen(self._rows, "click", self._on_click)
        window.on("burrow:trouble", self._draw_trouble)

    def show(
        self,
        view: str,
        on_show: Query,
        chosen: str = FILTERS[0],
        on_change: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_change` is called when a game has been deleted or brought back."""
        self._on_change = on_change
        self._view, self._list = view, GameList(self._store, view, encode_query(on_show), chosen)
        self._menu.value = chosen
        self._panel.show_dialog("games")
        self._draw()

    def _draw(self) -> None:
        panel = self._panel
        rows, has_more = self._list.rows()
        self._rows.innerHTML = "".join(_row(self._view, row) for row in rows)
        panel.find("#more-games").hidden = not has_more
        write_text(panel.find("#no-games"), "" if rows else text("games.none"))
        self._draw_trouble()

    def _draw_trouble(self) -> None:
        trouble = self._store.trouble
        write_text(self._panel.find("#games-trouble"), trouble and text(f"storage.{trouble}"))

    def _on_filter(self) -> None:
        self._list.choose_filter(self._menu.value)
        self._draw()

    def _on_more(self) -> None:
        self._list.show_more()
        self._draw()

    def _on_click(self, event: DomEvent) -> None:
        control = event.target.closest("a, button")
        if not control:
            return
        name = control.parentElement.getAttribute("data-name") or ""
        if control.tagName == "BUTTON":
            change = self._list.undo if control.matches(".undo") else self._list.delete
            self._once_loaded(name, lambda: self._change_row(name, change))
        elif is_earlier_try(name):
            event.preventDefault()
            self._once_loaded(name, lambda: self._bring_back(name))
        elif control.getAttribute("aria-current"):
            event.preventDefault()  # Following it would cost the player a press of Back.
            close_dialog()

    def _once_loaded(self, name: str, then: Callable[[], None]) -> None:
        def go_on(is_loaded: bool) -> None:
            self._panel.find(".reply").textContent = "" if is_loaded else text("error.storage_read")
            if is_loaded:
                then()

        self._list.load(name, go_on)

    def _change_row(self, name: str, change: Callable[[str], None]) -> None:
        change(name)
        self._on_change()
        self._draw()
        for row in self._rows.children:
            if row.getAttribute("data-name") == name:
                row.lastElementChild.focus()
        # Undo and Delete take each other's place, so guard against a double tap.
        window.raise_shield()

    def _bring_back(self, name: str) -> None:
        self._list.bring_back(name)
        close_dialog()
        # Reload the game on show, in case it is the one that was just replaced.
        self._store.on_change()
        window.follow(f"#/{self._view}?{address_in(name)}")
        window.raise_shield()


def _row(view: str, row: Row) -> str:
    words = f"<b>{escape(row.title)}</b><span>{escape(row.detail)}</span>"
    link = escape(f"#/{view}?{address_in(row.name)}")
    if row.is_deleted:
        undo = f'<button type="button" class="undo">{m.words("action.undo")}</button>'
        content = f"<p><s>{escape(row.title)}</s><span>{m.words('games.deleted')}</span></p>{undo}"
    elif row.is_on_show:
        mark = f"<small>{m.words('games.on_show')}</small>"
        content = f'<a href="{link}" aria-current="true">{words}</a>{mark}'
    else:
        label = m.words("games.delete", name=row.title)
        button = f'<button type="button" class="bare" title="{label}" aria-label="{label}">'
        content = f'<a href="{link}">{words}</a>{button}{m.icon("delete")}</button>'
    return f'<li data-name="{escape(row.name)}">{content}</li>'
