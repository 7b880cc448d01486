"""What is shown of a run, as plain values."""

import copy
from typing import NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.steps import QUEUE
from burrow.maze.watching.inspector import Inspector
from burrow.maze.watching.probe import StackSnapshot
from burrow.maze.watching.runs import Race
from burrow.web.maze.watch.playback import Playback


class PlaybackScreen(NamedTuple):
    """The timeline, the legend and the inspector."""

    position: int
    span: int  # The length of the timeline, which is a guess until the end has been seen.
    is_span_known: bool
    is_over: bool
    speed: int
    legend: list[str]
    is_inspecting: bool
    snapshot: StackSnapshot | None
    is_stale: bool  # The inspector still shows another step.


def inspector_content(
    playback: Playback, inspector: Inspector, position: int
) -> StackSnapshot | None:
    """No line is lit before the first step or after the last, unless that was a fault."""
    snapshot = inspector.snapshot
    if snapshot and not position:
        return snapshot._replace(line=0, variables=[], frontier=None)
    if snapshot and playback.run.timeline.is_over and not playback.run.fault:
        return snapshot._replace(line=0)
    return snapshot


def labelled_scenes(playback: Playback, is_paused: bool) -> list[Scene]:
    """On a small maze each cell shows its number or its cost, and the one just queued is marked."""
    run = playback.run
    shown = [copy.copy(scene) for scene in run.scenes]
    if run.timeline.is_small and not isinstance(run, Race):
        shown[0].labels = (run.ranks_by or "g") if playback.shows_costs else "cell"
        if (step := run.lane.step) and step[0] == QUEUE and not run.timeline.is_over:
            shown[0].noted = step[2]
    if is_paused and not isinstance(run, Race):
        shown[0].named = run.named_cells
    return shown
