"""Stepping through a proof, one proof step for each press."""

from collections.abc import Callable
from typing import NamedTuple, Self

from burrow.messages import text
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board
from burrow.mines.position import Position
from burrow.mines.proofs.proof import Proof
from burrow.web.control.commands import Command, Message
from burrow.web.mines.board.advice import step_marks
from burrow.web.mines.board.marks import place_of
from burrow.web.mines.screen_parts import ModeScreen, Notes, Stepper


class ProofCursor(NamedTuple):
    """A proof, and the index of the proof step that is on show."""

    proof: Proof
    step: int

    @classmethod
    def of(cls, proof: Proof) -> Self:
        return cls(proof, proof.first_to_show)

    @property
    def is_at_end(self) -> bool:
        return self.step == len(self.proof.steps) - 1

    def offers(
        self, with_cursor: Callable[["ProofCursor | None"], Command], button: str
    ) -> dict[str, Command]:
        """Return the commands that move through the proof.

        `with_cursor` gives the mode for another step, or for None the mode after the proof.
        `button` is the one that began the proof: it goes forward, and after the last step it
        leaves.
        """
        leave = with_cursor(None)
        offers = {"end_proof": leave, "back": leave, button: leave}
        if self.step > 0:
            offers["step_back"] = with_cursor(self._replace(step=self.step - 1))
        if not self.is_at_end:
            offers["step_on"] = offers[button] = with_cursor(self._replace(step=self.step + 1))
        return offers

    @property
    def cells(self) -> int:
        """The bit set of all the cells and counts that the steps use, from the first one shown."""
        used = 0
        for step in self.proof.steps[self.proof.first_to_show :]:
            used |= step.area | to_bits(step.numbers)
        last = self.proof.steps[-1]
        return used | last.safe | (0 if self.proof.first_to_show else last.mines)

    def screen_part(self, position: Position) -> ModeScreen:
        """Return what a game shows at this step. A count's groundwork is numbered by itself."""
        proof, first = self.proof, self.proof.first_to_show
        if self.step < first:
            place = text("proof.earlier", step=self.step + 1, steps=first)
        else:
            place = text("proof.place", step=self.step + 1 - first, steps=len(proof.steps) - first)
        return ModeScreen(
            self.notes(to_bits(position.flags), position.board),
            name="explaining",
            stepper=Stepper(place, pattern_name(proof, position.board), proof.topic, self.cells),
        )

    def notes(self, flags: int, board: Board) -> Notes:
        """Return this step's words and marks, on a board with these flags."""
        proof, step = self.proof, self.proof.steps[self.step]
        parts = [step.words]
        if 0 < self.step == proof.first_to_show:
            parts.insert(0, text("proof.groundwork"))
        if self.is_at_end and step.safe & flags:
            parts.append(text("proof.wrong_flag"))
        cell = (*step.numbers, *cells_in(step.area), proof.cell)[0]
        status = Message(" ".join(parts), "note")
        notes = Notes(status, step_marks(step, flags), focus=cell, spoken=place_of(board, cell))
        # The sentence argues from the counts as they were before this step.
        earlier = proof.steps[self.step - 1].mines if self.step else 0
        return notes._replace(found_mines=step.mines & earlier)


def pattern_name(proof: Proof, board: Board) -> str:
    if proof.kind == "one" and (board.regions or proof.steps[-1].rule == "fill"):
        return text("proof.one_clue")  # The lesson's title fits only a number that is full.
    name = text(f"lesson.{proof.pattern or proof.kind}")
    return text("proof.reduced", name=name) if proof.topic == "reduction" else name
