"""Ice: the player slides straight on until something is in the way, or the ice ends.

It is drawn as a colour of the floor, and so has no pieces.
"""

from collections.abc import Mapping
from typing import Any

from burrow.maze.mechanics.mechanic import (
    Ground,
    Mechanic,
    Rules,
    cells_in,
    has_straight_lines,
    straight_on,
)
from burrow.maze.state import State
from burrow.text_files import require


class Ice(Mechanic):
    cell_keys = ("ice",)

    @classmethod
    def read(cls, document: Mapping[str, Any]) -> dict[str, Any]:
        return {"ice": frozenset(cells_in(document, "ice"))}

    def check(self, maze: Ground) -> None:
        is_off_tunnels = self.features.ice.isdisjoint(self.features.far_mouths)
        require(has_straight_lines(maze) and is_off_tunnels, "ice")

    def carry(self, rules: Rules, left: int, state: State) -> list[State]:
        passed = []
        while state.cell in self.features.ice and not rules.is_goal(state):
            ahead = straight_on(rules.maze, left, state.cell)
            if ahead is None or rules.is_blocked(state, ahead):
                break
            left, state = state.cell, rules.entering(state, ahead)
            passed.append(state)
        return passed
