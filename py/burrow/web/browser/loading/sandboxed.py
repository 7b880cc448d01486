"""The Python side of static/sandbox-worker.js."""

import pickle
import signal
from types import FrameType
from typing import Any

# A sandbox is started ahead of need, so this is the time to import what its calls use.
from burrow.maze.trials import inspection, recording  # noqa: F401
from burrow.sandbox.program import progress_at


def answer(call: Any) -> object:
    """Make a call that the page has pickled. Nothing is pickled in the other direction."""
    function, arguments = pickle.loads(call.to_bytes())
    return function(*arguments)


def send_progress(post: Any) -> int:
    """Tell `post` how the learner's code stands, at each signal of the number returned."""

    def on_signal(_number: int, frame: FrameType | None) -> None:
        if news := progress_at(frame):
            post(news)

    signal.signal(signal.SIGUSR1, on_signal)
    return int(signal.SIGUSR1)
