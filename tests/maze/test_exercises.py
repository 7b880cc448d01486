import re
from pathlib import Path

import pytest

from burrow.cli import main
from burrow.exercises.exercise import EXERCISES, built_in
from burrow.exercises.marking import mark
from burrow.exercises.mazes import usual_exercise
from burrow.exercises.programs import PROGRAM_GROUPS, source_of
from burrow.maze import MazeSettings, generate, level, solve
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
from burrow.maze.trials.trial import run
from burrow.messages import catalogue
from burrow.work import finish, no_work

MAZE = generate(MazeSettings(9, 7, 1, braid=40))
THROUGH_WALLS = """
def solve(maze):
    for cell in range(maze.start, maze.grid.size, maze.grid.width)[:-1]:
        yield "visit", cell, cell + maze.grid.width
"""
ANSWERS = {
    "wall_follower": (
        "exits[0]\n    return",
        "exits[(exits.index(behind) + 1) % len(exits)]\n    return",
    ),
    "explorer": ("return None  #", "route.pop()  #"),
    "digger": ("return  #", "tunnel.pop()  #"),
    "shortest": ("pop()", "pop(0)"),
    "dijkstra": ("cost + 1  #", "cost + maze.cost(near)  #"),
    "a_star": ("g  #", "g + maze.fewest_moves_left(near)  #"),
    "keys": ("problem.cell(state)  #", "state  #"),
    "strawberries": ("near, remaining  #", "near, remaining - {near}  #"),
    "heuristic": (
        "return grid.fewest_moves(cell, goal)",
        "far = grid.fewest_moves; return max(far(cell, t) + far(t, goal) for t in [goal, *treats])",
    ),
    "one_number": ("pass  #", "safe |= around[cell] - mines if len(found) == number else set()  #"),
    "pairs": ("pass  #", "if need_a - need_b == len(a - b): mines |= a - b; safe |= b - a  #"),
    "odds": ("{cell: 0 for", "{cell: sum(cell in layout for layout in layouts) for"),
}


def marked(code, exercise):
    def recorder(function, *arguments, longest):
        return no_work(function(code, *arguments))

    finish(mark(code, exercise, recorder, results := []))
    return results


def results_of(code, task=""):
    """Each result, by the catalogue's key for the name of its maze."""
    exercise = (
        built_in(task) if task in EXERCISES else usual_exercise(task, run(code, MAZE).is_solver)
    )
    keys = {words: key[6:] for key, words in catalogue("en").items() if key.startswith("check.")}
    return {keys[result.case.name]: result for result in marked(code, exercise)}


def faults(code, task=""):
    return {name: result.fault for name, result in results_of(code, task).items() if result.fault}


@pytest.mark.parametrize("name", SOLVERS)
def test_a_built_in_solver_runs_from_its_source(name):
    trial = run(source_of(f"solver.{name}"), MAZE)
    assert (trial.fault, trial.solution) == ("", solve(MAZE, name))


@pytest.mark.parametrize("name", GENERATORS)
def test_a_built_in_generator_runs_from_its_source(name):
    trial = run(source_of(f"generator.{name}"), MAZE, seed=5)
    assert trial.maze.passages == generate(MazeSettings(9, 7, 5, name)).passages


@pytest.mark.parametrize(
    ("exercise", "fault"),
    [
        ("wall_follower", "going round in circles"),
        ("explorer", "missed a route"),
        ("digger", "cells unreachable"),
        ("shortest", "longer than the shortest"),
        ("dijkstra", "cheapest"),
        ("a_star", "It expanded"),
        ("keys", "missed a route"),
        ("strawberries", "missed a route"),
        ("heuristic", "may expand at most"),
        ("one_number", "needless guess"),
        ("pairs", "needless guess"),
        ("odds", "Click"),
    ],
)
def test_an_exercise_fails_as_given_and_passes_when_done(exercise, fault):
    assert list(ANSWERS) == list(EXERCISES)
    code = source_of(f"starter.{exercise}")
    assert fault in " ".join(faults(code, exercise).values())
    assert faults(code.replace(*ANSWERS[exercise]), exercise) == {}


