"""The marks and words with which a hint, a proof or a verdict is shown on the field."""

from burrow.messages import text
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import Board
from burrow.mines.position import Position
from burrow.mines.proofs.hints import Hint
from burrow.mines.proofs.steps import ProofStep, letter
from burrow.mines.reasoning.odds import percent
from burrow.mines.reasoning.review import RISKY, Verdict
from burrow.web.mines.board.marks import Marks, marked, place_of, risk_mark, shaded


def step_marks(step: ProofStep, flags: int) -> Marks:
    """Return the marks of everything that a proof has shown, up to and including this step."""
    marks: Marks = {}
    for index, cells in enumerate(step.groups):
        marks |= marked(cells, "group", letter(index))
    sure = ~step.supposed
    marks |= marked(step.mines & sure, "mine") | marked(step.mines & step.supposed, "if_mine")
    marks |= marked(step.safe & sure, "safe") | marked(step.safe & step.supposed, "if_safe")
    marks |= marked(step.safe & sure & flags, "wrong")
    for name, source in zip("AB", step.numbers, strict=False):
        marks |= marked(1 << source, "clue", name if len(step.numbers) == 2 else "")
    return shaded(marks, step.area)


def hint_area(hint: Hint, position: Position) -> Marks:
    """Mark the area in which to look, without giving the answer away."""
    steps = (
        hint.proof.steps
        if hint.proof and (hint.proof.kind != "count" or position.board.regions)
        else []
    )
    sources = [source for step in reversed(steps) for source in step.numbers]
    beside = [source for source in sources if hint.cell in position.board.counted[source]]
    centre = (*beside, *sources, hint.cell)[0]
    if centre >= position.board.size:  # Pointing at a count shows its cells, which may be many.
        return marked(1 << centre, "area")
    return marked(position.board.around[centre] | 1 << centre, "area")


def hint_without_proof(hint: Hint, position: Position) -> tuple[Marks, str]:
    """Return the marks and the words for the last stage of a hint that has no proof to show."""
    cell, flags = hint.cell, to_bits(position.flags)
    if hint.reason == "guess":
        return {cell: risk_mark(hint.risk, "move")}, text("why.guess", risk=percent(hint.risk))
    if hint.reason == "crowded":
        around = position.board.around[cell] & flags
        words = text("why.crowded", count=position.numbers[cell])
        return shaded(marked(1 << cell, "clue"), around), words
    if hint.reason == "mine":
        return marked(1 << cell, "mine"), text("proof.too_long_mine")
    return marked(1 << cell, "wrong" if hint.reason == "flag" else "safe"), text("proof.too_long")


def better_moves(verdict: Verdict) -> Marks:
    """Tick the cells that were safe, and cross out the flags that made a chord lose."""
    return marked(verdict.safe_instead, "safe") | marked(verdict.wrong_flags, "wrong")


def verdict_marks(verdict: Verdict) -> Marks:
    is_guess = verdict.kind in RISKY
    move = {verdict.cell: risk_mark(verdict.risk, "move")} if is_guess else {}
    return better_moves(verdict) | marked(1 << verdict.cell, "move") | move


def verdict_text(verdict: Verdict, board: Board) -> str:
    if wrong := cells_in(verdict.wrong_flags):
        words = text("judged.wrong_flags", count=len(wrong), place=place_of(board, wrong[0]))
    else:
        words = text(
            "judged.safest" if verdict.is_safest else f"judged.{verdict.kind}",
            risk=percent(verdict.risk),
        )
    if ticked := verdict.safe_instead & ~verdict.wrong_flags:
        return f"{words} {text('judged.instead', count=ticked.bit_count())}"
    return words
