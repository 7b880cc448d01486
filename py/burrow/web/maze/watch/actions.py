"""What can be watched from every mode: a solver, a race, the maze's making, and the heat map.

The code for a run is imported on first use, which keeps it out of start-up.
"""

from dataclasses import dataclass

from burrow.maze.distances import distances_from
from burrow.maze.drawing.scene import Scene
from burrow.maze.maze import Maze
from burrow.maze.solvers import check_racers
from burrow.maze.steps import as_work
from burrow.messages import text
from burrow.query import Query
from burrow.web.control.commands import Command, Go, Message, WithHelp
from burrow.web.control.mode import Waiting
from burrow.web.maze.commands import MazeCommand, MazeGame
from burrow.web.maze.mode import Actions, MazeMode
from burrow.web.maze.play.playing import Marking, Showing
from burrow.work import Work


class WatchActions(Actions):
    def offers(self, mode: MazeMode) -> dict[str, Command]:
        offers: dict[str, Command] = {}
        if (attempt := mode.attempt) is None:
            return offers
        if not attempt.maze.features:
            work = _heat_map(attempt.maze)
            offers["heat"] = WithHelp(Waiting(mode, "busy.measuring", work, ShowMarking))
        if attempt.built.settings:
            offers["watch_making"] = WithHelp(Go({**attempt.address, "watch": "1"}, replaces=True))
        return offers

    def submit(self, mode: MazeMode, action: str, values: Query) -> Command | None:
        if mode.attempt is None or action not in ("watch", "solve_now", "race"):
            return None
        from burrow.maze.watching import runs
        from burrow.web.maze.watch.watching import Watch, result_of

        maze = mode.attempt.maze
        match action:
            case "watch":
                return WithHelp(Watch(runs.of_solvers(maze, [values["solver"]])))
            case "solve_now":
                run = runs.of_solvers(maze, [values["solver"]])
                return WithHelp(Watch(run, None, lambda: ShowMarking(result_of(run)), at_once=True))
        check_racers(values)
        return WithHelp(Watch(runs.of_solvers(maze, list(values))))


@dataclass
class ShowMarking(MazeCommand):
    marking: Marking

    def execute(self, game: MazeGame) -> Command:
        assert game.attempt
        game.context.host.close_dialog()
        return Showing(game.context, game.attempt, self.marking)


def _heat_map(maze: Maze) -> Work[Marking]:
    """Colour each cell by its distance from the start."""
    scene = Scene(maze)
    distance = yield from as_work(distances_from(maze, maze.start), maze.floor_cells)
    yield from scene.show_heat(distance)
    return Marking(scene, Message(text("maze.heat", count=max(distance))))
