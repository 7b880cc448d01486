"""Measure work by the lines of Burrow that it runs, which is the same on every machine."""

import math
import sys
from dataclasses import dataclass

import burrow
from burrow import InputError


@dataclass
class Run:
    """The outcome of `metered`. It has an answer or a refusal, unless it was stopped early."""

    answer: object = None
    refusal: str = ""
    has_ended: bool = False
    lines: int = 0
    last_yield: object = None


def metered(work, most_between_yields, stop_after=math.inf):
    """Run a generator to its end, or to the first yield after `stop_after` lines.

    If it runs more than `most_between_yields` lines without a yield, an AssertionError is raised
    inside it. So an endless loop cannot hang a test.
    """
    run, lines, limit = Run(), 0, 0

    def count_line(frame, event, _):
        nonlocal lines
        lines += event == "line"
        if lines > limit:
            raise AssertionError(f"{frame.f_code.co_name}: no yield in {most_between_yields} lines")
        return count_line

    def enter(frame, *_):
        return count_line if frame.f_code.co_filename.startswith(burrow.__path__[0]) else None

    earlier_tracer = sys.gettrace()
    sys.settrace(enter)
    try:
        while lines < stop_after:
            limit = lines + most_between_yields
            run.last_yield = next(work)
    except StopIteration as end:
        run.answer, run.has_ended = end.value, True
    except InputError as error:
        run.refusal, run.has_ended = str(error), True
    finally:
        sys.settrace(earlier_tracer)
    run.lines = lines
    return run
