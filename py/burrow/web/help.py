"""The dialog behind the question mark: the controls, the language and the player's data."""

from datetime import date
from html import escape
from typing import TYPE_CHECKING

from burrow.messages import LANGUAGES, text
from burrow.web import address, backup
from burrow.web import markup as m
from burrow.web.clock import clock_text
from burrow.web.dom import Event, close_dialog, device, document, listen, window
from burrow.web.files import download
from burrow.web.panel import Panel
from burrow.web.saves import Saves

if TYPE_CHECKING:
    from burrow.web.shell import Shell


def _markup() -> str:
    languages = f'<option value="">{m.words("help.browser_language")}</option>' + "".join(
        f'<option value="{code}" lang="{code}">{name}</option>' for code, name in LANGUAGES.items()
    )
    menu = m.field("language", f'<select id="f-language">{languages}</select>')
    data = m.section(
        "section.data",
        m.note("help.data"),
        m.row(
            m.button("export", "download"), m.button("import", "file"), m.hidden_picker("backup")
        ),
        m.details("section.saved_games", '<ul id="saved-games"></ul>'),
    )
    licences = f'<p class="note"><a href="./licences.txt">{m.words("help.licences")}</a></p>'
    language = f"<section>{menu}{m.note('help.translated')}</section>"
    dialog = m.dialog("help", '<div id="guide"></div>', language, data, licences)
    return m.row(dialog, style="view")


class Help(Panel):
    def __init__(self, shell: "Shell") -> None:
        super().__init__(shell, _markup())
        document.querySelector("main").append(self.root)
        self.actions |= {"export": self._export, "import": self.find('[type="file"]').click}
        listen(self.find("#f-language"), "change", self._switch_language)

    def show(self, view: str) -> None:
        guide = f"<p>{m.words(f'help.{view}')}</p>"
        if view != "gallery":
            keys = m.section("section.keys", _controls(f"help.{view}_keys"))
            pointer = "help.code_buttons" if view == "code" else f"help.{view}_{device()}"
            guide += _controls(pointer) + keys * (device() == "mouse")
        self.find("#guide").innerHTML = guide
        self.find("#f-language").value = self.shell.preferences.get("language")
        games = self.find("#saved-games")
        games.innerHTML = self._saved_games("mines") + self._saved_games("maze")
        games.parentElement.hidden = not games.innerHTML
        self.show_dialog("help")

    def receive(self, data: bytes) -> None:
        count = backup.merge(self.shell.store, data)
        close_dialog()
        self.shell.status.say(text("status.imported" if count else "status.nothing_new"), "good")

    def _export(self) -> None:
        name = f"burrow-backup-{date.today()}.json"
        download(name, backup.export(self.shell.store))
        self.shell.status.say(text("status.saved", name=name))

    def _switch_language(self, event: Event) -> None:
        self.shell.preferences.set("language", event.target.value)
        window.reloadPage()  # Every view is built once, in one language.

    def _saved_games(self, view: str) -> str:
        saves, links = Saves(self.shell.store, view), []
        for query in saves.addresses():
            link, time = (
                address.encode(view, query),
                saves.load(query, lambda g: clock_text(int(g["ms"]))),
            )
            if time and link != window.location.hash:
                name = " · ".join(filter(None, [text(f"view.{view}"), query.get("size"), time]))
                links.append(f'<li><a href="{escape(link)}">{escape(name)}</a></li>')
        return "".join(links)


def _controls(key: str) -> str:
    """Each line of the message is a gesture, a bar, and what it does."""
    rows = (line.partition(" | ")[::2] for line in text(key).splitlines())
    return m.facts(rows, "controls")
