"""The Python side of static/worker.js."""

import math
import pickle
from types import GeneratorType
from typing import Any

from pyodide.ffi import to_js

from burrow.messages import InputError
from burrow.work import finish


def shrink_factor(data: Any, width: int, height: int) -> int:
    """Tell the script how many times to shrink a picture, or 0 if it is too large to decode."""
    from burrow.maze.formats import limits

    try:
        return limits.shrink_factor(data.to_bytes(), width, height)
    except InputError:  # `answer` raises it again, and returns it to the page.
        return 0


def answer(call: Any, tell_share: Any, rgba: Any = None, width: int = 0, height: int = 0) -> Any:
    """Make a pickled call, and return its pickled result or InputError.

    If the call comes with a picture file, the decoded picture becomes its first argument.
    """
    function, arguments, data = pickle.loads(call.to_bytes())
    try:
        result = function(*([_picture(data, rgba, width, height)] if data else []), *arguments)
        if isinstance(result, GeneratorType):
            result = finish(result, tell_share)
    except InputError as refusal:
        result = refusal
    return to_js(pickle.dumps(result))


def _picture(data: bytes, rgba: Any, width: int, height: int) -> object:
    """Wrap the pixels that the browser decoded. The size is the file's, or 0 if it is broken."""
    import numpy as np

    from burrow.maze.formats import limits
    from burrow.maze.formats.readers.pictures.pixels import Picture, on_paper
    from burrow.maze.formats.readers.reading import decoding_error

    factor = limits.shrink_factor(data, width, height)
    if not width:
        raise decoding_error(data)
    pixels = np.frombuffer(rgba.to_bytes(), np.uint8).reshape(-1, math.ceil(width / factor), 4)
    return Picture(on_paper(pixels), factor)
