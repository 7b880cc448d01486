"""Turn inferences into proof steps: a sentence each, with the marks to draw on the board."""

from typing import NamedTuple

from burrow.messages import text
from burrow.mines.proofs.inferences import Facts, Inference, Reasoner, Rule
from burrow.mines.reasoning.bits import cells_in


class ProofStep(NamedTuple):
    """One proof step. `area`, `safe`, `mines`, `supposed` and each group are bit sets of cells."""

    rule: Rule
    words: str  # The sentence, in the language that is in use.
    numbers: tuple[int, ...]  # The cells of the numbers that it uses. Two are called A and B.
    area: int  # The cells that the sentence talks about, which are shaded.
    # `safe` and `mines` hold all the marks after this step, including those of earlier steps.
    safe: int
    mines: int
    supposed: int  # The marks that hold only under a supposition.
    groups: tuple[int, ...]  # The sets of cells that have a letter, for counting.


def letter(group: int) -> str:
    """Name the group with this index: A to Z, then A' to Z', and so on."""
    return chr(ord("A") + group % 26) + "'" * (group // 26)


def steps_of(reasoner: Reasoner, basis: int) -> list[ProofStep]:
    writer = _ProofWriter(reasoner)
    for index in cells_in(basis):
        writer.write(reasoner.inferences[index])
    return writer.steps


class _ProofWriter:
    """Writes the proof steps in order, and tracks the marks that they have drawn.

    Each sentence relies only on those marks. The reasoner may have known more, from inferences that
    are not part of this proof.
    """

    def __init__(self, reasoner: Reasoner) -> None:
        self._reasoner = reasoner
        self._drawn = Facts()
        # For each supposition that is still open, the marks as they were before it.
        self._before_suppositions: list[Facts] = []
        self.steps: list[ProofStep] = []

    def write(self, inference: Inference) -> None:
        if inference.rule in ("suppose", "conclude"):
            self._suppose_or_conclude(inference)
        elif inference.rule.startswith("count"):
            self._count(inference)
        elif len(inference.numbers) == 2:
            self._two_numbers(inference)
        else:
            self._one_number(inference)

    def _add(
        self, inference: Inference, words: str, area: int, groups: tuple[int, ...] = ()
    ) -> None:
        drawn = self._drawn
        drawn.safe, drawn.mines = drawn.safe | inference.safe, drawn.mines | inference.mines
        sure = self._before_suppositions[0] if self._before_suppositions else drawn
        supposed = (drawn.safe | drawn.mines) & ~(sure.safe | sure.mines)
        rule, numbers = inference.rule, inference.numbers
        self.steps.append(
            ProofStep(rule, words, numbers, area, drawn.safe, drawn.mines, supposed, groups)
        )

    def _one_number(self, inference: Inference) -> None:
        reasoner, rule, (source,) = self._reasoner, inference.rule, inference.numbers
        number, cells = reasoner.position.numbers[source], reasoner.clue(self._drawn, source).cells
        proved = Inference(rule, (source,), cells * (rule == "full"), cells * (rule == "fill"))
        key = "proof.zero" if (rule, number) == ("full", 0) else f"proof.{rule}"
        words = text(key, count=number)
        if self._before_suppositions and rule in ("full", "fill"):
            words = text("proof.then", step=words)
        self._add(proved, words, reasoner.around[source] & reasoner.covered)

    def _two_numbers(self, inference: Inference) -> None:
        weak, strong = (self._reasoner.clue(self._drawn, source) for source in inference.numbers)
        own = (strong.cells & ~weak.cells).bit_count()
        if inference.rule == "clash":
            words = text("proof.clash", count=strong.need - own, allowed=weak.need)
        elif not own:
            words = text("proof.inside", count=strong.need)
        else:
            key = "proof.overlap" if inference.safe else "proof.overlap_mines"
            words = text(key, need=strong.need, allowed=weak.need, count=own)
        around = self._reasoner.around
        if (around[weak.source] | around[strong.source]) & self._drawn.mines:
            words = text("proof.besides", step=words)
        self._add(inference, words, weak.cells & strong.cells)

    def _suppose_or_conclude(self, inference: Inference) -> None:
        if inference.rule == "conclude":
            self._drawn = self._before_suppositions.pop()
        key = f"proof.{inference.rule}_{'mine' if inference.mines else 'safe'}"
        words = text(f"{key}_case" if self._before_suppositions else key)
        if inference.rule == "suppose":
            self._before_suppositions.append(self._drawn.copy())
        self._add(inference, words, inference.safe | inference.mines)

    def _count(self, inference: Inference) -> None:
        """Write one step for each group, and then the step that adds them up."""
        reasoner, drawn = self._reasoner, self._drawn
        groups: tuple[int, ...] = ()
        held = 0
        for source in inference.numbers:
            _, cells, need = reasoner.clue(drawn, source)
            number = reasoner.position.numbers[source]
            words = text("proof.group", number=number, count=need, letter=letter(len(groups)))
            groups, held = (*groups, cells), held + need
            self._add(Inference("group", (source,)), words, cells, groups)
        rest = reasoner.covered & ~(drawn.safe | drawn.mines | sum(groups))
        key = f"proof.{inference.rule}" + ("" if groups else "_plain")
        total, found = reasoner.position.mines, drawn.mines.bit_count()
        words = text(key, total=total, found=found, held=held, room=rest.bit_count())
        self._add(inference._replace(numbers=()), words, rest, groups)
