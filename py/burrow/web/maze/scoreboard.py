"""The numbers of the maze on show: its figures, the counts of the walk, and the best times."""

from collections.abc import Callable
from typing import Any

from burrow.maze.figures import Figures, survey
from burrow.maze.maze import Maze
from burrow.maze.playing.walk import STRIKES, Walk
from burrow.maze.steps import as_work
from burrow.web.maze.records import Records
from burrow.web.maze.report import figures_markup
from burrow.web.timing import Job
from burrow.web.view import View
from burrow.work import WAITING, Work

_MANY_CELLS = 10_000


def _surveying(maze: Maze) -> Work[Figures]:
    if maze.grid.size > _MANY_CELLS:
        yield WAITING  # Drawing it for the first time is enough for one task.
    return (yield from as_work(survey(maze), 1))


class Scoreboard:
    def __init__(self, view: View[Any], on_surveyed: Callable[[], None]) -> None:
        self._view, self._on_surveyed = view, on_surveyed
        self.records = Records(view.shell.store)
        self._job = Job()
        self._maze: Maze | None = None
        self.figures: Figures | None = None  # None until the maze has been surveyed.
        view.actions["figures"] = self._open

    def survey(self, maze: Maze) -> None:
        """Measure a maze while it is played, since a large one takes seconds."""
        if maze is not self._maze or self.figures is None:
            self._maze, self.figures = maze, None
            self._job.start(_surveying(maze), self._finish)

    def stop(self) -> None:
        self._job.cancel()

    def show_walk(self, walk: Walk | None) -> None:
        view, shortest = self._view, self.figures.moves if self.figures else None
        view.button("hint").disabled = shortest is None or not walk or walk.result != "playing"
        if walk:
            strikes = view.find("#strikes")
            view.find(
                "#moves"
            ).textContent = f"{walk.moves} / {'?' if shortest is None else shortest}"
            strikes.textContent = f"{walk.bumps} / {STRIKES}"
            strikes.parentElement.hidden = not walk.three_strikes
            view.find(".stage").dataset.result = walk.result

    def _finish(self, figures: Figures) -> None:
        self.figures = figures
        if self._view.find("#figures").open:
            self._fill()
        self._on_surveyed()

    def _open(self) -> None:
        self._fill()
        self._view.show_dialog("figures")

    def _fill(self) -> None:
        markup = figures_markup(self.figures, self.records.rows())
        self._view.find("#maze-figures").innerHTML = markup
