"""The part of the address after `#`: a view's name and its settings."""

from urllib.parse import parse_qsl, urlencode

from burrow.query import Query


def encode_query(query: Query) -> str:
    return urlencode(query, safe=",")


def decode_query(encoded: str) -> dict[str, str]:
    return dict(parse_qsl(encoded, keep_blank_values=True))


def encode(view: str, query: Query) -> str:
    return f"#/{view}?{encode_query(query)}" if query else f"#/{view}"


def decode(fragment: str) -> tuple[str, dict[str, str]]:
    view, _, query = fragment.removeprefix("#").partition("?")
    return view.strip("/"), decode_query(query)
