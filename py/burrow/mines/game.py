"""The rules of Minesweeper. A game is fully described by its settings and its moves."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from burrow.cells import Rectangle
from burrow.messages import InputError
from burrow.mines.dealing.deal import deal
from burrow.mines.drawing import Odds, as_picture, as_text, digit
from burrow.mines.field import Field
from burrow.mines.pointer import PointerPath
from burrow.mines.position import Position
from burrow.mines.settings import MinesSettings
from burrow.picture import SvgPicture

# The states of a cell. The order matters: a cell can be opened if its state is below FLAGGED.
COVERED, QUESTIONED, FLAGGED, OPEN = range(4)

# `mark` is `flag` with question marks switched on: it turns a flag into a question mark, and clears
# that. `chord` opens the unflagged neighbours of a number that has that many flags around it.
# `idle` is a click that could do nothing, such as a right click on a number. It is only counted.
Action = Literal["open", "flag", "mark", "chord", "idle"]
ACTIONS = get_args(Action)
Result = Literal["playing", "won", "lost"]

_NEXT_STATE = {
    "flag": {COVERED: FLAGGED, QUESTIONED: FLAGGED, FLAGGED: COVERED},
    "mark": {COVERED: FLAGGED, FLAGGED: QUESTIONED, QUESTIONED: COVERED},
}


class Move(NamedTuple):
    """One thing that the player does: an action on a cell."""

    action: Action
    cell: int
    ms: int = 0  # The time on the game's clock, which starts when the first cell is opened.


class Game(Rectangle):
    """A game of Minesweeper. `result` is `playing`, `won` or `lost`.

    `moves` lists the moves so far, and `state[cell]` is COVERED, QUESTIONED, FLAGGED or OPEN.
    `clicks` counts the moves as other Minesweeper programs do.
    """

    def __init__(self, settings: MinesSettings, field: Field | None = None) -> None:
        """Start a game. If no `field` is given, one is dealt when the first cell is opened."""
        self.board = settings.board
        if field and (field.board, len(field.mines)) != (self.board, settings.mines):
            raise InputError("error.other_field")
        self.settings, self.width, self.height = settings, settings.width, settings.height
        self.neighbours = self.board.neighbours
        self.field = deal(settings, 0) if settings.layout is not None else field
        self.state = bytearray(settings.cells)
        for cell in settings.opened:
            self.state[cell] = OPEN
        self.moves: list[Move] = []
        self.clicks, self._has_half_chord = 0, False
        self.path = PointerPath()
        self.recorded = 0  # For a replay whose file says so, when it was played, in Unix time.
        self.result: Result = "playing"
        if settings.puzzle:
            self._flood(settings.puzzle.field, settings.opened)
        self._check_for_win()

    @property
    def mines_left(self) -> int:
        """What the mine counter shows: the mines less the flags, whether those are right or not."""
        return 0 if self.result == "won" else self.settings.mines - self.state.count(FLAGGED)

    @property
    def has_begun(self) -> bool:
        return OPEN in self.state

    @property
    def start_cells(self) -> frozenset[int]:
        """The cells that were open at first, or else that of the first click, if it was safe."""
        if self.settings.opened or self.settings.puzzle or self.field is None:
            return self.settings.opened
        opened = [move.cell for move in self.moves if move.action == "open"]
        return frozenset([c for c in opened if self.state[c] == OPEN][:1]) - self.field.mines

    def number(self, cell: int) -> int | None:
        """Give the number on an open cell, or None for `?`. Raises ValueError for other cells."""
        if self.field is None or not 0 <= cell < len(self.state) or self.state[cell] != OPEN:
            raise ValueError(f"cell {cell} is not open")
        return self.field.shown(cell)

    def position(self) -> Position:
        """Give what the player sees. A mine that was opened counts as covered."""
        field, shape = self.field, (self.width, self.height, self.settings.mines)
        flags = frozenset(cell for cell, state in enumerate(self.state) if state == FLAGGED)
        if field is None:
            return Position(*shape, {}, flags, self.board)
        opened = [cell for cell, state in enumerate(self.state) if state == OPEN]
        hidden = field.mines | field.secrets
        numbers = {cell: field.numbers[cell] for cell in opened if cell not in hidden}
        secrets = field.secrets.intersection(opened)
        return Position(*shape, numbers, flags, self.board, secrets, field.counts)

    def after(self, moves: int) -> "Game":
        """Give a new Game in which only this many of the moves have been played."""
        earlier = Game(self.settings, self.field)
        for move in self.moves[:moves]:
            earlier.play(move)
        return earlier

    def picture(self, odds: Odds | None = None) -> SvgPicture:
        """Draw the board as SVG, with any `odds` from `mine_probabilities` in percent."""
        return as_picture(self.board, self._symbols(), odds)

    def _repr_svg_(self) -> str:
        return str(self.picture())

    def __str__(self) -> str:
        """Draw rows of digits, `.` (covered), `F` and `?`, and `*` for mines after the game."""
        return as_text(self.board, self._symbols())

    def __repr__(self) -> str:
        size = f"{self.width}x{self.height} cells with {self.settings.mines} mines"
        return f"<Game of {size}, {self.result}, moves: {len(self.moves)}>"

    def _symbols(self) -> str:
        shown = self.field.mines if self.field and self.result != "playing" else ()

        def symbol(cell: int, state: int) -> str:
            if cell in shown and state != FLAGGED:
                return "*"
            return digit(self.number(cell)) if state == OPEN else ".?F"[state]

        return "".join(symbol(cell, state) for cell, state in enumerate(self.state))

    def targets(self, move: Move) -> list[int]:
        """List the cells that a move would open directly, without the flood from any zeros."""
        state, cell = self.state, move.cell
        if move.action == "open":
            return [cell] if state[cell] < FLAGGED else []
        if move.action == "chord" and state[cell] == OPEN:
            around = self.neighbours[cell]
            if sum(state[near] == FLAGGED for near in around) == self.number(cell):
                return [near for near in around if state[near] < FLAGGED]
        return []

    def would_flag(self, move: Move) -> bool:
        """Tell whether a move would put a flag on its cell."""
        return _NEXT_STATE.get(move.action, {}).get(self.state[move.cell]) == FLAGGED

    def play(self, move: Move) -> list[int]:
        """Make a move, and list the cells that it changed, nearest first."""
        if not 0 <= move.cell < len(self.state) or move.action not in ACTIONS:
            raise ValueError(f"{move} is not a move on this field")
        if self.result != "playing":
            return []
        changed = []
        if move.action in _NEXT_STATE and self.state[move.cell] != OPEN:
            self.state[move.cell] = _NEXT_STATE[move.action][self.state[move.cell]]
            changed = [move.cell]
        elif targets := self.targets(move):
            self.field = self.field or deal(self.settings, move.cell)
            changed = self._flood(self.field, targets)
        self.moves.append(move)
        self._count_click(move)
        return changed

    def _count_click(self, move: Move) -> None:
        """In some saved games, a chord with both buttons begins as a flag move on an open cell."""
        self.clicks += not (move.action == "chord" and self._has_half_chord)
        self._has_half_chord = move.action in _NEXT_STATE and self.state[move.cell] == OPEN
        if not (self.has_begun or FLAGGED in self.state):  # Nothing has happened yet.
            self.clicks = 0

    def _flood(self, field: Field, cells: Iterable[int]) -> list[int]:
        """Open these cells, and spread from each zero to its neighbours. List all that opened."""
        state, opened = self.state, list(cells)
        mines, numbers, neighbours = field.mines, field.numbers, self.neighbours
        for cell in opened:
            state[cell] = OPEN
        for cell in opened:  # The list grows as we go, which makes the flood breadth-first.
            if cell in mines:
                self.result = "lost"
            elif numbers[cell] == 0 and cell not in field.secrets:
                for near in neighbours[cell]:
                    if state[near] < FLAGGED:
                        state[near] = OPEN
                        opened.append(near)
        self._check_for_win()
        return opened

    def _check_for_win(self) -> None:
        safe_cells = self.settings.cells - self.settings.mines
        if self.result == "playing" and self.state.count(OPEN) == safe_cells:
            self.result = "won"
