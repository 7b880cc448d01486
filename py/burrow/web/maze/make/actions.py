"""What can be made in every mode: another maze, or an edit of this one."""

from burrow.maze.making.grades import GRADES
from burrow.maze.playing.puzzle import NumberedPuzzle
from burrow.query import Query
from burrow.web.control.commands import All, Call, Command, Go, Prefer, Visit, WithHelp
from burrow.web.control.events import Event
from burrow.web.control.host import Host
from burrow.web.control.mode import Waiting
from burrow.web.maze.events import ShapeFromPicture
from burrow.web.maze.make.sizes import size_to_fill
from burrow.web.maze.mode import Actions, MazeMode
from burrow.web.maze.open.opening import reading_mask

# A floor with mud and no walls, on which solvers differ most.
_OPEN_FIELD = {"algorithm": "scatter", "density": "0", "ends": "left-right", "terrain": "35"}
ROOMS = {"small": "5x5", "medium": "7x7", "large": "10x10"}
# The mazes that Options offers as pictures, by their settings.
TOYS = {
    **{grid: {"grid": grid} for grid in ("hexagon", "triangle", "circle")},
    **{shape: {"shape": shape} for shape in ("heart", "star", "ring")},
    "bridges": {"weave": "60"},
    "mud": {"braid": "80", "terrain": "30"},
}


def begin_editing() -> Command:
    # The import is late, so that a game starts without the level maker.
    from burrow.web.maze.make.editing import Edit

    return Edit()


def usual_grade(host: Host) -> dict[str, str]:
    """The query for a maze of the grade that the player last chose."""
    grade = host.preferences.get("maze_grade")
    return {"grade": grade if grade in GRADES else "easy"}


class MakeActions(Actions):
    def offers(self, mode: MazeMode) -> dict[str, Command]:
        if mode.attempt is None:
            return {}
        if isinstance(puzzle := mode.puzzle, NumberedPuzzle):
            return {"edit": Go({"copy": f"{puzzle.setting}-{puzzle.number}", "edit": "1"})}
        edit = Call(begin_editing)
        return {"edit": WithHelp(edit, "ask.shows_maze") if mode.attempt.is_foggy else edit}

    def submit(self, mode: MazeMode, action: str, values: Query) -> Command | None:
        match action:
            case "new_maze" if not mode.puzzle.is_fixed:
                return _next_maze(mode)
            case "onward" if mode.puzzle.is_own_level:
                return Call(begin_editing)
            case "onward" if mode.attempt and mode.attempt.walk.result == "won":
                return mode.scoring.daily.onward() if mode.scoring.daily else _next_maze(mode)
            case _ if action in GRADES:
                return All(Prefer("maze_grade", action), _new_maze(mode, {"grade": action}))
            case _ if action.startswith("room_"):
                return Go({"room": ROOMS[action.removeprefix("room_")], "edit": "1"})
            case _ if toy := TOYS.get(action.removeprefix("toy_")):
                grid, shape = toy.get("grid", "square"), toy.get("shape", "full")
                width, height = size_to_fill(mode.host.room(), grid, shape)
                return _new_maze(mode, {**toy, "size": f"{width}x{height}"})
            case "make":
                return _new_maze(mode, values)
            case "open_field":
                across, down = mode.host.room()
                return Go(_OPEN_FIELD | {"size": "15x10" if across > down else "8x10"})
        return None

    def interpret(self, mode: MazeMode, event: Event) -> Command | None:
        if not isinstance(event, ShapeFromPicture):
            return None
        work, values = reading_mask(mode.host, event.picture), event.values
        return Waiting(
            mode, "busy.reading", work, lambda mask: _new_maze(mode, {**values, "mask": mask})
        )


def _next_maze(mode: MazeMode) -> Command:
    if mode.puzzle.is_fixed and mode.puzzle.next_origin() is None:
        return Visit("maze-puzzles", {})
    origin = mode.puzzle.next_origin() or usual_grade(mode.host)
    return Go({**origin, "again": "1"}) if mode.puzzle.is_fixed else _new_maze(mode, origin)


def _new_maze(mode: MazeMode, values: Query) -> Command:
    """Go to a new maze, under the rules of this one. A blank seed means a random one."""
    given = {name: value for name, value in values.items() if name != "seed" or value.strip()}
    square = {"height": given["width"]} if "width" in given else {}  # A circle has no height.
    rules = {name: str(int(getattr(mode.puzzle, name))) for name in ("strikes", "fog")}
    return Go(square | given | rules | {"watch": str(int(mode.host.preferences.is_on("watch")))})
