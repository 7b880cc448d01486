"""The sixty puzzles and those made on demand, measured from their files by a SAT solver."""

from functools import cache
from itertools import combinations
from math import dist

import pytest

from burrow.dice import Dice
from burrow.mines import Game, MinesSettings, Move
from burrow.mines.bits import cells_in, to_bits
from burrow.mines.boards.board import room_in
from burrow.mines.formats.tametsi import to_puz
from burrow.mines.proofs.hints import find_hint
from burrow.mines.puzzles.designs import board_of
from burrow.mines.puzzles.making import CHAPTER_RULES
from burrow.mines.puzzles.puzzle import CHAPTERS, PUZZLES
from burrow.mines.puzzles.solving import solve
from burrow.mines.reasoning import search
from burrow.mines.reasoning.certainty import mark_certain
from burrow.mines.reasoning.grading import GRADES
from burrow.mines.reasoning.knowledge import Knowledge
from burrow.web.mines.board.shapes import layout_of
from burrow.work import finish
from tests.mines.drawn_proofs import check, marks_of_steps
from tests.mines.oracles import PuzFile, certain_cells, clues_of
from tests.samples import sample_size

NUMBERS = range(1, PUZZLES + 1)
PHONE_BOARD = 352, 439  # The pixels for the board on a screen of 360x640.


def settings_of(**query):
    return MinesSettings.from_query({name: str(value) for name, value in query.items()})


def file_of(settings):
    return PuzFile(to_puz(settings.puzzle.field, settings.opened, ""))


@cache
def rounds_of(number):
    return file_of(settings_of(puzzle=number)).rounds()


def test_the_sixty_need_no_guess_rise_in_each_chapter_and_many_are_hard():
    """Run with `-s`, this prints the rounds that docs/puzzles.md sums up."""
    rounds = [rounds_of(number) for number in NUMBERS]
    print(rounds)
    for first in range(0, PUZZLES, 10):
        hardness = [(chains, pairs) for _, pairs, chains in rounds[first : first + 10]]
        assert (hardness[0], hardness) == ((0, 0), sorted(set(hardness)))
    hard = [r for n, r in enumerate(rounds, 1) if r[2] >= 5 and r[0] <= 0.6 * sum(r)]
    assert len(hard) == 18
    assert max(board_of(number).size for number in NUMBERS) <= 100


@pytest.mark.parametrize("number", NUMBERS)
def test_a_puzzle_is_solved_by_short_proofs(number):
    settings = settings_of(puzzle=number)
    is_solved, moves = finish(solve(settings.puzzle.field, settings.opened))
    assert is_solved
    assert all(1 <= move.steps <= 12 for move in moves)


@pytest.mark.parametrize("number", NUMBERS)
def test_wherever_a_player_goes_the_hint_is_short_and_sound(number):
    for seed in range(sample_size(1, sweep=10)):
        game, dice = Game(settings_of(puzzle=number)), Dice(seed)
        while game.result == "playing":
            position = game.position()
            hint, sure = finish(find_hint(position)), certain_cells(clues_of(position).values())
            proven = check(position, marks_of_steps(position, hint.proof))
            assert proven[hint.cell] == sure[hint.cell] == (hint.reason == "mine")
            assert len(hint.proof.steps) <= 12
            # The player takes up to three of the sure cells, be they hinted or not.
            for cell in dice.shuffled(sorted(sure.keys() - position.flags))[:3]:
                game.play(Move("flag" if sure[cell] else "open", cell))
        assert game.result == "won"


@pytest.mark.parametrize("number", NUMBERS)
def test_a_design_is_symmetric_and_fits_a_phone(number):
    board = board_of(number)
    across, down, _ = layout_of(board)
    pixels = int(min(PHONE_BOARD[0] / across, PHONE_BOARD[1] / down)) / board.cell_width
    assert min(room_in(tile.corners) for tile in board.tiles) * pixels >= 32
    xs, ys = ([tile[axis] for tile in board.tiles] for axis in (0, 1))
    mirrored = [(min(xs) + max(xs) - x, y) for x, y in zip(xs, ys, strict=True)]
    turned = [(x, min(ys) + max(ys) - y) for x, y in mirrored]
    assert any(
        all(any(dist(place, tile[:2]) < 0.01 for tile in board.tiles) for place in image)
        for image in (mirrored, turned)
    )
    numbers = [tile[:2] for tile in board.tiles] + [
        r.label for r in board.regions if r.kind == "line"
    ]
    assert min(dist(a, b) for a, b in combinations(numbers, 2)) > 0.5


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize("chapter", CHAPTERS)
def test_an_order_has_its_grade_and_its_link_needs_no_search(chapter, grade):
    for seed in range(sample_size(2, sweep=30)):
        settings = settings_of(chapter=chapter, logic=grade, seed=seed)
        _, pairs, chains = file_of(settings).rounds()
        assert chains == {"hard": 1, "fiendish": 2}.get(grade, 0)
        assert pairs == 0 if grade == "easy" else grade == "hard" or pairs >= 2
        again = MinesSettings.from_query(settings.to_query() | {"logic": "easy"})
        assert (again.layout, again.opened) == (settings.layout, settings.opened)
        assert again.puzzle.field.secrets == settings.puzzle.field.secrets
    first = CHAPTERS.index(chapter) * 10
    assert all(first < design <= first + 10 for design in CHAPTER_RULES[chapter].designs)


@pytest.mark.parametrize("number", [8, 20, 30, 37, 46, 49, 58])
def test_searching_and_counting_both_agree_with_a_sat_solver(number):
    for seed in range(sample_size(8, sweep=100)):
        puzzle, dice = settings_of(puzzle=number).puzzle, Dice(seed)
        safe = set(range(puzzle.field.board.size)) - puzzle.field.mines
        opened = frozenset(dice.shuffled(sorted(safe))[: len(safe) // 2])
        position = Game(MinesSettings.for_field(puzzle.field, opened)).position()
        sure, known = certain_cells(clues_of(position).values()), Knowledge(position)
        expected = [to_bits(c for c in sure if sure[c] == value) for value in (0, 1)]
        known.use_single_numbers()
        searched = finish(search.certain(known.clues(), known.unknown))
        assert [known.safe | searched[0], known.mines | searched[1]] == expected
        finish(mark_certain(known))
        assert [known.safe, known.mines] == expected


def test_a_secret_zero_tells_nothing():
    game = Game(settings_of(puzzle=11))
    field = game.field
    secret = cells_in(to_bits(field.secrets) & to_bits(game.settings.opened))[0]
    assert (game.number(secret), secret in game.position().numbers) == (None, False)
    lone = type(field).on(field.board, [20], secrets=[0])
    game = Game(MinesSettings.for_field(lone))
    assert (game.play(Move("open", 0)), game.play(Move("chord", 0))) == ([0], [])
