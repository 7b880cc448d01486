import math
from collections import Counter
from functools import cache
from itertools import pairwise

import pytest

from burrow.mines import Field, Game, MinesSettings, Move, mine_probabilities
from burrow.mines.bits import cells_in
from burrow.mines.metrics import Score
from burrow.mines.proofs.proof import prove
from burrow.mines.speed import rush
from burrow.mines.speed.ideas import IDEAS, ideas_in
from burrow.mines.speed.questions import own_question
from burrow.mines.speed.rush import Answer
from burrow.mines.speed.timing import breakdown, timing_of
from burrow.mines.speed.trends import rolling
from burrow.mines.speed.waste import waste_in
from burrow.work import finish
from tests.mines.sweepers import SECONDS_A_BIT, idea_of, played, solution

GAMES = [MinesSettings(30, 16, 99, seed, start=250) for seed in range(40)]


@cache
def solved(settings):
    cells = solution(settings)
    return cells, finish(ideas_in(played(settings, cells)))


def found_for(slow_at, games=GAMES, seed=0):
    def sums(settings):
        cells, ideas = solved(settings)
        return timing_of(played(settings, cells, slow_at, seed=seed + settings.seed), ideas).sums

    return breakdown(map(sums, games))


@pytest.mark.parametrize("idea", IDEAS)
def test_a_player_who_is_slow_at_one_idea_is_told_that_idea_and_its_cost(idea):
    costs = found_for(idea).costs()
    truth = (
        2 * sum(name == idea for settings in GAMES for _, name in solved(settings)[0]) / len(GAMES)
    )
    assert max(costs, key=costs.get) == idea
    assert 0.4 * truth < costs[idea] < 1.2 * truth


def test_an_even_player_is_told_nothing_and_nor_is_anyone_after_nine_games():
    assert [found_for("none", GAMES[:15], seed).costs() for seed in range(0, 500, 50)] == [{}] * 10
    assert found_for("guess", GAMES[:9]).costs() == {}


def test_the_pointers_time_is_told_apart():
    found, xy = found_for("none"), GAMES[0].board.xy
    steps = (pair for settings in GAMES for pair in pairwise(solved(settings)[0]))
    bits = sum(math.log2(0.5 + math.dist(xy(a), xy(b))) for (a, _), (b, _) in steps)
    assert found.pointing == pytest.approx(SECONDS_A_BIT * bits / len(GAMES), rel=0.1)
    assert found.ideas["one"].seconds == pytest.approx(0.4, abs=0.02)


@pytest.mark.parametrize("number", range(0, 30, 2))
def test_a_question_has_safe_answers_and_the_proof_that_its_idea_names(number):
    question = finish(rush.question(7, number, {}))
    position = question.exercise.position()
    odds = mine_probabilities(position)
    assert {odds[cell] for cell in cells_in(question.answers)} == {0}
    proof = finish(prove(position, question.simplest))
    assert (proof.kind == "one") == (question.idea == "one")
    assert question == finish(rush.question(7, number, {}))


def test_most_questions_are_named_as_their_hints_would_name_them():
    questions = [finish(rush.question(seed, 12, {})) for seed in range(60)]
    proofs = [
        finish(prove(q.exercise.position(), q.simplest, given=q.exercise.flags)) for q in questions
    ]
    assert sum(q.idea == idea_of(proof) for q, proof in zip(questions, proofs, strict=True)) >= 54


def test_a_rush_gets_harder_and_favours_a_weak_idea():
    def asked(number, weakness):
        return Counter(finish(rush.question(seed, number, weakness)).idea for seed in range(30))

    assert asked(0, {}).keys() == {"one", "1-1", "1-2"}
    assert "chain" in asked(20, {})
    weakness = rush.weakness_of({"hole": 4, "guess": 9}, {"1-2": 900, "one": 1200})
    assert weakness == {"hole": 1, "1-2": 0.5, "one": 0}
    assert asked(12, weakness).most_common(1)[0][0] == "hole"


def test_slow_moments_become_small_questions():
    cells, ideas = solved(GAMES[0])
    game = played(GAMES[0], cells)
    hard = [(n, idea) for n, idea in enumerate(ideas) if idea not in ("", "one", "guess")]
    questions = list(filter(None, (finish(own_question(game, *moment)) for moment in hard)))
    assert len(questions) >= len(hard) / 3
    for exercise, _, answers, *_ in questions:
        odds = mine_probabilities(exercise.position())
        assert ({odds[cell] for cell in cells_in(answers)}, exercise.width <= 9) == ({0}, True)


def test_ratings_and_the_clock():
    answers = (
        [Answer("1-1", 9000, True)] + [Answer("1-1", 2000, True)] * 20 + [Answer("hole", 1, False)]
    )
    assert rush.ratings(answers) == {"1-1": 1400, "hole": 71}
    assert rush.ms_left(answers) == 180_000 - 49_001 - 10_000


@pytest.mark.parametrize(
    ("moves", "waste"),
    [
        ("o4 f0 c4", {}),
        ("o4 o4 c4 f0 c4", {1: "wasted", 2: "wasted"}),
        ("o4 f0 f4 c4", {}),  # An earlier release saved a chord of both buttons like this.
        ("o4 f1 f1 f0 c4", {1: "unused_flag", 2: "wasted"}),
        ("o4 f0 o1 o3 o8", {1: "unused_flag", 2: "missed_chord"}),
        ("o4 o1 o3 o8", {}),
    ],
)
def test_waste(moves, waste):
    game = Game(MinesSettings.for_field(Field(3, 3, [0])))
    for move in moves.split():
        game.play(Move({"o": "open", "f": "flag", "c": "chord"}[move[0]], int(move[1])))
    assert (game.result, waste_in(game)) == ("won", waste)


def test_estimates_and_rolling_averages():
    assert [Score(10_000, 100, solved, 1).estimated_ms for solved in (0, 25)] == [None, 40_000]
    assert (rolling([1, 3, 8], 2), rolling([1], 2)) == ([2, 5.5], [])
