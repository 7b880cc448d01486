"""Show an opened file with the maze that was read from it drawn on top, and two draggable ends."""

from html import escape

from burrow.maze.drawing.paths import pair, path_of
from burrow.maze.drawing.strokes import square_runs
from burrow.maze.formats.readers.results import Reading, Tracing
from burrow.maze.grids.grid import Point
from burrow.web import markup as m
from burrow.web.browser.device.pictures import ShownPicture
from burrow.web.browser.dom import find, listen
from burrow.web.browser.elements import Element, KeyEvent, MouseEvent, PointerEvent
from burrow.web.maze.events import PlaceEnd
from burrow.web.maze.open.screen import FileScreen
from burrow.web.maze.play.steering import HEADINGS
from burrow.web.shell.panel import Send

_MOST_CELLS_TINTED = 40_000  # The walls of a larger maze would be too slow to draw over the file.
_TAP_TOLERANCE = 6  # Pixels that a finger may move in a tap.
_ENDS = {"start": "mole-up", "goal": "burrow"}
_CHARACTER_ASPECT = 0.6  # A character in an editor is this much narrower than it is tall.
_ROUTES_A_CORRIDOR = 3.5  # A corridor is this many times wider than the line of a route.
_BLOCKY_BELOW = 400  # A picture smaller than this is enlarged without smoothing.
_MOST_NOTES = 6  # Only this many of the lines that the reader skipped are quoted.
_LONGEST_NOTE = 60
_THIN_WALL = 0.22  # The width of a thin wall, in cells.


