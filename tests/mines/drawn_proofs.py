"""Check a proof by brute force, from its marks alone. This shares no code with the prover."""

from collections import defaultdict

from burrow.mines.bits import cells_in, to_bits
from burrow.web.mines.board.advice import step_marks
from tests.mines.oracles import clues_of, possible

VALUES = {"mine": 1, "if_mine": 1, "safe": 0, "wrong": 0, "if_safe": 0}


def marks_of_steps(position, proof):
    """List the mines that are taken as known, and then the rule and the marks of each step."""
    given = set(cells_in(proof.given))
    assert given <= position.flags
    assert not any(possible(position, {cell: 0}) for cell in given)
    flags = to_bits(position.flags)
    return [("given", given), *((step.rule, step_marks(step, flags)) for step in proof.steps)]


def check(position, steps):
    """Check what `marks_of_steps` gives. Map each cell that it proves to 1 (mine) or 0."""
    (_, given), *steps = steps
    clues, drawn = clues_of(position), dict.fromkeys(given, 1)
    supposed, groups, has_failed = [], {}, False
    for rule, marks in steps:
        now = {cell: VALUES[mark.kind] for cell, mark in marks.items() if mark.kind in VALUES}
        used = [clues[source] for source, mark in marks.items() if mark.kind == "clue"]
        lettered = defaultdict(set)
        for cell, mark in marks.items():
            if mark.kind == "group":
                lettered[mark.note].add(cell)
        assert len(used) <= 2
        assert all(
            (mark.kind == "wrong") == (cell in position.flags)
            for cell, mark in marks.items()
            if mark.kind in ("safe", "wrong")
        )
        new = {cell: value for cell, value in now.items() if cell not in drawn}
        if has_failed:  # After a conflict, the supposition's marks go and its opposite is drawn.
            before, cell, value = supposed.pop()
            assert now == before | {cell: 1 - value}
            has_failed = False
        else:
            assert drawn.items() <= now.items()
            groups = {name: groups[name] for name in lettered if name in groups}
            if rule == "suppose":
                ((cell, value),) = new.items()
                # The clues that are given as the reason must count the supposed cell.
                assert not used or any(cell in cells for cells, _ in used)
                supposed.append((drawn, cell, value))
            elif rule == "group":
                ((cells, need),), (name,) = used, lettered.keys() - groups.keys()
                assert (lettered[name], new) == (cells - drawn.keys(), {})
                groups[name] = need - sum(drawn.get(cell, 0) for cell in cells)
            elif rule.startswith("count"):
                has_failed = by_count(*(used or [clues["all"]]), drawn, new, lettered, groups)
            else:
                assert any(mark.shade for mark in marks.values())
                has_failed = by_clues(used, drawn, new)
        drawn, sure = now, supposed[0][0] if supposed else now
        assert {cell for cell in now if marks[cell].kind.startswith("if_")} == now.keys() - sure
    assert (supposed, has_failed) == ([], False)
    return drawn


def by_clues(used, drawn, new):
    """Check a step that uses one or two clues, and tell whether it shows a conflict."""
    assert can_be_met(used, drawn) == bool(new)
    assert not any(can_be_met(used, drawn | {cell: 1 - value}) for cell, value in new.items())
    return not new


def can_be_met(used, drawn):
    """Try every number of mines in the cells that the clues share."""
    left = [(cells - drawn.keys(), n - sum(drawn.get(c, 0) for c in cells)) for cells, n in used]
    shared = left[0][0] & left[-1][0]
    return any(
        all(0 <= need - mines <= len(cells - shared) for cells, need in left)
        for mines in range(len(shared) + 1)
    )


def by_count(total, drawn, new, lettered, groups):
    """Check a step that counts the mines left, and tell whether it shows a conflict."""
    (cells, need), grouped = total, set().union(*lettered.values())
    assert grouped <= cells
    rest = cells - drawn.keys() - grouped
    left = need - sum(drawn.get(cell, 0) for cell in cells) - sum(groups[n] for n in lettered)
    if new:
        (value,) = set(new.values())
        assert (left, new.keys() <= rest) == (value * len(rest), True)
    else:
        assert not 0 <= left <= len(rest)
    return not new
