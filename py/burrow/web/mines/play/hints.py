"""A hint, which tells more at each press of its button."""

from typing import NamedTuple, Self

from burrow.messages import text
from burrow.mines.bits import to_bits
from burrow.mines.position import Position
from burrow.mines.proofs.hints import Hint
from burrow.web.control.commands import Message
from burrow.web.mines.board.advice import hint_area, hint_without_proof
from burrow.web.mines.board.marks import Marks, marked, place_of
from burrow.web.mines.screen_parts import Notes
from burrow.web.mines.train.proof_cursor import ProofCursor

# The stages of a hint tell whether a safe cell exists, where to look for it, and why it is safe.
_WHETHER, _WHERE, _WHY = 1, 2, 3
_BUTTON_LABELS = {_WHETHER: "hint_where", _WHERE: "hint_why", _WHY: "hint"}


class ShownHint(NamedTuple):
    """A hint, and how much of it the player has been told."""

    hint: Hint
    stage: int = _WHETHER
    cursor: ProofCursor | None = None  # The last stage steps through the proof, if there is one.

    @classmethod
    def of(cls, hint: Hint, is_puzzle: bool) -> Self:
        """In a puzzle, it is no news that something can be proven."""
        return cls(hint, _WHERE if is_puzzle and hint.reason in ("safe", "mine") else _WHETHER)

    @property
    def button_label(self) -> str:
        """The Hint button is named for what its next press will tell."""
        return _BUTTON_LABELS[self.stage]

    def next_stage(self) -> Self:
        """Return the next stage. After the last one, the hint begins again."""
        first, proof = _WHERE if self.hint.reason == "mine" else _WHETHER, self.hint.proof
        stage = first if self.stage == _WHY else self.stage + 1
        cursor = ProofCursor.of(proof) if proof and stage == _WHY else None
        return self._replace(stage=stage, cursor=cursor)

    def conclusion(self, position: Position) -> Marks:
        """Return the marks that outlast the proof, so that the player need not remember them.

        Its mines stay only in a puzzle. On other fields, many players never flag.
        """
        assert self.cursor
        step, unflagged = self.cursor.proof.steps[-1], ~to_bits(position.flags)
        marks = marked(step.safe & unflagged, "safe")
        return marks | marked(step.mines & unflagged, "mine") if position.board.regions else marks

    def notes(self, position: Position) -> Notes:
        hint = self.hint
        marks: Marks = {}
        if self.stage == _WHETHER:
            words = text("hint.flag" if hint.reason == "crowded" else f"hint.{hint.reason}")
        elif self.stage == _WHERE:
            marks, words = hint_area(hint, position), text("hint.where")
        else:
            marks, words = hint_without_proof(hint, position)
        cell = hint.cell if self.stage == _WHY else min(marks, default=None)
        spoken = "" if cell is None else place_of(position.board, cell)
        return Notes(Message(words, "note"), marks, focus=cell, spoken=spoken)
