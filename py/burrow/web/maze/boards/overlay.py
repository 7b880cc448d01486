"""What lies on top of a board, as SVG: fog, lines, the rocket and the house."""

from burrow.maze.drawing.paths import Drawing
from burrow.maze.drawing.scene import Scene
from burrow.maze.grids.grid import Grid, bearing
from burrow.web.browser.elements import Element
from burrow.web.maze.boards.camera import Camera

_SPRITE = '<circle r="15"/><use href="#i-{}" x="-12" y="-12" width="24" height="24"/>'
MARKUP = (
    '<svg class="overlay" aria-hidden="true"><path class="fog"/><path class="route"/>'
    '<path class="trail"/><path class="hint"/><circle class="head"/><g class="houses"></g>'
    f'<g class="rocket">{_SPRITE.format("rocket")}</g></svg>'
)

_LONGEST_LINE = 5000  # Cells. A longer route shows by its colour; a longer trail fades at its tail.
_SMALLEST_SPRITE = 17  # Pixels.
_SPRITE_SIZE = 30  # In its own units.


class Overlay:
    def __init__(self, element: Element, grid: Grid) -> None:
        self._grid, self._drawing = grid, Drawing(grid)
        self._parts = {child.getAttribute("class") or "": child for child in element.children}
        self._parts["whole"] = element
        self._written: dict[tuple[str, str], str] = {}
        self._houses = ""
        self._lines: dict[str, list[int]] = {}

    def draw(self, scene: Scene, camera: Camera) -> None:
        grid, scale = self._grid, camera.scale
        self._set("whole", "viewBox", " ".join(map(str, (*camera.corner, *camera.span))))
        self._parts["whole"].style.setProperty("--pixel", f"{1 / scale}px")
        self._line("route", list(scene.route) if len(scene.route) <= _LONGEST_LINE else [])
        self._line("trail", list(scene.trail[-_LONGEST_LINE:]))
        self._line("hint", list(scene.hint))
        self._set("fog", "d", self._fog(scene.in_sight))

        self._set("head", "transform", self._at(scene.head or 0, 1))
        self._set("head", "r", "0" if scene.head is None else str(max(0.24, 3 / scale)))

        size = max(0.92, _SMALLEST_SPRITE / scale) / _SPRITE_SIZE if scene.shows_ends else 0
        turn = 0.0
        if len(scene.trail) > 1:
            turn = bearing(grid.centre(scene.trail[-2]), grid.centre(scene.trail[-1])) + 90
        self._set("rocket", "transform", f"{self._at(scene.player, size)} rotate({turn:.0f})")
        self._set("rocket", "data-cell", str(scene.player))
        houses = "".join(
            f'<g class="house" transform="{self._at(goal, size)}">{_SPRITE.format("house")}</g>'
            for goal in scene.maze.goals
        )
        if houses != self._houses:
            self._parts["houses"].innerHTML = self._houses = houses

    def _at(self, cell: int, size: float) -> str:
        x, y = self._grid.centre(cell)
        return f"translate({x} {y}) scale({size})"

    def _fog(self, in_sight: set[int] | None) -> str:
        if in_sight is None:
            return ""
        width, height = self._grid.extent
        sheet = f"M-1 -1H{width + 1}V{height + 1}H-1Z"
        return sheet + self._drawing.floor(sorted(in_sight))

    def _line(self, name: str, cells: list[int]) -> None:
        if cells != self._lines.get(name):
            self._lines[name] = cells
            self._set(name, "d", self._drawing.line(cells))

    def _set(self, part: str, attribute: str, value: str) -> None:
        if self._written.get((part, attribute)) != value:
            self._written[part, attribute] = value
            self._parts[part].setAttribute(attribute, value)
