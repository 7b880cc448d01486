"""Treats: home opens only once the player has picked up all of them."""

from collections.abc import Iterable
from typing import ClassVar

from burrow.maze.mechanics.mechanic import Ground, Mechanic, Piece
from burrow.maze.state import Fact, State


class Treats(Mechanic):
    cell_keys = ("treats",)
    paper: ClassVar = {
        "treat": '<path d="M0 .27C-.34 0-.24-.2 0-.16.24-.2.34 0 0 .27ZM-.13-.26 0-.16.13-.26"/>'
    }

    def check(self, maze: Ground) -> None:
        """A treat may lie anywhere, even on an end."""

    def first_facts(self) -> Iterable[Fact]:
        return [("treats_left", cell) for cell in self.features.treats]

    def step(self, left: int, state: State) -> State:
        treat = "treats_left", state.cell
        return state.changed(remove=[treat]) if treat in state.facts else state

    def allows_win(self, state: State) -> bool:
        return not state.of("treats_left")

    def held(self, state: State) -> Iterable[int]:
        return [cell for cell in self.features.treats if ("treats_left", cell) not in state.facts]

    def pieces(self, state: State) -> Iterable[Piece]:
        return [Piece("treat", cell, is_standing=True) for cell in state.of("treats_left")]
