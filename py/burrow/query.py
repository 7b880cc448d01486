"""Read and write queries: settings as names with text values, such as `size=9x9&seed=1`.

Links, forms and command-line flags all become a query, so they share these checks and errors. Where
a function takes a `name`, its error calls the setting by the catalogue's `name.NAME`.
"""

from collections.abc import Collection, Mapping
from functools import lru_cache
from urllib.parse import parse_qsl, urlencode

from burrow.dice import MAX_SEED, fresh_seed
from burrow.messages import InputError, listed, text

Query = Mapping[str, str]

_MAX_QUOTED_LENGTH = 24  # A longer value is cut, so that an error message stays short.
_MAX_DIGITS = 20  # No setting needs more, and `int` raises its own error for thousands of digits.


def encode_query(query: Query) -> str:
    return _encode_pairs(tuple(query.items()))


@lru_cache(maxsize=8)  # A game's address is encoded at every move, to save the game under it.
def _encode_pairs(pairs: tuple[tuple[str, str], ...]) -> str:
    return urlencode(pairs, safe=",")


def decode_query(encoded: str) -> dict[str, str]:
    return dict(parse_qsl(encoded, keep_blank_values=True))


def encode_link(view: str, query: Query) -> str:
    """Give the address of a view with this query, with `#` before it."""
    return f"#/{view}?{encode_query(query)}" if query else f"#/{view}"


def quoted(value: object) -> str:
    """Quote a user's value for an error message: short, on one line, and with no escape codes."""
    shown = " ".join(str(value).replace("\x1b", "\N{SYMBOL FOR ESCAPE}").split())
    if not shown:
        return text("error.empty")
    if len(shown) > _MAX_QUOTED_LENGTH:
        shown = shown[:_MAX_QUOTED_LENGTH] + "…"
    return text("error.quoted", value=shown)


def whole_number(name: str, value: str | int, low: int, high: int) -> int:
    """Give the value as an int, or raise InputError unless it is from `low` to `high` inclusive."""
    digits = str(value).strip()
    if digits.isdecimal() and len(digits) <= _MAX_DIGITS and low <= int(digits) <= high:
        return int(digits)
    raise InputError(
        "error.range", name=text(f"name.{name}"), low=low, high=high, value=quoted(value)
    )


def coerce_whole_numbers(settings: object, **ranges: tuple[int, int]) -> None:
    """Check that the named fields of a frozen dataclass are in range, and make each a plain int.

    So settings that were given "5", or NumPy's 5, behave exactly like those that were given 5.
    """
    for name, (low, high) in ranges.items():
        object.__setattr__(settings, name, whole_number(name, getattr(settings, name), low, high))


def one_of(name: str, value: str, allowed: Collection[str]) -> str:
    """Give the value back, or raise InputError if it is not among those allowed."""
    if value in allowed:
        return value
    raise InputError(
        "error.choice", name=text(f"name.{name}"), allowed=listed(allowed), value=quoted(value)
    )


def read_switch(query: Query, name: str) -> bool:
    """Read a setting that is `1` for on, and `0` or absent for off."""
    return one_of(name, query.get(name, "0"), ("0", "1")) == "1"


def read_seed(query: Query) -> int:
    """Read the query's seed, or draw a new one if it has none."""
    return whole_number("seed", query["seed"], 0, MAX_SEED) if "seed" in query else fresh_seed()


def read_size(query: Query, default: tuple[int, int], largest: int) -> tuple[int, int]:
    """Read a width and a height from `size=WxH`, or from a form's `width` and `height`."""
    width, height = query.get("width", default[0]), query.get("height", default[1])
    if "size" in query:
        parts = query["size"].lower().replace("\N{MULTIPLICATION SIGN}", "x").split("x")
        if len(parts) != 2:
            raise InputError("error.size", high=largest, value=quoted(query["size"]))
        width, height = parts
    return whole_number("width", width, 1, largest), whole_number("height", height, 1, largest)


def read_cell(value: str, width: int, height: int) -> int:
    """Read coordinates that are written as `X,Y`, and give their cell."""
    parts = value.split(",")
    if len(parts) != 2:
        raise InputError("error.position", x=width - 1, y=height - 1, value=quoted(value))
    x, y = whole_number("x", parts[0], 0, width - 1), whole_number("y", parts[1], 0, height - 1)
    return y * width + x
