"""Writes the status line, and the text that only screen readers say. Nothing else writes them."""

from burrow.messages import text
from burrow.web.browser import window
from burrow.web.browser.dom import document, write_text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Frame
from burrow.web.saved.store import Store

# A message of this many bytes fits on any screen. Bytes make wide characters count for more.
_FITS_ANYWHERE = 100


class Status:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._line = document.getElementById("status")
        self._spoken = document.getElementById("spoken")
        self._frame: Frame | None = None
        # These messages come from the page and not the view. They last until the player's next
        # action.
        self._news: list[str] = []
        # A report of a bug replaces all other messages, until the player's next action.
        self._fault = ""
        self._aside = ""  # Like news, but left out beside an error, or where it does not fit.
        self._written = Message("")
        window.on("resize", self._fit)

    @property
    def is_bad_news(self) -> bool:
        return self._written.tone == "bad"

    def draw(self, frame: Frame) -> None:
        last, self._frame = self._frame, frame
        is_new_turn = last is not None and last.turn != frame.turn
        if is_new_turn:
            self._news, self._fault, self._aside = [], "", ""
        if last is None or is_new_turn or last.spoken != frame.spoken:
            self._spoken.textContent = frame.spoken
        if last is None or last.reply is not frame.reply:
            self._repeat_in_dialog(frame.reply or Message(""))
        self._write()

    def reset(self) -> None:
        """Forget the last view's messages, because another address is about to be shown."""
        self._frame, self._news, self._fault, self._aside = None, [], "", ""

    def add(self, news: str) -> None:
        self._news.append(news)
        self._write()

    def mention(self, aside: str) -> None:
        self._aside = aside
        self._write()

    def show_fault(self, words: str) -> None:
        self._fault = words
        self._write()

    def _write(self) -> None:
        if self._store.has_set_aside:
            self._store.has_set_aside = False
            self._news.append(text("status.set_aside"))
        words, tone = self._frame.status if self._frame else Message("")
        # Trouble with storage comes first, since the end of a long line may be out of sight.
        if trouble := self._store.trouble:
            words, tone = f"{text(f'storage.{trouble}')} {words}", "bad"
        aside = "" if tone == "bad" else self._aside
        message = Message(" ".join([words, *dict.fromkeys(self._news), aside]).strip(), tone)
        message = Message(self._fault, "bad") if self._fault else message
        if message != self._written:
            self._written = message
            # The Chinese full stop is wide, and needs no space after it.
            write_text(self._line, message.words.replace("。 ", "。"))
            self._line.setAttribute("data-tone", message.tone)
            self._fit()

    def _fit(self) -> None:
        """Shrink a long message, drop its aside, and then let it scroll.

        A taller line would move the board.
        """
        line = self._line
        line.removeAttribute("data-long")
        line.removeAttribute("tabindex")
        if len(self._written.words.encode()) <= _FITS_ANYWHERE:
            return
        if line.scrollHeight > line.clientHeight:
            line.setAttribute("data-long", "")
        if line.scrollHeight > line.clientHeight:
            line.setAttribute("tabindex", "0")
            if self._aside:
                self.mention("")

    def _repeat_in_dialog(self, reply: Message) -> None:
        """Repeat the reply in any open dialog, since a dialog covers the status line."""
        if box := document.querySelector("dialog[open] .reply"):
            box.textContent = reply.words
            box.setAttribute("data-tone", reply.tone)
