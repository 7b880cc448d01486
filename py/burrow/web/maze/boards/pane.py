"""A pane shows one maze, in layers: the ground, the walls, fixtures, notes and the overlay."""

import copy
import math
from collections.abc import Sequence

from burrow.maze.drawing.scene import COLOUR_NAMES, Scene, from_above
from burrow.maze.drawing.tiles import FLOOR, size_in_tiles
from burrow.maze.maze import Maze
from burrow.web.browser.dom import element_from, write_text
from burrow.web.browser.elements import Element
from burrow.web.browser.window import style_value
from burrow.web.maze.boards import art, notes, overlay
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.canvas_board import CanvasBoard
from burrow.web.maze.boards.div_board import MOST_TILES, DivBoard
from burrow.web.maze.boards.pieces import Pieces
from burrow.web.maze.screen import Look

_THIN_WALL, _WALL = 0.11, 0.24  # The widths of walls, in cells.
_TILE_WALL = 0.5  # A large square maze gets walls as wide as its corridors, which draw far quicker.


class Pane:
    def __init__(self, stage: Element, maze: Maze, look: Look, is_first: bool) -> None:
        name = ' id="maze"' if is_first else ""
        is_square = maze.grid.name == "square"
        is_small = is_square and math.prod(size_in_tiles(maze)) <= MOST_TILES
        has_ground = is_small or bool(look.world or maze.features)
        self._has_ground = has_ground
        self.element = element_from(
            '<figure><figcaption></figcaption><div class="pane">'
            f'{art.life(look.world)}<div class="layers">'
            '<svg class="ground" aria-hidden="true"></svg>'
            f'<div{name}></div><svg class="fixtures" aria-hidden="true"><g></g><g></g></svg>'
            f"{notes.MARKUP}{overlay.MARKUP}</div></div></figure>"
        )
        self._caption, self.window = self.element.children
        self._ground, board, fixtures, noted, on_top = self.window.lastElementChild.children
        self._svg_layers = self._ground, fixtures, noted, on_top
        self._fixtures, self._pieces = (
            fixtures.firstElementChild,
            Pieces(fixtures.lastElementChild, maze.grid),
        )
        self._notes = notes.Notes(noted, maze.grid)
        self._wall = _TILE_WALL if is_square and not (is_small or maze.feature_names) else _WALL
        self.overlay = overlay.Overlay(on_top, maze.grid)
        self._flat = from_above(maze)
        self._board: DivBoard | CanvasBoard
        if is_small:
            self._board = DivBoard(board, self._flat)
        else:
            palette = {n: style_value(stage, f"--maze-{name}") for n, name in COLOUR_NAMES.items()}
            self._board = CanvasBoard(
                board, self._flat, palette | {FLOOR: "#0000"} if has_ground else palette
            )
        self._view_box = ""
        self._drawn_fixtures: object = None
        self._drawn_ground: object = None

    def draw(self, scene: Scene, camera: Camera, look: Look, pointed: Sequence[int]) -> bool:
        """Draw the scene. Return False if time ran out and another call is needed."""
        view_box = " ".join(map(str, (*camera.corner, *camera.span)))
        if view_box != self._view_box:
            self._view_box = view_box
            for layer in self._svg_layers:
                layer.setAttribute("viewBox", view_box)
                layer.style.setProperty("--pixel", f"{1 / camera.scale}px")
        self._draw_ground(scene.maze, look.world)
        walls = self._draw_fixtures(scene)
        self._notes.draw(scene, camera, pointed)
        self._pieces.draw([piece for piece in scene.pieces if not piece.is_standing], {})
        self.overlay.draw(scene, camera, look)
        write_text(self._caption, scene.caption)
        return self._board.draw(walls, camera, _THIN_WALL if look.thin_walls else self._wall)

    def _draw_ground(self, maze: Maze, world: str) -> None:
        state = maze.features.ice, art.is_room(maze, world)
        if state != self._drawn_ground and (
            self._has_ground or self._drawn_ground or maze.features
        ):
            self._drawn_ground, self._ground.innerHTML = state, art.ground(maze, world)
            self.window.toggleAttribute("data-room", art.is_room(maze, world))

    def _draw_fixtures(self, scene: Scene) -> Scene:
        """Draw the fixtures, and return the scene with its bridges flattened, for the walls."""
        maze = scene.maze
        if self._flat.grid is maze.grid and not (maze.terrain or self._drawn_fixtures):
            return scene
        state = bytes(maze.passages), maze.gaps, maze.terrain
        if state != self._drawn_fixtures:
            self._drawn_fixtures, self._flat = state, from_above(maze)
            self._fixtures.innerHTML = art.fixtures(maze)
        walls = copy.copy(scene)
        walls.maze = self._flat
        return walls
