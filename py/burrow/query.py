"""Settings as text, read in one way for links, forms and the command line."""

from collections.abc import Collection, Mapping
from urllib.parse import urlencode

from burrow.dice import MAX_SEED, fresh_seed
from burrow.messages import InputError, listed, text

Query = Mapping[str, str]

_LONGEST_ECHO = 24


def encode_query(query: Query) -> str:
    return urlencode(query, safe=",")


def encode_link(view: str, query: Query) -> str:
    """The part of an address from its `#`."""
    return f"#/{view}?{encode_query(query)}" if query else f"#/{view}"


def quoted(value: object) -> str:
    """A user's value, cut short and on one line, to repeat in a message."""
    shown = " ".join(str(value).replace("\x1b", "\N{SYMBOL FOR ESCAPE}").split())
    if not shown:
        return text("error.empty")
    if len(shown) > _LONGEST_ECHO:
        shown = shown[:_LONGEST_ECHO] + "…"
    return text("error.quoted", value=shown)


def whole_number(name: str, value: str | int, low: int, high: int) -> int:
    digits = str(value).strip()
    if digits.isdecimal() and len(digits) <= 20 and low <= int(digits) <= high:
        return int(digits)
    raise InputError(
        "error.range", name=text(f"name.{name}"), low=low, high=high, value=quoted(value)
    )


def settle_numbers(settings: object, **ranges: tuple[int, int]) -> None:
    """Check fields of a frozen dataclass, and make each a plain int: "5" must act as 5 does."""
    for name, (low, high) in ranges.items():
        object.__setattr__(settings, name, whole_number(name, getattr(settings, name), low, high))


def one_of(name: str, value: str, allowed: Collection[str]) -> str:
    if value in allowed:
        return value
    raise InputError(
        "error.choice", name=text(f"name.{name}"), allowed=listed(allowed), value=quoted(value)
    )


def read_switch(query: Query, name: str) -> bool:
    return one_of(name, query.get(name, "0"), ("0", "1")) == "1"


def read_seed(query: Query) -> int:
    return whole_number("seed", query["seed"], 0, MAX_SEED) if "seed" in query else fresh_seed()


def read_size(query: Query, default: tuple[int, int], largest: int) -> tuple[int, int]:
    """The size from `size=WxH`, or from a form's `width` and `height`."""
    width, height = query.get("width", default[0]), query.get("height", default[1])
    if "size" in query:
        parts = query["size"].lower().replace("\N{MULTIPLICATION SIGN}", "x").split("x")
        if len(parts) != 2:
            raise InputError("error.size", high=largest, value=quoted(query["size"]))
        width, height = parts
    return whole_number("width", width, 1, largest), whole_number("height", height, 1, largest)


def read_cell(value: str, width: int, height: int) -> int:
    """The cell at a position written as `X,Y`."""
    parts = value.split(",")
    if len(parts) != 2:
        raise InputError("error.position", x=width - 1, y=height - 1, value=quoted(value))
    x, y = whole_number("x", parts[0], 0, width - 1), whole_number("y", parts[1], 0, height - 1)
    return y * width + x
