"""The Python side of static/worker.js."""

import pickle
from types import GeneratorType
from typing import Any

from pyodide.ffi import to_js

from burrow.messages import InputError
from burrow.text_files import decode
from burrow.web.browser.loading.archives import join_code, use_words
from burrow.work import finish


def start(language: str) -> None:
    join_code("/maze.zip")
    use_words(f"/{language}.zip", language)


def answer(call: Any, tell_share: Any, rgba: Any = None, width: int = 0, height: int = 0) -> Any:
    """Make a pickled call, and return its pickled result or InputError.

    If the call comes with a picture, the picture's pixels become its first argument.
    """
    function, arguments, picture = pickle.loads(call.to_bytes())
    try:
        result = function(*([_pixels(picture, rgba, width, height)] if picture else []), *arguments)
        if isinstance(result, GeneratorType):
            result = finish(result, tell_share)
    except InputError as refusal:
        result = refusal
    return to_js(pickle.dumps(result))


def _pixels(data: bytes, rgba: Any, width: int, height: int) -> object:
    """Return a picture's pixels.

    The browser has already decoded it into `rgba`, unless it is an SVG, too large, or no picture at
    all.
    """
    import numpy as np

    from burrow.maze.formats.limits import check_picture
    from burrow.maze.formats.readers.pictures.pixels import on_paper
    from burrow.maze.formats.readers.pictures.vector import from_svg
    from burrow.maze.formats.readers.reading import decoding_error, kind_of

    if kind_of(data) == "svg":
        return on_paper(from_svg(decode(data)))
    check_picture(width, height)
    if not width:
        raise decoding_error(data)
    return on_paper(np.frombuffer(rgba.to_bytes(), np.uint8).reshape(height, width, 4))
