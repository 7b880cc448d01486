import json
from collections import Counter, defaultdict
from statistics import median

import pytest
from hypothesis import assume, given, settings

from burrow.cli import main
from burrow.dice import Dice
from burrow.mines import Game, MinesSettings, Move, explain
from burrow.mines.bits import cells_in
from burrow.mines.formats.mine import to_mine
from burrow.mines.formats.reading import read
from burrow.mines.proofs.hints import find_hint
from burrow.mines.proofs.proof import prove
from burrow.mines.puzzles.links import numbered
from burrow.mines.reasoning.review import review
from burrow.mines.training.exercise import ORIENTATIONS
from burrow.mines.training.lessons import LESSONS, Lesson
from burrow.work import finish
from tests.mines.drawn_proofs import check, marks_of_steps
from tests.mines.oracles import brute_odds, small_positions
from tests.samples import sample_size


def position_of(rows):
    return read(rows.replace(" ", "\n").encode())


def test_every_step_in_many_games_follows_from_what_is_drawn():
    """Run as a sweep with `-s`, this prints the proof lengths that docs/training.md gives."""
    reasons, lengths = Counter(), defaultdict(list)
    games = sample_size(150, sweep=1000)
    for seed in range(games):
        game = Game(MinesSettings(*((9, 9, 17) if seed % 50 else (30, 16, 99)), seed))
        game.play(Move("open", 40))
        dice, mines = Dice(seed), game.field.mines
        while game.result == "playing":
            if dice.chance(0.3):  # Place a flag, which may be right or wrong.
                game.play(Move("flag", dice.below(game.settings.cells)))
            position = game.position()
            hint = finish(find_hint(position))
            reasons[hint.reason] += 1
            cells = [hint.cell]
            if hint.reason in ("safe", "flag"):
                sure = check(position, marks_of_steps(position, hint.proof))
                assert sure[hint.cell] == 0
                assert (hint.cell in position.flags) == (hint.reason == "flag")
                cells = [cell for cell, is_mine in sure.items() if not is_mine]
                lengths[hint.proof.kind].append(len(hint.proof.steps))
            elif hint.reason == "crowded":
                cells = [cell for cell in game.neighbours[hint.cell] if cell not in mines]
            for cell in cells:
                if cell in position.flags:
                    game.play(Move("flag", cell))
                game.play(Move("open", cell))
    print({kind: (len(steps), median(steps), max(steps)) for kind, steps in lengths.items()})
    assert all(reasons[reason] > games / 200 for reason in ("safe", "flag", "crowded", "guess"))
    assert all(len(lengths[kind]) > games / 20 for kind in ("one", "pair", "chain", "count"))


def test_the_checker_refuses_a_proof_with_any_step_left_out():
    for name in ("one", "chain", "count"):
        position = LESSONS[name].example.position()
        steps = marks_of_steps(position, finish(find_hint(position)).proof)
        for gap in range(1, len(steps) - 1):
            with pytest.raises((AssertionError, LookupError, ValueError)):
                check(position, steps[:gap] + steps[gap + 1 :])


@settings(max_examples=sample_size(150, sweep=400))
@given(small_positions())
def test_hints_agree_with_brute_force_and_every_certain_cell_has_a_proof(position):
    odds = brute_odds(position)
    assume(set(odds) - {None, 1})
    hint, wrong_flags = finish(find_hint(position)), {f for f in position.flags if odds[f] == 0}
    assert (hint.reason == "flag") == bool(wrong_flags)
    if hint.reason == "guess":
        assert 0 < hint.risk == float(min(chance for chance in odds if chance is not None))
    for cell in (cell for cell, chance in enumerate(odds) if chance in (0, 1)):
        proof = finish(prove(position, **{"mines" if odds[cell] else "safe": 1 << cell}))
        assert check(position, marks_of_steps(position, proof))[cell] == odds[cell]


def test_a_wrong_flag_is_proven_from_what_is_drawn_and_looks_wrong():
    game = Game(MinesSettings(10, 10, 20, 0))
    for move in (Move("open", 44), Move("flag", 51)):
        game.play(move)
    hint = finish(find_hint(game.position()))
    steps = marks_of_steps(game.position(), hint.proof)
    assert (check(game.position(), steps)[51], steps[-1][1][51].kind) == (0, "wrong")


