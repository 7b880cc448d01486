"""The JSON that comes out of a sandbox. Each reader takes any value, and checks it."""

import json
import re
from array import array
from base64 import b64decode, b64encode
from collections.abc import Iterable
from itertools import accumulate
from typing import Any, TypeVar

from burrow.messages import InputError

T = TypeVar("T")

LONGEST_TEXT = 11_000  # Characters. It leaves room for all that a run may print.
TEXT_ROOM = (
    12 * LONGEST_TEXT
)  # Characters for such a text. In JSON, one character takes up to twelve.
NUMBER_ROOM = 6  # Characters, for each packed number.

_DEEPEST = 8
_MOST_BRACKETS = 2000
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)


def bad_reply() -> InputError:
    return InputError("error.bad_reply")


def parse(reply: str) -> object:
    """The nesting is measured first, since deep recursion in the parser would kill Pyodide."""
    bare = _STRING.sub("", reply)
    if sum(map(bare.count, "[]{}")) > _MOST_BRACKETS:
        raise bad_reply()
    depths = accumulate(1 if mark in "[{" else -1 for mark in re.findall(r"[][{}]", bare))
    if max(depths, default=0) > _DEEPEST:
        raise bad_reply()
    try:
        return json.loads(reply)
    except ValueError:
        raise bad_reply() from None


def read(kind: type[T], value: object) -> T:
    if type(value) is not kind:
        raise bad_reply()
    return value


def read_list(value: object, most: int) -> list[Any]:
    if len(items := read(list, value)) > most:
        raise bad_reply()
    return items


def read_fields(value: object, count: int) -> list[Any]:
    if len(fields := read(list, value)) != count:
        raise bad_reply()
    return fields


def read_text(value: object, longest: int = LONGEST_TEXT) -> str:
    """The text, cut to length. Lone surrogates are replaced, since they cannot be stored."""
    return read(str, value)[:longest].encode(errors="replace").decode()


def read_number(value: object, end: int) -> int:
    """A whole number from 0 up to, but not including, `end`."""
    if not 0 <= (number := read(int, value)) < end:
        raise bad_reply()
    return number


def pack_numbers(numbers: Iterable[int]) -> str:
    """Pack numbers as Base64. A run may have millions, which are slow to read as a JSON list."""
    return b64encode(array("I", numbers)).decode()


def read_numbers(value: object, most: int) -> "array[int]":
    try:
        numbers = array("I", b64decode(read(str, value), validate=True))
    except ValueError:
        raise bad_reply() from None
    if len(numbers) > most:
        raise bad_reply()
    return numbers
