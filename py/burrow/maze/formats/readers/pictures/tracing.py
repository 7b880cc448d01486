"""Find the ends and a route in a picture of a maze that has no square grid.

No cells are recovered: the route runs through the pixels of a `FloorPlan`. The difficulty is that a
photographed wall may have cracks, while a real corridor may be narrow. So the route is first sought
with a wide clearance from all ink, which closes cracks, and then with less and less, until the ends
are clear and a route is found. Whatever is uncertain is reported as a doubt, not guessed.
"""

from burrow.maze.formats.readers.pictures.analysis import PictureAnalysis
from burrow.maze.formats.readers.pictures.plan import FloorPlan, Place
from burrow.maze.formats.readers.results import Doubt, Source, Tracing
from burrow.maze.grids.grid import Point
from burrow.messages import text

_SMALLEST_MAZE = 2.5  # In corridors, across and down.
_LEAST_WALL_SHARE = 0.7  # In a maze, most ink is in long walls. In text, it is not.
_LEAST_CONNECTED = 0.3  # In a maze, more than this share of the floor is in one piece.
_STILL_CONNECTED = 0.97  # A clearance must leave this share of the reachable floor connected.
_WHOLE_FLOOR = 0.8  # If less of the floor is connected, a second gap may lie in the rest.
_DETAIL_RATIO = 10  # A maze this many times smaller than its picture may be only a detail.

# The key of the words that describe an end to the user, and the end's place.
_End = tuple[str, Place]


def trace(analysis: PictureAnalysis, chosen: dict[str, Point], factor: int) -> Tracing | None:
    """Trace a route, or return None if the ink does not look like a maze.

    `chosen` has the ends that the user gave. `factor` is how many times the picture was shrunk.
    """
    box = analysis.box
    if min(box.right - box.left, box.bottom - box.top) < _SMALLEST_MAZE * analysis.corridor:
        return None
    plan = FloorPlan(analysis)
    plan.set_clearance(plan.clearances[-1])
    within_reach = plan.main
    if (
        plan.wall_share < _LEAST_WALL_SHARE
        or within_reach.sum() <= _LEAST_CONNECTED * plan.floor.sum()
    ):
        return None
    for clearance in plan.clearances:
        plan.set_clearance(clearance)
        if (
            plan.main.sum() < _STILL_CONNECTED * (within_reach & plan.floor).sum()
            or not plan.main.any()
        ):
            continue  # This clearance is too wide: it closes real corridors.
        (start_name, start), (goal_name, goal), doubt = _ends(plan, analysis, chosen)
        is_last = clearance == plan.clearances[-1]
        if not is_last and (doubt or goal_name == "middle"):
            continue  # A smaller clearance may reveal a narrow gap.
        route = [] if doubt else plan.route(start, goal)
        if route or is_last:
            break
    ends = route or [plan.in_picture(place[len(place) // 2]) for place in (start, goal)]
    first, last, *points = [(x * factor, y * factor) for x, y in (ends[0], ends[-1], *route)]
    height, width = analysis.ink.shape
    names = {"start": text(f"read.{start_name}"), "goal": text(f"read.{goal_name}")}
    return Tracing(
        Source((width * factor, height * factor)),
        first,
        last,
        analysis.corridor * factor,
        points,
        [text("read.ends", **names)],
        doubt or (None if route else Doubt.NO_WAY),
    )


def _ends(
    plan: FloorPlan, analysis: PictureAnalysis, chosen: dict[str, Point]
) -> tuple[_End, _End, Doubt | None]:
    """Return the start, the goal, and any reason to doubt them.

    The user's choice comes first, then coloured spots, then two gaps, then one gap and the centre.
    """
    gaps, ends = plan.gaps(), dict[str, _End]()
    spots = {"start": analysis.starts, "goal": analysis.goals}
    if not (analysis.starts or analysis.goals) and (len(gaps), len(analysis.blots)) in (
        (0, 2),
        (1, 1),
        (1, 2),
    ):
        spots = {"start": analysis.blots[:-1], "goal": analysis.blots[-1:]}
    for name, points in spots.items():
        if name in chosen:
            ends[name] = "chosen", plan.place_at(chosen[name], gaps)
        elif points:
            ends[name] = "spot", plan.place_at(points[0], gaps)
    taken = [place for _, place in ends.values()]
    free = [gap for gap in gaps if not any(plan.is_near(gap, place) for place in taken)]
    missing = [name for name in spots if name not in ends]
    doubt = None if len(chosen) == 2 else analysis.doubt or _doubt_of_a_detail(analysis)
    is_to_centre = len(gaps) == 1 and "goal" in missing and len(free) == len(missing) - 1
    is_to_centre &= plan.main.sum() > _WHOLE_FLOOR * plan.floor.sum()
    if missing and len(free) != len(missing) and not is_to_centre:
        doubt = doubt or Doubt.GAPS
    for name in missing:
        ends[name] = (
            # The catalogue's key for a gap is `read.door`.
            ("door", free.pop(0 if name == "start" else -1)) if free else ("middle", plan.centre())
        )
    if plan.is_near(ends["start"][1], ends["goal"][1]) and len(chosen) < 2:
        doubt = doubt or Doubt.SAME_ENDS
    return ends["start"], ends["goal"], doubt


def _doubt_of_a_detail(analysis: PictureAnalysis) -> Doubt | None:
    """Doubt a maze that is a small part of the picture. Any photograph has some maze-like part."""
    part = analysis.ink[analysis.box.slices]
    is_detail = (
        part.size < analysis.ink.size / _DETAIL_RATIO and part.sum() < analysis.ink.sum() / 2
    )
    return Doubt.DETAIL if is_detail else None
