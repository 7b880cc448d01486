"""Draw a small square maze as a CSS grid, with one div for each tile."""

from burrow.maze.drawing.scene import COLOUR_NAMES, Scene
from burrow.maze.drawing.tiles import FLOOR, VOID, WALL, size_in_tiles
from burrow.maze.maze import Maze
from burrow.web.browser.elements import Element
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.stale_rows import StaleRows

MOST_TILES = 65 * 65  # More divs than this cannot be repainted in one frame.

_MOST_SINGLE_CHANGES = 1500  # Above this many changes, writing all the divs is quicker.
_DIVS = {colour: f'<div class="{name}"></div>' for colour, name in COLOUR_NAMES.items()}
_OVERLAP = 1  # Pixels by which the style sheet widens each div.
_PLAIN = bytes([FLOOR, WALL, VOID])
_STRAIGHT_THROUGH = (0b0101, 0b1010)  # The sides of a post that a wall runs straight through.


class DivBoard:
    def __init__(self, element: Element, maze: Maze) -> None:
        self._element, self._grid = element, maze.grid
        self._is_tiled = maze.solid is not None
        self._stale = StaleRows(maze.grid.height)
        self._rows = [bytearray()] * size_in_tiles(maze)[1]
        self._style = ""
        self._joints: dict[int, int] = {}
        element.className = "tiles"

    def draw(self, scene: Scene, camera: Camera, wall: float) -> bool:
        """Draw the scene. The result is always True, since divs are drawn in one go."""
        self._place(camera, wall)
        is_new = not self._rows[0]
        changes = []
        # A post that no wall touches is coloured like the floor around it. If all the floor is
        # plain, the post stays a wall, and the style sheet hides it.
        for first, rows in self._stale.take(scene, bool(scene.colours.translate(None, _PLAIN))):
            for y, row in enumerate(rows, first):
                pairs = enumerate(zip(row, self._rows[y], strict=False), y * len(row))
                changes += [(index, new) for index, (new, old) in pairs if new != old]
                self._rows[y] = row
        if is_new or changes:
            self._write(changes, rewrites_all=is_new or len(changes) > _MOST_SINGLE_CHANGES)
        return True

    def _write(self, changes: list[tuple[int, int]], rewrites_all: bool) -> None:
        """Update the divs. `changes` has the index and the new colour of each changed tile."""
        tiles = b"".join(self._rows)
        # Corners are rounded only on a plain floor. The floor's colour shows behind a rounded
        # corner, and would leave specks among coloured cells.
        is_round = not (self._is_tiled or tiles.translate(None, _PLAIN))
        joints = _joints(tiles, len(self._rows[0])) if is_round else {}
        if rewrites_all:
            markup = [_DIVS[tile] for tile in tiles]
            for index, sides in joints.items():
                markup[index] = f'<div class="wall" data-joins="{sides}"></div>'
            self._element.innerHTML = "".join(markup)
        else:
            divs = self._element.children
            for index, tile in changes:
                divs.item(index).className = COLOUR_NAMES[tile]
            for index in {index for index, _ in joints.items() ^ self._joints.items()}:
                divs.item(index).setAttribute("data-joins", str(joints.get(index, "")))
        self._joints = joints

    def _place(self, camera: Camera, wall: float) -> None:
        """Size and move the grid of divs to match the camera."""
        (left, top), scale, ratio = camera.corner, camera.scale, camera.pixel_ratio
        thick = 0 if self._is_tiled else max(int((wall * scale - _OVERLAP) * ratio), 1) / ratio
        edge = f"{thick}px" if thick else ""
        rows, columns = (
            f"repeat({count}, {edge} {scale - thick}px) {edge}"
            for count in (self._grid.height, self._grid.width)
        )
        x, y = (
            round((-side * scale - (thick + _OVERLAP) / 2) * ratio) / ratio for side in (left, top)
        )
        style = f"grid-template: {rows} / {columns}; translate: {x}px {y}px"
        if style != self._style:
            self._element.style.cssText = self._style = style


def _joints(tiles: bytes, width: int) -> dict[int, int]:
    """Find the posts at which a wall ends or turns, so that their corners can be rounded.

    Each post's index maps to a bit for each side on which a wall joins it.
    """
    framed = bytes(width) + tiles + bytes(width + 1)
    joints = {}
    for first in range(width, len(tiles) + width, 2 * width):
        for post in range(first, first + width, 2):
            beside = framed[post - width], framed[post + 1], framed[post + width], framed[post - 1]
            sides = sum([1 << side for side, tile in enumerate(beside) if tile == WALL])
            # At the end of a row, the next byte belongs to another row and is no neighbour.
            sides &= ~(0b1000 if post == first else 0b0010 if post == first + width - 1 else 0)
            if framed[post] == WALL and all(sides & both != both for both in _STRAIGHT_THROUGH):
                joints[post - width] = sides
    return joints
