"""One solver on show, or several in a race."""

from collections.abc import Callable

from burrow.maze.drawing.playback import Playback, Runner
from burrow.maze.drawing.scene import Scene
from burrow.maze.maze import Maze
from burrow.maze.steps import Solution, Steps
from burrow.maze.verdicts import verdict_text
from burrow.messages import listed, text
from burrow.web.maze.report import race_caption

Entrants = dict[str, Callable[[Maze], Steps[Solution]]]


class Solving:
    def __init__(self, maze: Maze, entrants: Entrants) -> None:
        solvers = self._solvers = list(entrants)
        self.scenes = [Scene(maze) for _ in solvers]
        self._runners = [
            Runner(entrants[name](maze), scene.show_solving)
            for name, scene in zip(solvers, self.scenes, strict=True)
        ]
        self.playback = Playback(self._runners)

    def update_scenes(self) -> None:
        for name, scene, runner in zip(self._solvers, self.scenes, self._runners, strict=True):
            if runner.done and not scene.route:
                scene.show_route(runner.answer.route or ())
            if len(self._solvers) > 1:
                scene.caption = race_caption(name, runner.answer, scene.visited)

    def introduction(self) -> str:
        return text("race.about" if len(self._solvers) > 1 else f"solver.{self._solvers[0]}.about")

    def result(self) -> tuple[str, str]:
        """What came of it, and the tone to say it in."""
        finishers = {
            name: runner.beats
            for name, runner in zip(self._solvers, self._runners, strict=True)
            if runner.answer.route
        }
        if len(self._solvers) == 1 or not finishers:
            first = verdict_text(self._solvers[0], self._runners[0].answer, self.scenes[0].visited)
            return first, "good" if finishers else "bad"
        fewest = min(finishers.values())
        winners = [text(f"solver.{name}") for name in finishers if finishers[name] == fewest]
        return text("race.won", names=listed(winners), count=fewest), "good"
