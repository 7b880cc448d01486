"""A teacher's own exercise, and `burrow check` and `burrow mines autoplay --bot` on answers."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from burrow import InputError, mines
from burrow.cli import main
from burrow.cli.autoplay import paired_interval
from burrow.exercises.exercise import EXERCISES, Case, built_in, data_file, read_exercise
from burrow.exercises.marking import check_cases
from burrow.exercises.programs import source_of
from burrow.maze import level, write
from burrow.work import finish
from tests.maze.test_exercises import ANSWERS, faults, marked

ANSWERS_TO_A_STAR = Path(__file__).parents[2] / "shared" / "data" / "answers"
HEAD = 'title = "T"\n'
ONE = HEAD + '[[mazes]]\nlink = "#/maze?size=3x3&seed=1"\n'
BURROWS_BOT = "from burrow.mines import choose"


def answer(exercise):
    return source_of(f"starter.{exercise}").replace(*ANSWERS[exercise])


@pytest.mark.parametrize("name", EXERCISES)
def test_the_english_catalogue_says_what_a_built_in_file_does(name):
    written = read_exercise(data_file(f"built_in/{name}.toml"))
    assert (written.title, written.task) == (built_in(name).title, built_in(name).task)


@pytest.mark.skipif(not ANSWERS_TO_A_STAR.is_dir(), reason="needs the shared data")
def test_only_the_right_a_star_passes():
    found = {
        file.stem: faults(file.read_text(), "a_star") for file in ANSWERS_TO_A_STAR.glob("*.py")
    }
    assert [name for name, failed in found.items() if not failed] == ["right"]
    assert "own solver" in found["calls_the_library"]["small"]


def test_burrows_own_work_passes_no_exercise():
    assert "own solver" in faults(BURROWS_BOT, "odds")["tiny_fields"]
    exercise = replace(built_in("heuristic"), cases=built_in("heuristic").cases[:1])
    for work in ("len(solve(problem).route) * 0", "problem.fewest_moves_left(state)"):
        code = f"from burrow.maze import solve\ndef heuristic(state, problem): return {work}"
        assert "own solver" in marked(code, exercise)[0].fault


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("title = ", "not valid TOML"),
        (HEAD, "at least one"),
        (ONE.replace(HEAD, ""), "title"),
        (ONE + "point = 2", "point"),
        (ONE + "points = -1", "points"),
        (ONE + "bonus = { many = 1 }", "bonus"),
        (ONE + 'text = "#"', "exactly one"),
        ('asks = "fast"\n' + ONE, "fast"),
        (HEAD + "mazes = [1]", "mazes"),
        (ONE.replace("&seed=1", ""), "Maze 1: This link does not give the same"),
        (ONE.replace("3x3", "0x3"), "Maze 1: "),
        (ONE.replace("link", "file"), "cannot reach the file"),
        (HEAD + ONE.removeprefix(HEAD) * 51, "up to 50"),
        (HEAD + '[[fields]]\nlink = "size=9x9&mines=10"', "Field 1: This link"),
    ],
)
def test_a_faulty_exercise_is_refused_with_its_cause(source, cause):
    with pytest.raises(InputError, match=cause):
        finish(check_cases(read_exercise(source)))


def test_the_examples_can_be_passed_and_a_better_answer_earns_more():
    mud = read_exercise(source_of("starter.exercise"))
    points = [[r.points for r in marked(answer(name), mud)] for name in ("dijkstra", "a_star")]
    assert sum(points[0]) < sum(points[1]) == 4
    (result,) = marked(answer("pairs"), read_exercise(source_of("starter.bot_exercise")))
    assert (result.fault, result.points) == ("", 3)


def test_the_command_marks_as_the_page_does_and_keeps_what_a_slow_answer_finished(tmp_path, capsys):
    write(level(24), tmp_path / "keys.json")
    source = (
        'asks = "shortest"\n' + ONE + '[[mazes]]\nname = "Keys"\nfile = "keys.json"\npoints = 2\n'
    )
    (tmp_path / "own.toml").write_bytes(source.replace("\n", "\r\n").encode("utf-8-sig"))
    (tmp_path / "a.py").write_text(answer("keys"))
    slow = answer("keys").replace(
        "seen = set()", "seen = set()\n    while problem.maze.features: pass"
    )
    (tmp_path / "b.py").write_text(slow)
    files = [str(tmp_path / name) for name in ("a.py", "b.py")]
    flags = ["--exercise", str(tmp_path / "own.toml"), "--time-limit", "1", "--json"]
    assert main(["check", *files, *flags]) == 1
    right, late = json.loads(capsys.readouterr().out)
    exercise = read_exercise(source, lambda name: (tmp_path / name).read_bytes())
    expected = [(r.points, r.expanded) for r in marked(answer("keys"), exercise)]
    assert [(case["points"], case["expanded"]) for case in right["cases"]] == expected
    assert (right["points"], late["points"], late["most_points"]) == (3, 1, 3)
    assert late["failures"] == ["Keys: Its 1 s ran out here. It is too slow, or does not end."]


def test_the_command_marks_bots(tmp_path, capsys):
    (tmp_path / "bot.py").write_text(answer("odds"))
    assert main(["check", str(tmp_path), "--exercise", "odds", "--details"]) == 0
    assert "Crowded fields. Passed." in capsys.readouterr().out


def test_a_bot_is_compared_on_the_same_fields(tmp_path, capsys):
    def play(code):
        (tmp_path / "bot.py").write_text(code)
        flags = ["--size", "7x7", "--mines", "9", "--seed", "1", "--games", "30", "--json", "--bot"]
        return main(["mines", "autoplay", *flags, str(tmp_path / "bot.py")]), capsys.readouterr()

    same = json.loads(play(BURROWS_BOT)[1].out)
    assert (same["bot_wins"], same["only_bot"], same["only_burrow"]) == (same["wins"], 0, 0)
    poor = json.loads(play("def choose(position): return position.covered[0]")[1].out)
    assert poor["interval"][0] < poor["difference"] < poor["interval"][1] < 0
    status, printed = play("def choose(position): return (1, 2)")
    assert (status, "must return a cell" in printed.err) == (2, True)


def test_the_paired_interval_holds_the_truth_19_times_in_20():
    samples = np.random.default_rng(1).multinomial(200, [0.03, 0.08, 0.89], 2000)
    intervals = [paired_interval(first, second, 200) for first, second, _ in samples]
    assert 0.93 < np.mean([low <= -0.05 <= high for low, high in intervals]) < 0.98


def test_a_position_is_an_array_and_a_puzzle_is_a_game():
    position = mines.Position(3, 2, 1, {0: 0, 1: 1}, frozenset([5]))
    assert np.asarray(position).tolist() == [[0, 1, -1], [-1, -1, -2]]
    assert (position.covered, mines.choose(position) in (3, 4)) == ([2, 3, 4, 5], True)
    game = mines.Game(mines.puzzle(1))
    while game.result == "playing":
        game.play(mines.Move("open", mines.choose(game.position())))
    assert game.result == "won"


def test_the_strawberries_need_a_state_of_ones_own():
    assert "own design" in faults(answer("keys"), "strawberries")["treats"]


@pytest.mark.parametrize("name", ["one_number", "pairs"])
def test_a_starter_guesses_on_the_field_that_is_shown_beside_it(name):
    exercise = built_in(name)
    (result,) = marked(exercise.starter, replace(exercise, cases=(Case("", exercise.opens),)))
    assert "needless" in result.fault