@pytest.mark.parametrize("program", PROGRAM_GROUPS["solvers"] + PROGRAM_GROUPS["generators"])
def test_every_built_in_passes_check(program):
    exercise = usual_exercise(program.partition(".")[2], program.startswith("solver."))
    assert [result.fault for result in marked(source_of(program), exercise) if result.fault] == []


def test_check_has_the_tricky_mazes():
    assert faults(source_of("starter.example")) == faults(source_of("generator.prim")) == {}
    assert "island" in faults(source_of("solver.right-hand"))["island"]
    assert "loops" in faults(source_of("solver.backtracking"))
    assert solve(results_of(source_of("starter.example"))["no_way_out"].trial.maze).route is None
    assert "jumped" in faults(source_of("starter.example"), "wall_follower")["branching"]


@pytest.mark.parametrize(
    ("code", "fault"),
    [
        (THROUGH_WALLS, r"through a wall, from cell \d+ \(\d,\d\) to"),
        ("def solve(maze): return [maze.start, maze.goal]", "jumped"),
        ("def solve(maze): return [maze.start]", "not at a goal"),
        ("def solve(maze): return 7", "list of cells"),
        ("def solve(maze): yield 7", "A step must be"),
        ("def solve(maze): yield 'visit', 0, (1, 2)", r"\(1, 2\) is no cell"),
        ("def solve(maze): maze.start = maze.goal; return [maze.goal]", "not at the start"),
        ("def generate(grid, dice): yield 'carve', 0, 5", "do not touch"),
        ("x = 1", "must define"),
        ("def solve(maze):\n    input('Ready?')", r"Line 2: .*input\(\)"),
        ("x = 1\ndef solve(maze:\n", "Line 2: SyntaxError"),
        ("import sys\nsys.exit(3)", "Line 2: SystemExit: 3"),
        ("def solve(maze):\n    return solve(maze)", "Line 2: RecursionError"),
    ],
)
def test_faults_are_named(code, fault):
    assert re.search(fault, run(code, MAZE).fault)


def test_an_error_shows_only_the_learners_lines_and_output_is_capped():
    trial = run(
        "def solve(maze):\n    print('x' * 10**6)\n    print(1)\n    maze.exits('door')\n", MAZE
    )
    assert (trial.recording.line, trial.fault[:17]) == (4, "Line 4: CellError")
    assert trial.recording.traceback.count("File ") == 1
    assert "maze.exits('door')" in trial.recording.traceback
    assert len(trial.output) < 10_300


def test_the_guide_goes_as_it_says():
    guide = (Path(__file__).parents[2] / "docs" / "playground.md").read_text("utf-8")
    hello, walker, solver, over_states, heuristic, bot = re.findall(
        r"```python\n(.*?)```", guide, re.DOTALL
    )
    assert "missed a route" in run(hello, MAZE).fault
    assert "I start at" in run(hello, MAZE).output
    assert "not at a goal" in run(walker, MAZE).fault
    assert faults(solver, "explorer") == {}
    assert all("longer than" in fault for fault in faults(solver).values())
    assert faults(over_states, "keys") == {}
    assert run(heuristic, level(10)).solution.route
    assert "needless" in faults(bot, "one_number")["beginner"]


def test_the_same_file_runs_on_the_command_line(tmp_path, capsys):
    (tmp_path / "maze.txt").write_text("#####\n#S#E#\n#...#\n#####\n")
    arguments = [
        "maze",
        "solve",
        str(tmp_path / "maze.txt"),
        "--json",
        "--solver",
        str(tmp_path / "my.py"),
    ]
    for code, status, out, err in (
        ("print('hello')\n" + source_of("starter.example"), 0, '"moves": 4', "hello"),
        (THROUGH_WALLS, 1, '"solved": false', "through a wall"),
        ("1 / 0", 2, "", "my.py: Line 1: ZeroDivisionError"),
    ):
        (tmp_path / "my.py").write_text(code)
        assert main(arguments) == status
        printed = capsys.readouterr()
        assert (out in printed.out, err in printed.err) == (True, True)


def test_an_error_calls_the_maze_by_the_name_that_the_learner_knows():
    assert "'Maze' object has no" in run("def solve(maze):\n    return maze.nope", MAZE).fault
