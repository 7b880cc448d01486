"""The player's sprite, a mole or a rocket. A move is made at once, and the sprite glides after."""

from collections.abc import Sequence
from itertools import pairwise

from burrow.maze.drawing.scene import Scene
from burrow.maze.grids.grid import Point, bearing
from burrow.web.browser import window
from burrow.web.browser.dom import animate
from burrow.web.browser.elements import Element

_FIRST_CELL = 70  # A glide lasts this many milliseconds, plus _EACH_CELL for each cell.
_EACH_CELL = 45
_LONGEST = 480  # A long slide is sped up to last no more than this.
_HIDDEN_SIZE = 0.1  # The sprite shrinks to this size as it passes beneath a bridge.


class PlayerSprite:
    def __init__(self, element: Element) -> None:
        self._element = element
        self._glide: Sequence[int] | None = None
        self._cell: int | None = None
        self._angle = 0.0
        self._turns = False

    def draw(self, scene: Scene, turns: bool) -> None:
        """A rocket `turns` to where it goes. The mole always looks at the player."""
        is_gliding = (
            self._glide is not None and scene.glide is not self._glide and bool(scene.glide)
        )
        self._glide = scene.glide
        if (scene.player, turns) == (self._cell, self._turns) and not is_gliding:
            return
        self._cell, self._turns, element = scene.player, turns, self._element
        if is_gliding:
            # Start from wherever the previous glide has got to.
            now = {name: window.style_value(element, name) for name in ("translate", "rotate")}
            frames = [now | {"scale": "1"}, *self._keyframes(scene)]
        else:
            frames = [self._standing(scene)]
        element.setAttribute("data-cell", str(scene.player))
        element.style.cssText = ";".join(f"{name}:{value}" for name, value in frames[-1].items())
        is_moving = is_gliding and not window.prefers_reduced_motion()
        time = min(_FIRST_CELL + _EACH_CELL * (len(frames) - 1), _LONGEST)
        animate(element, frames if is_moving else [], time)

    def _standing(self, scene: Scene) -> dict[str, str]:
        """Return the style of the sprite at rest.

        It faces the way it was going, or else an exit.
        """
        centre, here = scene.maze.grid.centre, scene.player
        if len(scene.trail) > 1:
            self._face(centre(scene.trail[-2]), centre(here))
        elif exits := scene.maze.exits(here):
            self._face(centre(here), centre(exits[0]))
        return self._frame(centre(here))

    def _keyframes(self, scene: Scene) -> list[dict[str, str]]:
        grid, far_mouths, frames = scene.maze.grid, scene.maze.features.far_mouths, []
        for cell, ahead in pairwise(scene.glide):
            here, there = grid.centre(cell), grid.centre(ahead)
            if far_mouths.get(cell) == ahead:
                frames += [self._frame(here, 0), self._frame(there, 0)]
            else:
                self._face(here, there)
            if (bridge := grid.bridge_between(cell, ahead)) is not None:
                frames.append(self._frame(grid.centre(bridge), _HIDDEN_SIZE))
            frames.append(self._frame(there))
        return frames

    def _face(self, origin: Point, target: Point) -> None:
        """Turn the sprite towards a target, the shorter way round."""
        # The sprite is drawn facing north, which is 90 degrees before a bearing of 0.
        self._angle += (bearing(origin, target) + 90 - self._angle + 180) % 360 - 180

    def _frame(self, at: Point, size: float = 1) -> dict[str, str]:
        place = f"{at[0]:.3f}px {at[1]:.3f}px"
        return {
            "translate": place,
            "rotate": f"{self._angle * self._turns:.0f}deg",
            "scale": str(size),
        }
