"""Hexagons, triangles and wrap-around, against geometry and a SAT solver."""

from itertools import combinations, product

import pytest

from burrow import InputError
from burrow.dice import Dice
from burrow.mines import Field, Game, MinesSettings, Move, autoplay, deal, mine_probabilities
from burrow.mines.bits import cells_in
from burrow.mines.boards.grids import GRIDS, grid_of
from burrow.mines.boards.tilings import touching
from burrow.mines.formats.tametsi import to_puz
from burrow.mines.proofs.hints import find_hint
from burrow.mines.reasoning.grading import GRADES
from burrow.mines.reasoning.knowledge import Knowledge, deciding_pairs
from burrow.work import finish
from tests.mines.drawn_proofs import check, marks_of_steps
from tests.mines.oracles import PuzFile, certain_cells, clues_of
from tests.samples import sample_size

BOARDS = [(grid, wrap) for grid in GRIDS for wrap in (False, True) if wrap or grid != "square"]


@pytest.mark.parametrize("grid", GRIDS)
def test_neighbours_are_the_cells_that_share_a_corner(grid):
    for width, height in product(range(1, 8), range(1, 6)):
        board = grid_of(width, height, grid)
        assert board.neighbours == touching(board.tiles)


@pytest.mark.parametrize(("grid", "count"), [("square", 8), ("hexagon", 6), ("triangle", 12)])
def test_on_a_wrapped_board_every_cell_is_like_an_inner_one(grid, count):
    for width, height in product(range(1, 10), range(1, 7)):
        if grid == "triangle" and width * height % 2:
            with pytest.raises(InputError, match="even"):
                MinesSettings(width, height, 1, grid=grid, wrap=True)
            continue
        near, flat = grid_of(width, height, grid, True).neighbours, grid_of(width, height, grid)
        assert all(c in near[other] and c != other for c in range(flat.size) for other in near[c])
        assert all(set(flat.neighbours[c]) <= set(near[c]) for c in range(flat.size))
        if width > 6 and height > 3:
            # The neighbours also touch each other just as those of an inner cell do.
            links = {sum(b in near[a] for a, b in combinations(ring, 2)) for ring in near}
            assert ({len(ring) for ring in near}, len(links)) == ({count}, 1)


def test_a_pair_is_found_across_the_seam():
    field = Field.on(grid_of(7, 6, "square", True), [38, 39])
    game = Game(MinesSettings.for_field(field, frozenset([2, 3, 4, 30, 31, 32, 33, 9, 10, 11])))
    known = Knowledge(game.position())
    found = {frozenset((a.source, b.source)) for a, b in deciding_pairs(known.clues(), field.board)}
    expected = {
        frozenset((a.source, b.source))
        for a, b in combinations(known.clues(), 2)
        if a.cells & b.cells and a.cells != b.cells
        if any(y.need - x.need == (y.cells & ~x.cells).bit_count() for x, y in ((a, b), (b, a)))
    }
    assert found == expected
    assert any(max(pair) - min(pair) > 2 * 7 + 2 for pair in found)


@pytest.mark.parametrize(("grid", "wrap"), BOARDS)
def test_odds_agree_with_listing_every_field(grid, wrap):
    for seed in range(sample_size(6, sweep=60)):
        game = Game(MinesSettings(6, 3, 4, seed, first="safe", grid=grid, wrap=wrap))
        game.play(Move("open", seed % 18))
        clues = clues_of(game.position())
        fits = [
            mines
            for mines in map(set, combinations(clues["all"][0], 4))
            if all(len(mines & cells) == need for cells, need in clues.values())
        ]
        for cell, chance in enumerate(mine_probabilities(game.position())):
            assert (chance or 0) == sum(cell in mines for mines in fits) / len(fits)


@pytest.mark.parametrize(("grid", "wrap"), BOARDS)
def test_hints_are_proven_step_by_step_and_miss_nothing(grid, wrap):
    for seed in range(sample_size(4, sweep=60)):
        game, dice = Game(MinesSettings(8, 7, 13, seed, grid=grid, wrap=wrap)), Dice(seed)
        game.play(Move("open", 27))
        while game.result == "playing":
            position = game.position()
            hint, sure = finish(find_hint(position)), certain_cells(clues_of(position).values())
            assert (hint.reason == "safe") == (0 in sure.values())
            if hint.proof:
                assert check(position, marks_of_steps(position, hint.proof))[hint.cell] == 0
                for mine in set(cells_in(hint.proof.steps[-1].mines)) - position.flags:
                    game.play(Move("flag" if dice.chance(0.5) else "chord", mine))
            game.play(Move("open", hint.cell))


@pytest.mark.parametrize("grade", GRADES)
@pytest.mark.parametrize(("grid", "wrap"), BOARDS)
def test_every_grade_is_dealt_and_needs_its_logic(grid, wrap, grade):
    settings = MinesSettings(10, 8, 13, 3, logic=grade, grid=grid, wrap=wrap)
    assert MinesSettings.from_query(settings.to_query()) == settings
    file = PuzFile(to_puz(deal(settings, 44), frozenset([44]), ""))
    assert file.rounds()
    file.regions = []  # Without the mine count, only Fiendish is stuck.
    rounds = file.rounds()
    assert (rounds is None) == (grade == "fiendish")
    if rounds:
        assert (bool(rounds[1] or rounds[2]), bool(rounds[2])) == (grade != "easy", grade == "hard")


def test_numbers_past_eight_are_shown_and_reasoned_with():
    board = grid_of(7, 3, "triangle")
    game = Game(MinesSettings.for_field(Field.on(board, board.neighbours[10][1:])))
    game.play(Move("open", 10))
    assert (game.number(10), str(game).split()[1]) == (11, "...b...")
    assert ">11<" in str(game.picture())
    assert mine_probabilities(game.position())[9] == 11 / 12


@pytest.mark.parametrize(("grid", "wrap"), BOARDS)
def test_autoplay_wins_every_field_that_needs_no_guess(grid, wrap):
    settings = MinesSettings(12, 10, 22, 1, no_guess=True, grid=grid, wrap=wrap)
    assert autoplay(settings).result == "won"
