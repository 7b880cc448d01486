"""The Python side of static/worker.js."""

import pickle
import signal
from types import FrameType, GeneratorType
from typing import Any

from pyodide.ffi import to_js

from burrow.messages import InputError, use_language
from burrow.work import finish


def answer(call: Any, tell_share: Any, rgba: Any = None, width: int = 0) -> Any:
    """Make a pickled call, and pickle its result or its refusal. A picture comes first in it."""
    function, arguments, has_picture, language = pickle.loads(call.to_bytes())
    use_language(language)
    try:
        result = function(_pixels(rgba, width), *arguments) if has_picture else function(*arguments)
        if isinstance(result, GeneratorType):
            result = finish(result, tell_share)
    except InputError as refusal:
        result = refusal
    return to_js(pickle.dumps(result))


def send_pulses(post: Any) -> int:
    """Tell `post` how the learner's code stands, at each signal of the number returned."""
    from burrow.maze.lab.program import pulse

    def on_signal(_number: int, frame: FrameType | None) -> None:
        if news := pulse(frame):
            post(to_js(pickle.dumps(news)))

    signal.signal(signal.SIGUSR1, on_signal)
    return int(signal.SIGUSR1)


def _pixels(rgba: Any, width: int) -> object:
    import numpy as np

    if rgba is None:
        raise InputError("error.picture_broken")
    return np.frombuffer(rgba.to_bytes(), np.uint8).reshape(-1, width, 4)[..., :3]
