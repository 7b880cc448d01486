"""Every search yields often, and ends with an answer or with a refusal that names its cause."""

import math
from itertools import combinations, product

import pytest
from hypothesis import assume, example, given, settings
from hypothesis import strategies as st

from burrow import InputError
from burrow.dice import MAX_SEED, Dice
from burrow.mines import MinesSettings, Position, deal
from burrow.mines.dealing.deal import dealing
from burrow.mines.proofs.hints import find_hint
from burrow.mines.reasoning.autoplay import next_cells
from burrow.mines.reasoning.grading import GRADES
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.mines.reasoning.odds import random_layout
from burrow.mines.settings import FIRST_CLICKS, MAX_SIDE
from burrow.mines.training.drills import drill
from burrow.mines.training.lessons import LESSONS
from tests.metering import metered
from tests.mines.oracles import touching
from tests.mines.test_grades import grade_of, rounds_of
from tests.samples import only_in_sweeps, sample_size

LINES_IN_ALL = 400_000_000  # A deal may run this many lines by the time that its budget is spent.

seeds = st.integers(0, MAX_SEED)
sides = st.integers(1, 6) | st.integers(1, 30) | st.integers(1, MAX_SIDE)


def lines_between_yields(cells):
    """Allow enough lines for a few passes over the field, or for one batch of counting."""
    return 60_000 + 80 * cells


@st.composite
def first_clicks(draw):
    """Draw any settings that the form allows, often with extreme mine counts, and a first click."""
    width, height = draw(sides), draw(sides)
    assume((cells := width * height) > 1)
    few = st.integers(1, min(12, cells - 1))
    usual = st.integers(10, 45).map(lambda percent: max(cells * percent // 100, 1))
    mines = draw(few | few.map(lambda safe: cells - safe) | usual | st.integers(1, cells - 1))
    logic = draw(st.sampled_from(["", *GRADES]))
    no_guess, first = draw(st.booleans()), draw(st.sampled_from(FIRST_CLICKS))
    chosen = MinesSettings(width, height, mines, draw(seeds), no_guess, first, logic=logic)
    return chosen, draw(st.integers(0, cells - 1))


def check_dealing(chosen, start, stop_after):
    """Check a deal's result, and that it charges its budget in step with the lines that it runs."""
    slack = lines_between_yields(chosen.cells)
    run = metered(dealing(chosen, start), slack, stop_after)
    assert run.lines <= slack + (run.last_yield or 0) * LINES_IN_ALL
    if run.refusal:
        assert chosen.no_guess
        assert run.refusal.startswith("No field")
    elif run.has_ended:
        assert (len(run.answer.mines), start in run.answer.mines) == (chosen.mines, False)


@settings(max_examples=sample_size(30, sweep=600))
@given(first_clicks())
@example((MinesSettings(9, 9, 80, logic="medium"), 40))
@example((MinesSettings(9, 9, 72, logic="medium"), 0))
@example((MinesSettings(9, 9, 71, logic="medium"), 40))
@example((MinesSettings(4, 4, 7, logic="hard"), 0))
@example((MinesSettings(100, 100, 9000, logic="fiendish"), 0))
def test_a_deal_yields_and_spends_its_budget_as_it_goes(click):
    check_dealing(*click, stop_after=3 * lines_between_yields(click[0].cells))


@only_in_sweeps
@settings(max_examples=20)
@given(first_clicks())
def test_a_deal_keeps_that_pace_to_its_end(click):
    check_dealing(*click, stop_after=math.inf)


@pytest.mark.parametrize(
    ("size", "logic", "cause"),
    [
        ((9, 9, 80), "medium", "would open every safe cell"),
        ((9, 9, 72), "medium", "would open every safe cell"),
        ((4, 4, 7), "hard", "would open every safe cell"),
        ((9, 9, 75), "", "needs 9 safe cells to open an area, and there are only 6"),
        ((50, 1, 8), "medium", "single row or column"),
    ],
)
def test_what_is_impossible_is_refused_at_once_with_its_cause(size, logic, cause):
    width, height, _ = size
    work = dealing(MinesSettings(*size, no_guess=True, logic=logic), height // 2 * width + 2)
    with pytest.raises(InputError, match=cause):
        next(work)


@only_in_sweeps
def test_a_search_that_only_lays_fields_runs_out():
    """With one safe cell outside the opening, nearly every field is stuck at the first click."""
    with pytest.raises(InputError, match="No field of the grade Medium was found"):
        deal(MinesSettings(9, 9, 71, logic="medium"), 40)


def has_logic(logic, *field):
    if logic:
        return grade_of(*field) == logic
    rounds = rounds_of(*field)
    return rounds is not None and not rounds["count"] + rounds["leftover"]


@pytest.mark.parametrize(
    ("width", "height"),
    [(8, 1), (1, 5), (2, 2), (4, 2), pytest.param(3, 3, marks=only_in_sweeps)],
)
def test_nothing_possible_is_refused_at_once(width, height):
    cells, refusals = set(range(width * height)), 0
    for mines, start, logic in product(range(1, len(cells)), cells, ["", *GRADES]):
        chosen = MinesSettings(width, height, mines, no_guess=True, logic=logic)
        try:
            next(dealing(chosen, start), None)
        except InputError:
            refusals += 1
            away = cells - {start, *touching(width, height, start)}
            for laid in combinations(away if mines <= len(away) else cells - {start}, mines):
                assert not has_logic(logic, width, height, set(laid), start), (chosen, start)
    assert refusals


@st.composite
def scattered_numbers(draw):
    """Draw a position with random open cells, as a file may hold. These are very hard."""
    width, height, dice = draw(sides) + 3, draw(sides) + 3, Dice(draw(seeds))
    width, height = min(width, MAX_SIDE), min(height, MAX_SIDE)
    mines = width * height * draw(st.integers(15, 45)) // 100
    field = deal(MinesSettings(width, height, mines, draw(seeds)), 0)
    share = draw(st.sampled_from([0.1, 0.25, 0.4, 0.7]))
    safe = (cell for cell in range(width * height) if cell not in field.mines)
    return Position(width, height, mines, {c: field.numbers[c] for c in safe if dice.chance(share)})


@pytest.mark.parametrize(
    "search",
    [find_hint, lambda at: random_layout(at, Dice(0)), lambda at: next_cells(Knowledge(at))],
    ids=["hint", "layout", "autoplay"],
)
@settings(max_examples=20)
@given(position=scattered_numbers())
def test_reasoning_about_any_position_yields(search, position):
    slack = lines_between_yields(position.width * position.height)
    run = metered(search(position), slack, stop_after=sample_size(300_000, sweep=10_000_000))
    assert not run.refusal or "too tangled" in run.refusal


@pytest.mark.parametrize("name", LESSONS)
def test_a_drill_yields_and_is_found(name):
    run = metered(drill(name, 1), lines_between_yields(49), stop_after=10_000_000)
    assert run.answer.answers
