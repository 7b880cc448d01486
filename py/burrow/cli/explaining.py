"""A proof as data, and as lines for a terminal."""

import contextlib
from dataclasses import replace
from typing import Any

from burrow.messages import text
from burrow.mines.position import Position
from burrow.mines.proofs.hints import find_hint
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.counting import TooHardError
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds, percent
from burrow.work import finish


def explained(position: Position) -> dict[str, Any]:
    """Flags prove nothing, and are left out."""

    def places(cells: list[int] | tuple[int, ...]) -> list[list[int]]:
        return [[cell % position.width, cell // position.width] for cell in cells]

    with contextlib.suppress(TooHardError):
        finish(find_odds(Knowledge(position)))  # Refuses a position that no field fits.
    hint = finish(find_hint(replace(position, flags=frozenset())))
    if hint.reason == "guess":
        guess = {"guess": places([hint.cell])[0], "risk": hint.risk}
        return {"cell": None, "pattern": None, "steps": []} | guess
    proof, steps, drawn = hint.proof, [], 0
    for step in proof.steps if proof else ():
        new = step.area if step.rule == "conclude" else ~drawn
        steps.append(
            {
                "numbers": places(step.numbers),
                "text": step.words,
                "rule": step.rule,
                "shaded": places(cells_in(step.area)),
                "safe": places(cells_in(step.safe & new)),
                "mines": places(cells_in(step.mines & new)),
            }
        )
        drawn = step.safe | step.mines
    return {
        "cell": places([hint.cell])[0],
        "pattern": proof.pattern or None if proof else None,
        "reduced": bool(proof and proof.is_reduced),
        "logic": proof.kind if proof else None,
        "steps": steps,
    }


def in_lines(explanation: dict[str, Any]) -> str:
    def listed(places: list[list[int]]) -> str:
        return " ".join(f"{x},{y}" for x, y in places)

    if explanation["cell"] is None:
        risk = percent(explanation["risk"])
        return f"{text('hint.guess')} The safest is {listed([explanation['guess']])}, at {risk}%."
    pattern = f" ({explanation['pattern']})" if explanation["pattern"] else ""
    lines = [f"{listed([explanation['cell']])} is safe{pattern}."]
    for number, step in enumerate(explanation["steps"], 1):
        names = "AB" if len(step["numbers"]) == 2 else ["outlined"]
        parts = {name: [place] for name, place in zip(names, step["numbers"], strict=False)}
        parts |= {name: step[name] for name in ("shaded", "mines", "safe") if step[name]}
        where = "; ".join(f"{name}: {listed(places)}" for name, places in parts.items())
        lines += [f"{number}. {step['text']}", f"   {where}"]
    return "\n".join(lines if explanation["steps"] else [*lines, text("proof.too_long")])