class ReadingView:
    def __init__(self, root: Element, send: Send) -> None:
        self._root, self._send = root, send
        ends = "".join(
            f'<button type="button" data-end="{name}" aria-label="{m.words(f"maze.move_{name}")}">'
            f"{m.art(picture)}</button>"
            for name, picture in _ENDS.items()
        )
        original = f'<div class="original"><img alt=""><span aria-hidden="true"></span>{ends}</div>'
        root.innerHTML = f'<div class="desk-top">{original}</div><p class="note"></p>'
        self._original, self._picture = find(root, ".original"), ShownPicture(find(root, "img"))
        self._file: FileScreen | None = None
        self._places: dict[str, Point] = {}
        self._armed = ""  # The end that the next tap will place, if any.
        self._press: tuple[str, Point] | None = None
        listen(self._original, "pointerdown", self._on_down)
        listen(self._original, "pointermove", self._on_move)
        listen(self._original, "pointerup", self._on_up)
        listen(self._original, "click", self._on_click)
        listen(self._original, "keydown", self._on_key)

    def draw(self, file: FileScreen | None) -> None:
        self._root.hidden = file is None
        if file is not self._file:
            self._picture.show(file.picture if file else b"")
        if file and file is not self._file:
            self._draw_file(file)
            self._arm(file.wanted)
        self._file = file
        if file and not self._press:
            for name, place in file.ends.items():
                self._put(name, place)

    def save(self) -> None:
        if file := self._file:
            self._picture.download(
                file.source.size, path_of([file.route]), _corridor(file) / _ROUTES_A_CORRIDOR
            )

    def _draw_file(self, file: FileScreen) -> None:
        (width, height), source = file.source.size, file.source
        is_drawing = (
            isinstance(file.found, Reading) and file.found.maze.solid is None and source.rows
        )
        self._original.style.setProperty(
            "--ratio", str(width / height * (_CHARACTER_ASPECT if is_drawing else 1))
        )
        self._original.toggleAttribute("data-blocky", max(width, height) < _BLOCKY_BELOW)
        way = path_of([file.route]) if file.route else ""
        route = (
            f'<path class="way" stroke-width="{_corridor(file) / _ROUTES_A_CORRIDOR:g}" d="{way}"/>'
        )
        layers = _walls(file) + _symbols(file, 1 / _CHARACTER_ASPECT if is_drawing else 1) + route
        box = f'viewBox="0 0 {pair(source.size)}" preserveAspectRatio="none"'
        find(self._original, "span").innerHTML = f"<svg {box}>{layers}</svg>"
        left_out = " · ".join(line[:_LONGEST_NOTE] for _, line in source.left_out[:_MOST_NOTES])
        find(self._root, ".note").innerHTML = left_out and m.words("maze.left_out", lines=left_out)

    def _put(self, name: str, place: Point) -> None:
        """Move an end's handle to a place in the file."""
        assert self._file
        self._places[name], style = place, self._handle(name).style
        for side, at, length in zip(("left", "top"), place, self._file.source.size, strict=True):
            style.setProperty(side, f"{min(max(at / length, 0), 1):.3%}")

    def _handle(self, name: str) -> Element:
        return find(self._original, f'[data-end="{name}"]')

    def _arm(self, name: str) -> None:
        self._armed = name
        for end in _ENDS:
            self._handle(end).setAttribute("aria-pressed", str(end == name).lower())

    def _under(self, event: MouseEvent) -> Point:
        """Return the place in the file that is under the pointer."""
        assert self._file
        box, (width, height) = self._original.getBoundingClientRect(), self._file.source.size
        return (event.clientX - box.left) * width / box.width, (
            event.clientY - box.top
        ) * height / box.height

    def _on_down(self, event: PointerEvent) -> None:
        self._press = None
        if handle := event.target.closest("[data-end]"):
            self._press = handle.getAttribute("data-end") or "", (event.clientX, event.clientY)
            handle.setPointerCapture(event.pointerId)

    def _on_move(self, event: PointerEvent) -> None:
        if self._press and event.buttons:
            name, (x, y) = self._press
            if max(abs(event.clientX - x), abs(event.clientY - y)) > _TAP_TOLERANCE:
                self._put(name, self._under(event))

    def _on_up(self, event: PointerEvent) -> None:
        if self._press:
            (name, _), self._press = self._press, None
            self._let_go(name)
        elif self._armed:
            self._send(PlaceEnd(self._armed, self._under(event)))

    def _on_click(self, event: MouseEvent) -> None:
        # A click without `detail` came from the keyboard.
        if not event.detail and (handle := event.target.closest("[data-end]")):
            self._let_go(handle.getAttribute("data-end") or "")

    def _let_go(self, name: str) -> None:
        """Place an end that was dragged. If it was only tapped, select or deselect it."""
        if self._file and self._places[name] != self._file.ends[name]:
            self._send(PlaceEnd(name, self._places[name]))
        else:
            self._arm("" if name == self._armed else name)

    def _on_key(self, event: KeyEvent) -> None:
        name, heading = event.target.getAttribute("data-end"), HEADINGS.get(event.key)
        if name and heading and (file := self._file):
            event.preventDefault()
            event.stopPropagation()
            step = (
                (_corridor(file) / 2,) * 2 if isinstance(file.found, Tracing) else file.source.pitch
            )
            x, y = self._places[name]
            self._put(name, (x + heading[0] * step[0], y + heading[1] * step[1]))


def _corridor(file: FileScreen) -> float:
    return file.found.corridor if isinstance(file.found, Tracing) else min(file.source.pitch)


def _walls(file: FileScreen) -> str:
    if isinstance(file.found, Tracing) or (maze := file.found.maze).grid.size > _MOST_CELLS_TINTED:
        return ""
    (across, down), width = file.source.pitch, _THIN_WALL if maze.solid is None else 1
    placed = f'transform="translate({pair(file.source.origin)}) scale({across} {down})"'
    return f'<path class="walls" {placed} stroke-width="{width}" d="{path_of(square_runs(maze))}"/>'


def _symbols(file: FileScreen, stretch: float) -> str:
    """Return a text file's symbols as SVG, each centred in its tile and widened by `stretch`."""
    texts = "".join(
        f'<text x="{(x + 0.5) / stretch:.2f}" y="{y + 0.5}"'
        f' font-size="{min(0.8 if stretch == 1 else 1, 1.4 / len(symbol)):.2f}">'
        f"{escape(symbol)}</text>"
        for y, row in enumerate(file.source.rows)
        for x, symbol in enumerate(row)
        if symbol != " "
    )
    return f'<g transform="scale({stretch} 1)">{texts}</g>'
