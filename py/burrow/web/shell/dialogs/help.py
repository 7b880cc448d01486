"""The dialog behind the question mark: the controls, the language and the player's data."""

from collections.abc import Callable

from burrow.messages import LANGUAGES, text
from burrow.web import markup as m
from burrow.web.browser import window
from burrow.web.browser.device import storage
from burrow.web.browser.dom import document, find, listen, write_text
from burrow.web.browser.elements import FieldEvent
from burrow.web.browser.loading import offline
from burrow.web.browser.timers import Timer, when_done
from burrow.web.shell.page import Page
from burrow.web.shell.panel import Panel

_PIECES = ("boulders", "switches", "crumbles", "foxes", "ice", "castle", "dunes")


def _markup() -> str:
    languages = f'<option value="">{m.words("help.browser_language")}</option>' + "".join(
        f'<option value="{code}" lang="{code}">{name}</option>' for code, name in LANGUAGES.items()
    )
    menu = m.field("language", f'<select id="f-language">{languages}</select>')
    data = m.section(
        "section.data",
        m.note("help.data"),
        m.note("storage.safari") * storage.is_cleared_after_a_week(),
        m.row(
            m.button("export", "download"), m.button("import", "file"), m.hidden_picker("backup")
        ),
    )
    keep = f'<button id="keep-all" type="button" hidden>{m.words("offline.keep_all")}</button>'
    state = '<p id="offline" class="note" role="status"></p>'
    offline_section = m.section(
        "section.offline", state, keep, '<p id="offline-failed" role="alert"></p>'
    )
    licences = f'<p class="note"><a href="./licences.txt">{m.words("help.licences")}</a></p>'
    language = f"<section>{menu}{m.note('help.translated')}</section>"
    dialog = m.dialog("help", '<div id="guide"></div>', language, data, offline_section, licences)
    return m.row(dialog, style="view")


class Help:
    def __init__(self, page: Page, export: Callable[[], None]) -> None:
        self._page = page
        panel = self._panel = Panel(_markup())
        find(document.body, "main").append(panel.root)
        panel.actions |= {"export": export, "import": panel.find('[type="file"]').click}
        self._refresh = Timer(self._check_offline_state)
        self._is_keeping, self._trouble = False, ""
        self._keep_button = panel.find("#keep-all")
        listen(self._keep_button, "click", self._keep_all)
        listen(panel.find("#f-language"), "change", self._switch_language)

    def show(self, view: str, is_puzzle: bool) -> None:
        topics = ["puzzle_rules", "puzzle_clues"] if is_puzzle else [view]
        if view == "puzzles":
            topics = ["puzzle_rules", view]
        guide = "".join(f"<p>{m.words(f'help.{topic}')}</p>" for topic in topics)
        device = self._page.device
        if view in ("mines", "maze", "code"):
            keys = m.section("section.keys", _controls(f"help.{view}_keys"))
            is_swapped = (view, device) == ("mines", "touch") and self._page.preferences.is_on(
                "swap_touch"
            )
            pointer = "buttons" if view == "code" else "swapped" if is_swapped else device
            guide += _controls(f"help.{view}_{pointer}") + keys * (device == "mouse")
        if view in ("maze", "make", "maze-puzzles"):
            guide += m.details("help.pieces", *(m.note(f"idea.{piece}") for piece in _PIECES))
        if view == "make" and device == "mouse":
            guide += m.section("section.keys", _controls("help.make_keys"))
        self._panel.find("#guide").innerHTML = guide
        self._panel.field("#f-language").value = self._page.preferences.get("language")
        self._panel.show_dialog("help")
        self._check_offline_state()

    def _check_offline_state(self) -> None:
        when_done(offline.state(), self._draw_offline)

    def _draw_offline(self, state: str) -> None:
        state = "fetching" if self._is_keeping and state == "ready" else state
        write_text(self._panel.find("#offline"), text(f"offline.{state}"))
        write_text(self._panel.find("#offline-failed"), self._trouble)
        self._keep_button.hidden = state != "ready"
        if state in ("coming", "fetching") and self._panel.dialog("help").open:
            self._refresh.after(0.5)

    def _keep_all(self, _: object) -> None:
        def finish(is_done: bool) -> None:
            self._is_keeping, self._trouble = False, "" if is_done else text("offline.failed")
            self._check_offline_state()

        self._is_keeping, self._trouble = True, ""
        self._check_offline_state()
        when_done(offline.keep_everything(), finish)

    def _switch_language(self, event: FieldEvent) -> None:
        self._page.preferences.set("language", event.target.value)
        window.reload()  # Each view is built once, in one language, so only a reload can change it.


def _controls(key: str) -> str:
    """Return a table of controls. Each line of the message has the form `gesture | effect`."""
    rows = (line.partition(" | ")[::2] for line in text(key).splitlines())
    return m.facts(rows, "controls")
