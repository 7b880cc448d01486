"""An opened file with its reading over it, and two ends to drag."""

from html import escape

from burrow.maze.drawing.paths import pair, path_of
from burrow.maze.drawing.strokes import square_runs
from burrow.maze.formats.found import Reading, Tracing
from burrow.maze.grids.grid import Point
from burrow.web import markup as m
from burrow.web.browser.device.pictures import ShownPicture
from burrow.web.browser.dom import find, listen
from burrow.web.browser.elements import Element, KeyEvent, MouseEvent, PointerEvent
from burrow.web.maze.events import PlaceEnd
from burrow.web.maze.open.checking import Checking
from burrow.web.maze.play.steering import HEADINGS
from burrow.web.shell.panel import Send

_MOST_CELLS_TINTED = 40_000
_SLOP = 6  # Pixels that a finger may move in a tap.
_ENDS = {"start": "mole-up", "goal": "burrow"}


class ReadingView:
    def __init__(self, root: Element, send: Send) -> None:
        self._root, self._send = root, send
        ends = "".join(
            f'<button type="button" data-end="{name}" aria-label="{m.words(f"maze.move_{name}")}">'
            f"{m.art(picture)}</button>"
            for name, picture in _ENDS.items()
        )
        sheet = f'<div class="original"><img alt=""><span aria-hidden="true"></span>{ends}</div>'
        root.innerHTML = f'<div class="desk-top">{sheet}</div><p class="note"></p>'
        self._sheet, self._picture = find(root, ".original"), ShownPicture(find(root, "img"))
        self._mode: Checking | None = None
        self._places: dict[str, Point] = {}
        self._armed = ""  # The end that a tap puts down.
        self._press: tuple[str, Point] | None = None
        listen(self._sheet, "pointerdown", self._on_down)
        listen(self._sheet, "pointermove", self._on_move)
        listen(self._sheet, "pointerup", self._on_up)
        listen(self._sheet, "click", self._on_click)
        listen(self._sheet, "keydown", self._on_key)

    def draw(self, mode: Checking | None) -> None:
        self._root.hidden = mode is None
        if mode is not self._mode:
            self._picture.show(mode.check.data if mode and mode.check.is_picture else b"")
        if mode and mode is not self._mode:
            self._draw_file(mode)
            self._arm(mode.wanted)
        self._mode = mode
        if mode and not self._press:
            for name, place in mode.ends.items():
                self._put(name, place)

    def save(self) -> None:
        if mode := self._mode:
            self._picture.download(mode.source.size, path_of([mode.route]), _corridor(mode) / 3.5)

    def _draw_file(self, mode: Checking) -> None:
        (width, height), source = mode.source.size, mode.source
        is_drawing = (
            isinstance(mode.found, Reading) and mode.found.maze.solid is None and source.rows
        )
        self._sheet.style.setProperty("--ratio", str(width / height * (0.6 if is_drawing else 1)))
        self._sheet.toggleAttribute("data-blocky", max(width, height) < 400)
        way = path_of([mode.route]) if mode.route else ""
        route = f'<path class="way" stroke-width="{_corridor(mode) / 3.5:g}" d="{way}"/>'
        layers = _walls(mode) + _symbols(mode, 1 / 0.6 if is_drawing else 1) + route
        box = f'viewBox="0 0 {pair(source.size)}" preserveAspectRatio="none"'
        find(self._sheet, "span").innerHTML = f"<svg {box}>{layers}</svg>"
        left_out = " · ".join(line[:60] for _, line in source.left_out[:6])
        find(self._root, ".note").innerHTML = left_out and m.words("maze.left_out", lines=left_out)

    def _put(self, name: str, place: Point) -> None:
        assert self._mode
        self._places[name], style = place, self._handle(name).style
        for side, at, length in zip(("left", "top"), place, self._mode.source.size, strict=True):
            style.setProperty(side, f"{min(max(at / length, 0), 1):.3%}")

    def _handle(self, name: str) -> Element:
        return find(self._sheet, f'[data-end="{name}"]')

    def _arm(self, name: str) -> None:
        self._armed = name
        for end in _ENDS:
            self._handle(end).setAttribute("aria-pressed", str(end == name).lower())

    def _under(self, event: MouseEvent) -> Point:
        assert self._mode
        box, (width, height) = self._sheet.getBoundingClientRect(), self._mode.source.size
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
            if max(abs(event.clientX - x), abs(event.clientY - y)) > _SLOP:
                self._put(name, self._under(event))

    def _on_up(self, event: PointerEvent) -> None:
        if self._press:
            (name, _), self._press = self._press, None
            self._let_go(name)
        elif self._armed:
            self._send(PlaceEnd(self._armed, self._under(event)))

    def _on_click(self, event: MouseEvent) -> None:
        if not event.detail and (handle := event.target.closest("[data-end]")):  # By a key.
            self._let_go(handle.getAttribute("data-end") or "")

    def _let_go(self, name: str) -> None:
        if self._mode and self._places[name] != self._mode.ends[name]:
            self._send(PlaceEnd(name, self._places[name]))
        else:
            self._arm("" if name == self._armed else name)

    def _on_key(self, event: KeyEvent) -> None:
        name, heading = event.target.getAttribute("data-end"), HEADINGS.get(event.key)
        if name and heading and (mode := self._mode):
            event.preventDefault()
            event.stopPropagation()
            step = (
                (_corridor(mode) / 2,) * 2 if isinstance(mode.found, Tracing) else mode.source.pitch
            )
            x, y = self._places[name]
            self._put(name, (x + heading[0] * step[0], y + heading[1] * step[1]))


def _corridor(mode: Checking) -> float:
    return mode.found.corridor if isinstance(mode.found, Tracing) else min(mode.source.pitch)


def _walls(mode: Checking) -> str:
    if isinstance(mode.found, Tracing) or (maze := mode.found.maze).grid.size > _MOST_CELLS_TINTED:
        return ""
    (across, down), width = mode.source.pitch, 0.22 if maze.solid is None else 1
    placed = f'transform="translate({pair(mode.source.origin)}) scale({across} {down})"'
    return f'<path class="walls" {placed} stroke-width="{width}" d="{path_of(square_runs(maze))}"/>'


def _symbols(mode: Checking, stretch: float) -> str:
    """Each in the middle of its place. Characters of a drawing are narrow, as in an editor."""
    texts = "".join(
        f'<text x="{(x + 0.5) / stretch:.2f}" y="{y + 0.5}"'
        f' font-size="{min(0.8 if stretch == 1 else 1, 1.4 / len(symbol)):.2f}">'
        f"{escape(symbol)}</text>"
        for y, row in enumerate(mode.source.rows)
        for x, symbol in enumerate(row)
        if symbol != " "
    )
    return f'<g transform="scale({stretch} 1)">{texts}</g>'
