"""The SVG layer on top of a board: fog, darkness, lines, items, the goals and the player."""

from burrow.maze.drawing.paths import Drawing
from burrow.maze.drawing.scene import Scene
from burrow.maze.grids.grid import Grid
from burrow.picture import pair
from burrow.web.browser.dom import find
from burrow.web.browser.elements import Element
from burrow.web.maze.boards import art
from burrow.web.maze.boards.camera import Camera
from burrow.web.maze.boards.pieces import Pieces
from burrow.web.maze.boards.player import PlayerSprite
from burrow.web.maze.screen import Look

MARKUP = (
    '<svg class="overlay" aria-hidden="true"><g class="night"></g><path class="fog"/>'
    '<path class="route"/><path class="trail"/><path class="hint"/><circle class="head"/>'
    '<g class="houses"></g><g class="things"></g>'
    '<g class="ghost"></g><g class="player"></g><g class="hand"></g></svg>'
)
# The darkness has a mask that is black wherever light falls. The lantern lights two cells on each
# side.
_NIGHT = (
    '<radialGradient id="beam"><stop offset=".68"/><stop offset="1" stop-opacity="0"/>'
    '</radialGradient><mask id="light"><rect {box} fill="#fff"/><path class="afterglow"/>'
    '<circle class="lantern" r="2.9" fill="url(#beam)"/></mask>'
    '<rect class="darkness" {box} rx=".3" mask="url(#light)"/>'
)

# The most cells in a line. A longer route is shown by colour, and a longer trail loses its tail.
_LONGEST_LINE = 5000
_SMALLEST_SPRITE = 22  # In pixels. The player and the goal stay this large when zoomed out.
_SPRITE = 1.02  # The usual size of those sprites, in cells.
_OUTER_WALL = 0.3  # The outer wall reaches at most this many cells beyond the grid.
_HEAD_RADIUS = 0.24  # The radius, in cells, of the dot that shows where an algorithm is.


class Overlay:
    def __init__(self, element: Element, grid: Grid) -> None:
        self._grid, self._drawing = grid, Drawing(grid)
        self._parts = {child.getAttribute("class") or "": child for child in element.children}
        self._player = PlayerSprite(self._parts["player"])
        self._things = Pieces(self._parts["things"], grid)
        self._written: dict[tuple[str, str], str] = {}
        self._lines: dict[str, list[int]] = {}

    def draw(self, scene: Scene, camera: Camera, look: Look) -> None:
        scale, far_mouths = camera.scale, scene.maze.features.far_mouths
        route = scene.route if len(scene.route) <= _LONGEST_LINE else ()
        lines = {"route": route, "trail": scene.trail[-_LONGEST_LINE:], "hint": scene.hint}
        for name, cells in lines.items():
            if list(cells) != self._lines.get(name):
                self._lines[name] = list(cells)
                self._set(name, "d", self._drawing.line(cells, far_mouths))
        self._set("fog", "d", self._fog(scene.in_sight))
        self._draw_night(scene)
        x, y = self._grid.centre(scene.head or 0)
        self._set("head", "transform", f"translate({x} {y})")
        self._set("head", "r", "0" if scene.head is None else str(max(_HEAD_RADIUS, 3 / scale)))
        self._draw_items(scene)
        size = max(_SPRITE, _SMALLEST_SPRITE / scale) if scene.shows_ends else 0
        self._draw_ends(scene, size, look)

    def show_ghost(self, cell: int | None) -> None:
        self._fill("ghost", "" if cell is None else art.placed("mole", (0, 0), _SPRITE))
        x, y = self._grid.centre(cell or 0)
        self._set("ghost", "style", "" if cell is None else f"translate: {x}px {y}px")

    def _draw_items(self, scene: Scene) -> None:
        self._things.draw([piece for piece in scene.pieces if piece.is_standing], scene.paths)
        self._fill("hand", art.placed("hand", (0, 0), 1) if scene.shows_hand else "")
        if scene.shows_hand:
            self._set("hand", "style", f'offset-path: path("{self._written["hint", "d"]}")')

    def _draw_ends(self, scene: Scene, size: float, look: Look) -> None:
        is_rocket, hat = look.rocket, "" if look.rocket else look.hat
        is_open = all(piece.sprite != "treat" for piece in scene.pieces)
        home = ("house" if is_rocket else "burrow") + ("" if is_open else "-shut")
        homes = [
            art.placed(home, self._grid.centre(goal), size, "house") for goal in scene.maze.goals
        ]
        if is_open and scene.player in scene.maze.goals:
            guest = "rocket" if is_rocket else "mole-up"
            homes.append(
                art.placed(guest, self._grid.centre(scene.player), size * 0.8, "arrived", hat)
            )
        self._fill("houses", "".join(homes))
        rocket = f'<g transform="scale({size:.3f})">{art.sprite("rocket")}</g>'
        self._fill("player", rocket if is_rocket else art.placed("mole", (0, 0), size, hat=hat))
        self._player.draw(scene, is_rocket)

    def _draw_night(self, scene: Scene) -> None:
        width, height = (side + 2 * _OUTER_WALL for side in self._grid.extent)
        box = f'x="{-_OUTER_WALL}" y="{-_OUTER_WALL}" width="{width}" height="{height}"'
        self._fill("night", _NIGHT.format(box=box) if scene.lit else "")
        if scene.lit:
            night, centre = self._parts["night"], self._grid.centre
            spots = "".join(f"M{pair(centre(cell))}h0" for cell in set(scene.lit))
            find(night, ".afterglow").setAttribute("d", spots)
            x, y = centre(scene.player)
            find(night, ".lantern").style.setProperty("translate", f"{x}px {y}px")

    def _fog(self, in_sight: set[int] | None) -> str:
        """Return a path that covers the maze, with a hole for each cell in sight."""
        if in_sight is None:
            return ""
        right, bottom = (side + _OUTER_WALL for side in self._grid.extent)
        cover = f"M{-_OUTER_WALL} {-_OUTER_WALL}H{right}V{bottom}H{-_OUTER_WALL}Z"
        return cover + self._drawing.floor(sorted(in_sight))

    def _fill(self, part: str, markup: str) -> bool:
        """Replace a part's content if it differs. Return whether it did."""
        if is_new := self._has_changed(part, "", markup):
            self._parts[part].innerHTML = markup
        return is_new

    def _set(self, part: str, attribute: str, value: str) -> bool:
        """Set a part's attribute if it differs. Return whether it did."""
        if is_new := self._has_changed(part, attribute, value):
            self._parts[part].setAttribute(attribute, value)
        return is_new

    def _has_changed(self, part: str, attribute: str, value: str) -> bool:
        """Remember a value, and tell whether it differs from the last one written there."""
        is_new = self._written.get((part, attribute)) != value
        self._written[part, attribute] = value
        return is_new
