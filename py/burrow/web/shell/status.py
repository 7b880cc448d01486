"""The one writer of the status line, and of what is said to screen readers alone."""

from burrow.messages import text
from burrow.web.browser.dom import document, write_text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Frame
from burrow.web.saved.store import Store

_FITS_ANYWHERE = 100  # Bytes, so that wide characters count for more.


class Status:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._line = document.getElementById("status")
        self._spoken = document.getElementById("spoken")
        self._frame: Frame | None = None
        self._news: list[str] = []  # The page's own, which last until the player's next turn.
        self._fault = ""  # Said in place of all else, for as long.
        self._written = Message("")

    @property
    def is_bad_news(self) -> bool:
        return self._written.tone == "bad"

    def draw(self, frame: Frame) -> None:
        last, self._frame = self._frame, frame
        is_new_turn = last is not None and last.turn != frame.turn
        if is_new_turn:
            self._news, self._fault = [], ""
        if last is None or is_new_turn or last.spoken != frame.spoken:
            self._spoken.textContent = frame.spoken
        if last is None or last.reply is not frame.reply:
            self._repeat_in_dialog(frame.reply or Message(""))
        self._write()

    def begin_anew(self) -> None:
        """Another address is coming."""
        self._frame, self._news, self._fault = None, [], ""

    def add(self, news: str) -> None:
        self._news.append(news)
        self._write()

    def show_fault(self, words: str) -> None:
        self._fault = words
        self._write()

    def _write(self) -> None:
        if self._store.has_set_aside:
            self._store.has_set_aside = False
            self._news.append(text("status.set_aside"))
        words, tone = self._frame.status if self._frame else Message("")
        if trouble := self._store.trouble:  # It comes first, since a long line may need scrolling.
            words, tone = f"{text(f'storage.{trouble}')} {words}", "bad"
        message = Message(" ".join([words, *dict.fromkeys(self._news)]).strip(), tone)
        message = Message(self._fault, "bad") if self._fault else message
        if message != self._written:
            self._written = message
            write_text(self._line, message.words.replace("。 ", "。"))  # That stop is wide enough.
            self._line.setAttribute("data-tone", message.tone)
            self._fit(message.words)

    def _fit(self, words: str) -> None:
        """The line never grows, which would move the board. Long words get smaller, then scroll."""
        line = self._line
        line.removeAttribute("data-long")
        line.removeAttribute("tabindex")
        if len(words.encode()) > _FITS_ANYWHERE and line.scrollHeight > line.clientHeight:
            line.setAttribute("data-long", "")
            if line.scrollHeight > line.clientHeight:
                line.setAttribute("tabindex", "0")

    def _repeat_in_dialog(self, reply: Message) -> None:
        """An open dialog covers the status line."""
        if box := document.querySelector("dialog[open] .reply"):
            box.textContent = reply.words
            box.setAttribute("data-tone", reply.tone)
