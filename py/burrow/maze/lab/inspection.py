"""Looking inside a learner's code, by running it once more up to the step on show."""

from burrow.maze.lab.program import load, own_streams
from burrow.maze.maze import Maze
from burrow.maze.watching.probe import Glimpse, Probe
from burrow.work import finish

_latest: dict[object, Probe] = {}  # So that the next step does not begin again from the first.


def glimpse_at(position: int, code: str, maze: Maze, seed: int) -> Glimpse | None:
    """None if the code does not get that far this time."""
    key = code, seed, bytes(maze.passages), maze.terrain
    if key not in _latest:
        _latest.clear()
        _latest[key] = Probe(lambda: load(code, seed).call(maze.copy(), seed), maze.grid.size)
    try:
        with own_streams():
            return finish(_latest[key].look(position))
    except (Exception, SystemExit):  # Its own run has told of that.
        _latest.clear()
        return None
