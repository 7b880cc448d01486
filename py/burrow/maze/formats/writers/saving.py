"""Save a maze to disk, in the format that the file's suffix names."""

import io
from collections.abc import Sequence
from pathlib import Path

from burrow.disk import StrPath, write_bytes
from burrow.maze.formats.writers.tiles import TILE_PICTURE, tile_picture
from burrow.maze.formats.writers.writing import SUFFIXES, formats_for, picture_of, write
from burrow.maze.maze import Maze
from burrow.messages import InputError, listed
from burrow.query import Query

_KINDS = {suffix: kind for kind, suffix in SUFFIXES.items()}
# These formats are written as PNG first, and converted by Pillow.
_BY_PILLOW = ("jpg", "jpeg", "gif", "bmp", "webp", "tif", "tiff")
# These suffixes name formats that Burrow cannot write a maze in.
_FOREIGN = (
    *("pdf", "html", "htm", "xml", "tmx", "eps", "ps", "dxf", "stl", "heic", "avif", "ico", "mp4"),
    *(
        "doc",
        "docx",
        "odt",
        "rtf",
        "xls",
        "xlsx",
        "ods",
        "ppt",
        "pptx",
        "zip",
        "gz",
        "npy",
        "npz",
        "pkl",
    ),
)
_JPEG_QUALITY = 95  # High enough that the maze can be read back.


def suffix_of(path: StrPath) -> str:
    return Path(path).suffix.lower().removeprefix(".")


def refuse_other_suffixes(path: StrPath, allowed: Sequence[str]) -> None:
    """Raise InputError if the suffix names a format that is not allowed. Unknown ones pass."""
    if (suffix := suffix_of(path)) in (*_KINDS, *_BY_PILLOW, *_FOREIGN) and suffix not in allowed:
        raise InputError("error.suffix", value=suffix, allowed=listed(f".{s}" for s in allowed))


def save(maze: Maze, path: StrPath, kind: str, options: Query, route: Sequence[int] = ()) -> None:
    """Write the maze in the format `kind`. If `kind` is empty, the path's suffix decides."""
    suffix, is_converted = suffix_of(path), not kind and suffix_of(path) in _BY_PILLOW
    if not kind:
        refuse_other_suffixes(path, [*_KINDS, *_BY_PILLOW])
        kind = "png" if is_converted else _KINDS.get(suffix, formats_for(maze)[0])
    content = picture_of(maze, kind, route, options) if route else write(maze, kind, options)
    if is_converted:
        from PIL import Image  # Imported late because it is slow to load, and seldom needed.

        picture, file = Image.open(io.BytesIO(content)).convert("RGB"), io.BytesIO()
        picture.save(file, Image.registered_extensions()[f".{suffix}"], quality=_JPEG_QUALITY)
        content = file.getvalue()
    write_bytes(path, content)
    beside = Path(path).with_name(TILE_PICTURE)
    if kind == "tiled" and Path(path).is_file() and not beside.exists():
        write_bytes(beside, tile_picture())
