"""Compress text into characters that are safe in a link, and expand it again."""

import base64
import zlib

from burrow.messages import InputError


def pack(content: str) -> str:
    """Compress the text with zlib, and encode it as URL-safe Base64 without padding."""
    return base64.urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")


def unpack(packed: str, largest: int) -> str:
    """Undo `pack`. Raises InputError if the data is damaged, or expands past `largest` bytes."""
    try:
        stream = zlib.decompressobj()
        content = stream.decompress(base64.urlsafe_b64decode(packed + "=="), largest).decode()
    except (ValueError, zlib.error):
        raise InputError("error.link_damaged") from None
    if not stream.eof:
        raise InputError("error.link_damaged")
    return content
