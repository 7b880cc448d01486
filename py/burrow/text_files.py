"""From a file's bytes to its text, however it was saved."""

import codecs
import re

from burrow.messages import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_SAMPLE = 4096


def check_size(size: int, largest: int) -> None:
    if size > largest:
        raise InputError("error.file_size", high=largest // 2**20)


def decode(data: bytes) -> str:
    if wide := _wide_encoding(data):
        return data.decode(wide, errors="replace")
    try:
        return data.decode("utf-8-sig").rstrip("\x1a")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")


def is_binary(data: bytes) -> bool:
    return not _wide_encoding(data) and bool(re.search(rb"[\0-\x08\x0e-\x19]", data[:_SAMPLE]))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as plain characters with a zero byte beside each.
    for encoding, pattern in (
        ("utf-16-le", rb"([\t\n\r -~]\0){4}"),
        ("utf-16-be", rb"(\0[\t\n\r -~]){4}"),
    ):
        if re.match(pattern, data):
            return encoding
    return None
