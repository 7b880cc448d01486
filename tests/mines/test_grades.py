"""Check graded fields with a solver that follows the manual and shares no code with dealing.

A *rule* here is a set of cells and the number of mines among them.
"""

from collections import Counter
from itertools import combinations

import pytest

from burrow import InputError
from burrow.cli import main
from burrow.mines import MinesSettings, deal
from tests.mines.oracles import touching
from tests.samples import sample_size

PRESETS = {"beginner": (9, 9, 10), "intermediate": (16, 16, 40), "expert": (30, 16, 99)}


def fits(rules):
    """Give a set of mines that meets all the rules, or None if there is none."""
    mines = set()
    while rules := [(cells, need) for cells, need in rules if cells or need]:
        if any(not 0 <= need <= len(cells) for cells, need in rules):
            return None
        cells, need = min(rules, key=lambda r: (0 < r[1] < len(r[0]), len(r[0])))
        if 0 < need < len(cells):
            for guess in (1, 0):
                if (found := fits([({min(cells)}, guess), *rules])) is not None:
                    return mines | found
            return None
        laid = cells if need else set()
        mines |= laid
        rules = [(others - cells, n - len(others & laid)) for others, n in rules]
    return mines


def decided(rules, truth):
    """Give the cells that are the same in every set of mines that meets the rules."""
    sure = set().union(*(cells for cells, _ in rules))
    for cell in sorted(sure):
        if cell in sure and (other := fits([({cell}, cell not in truth), *rules])) is not None:
            sure -= other ^ truth
    return sure


def parts_of(rules):
    parts = []
    for rule in rules:
        joined = [part for part in parts if any(rule[0] & cells for cells, _ in part)]
        parts = [p for p in parts if p not in joined] + [[rule, *(r for p in joined for r in p)]]
    return parts


def by_pair(first, second):
    """Give the cells that two rules decide together."""
    (a, need_a), (b, need_b), sure = first, second, set()
    both = a & b
    shares = [
        n
        for n in range(len(both) + 1)
        if 0 <= need_a - n <= len(a - b) and 0 <= need_b - n <= len(b - a)
    ]
    for cells, counts in (
        (both, shares),
        (a - b, [need_a - n for n in shares]),
        (b - a, [need_b - n for n in shares]),
    ):
        if set(counts) in ({0}, {len(cells)}):
            sure |= cells
    return sure


def rounds_of(width, height, mines, start):
    """Count the rounds of each logic that solve a field, or give None if it needs a guess."""
    near = [touching(width, height, cell) for cell in range(width * height)]
    unknown, live, rounds = set(range(width * height)) - {start}, {start}, Counter()
    while unknown - mines:
        live = {cell for cell in live if near[cell] & unknown}
        rules = [(near[c] & unknown, len(near[c] & unknown & mines)) for c in live]
        kind, sure = "one", {c for cells, n in rules if n in (0, len(cells)) for c in cells}
        if not sure:
            pairs = (by_pair(a, b) for a, b in combinations(rules, 2) if a[0] & b[0])
            kind, sure = "pair", set().union(*pairs)
        if not sure:
            kind, sure = "chain", set().union(*(decided(p, mines) for p in parts_of(rules)))
        if not sure:
            kind = "count" if unknown & mines else "leftover"
            sure = decided([*rules, (unknown, len(unknown & mines))], mines)
        if not sure:
            return None
        rounds[kind] += 1
        unknown, live = unknown - sure, live | sure - mines
    return rounds


def grade_of(width, height, mines, start):
    rounds, often = rounds_of(width, height, mines, start), min(1 + width * height // 200, 5)
    if rounds is None:
        return None
    if rounds["count"] or rounds["leftover"]:
        return "fiendish" if rounds["count"] and rounds["chain"] >= often else None
    if rounds["chain"]:
        return "hard" if rounds["chain"] >= often else None
    return "easy" if not rounds["pair"] else "medium" if rounds["pair"] >= often else None


@pytest.mark.parametrize("preset", PRESETS)
@pytest.mark.parametrize("grade", ["easy", "medium", "hard", "fiendish"])
def test_fields_have_their_grade(grade, preset):
    width, height, count = PRESETS[preset]
    for seed in range(sample_size(1200 // (width * height), sweep=100)):
        start = seed * 37 % (width * height)
        mines = deal(MinesSettings(width, height, count, seed, logic=grade), start).mines
        assert (len(mines), mines & {start, *touching(width, height, start)}) == (count, set())
        assert grade_of(width, height, set(mines), start) == grade, seed


def test_the_checker_tells_plain_fields_apart():
    grades = Counter(
        grade_of(9, 9, set(deal(MinesSettings(9, 9, 10, seed), 40).mines), 40)
        for seed in range(100)
    )
    assert grades["easy"] > grades["medium"] > 5 < grades[None]


def test_a_grade_that_a_size_cannot_have_is_refused():
    with pytest.raises(InputError, match="No field of the grade Hard"):
        deal(MinesSettings(4, 4, 1, logic="hard"), 0)


def test_the_link_and_the_command_agree(capsys):
    settings = MinesSettings.from_query({"size": "9x9", "seed": "3", "logic": "hard"})
    assert settings.to_query() == {"size": "9x9", "mines": "10", "seed": "3", "logic": "hard"}
    main(["mines", "new", "--size", "9x9", "--seed", "3", "--logic", "hard", "--start", "4,4"])
    assert capsys.readouterr().out == f"{deal(settings, 40)}\n"
