"""Check a proof by brute force, from its marks alone. This shares no code with the prover."""

from collections import defaultdict
from itertools import combinations

from tests.mines.oracles import touching

VALUES = {"mine": 1, "if_mine": 1, "safe": 0, "wrong": 0, "if_safe": 0}


def layouts(position, numbers, drawn):
    """List every way to place mines around one or two numbers that agrees with the marks."""
    found = [{}]
    for number in numbers:
        cells = touching(position.width, position.height, number) - position.numbers.keys()
        ways = [
            {cell: int(cell in mines) for cell in cells}
            for mines in combinations(cells, position.numbers[number])
        ]
        ways = [way for way in ways if all(drawn.get(c, v) == v for c, v in way.items())]
        found = [a | b for a in found for b in ways if all(a[c] == b[c] for c in a.keys() & b)]
    return found


def check(position, steps):
    """Check a proof, given as the marks of each step. Map each cell it proves to 1 (mine) or 0."""
    drawn, supposed, groups, has_failed = {}, [], {}, False
    for marks in steps:
        now = {cell: VALUES[mark.kind] for cell, mark in marks.items() if mark.kind in VALUES}
        numbers = [cell for cell, mark in marks.items() if mark.kind == "clue"]
        lettered = defaultdict(set)
        for cell, mark in marks.items():
            if mark.kind == "group":
                lettered[mark.note].add(cell)
        assert len(numbers) <= 2
        assert any(mark.shade or mark.kind == "group" for mark in marks.values()) or not numbers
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
            if numbers:
                has_failed = by_numbers(position, numbers, drawn, new, lettered, groups)
            elif len(new) == 1 and marks[min(new)].kind.startswith("if_"):
                supposed.append((drawn, *new.popitem()))
            else:
                has_failed = by_count(position, drawn, new, lettered, groups)
        drawn, sure = now, supposed[0][0] if supposed else now
        assert {cell for cell in now if marks[cell].kind.startswith("if_")} == now.keys() - sure
    assert (supposed, has_failed) == ([], False)
    return drawn


def by_numbers(position, numbers, drawn, new, lettered, groups):
    """Check a step that uses one or two numbers, and tell whether it shows a conflict."""
    ways = layouts(position, numbers, drawn)
    for name in lettered.keys() - groups.keys():
        (groups[name],) = {sum(way[cell] for cell in lettered[name]) for way in ways}
        assert not new
        return False
    assert bool(ways) == bool(new)
    assert all(way[cell] == value for way in ways for cell, value in new.items())
    return not ways


def by_count(position, drawn, new, lettered, groups):
    """Check a step that uses the mine count, and tell whether it shows a conflict."""
    covered = set(range(position.width * position.height)) - position.numbers.keys()
    rest = covered - drawn.keys() - set().union(*lettered.values())
    left = position.mines - sum(drawn.values()) - sum(groups[name] for name in lettered)
    if new:
        assert (left, set(new.values()), new.keys() <= rest) == (0, {0}, True)
    else:
        assert not 0 <= left <= len(rest)
    return not new
