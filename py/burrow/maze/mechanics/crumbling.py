"""Crumbling floor: it becomes a hole when the player steps off it."""

from collections.abc import Iterable
from typing import ClassVar

from burrow.maze.mechanics.mechanic import Mechanic, Piece
from burrow.maze.state import Fact, State


class Crumbling(Mechanic):
    cell_keys = ("crumbles",)
    paper: ClassVar = {
        "crumble": '<path d="M-.3-.3h.6v.6h-.6Z"/>'
        '<path fill="none" d="M-.1-.3 0-.1-.1.05.05.3M0-.1.3-.05M-.1.05-.3.1"/>'
    }

    def first_facts(self) -> Iterable[Fact]:
        return [("crumbles", cell) for cell in self.features.crumbles]

    def step(self, left: int, state: State) -> State:
        if ("crumbles", left) not in state.facts:
            return state
        return state.changed(remove=[("crumbles", left)], add=[("holes", left)])

    def pieces(self, state: State) -> Iterable[Piece]:
        return [Piece("crumble", cell) for cell in state.of("crumbles")]
