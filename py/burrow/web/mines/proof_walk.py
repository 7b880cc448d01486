"""Walking through a proof, a step for each press."""

from collections.abc import Callable
from typing import NamedTuple, Self

from burrow.messages import text
from burrow.mines.proofs.proof import Proof
from burrow.mines.reasoning.bits import cells_in
from burrow.web.control.commands import Command
from burrow.web.mines.marks import Marks, step_marks


class ProofWalk(NamedTuple):
    proof: Proof
    step: int

    @classmethod
    def of(cls, proof: Proof) -> Self:
        return cls(proof, proof.first_to_show)

    @property
    def is_at_end(self) -> bool:
        return self.step == len(self.proof.steps) - 1

    @property
    def place(self) -> str:
        return text("proof.place", step=self.step + 1, steps=len(self.proof.steps))

    def offers(
        self, with_walk: Callable[["ProofWalk | None"], Command], button: str
    ) -> dict[str, Command]:
        """The button that began it leads on through it, and then out."""
        leave = with_walk(None)
        offers = {"end_proof": leave, "back": leave, button: leave}
        if self.step > 0:
            offers["step_back"] = with_walk(self._replace(step=self.step - 1))
        if not self.is_at_end:
            offers["step_on"] = offers[button] = with_walk(self._replace(step=self.step + 1))
        return offers

    def shown(self, flags: int) -> tuple[Marks, str, int]:
        """The marks, the words, and a cell to keep in view."""
        proof, step = self.proof, self.proof.steps[self.step]
        parts = [step.words]
        if 0 < self.step == proof.first_to_show:
            parts.insert(0, text("proof.groundwork"))
        if self.is_at_end and step.safe & flags:
            parts.append(text("proof.wrong_flag"))
        cell = (*step.numbers, *cells_in(step.area), proof.cell)[0]
        return step_marks(step, flags), " ".join(parts), cell


def pattern_name(proof: Proof) -> str:
    name = text(f"lesson.{proof.pattern or proof.kind}")
    return text("proof.reduced", name=name) if proof.topic == "reduction" else name
