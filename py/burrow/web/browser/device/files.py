"""Takes in files that are chosen, dropped or pasted, and hands out downloads."""

from collections.abc import Callable
from functools import partial
from typing import Any

from pyodide.ffi import JsException
from pyscript import document, window
from pyscript.ffi import to_js

from burrow.messages import InputError
from burrow.text_files import check_size
from burrow.web import address
from burrow.web.browser.dom import listen, prevent_default
from burrow.web.browser.elements import MouseEvent
from burrow.web.browser.timers import Timer, settled
from burrow.web.chosen_file import ChosenFile
from burrow.work import Work

_LARGEST_FILE = 32 * 2**20  # No larger file is read. The reader of a format may have a lower limit.
_LARGEST_BACKUP = 128 * 2**20
# What a dropped file is for, by its suffix. Any other is for the view on show, or else a maze.
_PURPOSES = {"py": "code", "toml": "code"} | dict.fromkeys(
    ("mbf", "avf", "rmv", "evf", "rawvf", "puz"), "mines"
)
_MIDDLE_BUTTON = 1
_BLOB_MILLISECONDS = 60_000  # Safari fails a download whose URL is revoked at once.

# A receiver gets the content, and the purpose of the file field that it was chosen in, if any.
Receiver = Callable[[bytes, str], None]


def download(name: str, content: bytes | str) -> None:
    data = content.encode() if isinstance(content, str) else content
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(window.Blob.new(to_js([data]))), name
    link.click()
    window.setTimeout(window.URL.revokeObjectURL, _BLOB_MILLISECONDS, link.href)


class FileInput:
    """Hands whatever is chosen, dropped or pasted anywhere on the page to one receiver."""

    def __init__(
        self,
        receive: Receiver,
        receive_replays: Callable[[list[ChosenFile]], None],
        refuse: Callable[[InputError], None],
    ) -> None:
        self._receive, self._receive_replays, self._refuse = receive, receive_replays, refuse
        self._reader, self._purpose = window.FileReader.new(), ""
        self._is_middle_click = False
        self._after_click = Timer(self._end_click)
        listen(self._reader, "load", self._on_read)
        listen(self._reader, "error", lambda _: refuse(InputError("error.file_unreadable")))
        listen(document, "dragover", prevent_default)
        listen(document, "drop", self._on_drop)
        listen(document, "mouseup", self._on_mouse_up)
        listen(document, "paste", self._on_paste)
        listen(document, "change", self._on_change)
        listen(document, "submit", self._on_submit)

    def _on_mouse_up(self, event: MouseEvent) -> None:
        """Note a middle click, so that the paste which Linux makes of it is ignored.

        In Minesweeper that click is a chord. The paste arrives before any timer can fire.
        """
        if event.button == _MIDDLE_BUTTON:
            self._is_middle_click = True
            self._after_click.after(0)

    def _end_click(self) -> None:
        self._is_middle_click = False

    def _on_paste(self, event: Any) -> None:
        if not self._is_middle_click:
            self._take(event, event.clipboardData)

    def _on_drop(self, event: Any) -> None:
        self._take(event, event.dataTransfer)

    def _take(self, event: Any, transfer: Any) -> None:
        # The code editor has already taken this text.
        if event.defaultPrevented and not transfer.files.length:
            return
        content = transfer.getData("text/plain")
        is_typing = event.target.closest("input:not([type]), textarea, #editor")
        is_link = event.target.matches('[inputmode="numeric"]') and address.in_text(content)
        if transfer.files.length:
            event.preventDefault()
            self._take_files(list(transfer.files))
        elif is_link or not is_typing:
            event.preventDefault()
            if content:
                self._take_text(content)

    def _on_change(self, event: Any) -> None:
        field = event.target
        if field.matches('input[type="file"]') and field.files.length:
            self._take_files(list(field.files), field.getAttribute("data-purpose") or "")
            field.value = ""  # Clearing the field lets the same file be chosen again.

    def _on_submit(self, event: Any) -> None:
        if box := event.target.querySelector("[data-paste-box]"):
            self._take_text(box.value)

    def _take_text(self, content: str) -> None:
        self._receive(content.encode(errors="replace"), "")

    def _take_files(self, files: list[Any], purpose: str = "") -> None:
        """Only replays are opened several at a time."""
        if purpose == "replays" or (files[1:] and "mines" in map(_purpose_of, files)):
            self._receive_replays(
                [
                    ChosenFile(f.name, int(f.lastModified / 1000), partial(_reading, f))
                    for f in files
                ]
            )
        else:
            self._take_file(files[0], purpose)

    def _take_file(self, file: Any, purpose: str) -> None:
        self._reader.abort()
        self._purpose = purpose or _purpose_of(file)
        try:
            may_be_backup = purpose == "backup" or file.name.endswith(".json")
            check_size(file.size, _LARGEST_BACKUP if may_be_backup else _LARGEST_FILE)
        except InputError as error:
            self._refuse(error)
        else:
            self._reader.readAsArrayBuffer(file)

    def _on_read(self, _: object) -> None:
        self._receive(self._reader.result.to_bytes(), self._purpose)


def _purpose_of(file: Any) -> str:
    return _PURPOSES.get(file.name.lower().rpartition(".")[2], "")


def _reading(file: Any) -> Work[bytes]:
    check_size(file.size, _LARGEST_FILE)
    try:
        return bytes((yield from settled(file.arrayBuffer())).to_bytes())
    except JsException:
        raise InputError("error.file_unreadable") from None
