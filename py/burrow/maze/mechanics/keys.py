"""Keys and doors: a key opens the door of its shape, for good."""

from collections.abc import Iterable, Iterator
from typing import ClassVar

from burrow.maze.features import Features
from burrow.maze.mechanics.mechanic import Ground, Mechanic, Piece
from burrow.maze.state import State
from burrow.text_files import require

_SHAPES = {
    "round": '<circle r=".15"/>',
    "triangle": '<path d="M0-.17.17.13H-.17Z"/>',
    "square": '<path d="M-.13-.13h.26v.26h-.26Z"/>',
}
KEY_SHAPES = tuple(_SHAPES)

_OUTLINES = {
    "key": '<g transform="translate(-.13 0)">{}</g><path d="M.02 0h.28v.12M.19 0v.1"/>',
    "door": '<path d="M-.28.28V0a.28.28 0 0 1 .56 0v.28Z"/><g transform="translate(0 .04)">{}</g>',
}


class Keys(Mechanic):
    pair_keys = ("keys",)
    paper: ClassVar = {
        f"{name}-{shape}": outline.format(sign)
        for name, outline in _OUTLINES.items()
        for shape, sign in _SHAPES.items()
    }

    def __init__(self, features: Features) -> None:
        super().__init__(features)
        shaped = list(zip(features.keys, KEY_SHAPES, strict=False))
        self._key_at = {key: ("keys", shape) for (key, _), shape in shaped}
        self._key_for = {door: ("keys", shape) for (_, door), shape in shaped}

    def check(self, maze: Ground) -> None:
        require(len(self.features.keys) <= len(KEY_SHAPES), "keys")

    def blocks(self, state: State, cell: int) -> bool:
        return cell in self._key_for and self._key_for[cell] not in state.facts

    def step(self, left: int, state: State) -> State:
        key = self._key_at.get(state.cell)
        return state.changed(add=[key]) if key else state

    def held(self, state: State) -> Iterable[int]:
        return [cell for cell, key in self._key_at.items() if key in state.facts]

    def pieces(self, state: State) -> Iterator[Piece]:
        for (key, door), shape in zip(self.features.keys, KEY_SHAPES, strict=False):
            if ("keys", shape) in state.facts:
                yield Piece(f"open-door-{shape}", door)
            else:
                yield Piece(f"key-{shape}", key, is_standing=True)
                yield Piece(f"door-{shape}", door)
