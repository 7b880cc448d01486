"""Pencil puzzles are checked by a SAT solver, on the rows that the command prints."""

from itertools import product

import pytest
import zxingcpp
from pysat.card import CardEnc
from pysat.formula import IDPool
from pysat.solvers import Solver

from burrow.mines.puzzles.rounds import Layout, every_chain, rounds_of
from burrow.mines.puzzles.solving import solve
from burrow.paper.puzzle import GRADES
from burrow.work import finish
from tests.books.paper import MILLIMETRE, words_on
from tests.samples import sample_size
from tests.web.tab import Tab

COUNT = sample_size(3, 40)


def touching(puzzle, x, y):
    steps = set(product((-1, 0, 1), repeat=2))
    if puzzle["grid"] == "hexagon":  # Odd rows lie half a cell to the right.
        steps -= {(-1 if y % 2 else 1, v) for v in (-1, 1)}
    return {(x + u, y + v) for u, v in steps}


def solutions(puzzle, without=None):
    """List up to two placings of the mines that fit, if the clue `without` is left out."""
    shown = {(x, y): c for y, row in enumerate(puzzle["clues"]) for x, c in enumerate(row)}
    free, pool = [cell for cell in shown if shown[cell] == "." or cell == without], IDPool()
    variables = [pool.id(cell) for cell in free]
    with Solver() as solver:
        solver.append_formula(CardEnc.equals(variables, puzzle["mines"], vpool=pool).clauses)
        for cell in shown.keys() - set(free):
            if near := [pool.id(other) for other in touching(puzzle, *cell) if other in free]:
                solver.append_formula(CardEnc.equals(near, int(shown[cell]), vpool=pool).clauses)
        found = []
        while len(found) < 2 and solver.solve():
            model = solver.get_model()[: len(free)]
            found.append({cell for cell, literal in zip(free, model, strict=True) if literal > 0})
            solver.add_clause([-literal for literal in model])
    return found


@pytest.mark.parametrize(("grade", "grid"), list(product(GRADES, ("square", "hexagon"))))
def test_a_puzzle_has_one_solution_and_needs_the_logic_of_its_grade(worksheet, grade, grid):
    facts, _ = worksheet(f"--count {COUNT} --from {grade} --grid {grid}", game="mines")
    assert len({puzzle["link"] for puzzle in facts["puzzles"]}) == COUNT
    for puzzle in facts["puzzles"]:
        cells = [(x, y) for y in range(puzzle["height"]) for x in range(puzzle["width"])]
        assert solutions(puzzle) == [{(x, y) for x, y in cells if puzzle["solution"][y][x] == "*"}]
        if grade in ("hard", "fiendish"):
            clues = [(x, y) for x, y in cells if puzzle["clues"][y][x] != "."]
            assert {len(solutions(puzzle, without=clue)) for clue in clues} == {2}
        played = Tab(puzzle["link"]).attempt.settings.puzzle
        field, opened = played.field, played.opened
        assert "".join(
            str(field.numbers[n]) if n in opened else "." for n in range(len(cells))
        ) == "".join(puzzle["clues"])
        assert len(field.mines | field.secrets | opened) == len(cells)  # Nothing is uncovered.
        rounds, _ = finish(rounds_of(field.board, Layout.of(field, opened), every_chain))
        hardest = next(kind for kind in ("chain", "pair", "one") if kind in rounds)
        assert hardest == {"easy": "one", "medium": "pair"}.get(grade, "chain")
    solution = finish(solve(field, opened))
    assert solution.is_solved
    assert all(move.steps for move in solution.moves)  # So every hint has a proof.


def test_a_mixed_book_rises_through_the_grades_with_both_games_and_has_a_key(worksheet):
    facts, pdf = worksheet(
        "--count 8 --from easy --to hard --mix squares,hex-mines --per-page 1 --key-per-page 4",
        game="mines",
    )
    assert (len(facts["mazes"]), len(facts["puzzles"]), len(pdf)) == (4, 4, 10)
    grades = [words_on(page).split()[2] for page in list(pdf)[:8]]
    assert grades == sorted(grades, key=["Easy", "Medium", "Hard"].index)
    first = facts["puzzles"][0]
    assert f"\N{MULTIPLICATION SIGN} {first['mines']}" in words_on(pdf[first["number"] - 1])


def test_each_qr_code_opens_its_puzzle_even_from_a_coarse_print(worksheet):
    flags = "--count 4 --per-page 4 --from medium --mix squares,shapes,mines,hex-mines --no-key"
    facts, pdf = worksheet(flags, "--site", "example.org/burrow/#/home")
    picture = pdf[0].render(scale=6 / MILLIMETRE).to_pil()  # That is 150 dots an inch.
    links = {f"https://example.org/burrow/{p['link']}" for p in facts["mazes"] + facts["puzzles"]}
    assert {code.text for code in zxingcpp.read_barcodes(picture)} == links
