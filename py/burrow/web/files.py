"""Files in and out: chosen, dropped or pasted, and downloaded."""

from collections.abc import Callable

from burrow.messages import InputError
from burrow.text_files import check_size
from burrow.web.dom import Element, Event, document, listen, to_js, window

_LARGEST = 32 * 2**20  # Of any file. Each reader has its own limit, which may be lower.

# Gets the content, and the name of the file field that it was chosen in, if any.
Receiver = Callable[[bytes, str], None]


def download(name: str, content: bytes | str) -> None:
    data = content.encode() if isinstance(content, str) else content
    link = document.createElement("a")
    link.href, link.download = window.URL.createObjectURL(window.Blob.new(to_js([data]))), name
    link.click()
    window.URL.revokeObjectURL(link.href)


class Intake:
    """Hands whatever is chosen, dropped or pasted anywhere on the page to one receiver."""

    def __init__(self, receive: Receiver, refuse: Callable[[InputError], None]) -> None:
        self._receive, self._refuse = receive, refuse
        self._reader, self._purpose = window.FileReader.new(), ""
        listen(self._reader, "load", lambda _: self._deliver(self._reader.result.to_bytes()))
        listen(self._reader, "error", lambda _: refuse(InputError("error.file_unreadable")))
        listen(document, "dragover", lambda event: event.preventDefault())
        listen(document, "drop", lambda event: self._on_transfer(event, event.dataTransfer))
        listen(document, "paste", lambda event: self._on_transfer(event, event.clipboardData))
        listen(document, "change", self._on_change)

    def take_text(self, content: str) -> None:
        self._purpose = ""
        self._deliver(content.encode(errors="replace"))

    def _take_file(self, file: Element, purpose: str = "") -> None:
        self._reader.abort()
        self._purpose = purpose
        try:
            check_size(file.size, _LARGEST)
        except InputError as error:
            self._refuse(error)
        else:
            self._reader.readAsArrayBuffer(file)

    def _deliver(self, data: bytes) -> None:
        try:
            self._receive(data, self._purpose)
        except InputError as error:
            self._refuse(error)

    def _on_transfer(self, event: Event, transfer: Element) -> None:
        if event.defaultPrevented:  # The code editor has taken it.
            return
        if transfer.files.length:
            event.preventDefault()
            self._take_file(transfer.files.item(0))
        elif not event.target.closest("input, textarea, #editor"):
            event.preventDefault()
            if content := transfer.getData("text/plain"):
                self.take_text(content)

    def _on_change(self, event: Event) -> None:
        field = event.target
        if field.matches('input[type="file"]') and field.files.length:
            self._take_file(field.files.item(0), field.getAttribute("data-purpose") or "")
            field.value = ""  # So that the same file can be chosen again.
