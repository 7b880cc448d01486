"""Text, squeezed to travel in a link."""

import base64
import zlib

from burrow.messages import InputError


def pack(content: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")


def unpack(packed: str, largest: int) -> str:
    """The text again. Refuses a link that is cut short, or that swells past `largest` bytes."""
    try:
        stream = zlib.decompressobj()
        content = stream.decompress(base64.urlsafe_b64decode(packed + "=="), largest).decode()
    except (ValueError, zlib.error):
        raise InputError("error.link_damaged") from None
    if not stream.eof:
        raise InputError("error.link_damaged")
    return content
