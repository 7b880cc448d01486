"""The rules. A game is its settings and its moves."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from burrow.mines.dealing import deal
from burrow.mines.field import Field, neighbour_table
from burrow.mines.settings import MinesSettings

COVERED, FLAGGED, OPEN = range(3)

Action = Literal["open", "flag", "chord"]
Result = Literal["playing", "won", "lost"]


class Move(NamedTuple):
    action: Action
    cell: int


class Game:
    def __init__(self, settings: MinesSettings) -> None:
        self.settings = settings
        self.neighbours = neighbour_table(settings.width, settings.height)
        self.field: Field | None = None  # Dealt by the first opened cell.
        self.state = bytearray(settings.cells)
        self.moves: list[Move] = []
        self.result: Result = "playing"

    @property
    def mines_left(self) -> int:
        return 0 if self.result == "won" else self.settings.mines - self.state.count(FLAGGED)

    def play(self, move: Move) -> list[int]:
        """Make a move, and give the cells that it changed, nearest first."""
        if not 0 <= move.cell < len(self.state):
            raise ValueError(f"cell {move.cell} is not on the field")
        if self.result != "playing":
            return []
        rules = {"open": self._open, "flag": self._flag, "chord": self._chord}
        changed = rules[move.action](move.cell)
        self.moves.append(move)
        return changed

    def _flag(self, cell: int) -> list[int]:
        if self.state[cell] == OPEN:
            return []
        self.state[cell] = COVERED if self.state[cell] == FLAGGED else FLAGGED
        return [cell]

    def _open(self, cell: int) -> list[int]:
        if self.state[cell] != COVERED:
            return []
        if self.field is None:
            self.field = deal(self.settings, cell)
        return self._flood(self.field, [cell])

    def _chord(self, cell: int) -> list[int]:
        if self.field is None or self.state[cell] != OPEN:
            return []
        flags = sum(self.state[near] == FLAGGED for near in self.neighbours[cell])
        if flags != self.field.numbers[cell]:
            return []
        return self._flood(self.field, self.neighbours[cell])

    def _flood(self, field: Field, cells: Iterable[int]) -> list[int]:
        state = self.state
        opened = [cell for cell in cells if state[cell] == COVERED]
        for cell in opened:
            state[cell] = OPEN
        for cell in opened:  # The list grows as we go, which makes the flood breadth-first.
            if cell in field.mines:
                self.result = "lost"
            elif field.numbers[cell] == 0:
                for near in self.neighbours[cell]:
                    if state[near] == COVERED:
                        state[near] = OPEN
                        opened.append(near)
        if self.result == "playing" and state.count(OPEN) == len(state) - len(field.mines):
            self.result = "won"
        return opened
