"""Format the output of `burrow mines explain`."""

from typing import Any

from burrow.messages import text
from burrow.mines import Position, explain
from burrow.mines.reasoning.odds import percent


def explanation_as_json(position: Position) -> dict[str, Any]:
    """Explain a position in the form that `--json` prints, with each cell as [x, y]."""
    found = explain(position)
    if found.risk:
        return {
            "cell": None,
            "pattern": None,
            "steps": [],
            "guess": list(position.xy(found.cell)),
            "risk": found.risk,
        }
    steps = [
        {"text": step.text, "rule": step.rule}
        | {
            name: [list(position.xy(cell)) for cell in getattr(step, name)]
            for name in ("numbers", "shaded", "safe", "mines")
        }
        for step in found.steps
    ]
    facts = {"pattern": found.pattern, "reduced": found.is_reduced, "logic": found.logic}
    flagged = [list(position.xy(cell)) for cell in found.flagged]
    return {"cell": list(position.xy(found.cell)), **facts, "flagged": flagged, "steps": steps}


def explanation_as_text(explanation: dict[str, Any]) -> str:
    """Turn the result of `explanation_as_json` into numbered proof steps for a terminal."""

    def listed(places: list[list[int]]) -> str:
        return " ".join(f"{x},{y}" for x, y in places)

    if explanation["cell"] is None:
        risk = percent(explanation["risk"])
        return f"{text('hint.guess')} The safest is {listed([explanation['guess']])}, at {risk}%."
    pattern = f" ({explanation['pattern']})" if explanation["pattern"] else ""
    lines = [f"{listed([explanation['cell']])} is safe{pattern}."]
    if explanation["flagged"]:
        lines.append(f"These flags are on proven mines: {listed(explanation['flagged'])}")
    for number, step in enumerate(explanation["steps"], 1):
        names = "AB" if len(step["numbers"]) == 2 else ["outlined"]
        parts = {name: [place] for name, place in zip(names, step["numbers"], strict=False)}
        parts |= {name: step[name] for name in ("shaded", "mines", "safe") if step[name]}
        where = "; ".join(f"{name}: {listed(places)}" for name, places in parts.items())
        lines += [f"{number}. {step['text']}", f"   {where}"]
    return "\n".join(lines if explanation["steps"] else [*lines, text("proof.too_long")])
