"""Draws a maze's pieces into one SVG group, and changes only those that differ."""

from collections.abc import Mapping, Sequence

from burrow.maze.grids.grid import Grid
from burrow.maze.mechanics.mechanic import Piece
from burrow.web.browser import window
from burrow.web.browser.dom import animate
from burrow.web.browser.elements import Element
from burrow.web.maze.boards import art

_STEP = 130  # The milliseconds in which a boulder or a fox moves one cell.


class Pieces:
    def __init__(self, element: Element, grid: Grid) -> None:
        self._element, self._grid = element, grid
        self._drawn: dict[Piece, Element] = {}
        self._fading: list[Element] = []

    def draw(self, pieces: Sequence[Piece], paths: Mapping[int, Sequence[int]]) -> None:
        """`paths` gives, by its cell, the way by which a piece has just come there."""
        if self._drawn.keys() == set(pieces):
            return
        for element in self._fading:
            element.remove()
        left = {path[0] for path in paths.values()}
        self._fading = []
        for piece in self._drawn.keys() - set(pieces):
            self._fading.append(element := self._drawn.pop(piece))
            element.setAttribute("data-gone", "moved" if piece.cell in left else "")
        for piece in pieces:
            if piece not in self._drawn:
                self._drawn[piece] = self._add(piece, paths.get(piece.cell, ()))

    def _add(self, piece: Piece, path: Sequence[int]) -> Element:
        centre = self._grid.centre
        self._element.insertAdjacentHTML("beforeend", art.piece(piece.sprite, centre(piece.cell)))
        element, (x, y) = self._element.lastElementChild, centre(piece.cell)
        if path and not window.prefers_reduced_motion():
            frames = [{"translate": f"{u - x}px {v - y}px"} for u, v in map(centre, path)]
            animate(element, frames, _STEP * (len(path) - 1))
        return element
