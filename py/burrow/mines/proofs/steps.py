"""A proof as a player sees it: for each step a sentence, and all that is then drawn."""

from typing import NamedTuple

from burrow.messages import text
from burrow.mines.proofs.inferences import Facts, Inference, Reasoner, Rule
from burrow.mines.reasoning.bits import cells_in


class Step(NamedTuple):
    rule: Rule
    words: str
    numbers: tuple[int, ...]  # The one or two that it rests on. Of two, the first is called A.
    area: int  # The cells that it talks about.
    safe: int  # All that is drawn after it, from this step and the earlier ones.
    mines: int
    supposed: int  # Those of them that hold only if a supposition does.
    groups: tuple[int, ...]  # Sets of cells, lettered for counting.


def letter(group: int) -> str:
    return chr(ord("A") + group % 26) + "'" * (group // 26)


def steps_of(reasoner: Reasoner, basis: int) -> list[Step]:
    writer = _Writer(reasoner)
    for index in cells_in(basis):
        writer.write(reasoner.made[index])
    return writer.steps


class _Writer:
    """Each sentence counts only what is drawn, though the reasoner may have known more."""

    def __init__(self, reasoner: Reasoner) -> None:
        self._reasoner = reasoner
        self._drawn = Facts()
        self._before: list[Facts] = []  # Each supposition that is still open.
        self.steps: list[Step] = []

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
        sure = self._before[0] if self._before else drawn
        supposed = (drawn.safe | drawn.mines) & ~(sure.safe | sure.mines)
        rule, numbers = inference.rule, inference.numbers
        self.steps.append(
            Step(rule, words, numbers, area, drawn.safe, drawn.mines, supposed, groups)
        )

    def _one_number(self, inference: Inference) -> None:
        reasoner, rule, (source,) = self._reasoner, inference.rule, inference.numbers
        number, cells = reasoner.position.numbers[source], reasoner.clue(self._drawn, source).cells
        proved = Inference(rule, (source,), cells * (rule == "full"), cells * (rule == "fill"))
        key = "proof.zero" if (rule, number) == ("full", 0) else f"proof.{rule}"
        words = text(key, count=number)
        if self._before and rule in ("full", "fill"):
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
            self._drawn = self._before.pop()
        key = f"proof.{inference.rule}_{'mine' if inference.mines else 'safe'}"
        words = text(f"{key}_case" if self._before else key)
        if inference.rule == "suppose":
            self._before.append(self._drawn.copy())
        self._add(inference, words, inference.safe | inference.mines)

    def _count(self, inference: Inference) -> None:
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
