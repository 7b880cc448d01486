"""One walk through a puzzle, with its fog and its hints."""

from collections.abc import Callable
from typing import Any

from burrow.maze.distances import step_closer
from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.maze import Maze
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.sight import in_sight
from burrow.maze.playing.walk import STRIKES, Walk
from burrow.messages import text
from burrow.web.clock import result_text
from burrow.web.maze.steering import Steering

_HINT_MOVES = 6


class Play:
    def __init__(self, puzzle: Puzzle, maze: Maze, on_move: Callable[[], None]) -> None:
        self.walk = Walk(maze, three_strikes=puzzle.strikes)
        self.steering = Steering(self.walk, on_move)
        self.scene = Scene(maze)
        self.helped = puzzle.is_one_off  # A helped walk sets no record.
        self._fog = puzzle.fog
        self._hint: list[int] = []

    def resume(self, saved: dict[str, Any]) -> None:
        self.walk.replay(saved["walk"])
        self.helped = bool(saved["helped"])

    def snapshot(self) -> dict[str, Any] | None:
        has_begun = self.walk.record or self.helped
        return {"walk": self.walk.record, "helped": self.helped} if has_begun else None

    def hint(self, figures: Figures) -> int:
        """Show the next few moves of a shortest route, and return how many it has in all."""
        self.helped = True
        self._hint = [self.walk.cell]
        for _ in range(min(figures.to_goal[self.walk.cell], _HINT_MOVES)):
            self._hint.append(step_closer(self.walk.maze, figures.to_goal, self._hint[-1]))
        return figures.to_goal[self.walk.cell]

    def put_on(self, scene: Scene) -> None:
        """Show the walk in its own scene, or on top of a solver's."""
        walk = self.walk
        self._hint = self._hint[self._hint.index(walk.cell) :] if walk.cell in self._hint else []
        scene.player, scene.trail, scene.hint = walk.cell, walk.trail, self._hint
        is_foggy = self._fog and scene is self.scene and walk.result == "playing"
        scene.in_sight = in_sight(walk.maze, walk.cell) if is_foggy else None

    def standing(
        self, figures: Figures | None, milliseconds: int, note: str
    ) -> tuple[str, str] | None:
        """The result or the danger in words, with its tone, if there is any to tell."""
        walk = self.walk
        if walk.result == "lost":
            return text("maze.lost"), "bad"
        if walk.result == "won":
            won = text("maze.won", count=walk.moves, time=result_text(milliseconds))
            if figures is None:
                return won, "good"
            key = "maze.was_shortest" if walk.moves == figures.moves else "maze.shortest_is"
            return f"{won} {text(key, moves=figures.moves)}", "good"
        if walk.three_strikes and walk.bumps:
            return text("maze.strike", count=STRIKES - walk.bumps), "bad"
        if figures and figures.moves is None:
            return f"{note} {text('maze.no_way_out')}".strip(), "bad"
        return None
