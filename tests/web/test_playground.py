import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from burrow.exercises.programs import source_of
from burrow.maze import solve
from burrow.maze.trials.inspection import snapshot_at
from burrow.maze.trials.recording import record
from burrow.query import encode_link
from burrow.sandbox.replies import pack_numbers
from burrow.web.code.screen import screen
from burrow.web.editor.events import Restore, Typed
from burrow.web.editor.links import CodeLink
from burrow.web.maze.events import Scrub
from tests.maze.test_exercises import ANSWERS
from tests.web.tab import Tab

MINE = "def solve(maze):\n    return 'a whole afternoon of work, which is hard to type again'\n"


@pytest.fixture
def tab():
    return Tab("#/code")


def editor(tab):
    return screen(tab.playground)[1]


def versions(tab):
    return [
        version.code
        for version in tab.playground.program.drafts.versions(tab.playground.program.name)
    ]


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: tab.press("reset"),
        lambda tab: tab.paste("def other(): pass"),
        lambda tab: tab.send(Typed("x")),
        lambda tab: tab.send(Restore("x = 1")),
    ],
)
@pytest.mark.parametrize("program", ["starter.file", "starter.digger"])
def test_replaced_code_is_kept_through_many_runs_and_a_reload(tab, program, replace):
    tab.submit("program", program=program)
    tab.send(Typed(MINE))
    replace(tab)
    assert tab.playground.program.code != MINE
    for number in range(25):
        tab.send(Typed(f"x = {number}"))
        tab.press("run")
    tab.reload()
    assert {MINE, *(f"x = {number}" for number in range(25))} <= {*versions(tab)}


def test_code_from_a_link_is_shown_but_neither_run_nor_stored(tab):
    tab.submit("program", program="starter.shortest")
    tab.send(Typed("print('the teacher')"))
    tab.press("share_code")
    pupil = Tab("#/code?exercise=shortest")
    pupil.send(Typed(MINE))
    pupil.worker.call = None  # Any run would now fail.
    pupil.visit(tab.handed_out[0])
    pupil.reload()
    assert (editor(pupil).code, editor(pupil).task) == ("print('the teacher')", editor(tab).task)
    pupil.send(Typed("print('the teacher!')"))
    pupil.reload()
    assert editor(pupil).code == "print('the teacher!')"
    pupil.visit("#/code?exercise=shortest")
    assert editor(pupil).code == MINE


def test_a_passed_exercise_is_ticked_but_not_for_code_from_a_link(tab):
    tab.visit("#/code?exercise=dijkstra")
    assert tab.attempt.maze.terrain
    tab.press("check")
    assert tab.playground.runner.passed == []
    tab.send(Typed(tab.playground.program.code.replace(*ANSWERS["dijkstra"])))
    tab.press("check", "share_code")
    tab.reload()
    assert "✓" in editor(tab).menu["exercises"]["starter.dijkstra"]
    friend = Tab(tab.handed_out[0])
    friend.press("check")
    assert (friend.screen.frame.status.tone, friend.playground.runner.passed) == ("good", [])


def test_an_unfinished_generator_leaves_the_maze_as_it_was(tab):
    before = bytes(tab.attempt.maze.passages)
    tab.submit("program", program="starter.digger")
    tab.press("run")
    tab.wait()
    assert "unreachable" in tab.status
    tab.submit("program", program="starter.example")
    assert (tab.attempt.maze.passages, bool(solve(tab.attempt.maze).route)) == (before, True)


def test_a_solver_that_shows_no_steps_has_no_place_in_a_race(tab):
    tab.send(Typed("from burrow import maze as m\ndef solve(maze): return m.solve(maze).route"))
    tab.submit("race", own="1", tremaux="1")
    tab.wait()
    assert tab.status == "First home, after 71 steps: Trémaux."


@pytest.mark.parametrize("program", ["starter.example", "solver.a-star", "generator.wilson"])
def test_the_learners_own_line_is_lit_at_any_step(tab, program):
    tab.preferences.set("inspector", "1")
    tab.submit("program", program=program)
    tab.press("run")
    seen = []
    for step in (30, 7, 30):
        tab.send(Scrub(step))
        assert "yield" in source_of(program).splitlines()[editor(tab).running_line - 1]
        seen.append(tab.screen.playback.snapshot)
    assert seen[0] == seen[2] != seen[1]


def test_a_built_in_says_when_the_grid_does_not_suit_it():
    tab = Tab("#/code?grid=circle&size=9x9&seed=1")
    tab.submit("program", program="generator.division")
    tab.press("run")
    assert ("square" in tab.status, editor(tab).output) == (True, "")


