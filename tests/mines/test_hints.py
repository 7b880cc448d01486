from collections import Counter

import pytest
from hypothesis import given, settings

from burrow.dice import Dice
from burrow.mines import Game, MinesSettings, Move
from burrow.mines.formats.reading import read
from burrow.mines.reasoning.bits import cells_in
from burrow.mines.reasoning.hints import find_hint
from burrow.mines.reasoning.review import review
from burrow.web.mines.marks import hint_step
from burrow.work import finish
from tests.mines.oracles import brute_odds, can_be_mine, small_positions


def test_every_hint_in_a_thousand_games_is_true_and_rests_on_what_it_shows():
    reasons = Counter()
    for seed in range(1000):
        game = Game(MinesSettings(*((9, 9, 17) if seed % 50 else (30, 16, 99)), seed))
        game.play(Move("open", 40))
        while game.result == "playing":
            position = game.position()
            hint = finish(find_hint(position))
            reasons[hint.reason] += 1
            cells, shown = cells_in(hint.cells), [clue.source for clue in hint.clues]
            assert all(hint_step(hint, position, step)[1] for step in (1, 2, 3))
            assert set(cells_in(hint.mines)) <= game.field.mines
            if hint.reason != "guess":
                assert not game.field.mines.intersection(cells)
            if hint.reason in ("one", "two", "chain"):
                sources = {*shown, *cells_in(hint.support)}
                assert not any(can_be_mine(position, sources, cell) for cell in cells)
            for cell in cells:
                game.play(Move("open", cell))
    assert all(reasons[reason] > 50 for reason in ("one", "two", "chain", "count", "guess"))


@settings(max_examples=400)
@given(small_positions())
def test_hints_agree_with_brute_force(position):
    odds, hint = brute_odds(position), finish(find_hint(position))
    wrong_flags = {flag for flag in position.flags if odds[flag] == 0}
    assert hint.is_about_flag == bool(wrong_flags)
    if hint.reason == "guess":
        assert 0 < hint.risk == float(min(chance for chance in odds if chance is not None))
    elif hint.reason != "crowded":
        assert {odds[cell] for cell in cells_in(hint.cells)} == {0}
        assert not wrong_flags or set(cells_in(hint.cells)) <= wrong_flags


@pytest.mark.parametrize(
    ("rows", "reason", "cells", "words"),
    [
        ("4x1x1 1H1H", "one", [3], "already touches a mine"),
        ("4x3x3 11HH HHHH HHHH", "two", [2, 6], "The mine that B lacks must touch A"),
        ("4x1x1 H1HH", "count", [3], "one is left"),
        ("3x1x1 H1H", "guess", [0], "50% risk"),
        ("3x1x1 F1F", "crowded", [0, 2], "more flags"),
    ],
)
def test_the_simplest_reason_in_words(rows, reason, cells, words):
    position = read(rows.replace(" ", "\n").encode())
    hint = finish(find_hint(position))
    assert (hint.reason, cells_in(hint.cells)) == (reason, cells)
    assert words in hint_step(hint, position, 3)[1]


def test_reviews_agree_with_brute_force():
    kinds = Counter()
    for seed in range(150):
        game, dice = Game(MinesSettings(4, 4, 3, seed, first="safe")), Dice(seed)
        while game.result == "playing":
            game.play(Move(dice.choice(["open", "open", "flag", "chord", "chord"]), dice.below(16)))
        for made, verdict in enumerate(finish(review(game))):
            kinds[verdict.kind] += 1
            before = game.after(made)
            targets = before.targets(game.moves[made])
            if not targets or not before.has_begun:
                assert verdict.kind == ("first" if targets else "idle")
                continue
            odds = brute_odds(before.position())
            risk, safe = max(odds[cell] for cell in targets), [c for c in range(16) if odds[c] == 0]
            assert verdict.kind == (
                "safe" if not risk else "needless" if safe or risk == 1 else "forced"
            )
            assert (verdict.risk, cells_in(verdict.safe_instead)) == (
                float(risk),
                safe if risk else [],
            )
    assert all(kinds[kind] > 20 for kind in ("safe", "forced", "needless"))
