"""Boulders: a step pushes one a single cell straight on. In a hole, it becomes floor."""

from collections.abc import Iterable
from typing import ClassVar

from burrow.maze.mechanics.mechanic import (
    Ground,
    Mechanic,
    Piece,
    Rules,
    has_straight_lines,
    straight_on,
)
from burrow.maze.state import Fact, State
from burrow.text_files import require


class Boulders(Mechanic):
    cell_keys = ("boulders",)
    paper: ClassVar = {
        "boulder": '<path fill="#ccc" d="M-.28.1-.22-.17 0-.29.23-.18.29.1.16.26h-.3Z"/>'
        '<path d="M-.12-.1 0-.17"/>'
    }

    def check(self, maze: Ground) -> None:
        super().check(maze)
        require(has_straight_lines(maze), "boulders")

    def first_facts(self) -> Iterable[Fact]:
        return [("boulders", cell) for cell in self.features.boulders]

    def make_way(self, rules: Rules, state: State, cell: int) -> State:
        boulder = "boulders", cell
        if boulder not in state.facts:
            return state
        ahead = straight_on(rules.maze, state.cell, cell)
        if ("holes", ahead) in state.facts:
            return state.changed(remove=[boulder, ("holes", ahead)])
        if ahead is None or rules.is_blocked(state, ahead):
            return state
        return state.changed(remove=[boulder], add=[("boulders", ahead)])

    def blocks(self, state: State, cell: int) -> bool:
        return ("boulders", cell) in state.facts

    def pieces(self, state: State) -> Iterable[Piece]:
        return [Piece("boulder", cell, is_standing=True) for cell in state.of("boulders")]