def test_the_address_names_the_exercise_so_that_back_returns_to_it():
    tab = Tab("#/code?exercise=shortest")
    tab.visit("#/code?exercise=a_star")
    tab.go(-1)
    assert (tab.playground.program.task, tab.link.endswith("&exercise=shortest")) == (
        "shortest",
        True,
    )
    tab.submit("program", program="starter.example")
    tab.reload()
    assert tab.playground.program.name == "starter.example"


def test_dijkstras_own_maze_shows_what_is_to_mend(tab):
    tab.submit("program", program="starter.dijkstra")
    costs = []
    for code in (
        tab.playground.program.code,
        tab.playground.program.code.replace(*ANSWERS["dijkstra"]),
    ):
        tab.send(Typed(code))
        tab.press("run")
        costs.append(tab.attempt.maze.cost_of(tab.playground.runner.trial.solution.route))
    assert costs[0] > costs[1] == 15


def test_a_run_without_steps_leaves_the_editor_in_sight(tab):
    tab.preferences.set("inspector", "1")
    tab.send(Typed("def solve(maze): print('hello')"))
    tab.press("run")
    assert (tab.screen.playback.is_inspecting, editor(tab).output) == (False, "hello")


@pytest.mark.parametrize(
    "replace",
    [
        lambda tab: tab.press("reset"),
        lambda tab: tab.paste("def other(): pass"),
        lambda tab: tab.send(Restore("x = 1")),
    ],
)
def test_the_checks_of_replaced_code_go_with_it(tab, replace):
    tab.submit("program", program="starter.shortest")
    tab.send(Typed(MINE))
    tab.press("check")
    assert editor(tab).checks
    replace(tab)
    assert editor(tab).checks == []


def test_results_never_stand_under_other_code(tab):
    tab.visit("#/code?exercise=shortest")
    right = tab.playground.program.code.replace(*ANSWERS["shortest"])
    tab.send(Typed(right))
    tab.press("check")
    tab.send(Typed(right + "1 / 0"))
    assert (editor(tab).checks, tab.screen.frame.status.tone == "good") == ([], False)
    tab.press("run")
    tab.wait()
    assert editor(tab).faulty_line
    tab.send(Typed(right))
    assert editor(tab).faulty_line == 0
    assert all(words.startswith("Before the code") for words in (tab.status, editor(tab).output))


def test_code_that_is_changed_during_a_check_is_not_ticked(tab):
    tab.visit("#/code?exercise=shortest")
    tab.send(Typed(tab.playground.program.code.replace(*ANSWERS["shortest"])))
    tab.jobs.is_slow = True
    tab.press("check")
    tab.send(Typed(MINE))
    tab.wait()
    assert (editor(tab).checks, tab.playground.runner.passed, "Check again" in tab.status) == (
        [],
        [],
        True,
    )


@pytest.mark.parametrize("start", ["#/code", "#/code?exercise=digger"])
def test_back_leaves_a_links_code_and_forward_returns_to_it(start):
    tab = Tab(start)
    tab.send(Typed(MINE))
    tab.visit(encode_link("code", CodeLink(code="print('linked')").to_query()))
    tab.press("check")
    tab.go(-1)
    assert (editor(tab).code, editor(tab).checks, "code=" in tab.link) == (MINE, [], False)
    tab.go(1)
    assert editor(tab).code == "print('linked')"


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 20)
    | st.sampled_from([2**70, float("nan"), "\ud800", "heap", "<b>"])
    | st.lists(st.integers(0, 10), max_size=9).map(pack_numbers),
    lambda values: st.lists(values, max_size=5),
)


def with_one_value_changed(value, draw):
    if not (isinstance(value, list | dict) and value and draw(st.integers(0, 5))):
        return draw(JSON_VALUES)
    key = draw(st.sampled_from(list(value if isinstance(value, dict) else range(len(value)))))
    value[key] = with_one_value_changed(value[key], draw)
    return value


@given(
    st.sampled_from([record, snapshot_at]),
    st.sampled_from(["solver.a-star", "generator.prim"]),
    st.data(),
)
def test_a_forged_reply_is_refused_or_shown_but_breaks_nothing(forged, program, data):
    def call(function, *arguments, **_options):
        reply = json.loads(function(*arguments))
        yield 0
        return json.dumps(with_one_value_changed(reply, data.draw) if function is forged else reply)

    tab = Tab("#/code?size=3x3&seed=1")
    tab.worker.call = call
    tab.preferences.set("inspector", "1")
    tab.submit("program", program=program)
    tab.press("run")
    tab.send(Scrub(3))
    json.dumps([tab.status, editor(tab).output, tab.screen.playback], ensure_ascii=False).encode()
    tab.wait()
