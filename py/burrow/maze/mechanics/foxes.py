"""Foxes: after each move of the player, a fox takes two steps towards them.

For each step it goes sideways if that brings it nearer, or else up or down if that does, or else it
stays. So it never walks round a wall, and can be left stuck behind one. What blocks the player
blocks a fox too. It pushes nothing, slides on nothing, and sets nothing off.
"""

from collections.abc import Iterable
from typing import ClassVar

from burrow.maze.mechanics.mechanic import Ground, Mechanic, Piece, Rules
from burrow.maze.state import Fact, State
from burrow.text_files import require

MOST_FOXES = 3
_STEPS = 2


class Foxes(Mechanic):
    cell_keys = ("foxes",)
    paper: ClassVar = {
        "fox": '<path d="M-.26-.28-.08-.14h.16L.26-.28.29.04 0 .29-.29.04Z"/>'
        '<path stroke-width=".08" d="M-.11 0h0M.11 0h0M0 .19h0"/>'
    }

    def check(self, maze: Ground) -> None:
        super().check(maze)
        require(maze.grid.name == "square" and len(self.features.foxes) <= MOST_FOXES, "foxes")

    def first_facts(self) -> Iterable[Fact]:
        return [("foxes", cell) for cell in self.features.foxes]

    def ends_game(self, state: State) -> bool:
        return self.blocks(state, state.cell)

    def blocks(self, state: State, cell: int) -> bool:
        return ("foxes", cell) in state.facts

    def respond(self, rules: Rules, state: State) -> list[State]:
        passed = []
        for fox in state.of("foxes"):
            for _ in range(_STEPS):
                if self.ends_game(state) or (ahead := _step_of(fox, rules, state)) is None:
                    break
                state, fox = state.changed([("foxes", fox)], [("foxes", ahead)]), ahead
                passed.append(state)
        return passed

    def pieces(self, state: State) -> Iterable[Piece]:
        return [Piece("fox", cell, is_standing=True) for cell in state.of("foxes")]


def _step_of(fox: int, rules: Rules, state: State) -> int | None:
    width, exits = rules.maze.grid.width, rules.maze.exits(fox)
    (y, x), (mole_y, mole_x) = divmod(fox, width), divmod(state.cell, width)
    for step in ((mole_x > x) - (mole_x < x), width * ((mole_y > y) - (mole_y < y))):
        if fox + step in exits and not rules.is_blocked(state, fox + step):
            return fox + step
    return None
