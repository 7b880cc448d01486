"""Finding the ends and a route in a picture that has no square grid."""

from burrow.maze.formats.found import Source, Tracing
from burrow.maze.formats.pictures.plan import Place, Plan
from burrow.maze.formats.pictures.survey import Survey
from burrow.maze.grids.grid import Point
from burrow.messages import text

_End = tuple[str, Place]  # What to call it, and where it is.


def trace(found: Survey, chosen: dict[str, Point], factor: int) -> Tracing | None:
    """None if this ink is no maze. The picture was made smaller by the factor."""
    box = found.box
    if min(box.right - box.left, box.bottom - box.top) < 2.5 * found.corridor:
        return None
    plan = Plan(found)
    plan.widen(plan.clearances[-1])
    within_reach = plan.main
    if plan.wall_share < 0.7 or within_reach.sum() <= 0.3 * plan.floor.sum():
        return None
    for clearance in plan.clearances:
        plan.widen(clearance)
        if plan.main.sum() < 0.97 * (within_reach & plan.floor).sum() or not plan.main.any():
            continue  # True corridors are that narrow.
        (start_name, start), (goal_name, goal), doubt = _ends(plan, found, chosen)
        is_last = clearance == plan.clearances[-1]
        if not is_last and (doubt or goal_name == "middle"):
            continue  # A door may be narrower.
        route = [] if doubt else plan.route(start, goal)
        if route or is_last:
            break
    ends = route or [plan.in_picture(place[len(place) // 2]) for place in (start, goal)]
    first, last, *points = [(x * factor, y * factor) for x, y in (ends[0], ends[-1], *route)]
    height, width = found.ink.shape
    names = {"start": text(f"read.{start_name}"), "goal": text(f"read.{goal_name}")}
    return Tracing(
        Source((width * factor, height * factor)),
        first,
        last,
        found.corridor * factor,
        points,
        [text("read.ends", **names)],
        doubt or ("" if route else text("doubt.no_way")),
    )


def _ends(plan: Plan, found: Survey, chosen: dict[str, Point]) -> tuple[_End, _End, str]:
    """Those chosen, else coloured spots, else the doors, else one door and the centre."""
    doors, ends = plan.doors(), dict[str, _End]()
    spots = {"start": found.starts, "goal": found.goals}
    if not (found.starts or found.goals) and (len(doors), len(found.blots)) in (
        (0, 2),
        (1, 1),
        (1, 2),
    ):
        spots = {"start": found.blots[:-1], "goal": found.blots[-1:]}
    for name, points in spots.items():
        if name in chosen:
            ends[name] = "chosen", plan.place_at(chosen[name], doors)
        elif points:
            ends[name] = "spot", plan.place_at(points[0], doors)
    taken = [place for _, place in ends.values()]
    free = [door for door in doors if not any(plan.is_near(door, place) for place in taken)]
    missing = [name for name in spots if name not in ends]
    doubt = "" if len(chosen) == 2 else found.doubt or _doubt_of_a_detail(found)
    is_to_centre = len(doors) == 1 and "goal" in missing and len(free) == len(missing) - 1
    is_to_centre &= plan.main.sum() > 0.8 * plan.floor.sum()  # Or the rest has the other door.
    if missing and len(free) != len(missing) and not is_to_centre:
        doubt = doubt or text("doubt.gaps", count=len(doors))
    for name in missing:
        ends[name] = (
            ("door", free.pop(0 if name == "start" else -1)) if free else ("middle", plan.centre())
        )
    if plan.is_near(ends["start"][1], ends["goal"][1]) and len(chosen) < 2:
        doubt = doubt or text("doubt.same_ends")
    return ends["start"], ends["goal"], doubt


def _doubt_of_a_detail(found: Survey) -> str:
    """In a picture of something else, some small part always passes for a maze."""
    part = found.ink[found.box.slices]
    is_detail = part.size < found.ink.size / 10 and part.sum() < found.ink.sum() / 2
    return text("doubt.detail") if is_detail else ""
