"""Turn inferences into proof steps: a sentence each, with the marks to draw on the board."""

from typing import NamedTuple

from burrow.messages import text
from burrow.mines.proofs.inferences import MINE_COUNT, Facts, Inference, Reasoner, Rule

# Why a chain supposes its cell, by the rule of the step that follows from the supposition.
_REASONS = {"full": "full", "fill": "fill", "pair": "pair", "clash": "pair", "suppose": "cases"}


class ProofStep(NamedTuple):
    """One proof step. `area`, `safe`, `mines`, `supposed` and each group are bit sets of cells."""

    rule: Rule
    words: str  # The sentence, in the language that is in use.
    numbers: tuple[int, ...]  # The sources of the clues that it uses. Two are called A and B.
    area: int  # The cells that the sentence talks about, which are shaded.
    # `safe` and `mines` hold all the marks after this step, including those of earlier steps.
    safe: int
    mines: int
    supposed: int  # The marks that hold only under a supposition.
    groups: tuple[int, ...]  # The sets of cells that have a letter, for counting.


def letter(group: int) -> str:
    """Name the group with this index: A to Z, then A' to Z', and so on."""
    return chr(ord("A") + group % 26) + "'" * (group // 26)


def steps_of(reasoner: Reasoner, inferences: list[Inference], given: int) -> list[ProofStep]:
    """Write the steps. The mines in the bit set `given` are drawn from the first step on."""
    writer = _ProofWriter(reasoner, given)
    for inference, following in zip(inferences, [*inferences[1:], inferences[-1]], strict=True):
        writer.write(inference, following)
    return writer.steps


class _ProofWriter:
    """Writes the proof steps in order, and tracks the marks that they have drawn.

    Each sentence relies only on those marks. The reasoner may have known more, from inferences that
    are not part of this proof.
    """

    def __init__(self, reasoner: Reasoner, given: int) -> None:
        self._reasoner = reasoner
        self._drawn = Facts(mines=given)
        # For each supposition that is still open, the marks as they were before it.
        self._before_suppositions: list[Facts] = []
        self.steps: list[ProofStep] = []

    def write(self, inference: Inference, following: Inference) -> None:
        if inference.rule == "suppose":
            self._suppose(inference, following)
        elif inference.rule == "conclude":
            self._conclude(inference)
        elif inference.rule.startswith("count"):
            self._count(inference)
        elif len(inference.numbers) == 2:
            self._two_clues(inference)
        else:
            self._one_clue(inference)

    def _add(
        self, inference: Inference, words: str, area: int, groups: tuple[int, ...] = ()
    ) -> None:
        drawn, rule, numbers = self._drawn, inference.rule, inference.numbers
        drawn.safe, drawn.mines = drawn.safe | inference.safe, drawn.mines | inference.mines
        sure = self._before_suppositions[0] if self._before_suppositions else drawn
        supposed = (drawn.safe | drawn.mines) & ~(sure.safe | sure.mines)
        # A conflict begins with "But then", which already shows that it is only supposed.
        if self._before_suppositions and rule in ("full", "fill", "pair", "group"):
            words = text("proof.then", step=words)
        self.steps.append(
            ProofStep(rule, words, numbers, area, drawn.safe, drawn.mines, supposed, groups)
        )

    def _is_region(self, source: int) -> bool:
        return source >= self._reasoner.board.size

    def _one_clue(self, inference: Inference) -> None:
        reasoner, rule, (source,) = self._reasoner, inference.rule, inference.numbers
        number, cells = reasoner.numbers[source], reasoner.clue(self._drawn, source).cells
        proved = Inference(rule, (source,), cells * (rule == "full"), cells * (rule == "fill"))
        if self._is_region(source):
            words = text(f"proof.{rule}_region")
        else:
            words = text(
                "proof.zero" if (rule, number) == ("full", 0) else f"proof.{rule}", count=number
            )
        self._add(proved, words, reasoner.around[source] & reasoner.covered)

    def _two_clues(self, inference: Inference) -> None:
        reasoner = self._reasoner
        weak, strong = (reasoner.clue(self._drawn, source) for source in inference.numbers)
        own = (strong.cells & ~weak.cells).bit_count()
        has_mines = (
            reasoner.around[weak.source] | reasoner.around[strong.source]
        ) & self._drawn.mines
        still = "_still" if has_mines else ""
        if inference.rule == "clash":
            words = text(f"proof.clash{still}", count=strong.need - own, allowed=weak.need)
        elif not own:
            words = f"{text(f'proof.inside{still}', count=strong.need)} {text('proof.so_inside')}"
        else:
            needs = text(f"proof.overlap{still}", count=strong.need, allowed=weak.need)
            so = text("proof.so_overlap" if inference.safe else "proof.so_mines", count=own)
            words = f"{needs} {so}"
        self._add(inference, words, weak.cells & strong.cells)

    def _suppose(self, inference: Inference, following: Inference) -> None:
        """Suppose a cell. Its reason is the step that follows, whose clues are shown already."""
        key = f"proof.suppose_{'mine' if inference.mines else 'safe'}"
        if self._before_suppositions:
            words = text(f"{key}_case")
        else:
            reason = _REASONS.get(following.rule, "count")
            words = text(key, reason=text(f"proof.because_{reason}"))
            inference = inference._replace(numbers=following.numbers * (reason != "count"))
        self._before_suppositions.append(self._drawn.copy())
        self._add(inference, words, inference.safe | inference.mines)

    def _conclude(self, inference: Inference) -> None:
        self._drawn = self._before_suppositions.pop()
        key = f"proof.conclude_{'mine' if inference.mines else 'safe'}"
        words = text(f"{key}_case" if self._before_suppositions else key)
        self._add(inference, words, inference.safe | inference.mines)

    def _count(self, inference: Inference) -> None:
        """Write one step for each group, and then the step that adds them up."""
        reasoner, drawn = self._reasoner, self._drawn
        groups: tuple[int, ...] = ()
        held = 0
        for source in inference.numbers:
            _, cells, need = reasoner.clue(drawn, source)
            words = text("proof.group", count=need, letter=letter(len(groups)))
            groups, held = (*groups, cells), held + need
            self._add(Inference("group", (source,)), words, cells, groups)
        _, cells, left = reasoner.clue(drawn, inference.total)
        rest, numbers = cells & ~sum(groups), (inference.total,) * (inference.total != MINE_COUNT)
        where = "_region" if numbers else ""
        tense = "would_be_left" if self._before_suppositions else "left"
        key = f"proof.{inference.rule}" + ("" if groups else "_plain")
        words = text(key, count=held, room=rest.bit_count() + held)
        if left >= 0:
            words = f"{text(f'proof.{tense}{where}', count=left)} {words}"
        self._add(inference._replace(numbers=numbers), words, rest, groups)
