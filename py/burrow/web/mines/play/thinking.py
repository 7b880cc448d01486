"""Tools for thinking: pencil marks, which are saved, and suppositions, which are not."""

from functools import partial

from burrow.messages import text
from burrow.mines.bits import to_bits
from burrow.mines.game import FLAGGED
from burrow.web.control.commands import Call, Command, Message
from burrow.web.control.events import Event
from burrow.web.control.mode import Asking
from burrow.web.mines.board.marks import Marks, marked
from burrow.web.mines.commands import OnCell
from burrow.web.mines.mode import MinesMode
from burrow.web.mines.screen_parts import ModeScreen, Notes
from burrow.web.saved.records import PENCILS


class _Thinking(MinesMode):
    """The board takes notes and no moves. `behind` is the mode to which Done returns."""

    is_timed = True

    def __init__(self, behind: MinesMode) -> None:
        super().__init__(behind.host, behind.attempt)
        self._behind = behind

    def offers(self) -> dict[str, Command]:
        behind = self._behind
        offers = super().offers() | dict.fromkeys(("done", "back", "pencil"), behind)
        offers |= {f"pencil{pencil}": Pencilling(behind, pencil) for pencil in PENCILS}
        offers["suppose"] = Supposing(behind)
        if self.attempt.pencil:
            offers["erase"] = Asking(self, "ask.erase", Call(self.attempt.pencil.clear))
        return offers

    def _covered_cell(self, event: Event) -> int | None:
        is_covered = isinstance(event, OnCell) and self.game.state[event.cell] < FLAGGED
        return event.cell if isinstance(event, OnCell) and is_covered else None


class Pencilling(_Thinking):
    def __init__(self, behind: MinesMode, pencil: int = PENCILS[0]) -> None:
        super().__init__(behind)
        self._pencil = pencil

    def on_board(self, event: Event) -> Command | None:
        cell = self._covered_cell(event)
        return (
            None if cell is None else Call(partial(self.attempt.toggle_pencil, cell, self._pencil))
        )

    def screen_part(self) -> ModeScreen:
        notes = Notes(Message(text("think.pencil")), {})
        return ModeScreen(notes, name="thinking", pressed=("pencil", f"pencil{self._pencil}"))


class Supposing(_Thinking):
    """`safe` and `mines` are the bit sets of the supposed cells. They end with this mode."""

    def __init__(self, behind: MinesMode, safe: int = 0, mines: int = 0) -> None:
        super().__init__(behind)
        self._safe, self._mines = safe, mines

    def offers(self) -> dict[str, Command]:
        offers = super().offers()
        if not self._safe | self._mines:
            return offers | {"suppose": self._behind}
        for pencil in PENCILS:  # Taking up a pencil would throw the supposition away.
            del offers[f"pencil{pencil}"]
        return offers

    def on_board(self, event: Event) -> Command | None:
        """Opening steps through safe, a mine and neither. Flagging supposes a mine at once."""
        if (cell := self._covered_cell(event)) is None or not isinstance(event, OnCell):
            return None
        bit = 1 << cell
        safe, mines = self._safe & ~bit, self._mines & ~bit
        if not self._mines & bit:
            as_mine = event.action == "flag" or bool(self._safe & bit)
            safe, mines = (safe, mines | bit) if as_mine else (safe | bit, mines)
        return Supposing(self._behind, safe, mines)

    def screen_part(self) -> ModeScreen:
        broken = self._broken_clues()
        marks: Marks = marked(self._safe, "if_safe") | marked(self._mines, "if_mine")
        words = Message(text("think.broken"), "note") if broken else Message(text("think.suppose"))
        return ModeScreen(
            Notes(words, marks | marked(broken, "broken"), found_mines=self._mines),
            name="thinking",
            labels={"suppose": "unsuppose"} if marks else {},
            pressed=("pencil", "suppose"),
        )

    def _broken_clues(self) -> int:
        """Return the bit set of the clues that the supposed cells and the flags cannot meet."""
        position, supposed = self.game.position(), self._safe | self._mines
        mines, safe = self._mines | to_bits(position.flags), self._safe | to_bits(position.opened)
        around = position.board.around
        return to_bits(
            source
            for source, number in position.clues.items()
            if around[source] & supposed
            and not (around[source] & mines).bit_count()
            <= number
            <= (around[source] & ~safe).bit_count()
        )
