"""What is shown of a run, as plain values."""

import copy
from typing import NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.steps import QUEUE
from burrow.maze.watching.probe import Glimpse
from burrow.maze.watching.runs import Race
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button
from burrow.web.maze.events import result_of
from burrow.web.maze.watch.watching import Watching

_READABLE = 1  # The fastest speed at which there is time for a sentence a step.


class Player(NamedTuple):
    position: int
    span: int
    is_span_known: bool
    speed: int
    legend: list[str]
    is_inspecting: bool
    glimpse: Glimpse | None
    is_stale: bool  # The glimpse is of another step.


def player(mode: Watching) -> Player:
    timeline, inspector = mode.run.timeline, mode.inspector
    glimpse = inspector.glimpse if inspector else None
    if glimpse and not mode.position:
        glimpse = glimpse._replace(line=0, variables=[], frontier=None)
    elif glimpse and timeline.is_over:
        glimpse = glimpse._replace(line=0)
    is_behind = bool(inspector and inspector.position != mode.inspected_step)
    return Player(
        mode.position,
        timeline.span,
        timeline.length is not None,
        mode.speed,
        mode.run.legend,
        inspector is not None,
        glimpse,
        mode.gait != "running" and (is_behind or mode.target is not None),
    )


def scenes(mode: Watching) -> list[Scene]:
    """None while it winds, so that the last picture stays."""
    if mode.target is not None:
        return []
    shown = [copy.copy(scene) for scene in mode.run.scenes]
    if mode.run.timeline.is_small and not isinstance(mode.run, Race):
        shown[0].labels = (mode.run.ranks_by or "g") if mode.shows_costs else "cell"
        if (step := mode.run.lane.step) and step[0] == QUEUE and not mode.is_over:
            shown[0].noted = step[2]
    return shown


def status(mode: Watching) -> Message:
    if mode.is_over:
        return result_of(mode.run).status
    if mode.target is None and mode.position and (mode.gait == "paused" or mode.speed <= _READABLE):
        return Message(mode.run.sentence, "note")
    return Message(mode.run.about)


def switches(mode: Watching) -> dict[str, Button]:
    return {
        "inspect": Button(True, mode.run.inspector is not None, mode.inspector is not None),
        "costs": Button(True, mode.has_costs, mode.shows_costs),
        "share_step": Button(True, bool(mode.run.link)),
    }
