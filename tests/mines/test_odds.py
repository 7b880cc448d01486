import json
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from burrow import InputError
from burrow.dice import Dice
from burrow.mines import MinesSettings, Position, deal, mine_probabilities
from burrow.mines.formats.reading import read
from burrow.mines.reasoning.autoplay import wins
from burrow.mines.reasoning.endgame import best_guess
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import find_odds, percent, random_layout
from burrow.work import finish
from tests.mines.oracles import brute_odds, fitting_fields, small_positions, touching
from tests.samples import sample_size


@settings(max_examples=sample_size(200, sweep=1000))
@given(small_positions())
def test_odds_equal_brute_force_whatever_the_flags(position):
    expected = [None if chance is None else float(chance) for chance in brute_odds(position)]
    assert mine_probabilities(position) == expected


@settings(max_examples=300)
@given(small_positions(), st.integers(0, 4), st.integers(0, 6))
def test_a_position_is_refused_just_when_no_field_fits(position, number, mines):
    changed = dict.fromkeys(list(position.numbers)[:1], number)
    position = replace(position, numbers=position.numbers | changed, mines=mines)
    if fitting_fields(position):
        assert sum(filter(None, mine_probabilities(position))) == pytest.approx(mines)
    else:
        with pytest.raises(InputError, match="No field fits"):
            mine_probabilities(position)


def test_expert_positions(shared):
    for line in (shared / "mines" / "positions.jsonl").read_text().splitlines():
        case = json.loads(line)
        odds = mine_probabilities(read(case["position"].encode()))
        assert odds == pytest.approx(case["mine_probability"], abs=1e-6)


def lattice_position():
    """Give a position whose numbers form one two-dimensional web, which is too hard to count."""
    field = deal(MinesSettings(40, 40, 500, 1), 0)
    lattice = [c for c in range(1600) if c % 2 == c // 40 % 2 == 0 and c not in field.mines]
    return Position(40, 40, 500, {cell: field.numbers[cell] for cell in lattice})


def test_a_position_past_the_budget_is_not_estimated():
    with pytest.raises(InputError, match="too tangled"):
        mine_probabilities(lattice_position())


def test_only_certainty_shows_as_0_or_100():
    assert [percent(p) for p in (0, 1e-9, 0.5, 0.9999, 1)] == ["0", "1", "50", "99", "100"]


def test_random_layouts_are_drawn_evenly():
    position = Position(5, 2, 3, {0: 1, 2: 2})
    drawn = Counter(frozenset(finish(random_layout(position, Dice(seed)))) for seed in range(3000))
    assert drawn.keys() == set(fitting_fields(position))
    assert max(drawn.values()) < 1.5 * min(drawn.values())


@settings(max_examples=60)
@given(small_positions())
def test_the_endgame_search_plays_perfectly(position):
    known = Knowledge(position)
    assume(1 < finish(find_odds(known)).fields <= 25 and not known.safe)
    cells = range(position.width * position.height)

    def outcomes(fields, cell):
        by_number = {}
        for mines in fields:
            if cell not in mines:
                near = touching(position.width, position.height, cell)
                by_number.setdefault(len(mines & near), set()).add(mines)
        return [frozenset(group) for group in by_number.values()]

    @cache
    def most_wins(fields):
        splits = [groups for cell in cells if (groups := outcomes(fields, cell)) != [fields]]
        return max(1, *(sum(map(most_wins, groups)) for groups in splits))

    fields = frozenset(fitting_fields(position))
    assert sum(map(most_wins, outcomes(fields, finish(best_guess(known))))) == most_wins(fields)


def test_autoplay_wins_every_no_guess_field_and_its_share_of_the_rest():
    seeds = range(sample_size(8, sweep=100))
    assert all(wins(MinesSettings(30, 16, 99, seed, no_guess=True)) for seed in seeds)
    # We expect 40%, give or take 3 points. Far more would mean that autoplay can see the mines.
    assert 99 <= sum(wins(MinesSettings(30, 16, 99, s, first="safe")) for s in range(300)) <= 144