def test_a_count_takes_proven_flags_as_known_and_speaks_of_the_mines_left():
    rows = "8x1x3 1F2FH1HH"
    flagged, bare = (
        finish(find_hint(position_of(r))).proof for r in (rows, rows.replace("F", "H"))
    )
    assert len(flagged.steps) < len(bare.steps)
    assert flagged.steps[-1].words.startswith("One mine is left.")


def test_a_flag_that_is_right_but_unproven_is_not_taken_as_known():
    assert explain(position_of("5x1x2 F1HHH")).steps == []


def test_every_sentence_under_a_supposition_says_so():
    inside = []
    for number in (9, 30, 40):
        puzzle = numbered(number)
        game = Game(MinesSettings.for_puzzle(puzzle))
        while game.result == "playing":
            hint = finish(find_hint(game.position()))
            inside += [s.words for s in hint.proof.steps if s.supposed and s.rule != "conclude"]
            game.play(Move("flag" if hint.reason == "mine" else "open", hint.cell))
    assert len(inside) > 30
    assert all(words.startswith(("Try ", "If so: ", "But ", "Then ", "Now ")) for words in inside)


def test_where_cases_must_split_each_is_shown():
    dice = Dice(1)
    for _ in range(3000):  # Cases are rare in games, so search positions with scattered numbers.
        cells = dice.shuffled(range(36))
        rows = "".join(
            "o" if n in cells[:9] else "*" if n in cells[9:20] else "." for n in range(36)
        )
        position = Lesson(
            "safe", None, " ".join(rows[n : n + 6] for n in range(0, 36, 6))
        ).example.position()
        proof = finish(find_hint(position)).proof
        if (
            proof
            and proof.kind == "chain"
            and "two cases" in (words := " ".join(s.words for s in proof.steps))
        ):
            break
    assert "Second case" in words
    assert check(position, marks_of_steps(position, proof))[proof.cell] == 0


@pytest.mark.parametrize("orientation", range(ORIENTATIONS))
@pytest.mark.parametrize(
    ("name", "pattern"),
    [
        *((n, n) for n in ("1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "corner")),
        ("reduction", "1-2-1"),
        ("pair", ""),
    ],
)
def test_patterns_are_named_in_every_orientation(name, pattern, orientation):
    proof = finish(find_hint(LESSONS[name].example.turned(orientation).position())).proof
    assert (proof.pattern, proof.is_reduced, proof.topic) == (pattern, name == "reduction", name)


@pytest.mark.parametrize(
    ("rows", "cell", "words"),
    [
        ("4x1x1 1H1H", 3, ["only one cell that can be a mine", "has its mine"]),
        ("4x3x3 11HH HHHH HHHH", 2, ["B needs a mine in the shaded cells"]),
        ("4x1x1 H1HH", 3, ["exactly one mine in the cells lettered A", "One mine is left"]),
    ],
)
def test_the_simplest_reason_in_words(rows, cell, words):
    proof = finish(find_hint(position_of(rows))).proof
    assert proof.cell == cell
    assert all(part in step.words for part, step in zip(words, proof.steps, strict=True))


def test_the_command_explains_or_says_that_a_guess_is_forced(tmp_path, capsys):
    def run(content, *flags):
        (tmp_path / "a.txt").write_text(content)
        assert main(["mines", "explain", str(tmp_path / "a.txt"), *flags]) == 0
        return capsys.readouterr().out

    answer = json.loads(run("#####\n11211\n00000", "--mines", "2", "--json"))
    assert (answer["pattern"], answer["cell"] in ([0, 0], [4, 0])) == ("1-2-1", True)
    assert answer["steps"][0]["numbers"][1] == [2, 1]
    assert json.loads(run("3x1x1\nF1F", "--json"))["cell"] is None
    assert "1. Try the shaded cell, since one more mine would fill" in run(
        to_mine(LESSONS["chain"].example.position())
    )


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
                "safe" if not risk else "mistake" if risk == 1 else "needless" if safe else "forced"
            )
            assert (verdict.risk, cells_in(verdict.safe_instead)) == (
                float(risk),
                safe if risk else [],
            )
    assert all(kinds[kind] > 20 for kind in ("safe", "forced", "needless", "mistake"))
