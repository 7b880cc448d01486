"""Tunnels: stepping into one mouth puts the player on the other, unless something stands there."""

from collections.abc import Iterator
from typing import ClassVar

from burrow.maze.features import Features
from burrow.maze.mechanics.mechanic import Ground, Mechanic, Piece, Rules
from burrow.maze.state import State
from burrow.text_files import require

# Both mouths of a tunnel have the same number of dots.
_DOTS = ("M0 0h0", "M-.1 0h0M.1 0h0", "M0-.1h0M-.1.08h0M.1.08h0", "M-.1-.1h0m.2 0h0m0 .2h0m-.2 0h0")
MOST_TUNNELS = len(_DOTS)


class Tunnels(Mechanic):
    pair_keys = ("tunnels",)
    paper: ClassVar = {
        f"tunnel-{number}": f'<circle r=".28"/><path stroke-width=".1" d="{dots}"/>'
        for number, dots in enumerate(_DOTS, 1)
    }

    def __init__(self, features: Features) -> None:
        super().__init__(features)
        self._far_mouths = features.far_mouths

    def check(self, maze: Ground) -> None:
        require(len(self.features.tunnels) <= MOST_TUNNELS, "tunnels")

    def carry(self, rules: Rules, left: int, state: State) -> list[State]:
        far = self._far_mouths.get(state.cell)
        if far is None or rules.is_goal(state) or rules.is_blocked(state, far):
            return []
        return [rules.entering(state, far)]

    def pieces(self, state: State) -> Iterator[Piece]:
        for number, mouths in enumerate(self.features.tunnels, 1):
            yield from (Piece(f"tunnel-{number}", mouth) for mouth in mouths)
