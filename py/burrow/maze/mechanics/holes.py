"""Holes: nothing walks over one. A boulder fills it, and crumbling floor makes one."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from burrow.maze.mechanics.mechanic import Mechanic, Piece
from burrow.maze.state import Fact, State


class Holes(Mechanic):
    cell_keys = ("holes",)
    paper: ClassVar = {"hole": '<path fill="#000" d="M-.28-.28h.56v.56h-.56Z"/>'}

    @property
    def is_in_play(self) -> bool:
        return bool(self.features.holes or self.features.crumbles)

    def first_facts(self) -> Iterable[Fact]:
        return [("holes", cell) for cell in self.features.holes]

    def blocks(self, state: State, cell: int) -> bool:
        return ("holes", cell) in state.facts

    def pieces(self, state: State) -> Iterator[Piece]:
        for cell in self.features.holes + self.features.crumbles:
            if ("crumbles", cell) not in state.facts:
                yield Piece("hole" if self.blocks(state, cell) else "filled-hole", cell)
