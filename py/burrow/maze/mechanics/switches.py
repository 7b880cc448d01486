"""Switches and gates: stepping on any switch opens the shut gates, and shuts the open ones."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from burrow.maze.mechanics.mechanic import Mechanic, Piece
from burrow.maze.state import Fact, State

_POSTS = '<path d="M-.3-.28h.1v.56h-.1ZM.2-.28h.1v.56h-.1Z"/>'


class Switches(Mechanic):
    cell_keys = ("switches", "gates", "open_gates")
    paper: ClassVar = {
        "switch": '<path d="M0 .15.16-.16M-.26.26a.26.2 0 0 1 .52 0Z"/>'
        '<circle cx=".17" cy="-.19" r=".08"/>',
        "gate": f'{_POSTS}<path d="M-.2-.15h.4M-.2.15h.4M-.07-.28v.56M.07-.28v.56"/>',
        "open-gate": _POSTS,
    }

    def first_facts(self) -> Iterable[Fact]:
        return [("shut_gates", cell) for cell in self.features.gates]

    def blocks(self, state: State, cell: int) -> bool:
        return ("shut_gates", cell) in state.facts

    def step(self, left: int, state: State) -> State:
        if state.cell not in self.features.switches:
            return state
        return State(state.cell, state.facts ^ {("shut_gates", cell) for cell in self._gates})

    def pieces(self, state: State) -> Iterator[Piece]:
        is_thrown = state.of("shut_gates") != sorted(self.features.gates)
        for cell in self.features.switches:
            yield Piece("thrown-switch" if is_thrown else "switch", cell)
        for cell in self._gates:
            yield Piece("gate" if self.blocks(state, cell) else "open-gate", cell)

    @property
    def _gates(self) -> tuple[int, ...]:
        return self.features.gates + self.features.open_gates
