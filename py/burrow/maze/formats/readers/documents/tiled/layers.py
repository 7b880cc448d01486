"""Take a map's layers out of their groups, and unpack their tiles."""

import base64
import struct
import sys
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from burrow.messages import InputError
from burrow.query import quoted
from burrow.text_files import require

# Tiled uses the top four bits of a tile's id to flip and rotate the tile.
WITHOUT_FLIPS = 0x0FFFFFFF

_BYTES_A_TILE = 4
_ZLIB_OR_GZIP = 32  # Adding this to the window size makes zlib accept either header.


@dataclass(frozen=True)
class Layer:
    """A layer or a group, with what it inherits from the groups around it."""

    content: dict[str, Any]
    labels: tuple[str, ...] = ()  # Its name and class, and then those of its groups.
    offset: complex = 0  # In pixels. Points are complex numbers, which are easy to add and rotate.
    is_visible: bool = True

    @property
    def name(self) -> str:
        return str(self.content.get("name", ""))

    def inner_layers(self) -> Iterator["Layer"]:
        """Yield the layers in this group, however deep, but not the groups themselves."""
        for content in self.content["layers"]:
            offset = complex(float(content.get("offsetx", 0)), float(content.get("offsety", 0)))
            labels = (content.get("name", ""), content.get("class", ""), *self.labels)
            layer = Layer(
                content, labels, self.offset + offset, self.is_visible and is_visible(content)
            )
            yield from layer.inner_layers() if "layers" in content else [layer]

    def tiles(self, size: int) -> list[int]:
        """Return the tile ids, from a list, CSV or Base64."""
        data = self.content["data"]
        if self.content.get("encoding") == "base64":
            compression = self.content.get("compression")
            data = _unpacked(base64.b64decode(data), compression, _BYTES_A_TILE * size)
            require(len(data) == _BYTES_A_TILE * size, "data")
            data = struct.unpack(f"<{size}I", data)
        values = data.split(",") if isinstance(data, str) else data
        require(len(values) == size, "data")
        return [int(value) & WITHOUT_FLIPS for value in values]


def is_visible(content: dict[str, Any]) -> bool:
    return bool(int(content.get("visible", 1)))


def _unpacked(data: bytes, compression: str | None, length: int) -> bytes:
    """Return at most `length` bytes, since a small file can unpack to gigabytes."""
    if not compression:
        return data
    if compression == "zstd":
        return _from_zstd(data, length)
    if compression not in ("zlib", "gzip"):
        raise InputError("error.tiled_compression", value=quoted(compression))
    try:
        return zlib.decompressobj(_ZLIB_OR_GZIP + zlib.MAX_WBITS).decompress(data, length)
    except zlib.error:
        raise ValueError("data") from None


def _from_zstd(data: bytes, length: int) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd

        try:
            return zstd.ZstdDecompressor().decompress(data, length)
        except zstd.ZstdError:
            raise ValueError("data") from None
    else:
        raise InputError("error.tiled_zstd")
