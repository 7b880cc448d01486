import re
from pathlib import Path

import pytest

from burrow.cli import main
from burrow.maze import MazeSettings, generate, solve
from burrow.maze.exercises.checks import EXERCISES, check
from burrow.maze.exercises.programs import PROGRAM_GROUPS, source_of
from burrow.maze.exercises.recording import record
from burrow.maze.exercises.trial import run
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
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
    "a_star": ("len(route)  #", "len(route) + maze.fewest_moves_left(near)  #"),
}


def trials(code, exercise=""):
    return dict(finish(check(code, exercise, lambda *run: no_work(record(code, *run)))))


def faults(code, exercise=""):
    return {name: trial.fault for name, trial in trials(code, exercise).items() if trial.fault}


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
        ("a_star", "It looked at"),
    ],
)
def test_an_exercise_fails_as_given_and_passes_when_done(exercise, fault):
    assert list(ANSWERS) == list(EXERCISES)
    code = source_of(f"starter.{exercise}")
    assert fault in " ".join(faults(code, exercise).values())
    assert faults(code.replace(*ANSWERS[exercise]), exercise) == {}


@pytest.mark.parametrize("program", PROGRAM_GROUPS["solvers"] + PROGRAM_GROUPS["generators"])
def test_every_built_in_passes_check(program):
    assert faults(source_of(program), program.partition(".")[2]) == {}


def test_check_has_the_tricky_mazes():
    assert faults(source_of("starter.example")) == faults(source_of("generator.prim")) == {}
    assert "island" in faults(source_of("solver.right-hand"))["island"]
    assert "loops" in faults(source_of("solver.backtracking"))
    assert solve(trials(source_of("starter.example"))["no_way_out"].maze).route is None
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
    hello, walker, solver = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)
    assert "missed a route" in run(hello, MAZE).fault
    assert "I start at" in run(hello, MAZE).output
    assert "not at a goal" in run(walker, MAZE).fault
    assert faults(solver, "explorer") == {}
    assert all("longer than" in fault for fault in faults(solver).values())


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
