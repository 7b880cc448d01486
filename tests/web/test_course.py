"""Search over states, teachers' exercises and bots, as the page plays them."""

import pytest

from burrow import InputError
from burrow.exercises.programs import source_of
from burrow.query import encode_link
from burrow.web.code.screen import screen
from burrow.web.control.events import Receive, Slide
from burrow.web.editor.events import ShowCheck, Typed
from burrow.web.editor.links import CodeLink
from tests.maze.test_exercises import THROUGH_WALLS
from tests.test_exercise_files import answer
from tests.web.tab import Tab
from tests.web.test_debugger import watching

STALE = "#/maze?algorithm=scatter&size=15x10&seed=0&ends=left-right&density=0&terrain=35"


def editor(tab):
    return tab.screen.editor if "#/bots" in tab.link else screen(tab.playground)[1]


def run_to_end(code, link="#/code?size=6x5&seed=1"):
    tab = Tab(link)
    tab.preferences.set("inspector", "1")
    tab.send(Typed(code))
    tab.press("run", "skip")
    tab.wait(3)
    return tab


def variables(snapshot):
    return {value.name: value.text for value in snapshot.variables}


def test_the_debugger_names_a_state_and_shows_its_pieces():
    tab = watching("#/maze?copy=level-24&solver=a-star&step=0")
    sprites = [{piece.sprite for piece in tab.screen.scenes[0].pieces}]
    while "It now takes" not in tab.status or "yellow key" not in tab.status:
        tab.press("step")
    sprites.append({piece.sprite for piece in tab.screen.scenes[0].pieces})
    assert ["key-round" in each for each in sprites] == [True, False]
    state = next(v for v in tab.screen.playback.snapshot.variables if v.name == "state")
    assert state.text == f"cell {tab.screen.scenes[0].player}, with the yellow key"
    assert state.state.of("keys") == ["round"]


def test_the_entry_that_the_heap_calls_next_is_taken_next():
    tab, stale, due = watching(f"{STALE}&solver=a-star&step=150"), 0, None
    for _ in range(40):
        if "taken now" in tab.status and due is not None:
            assert tab.status.startswith(f"Cell {due} ")
        entries = tab.screen.playback.snapshot.frontier.entries
        due = next(entry.name for entry in entries if not entry.is_stale)
        stale += entries[0].is_stale
        tab.press("step")
    assert stale


def test_at_a_fault_the_variables_are_those_of_that_moment():
    failing = "def solve(maze):\n    n = 1\n    yield 'visit', 0, 0\n    n = 2\n    n / 0\n"
    for code in (failing, failing.replace("yield ", "")):
        snapshot = run_to_end(code).screen.playback.snapshot
        assert (variables(snapshot)["n"], snapshot.line) == ("2", 5)
    tab = run_to_end(THROUGH_WALLS)
    assert (
        f"through a wall, from cell {variables(tab.screen.playback.snapshot)['cell']} "
        in tab.status
    )


def test_a_silent_search_does_not_beat_a_star():
    quiet = source_of("starter.example").replace("yield VISIT, cell, near", "")
    quiet = quiet.replace(
        "return route[::-1]",
        "route.reverse(); yield from zip(['visit'] * 999, route, route[1:]); return route",
    )
    tab = Tab("#/code?algorithm=scatter&size=11x7&seed=0&ends=left-right&density=0")
    tab.send(Typed(quiet))
    tab.submit("race", **{"own": "1", "a-star": "1"})
    tab.press("skip")
    assert tab.status.endswith("steps: A*.")


def test_an_exercise_is_made_sent_answered_and_removed():
    teacher = Tab("#/code?copy=level-24")
    teacher.submit("program", program="starter.exercise")
    teacher.press("add_case", "share_code")
    pupil = Tab("#" + teacher.handed_out[-1].partition("#")[2])
    assert (editor(pupil).task[:17], "terrain=35" in pupil.link) == ("Find the cheapest", True)
    pupil.send(Typed(source_of("solver.a-star")))
    pupil.press("check")
    assert pupil.status == "Points: 5 of 5. All 3 checks passed."
    later = Tab("#/code", pupil.storage)
    assert editor(later).menu["exercises"][editor(later).program] == "✓ Round the mud"
    later.press("share_code")
    teacher.visit("#" + later.handed_out[-1].partition("#")[2])
    teacher.press("check")
    assert teacher.status == pupil.status
    later.press("remove_program", "agree")
    assert "Round the mud" not in str(editor(Tab(later.link, later.storage)).menu)


def test_a_faulty_exercise_is_kept_and_not_shared():
    tab = Tab("#/code")
    tab.send(Receive(b'title = "T"\n[[mazes]]\nlink = "size=3x3"\n', "code"))
    tab.press("share_code")
    assert ("same board" in tab.status, tab.handed_out) == (True, [])
    assert "size=3x3" in editor(Tab("#/code", tab.storage)).code


def test_a_copy_from_a_link_can_be_removed():
    tab = Tab(encode_link("code", CodeLink(code="x = 1").to_query()))
    tab.send(Typed("x = 2"))
    assert "copy-1.file" in editor(tab).menu["own"]
    tab.press("remove_program", "decline")
    assert editor(tab).code == "x = 2"
    tab.press("remove_program", "agree")
    assert "copy-1.file" not in editor(Tab("#/code", tab.storage)).menu["own"]


def test_a_bot_is_shown_its_needless_guess_and_the_proof_that_it_missed():
    tab = Tab("#/bots?exercise=one_number")
    tab.press("check")
    tab.send(ShowCheck(0))
    assert "A needless guess" in tab.status
    ticked = {cell for cell, mark in tab.screen.notes.marks.items() if mark.kind == "safe"}
    assert {"mines", "safe", "covered"} <= variables(tab.screen.variables).keys()
    tab.press("why")
    assert "outlined" in tab.status
    assert ticked
    tab.send(Typed(answer("one_number")))
    tab.press("check")
    assert tab.status == "All 3 checks passed."
    tab.press("run")
    tab.send(Slide(999))
    assert tab.status.startswith("The bot won.")
    later = Tab(tab.link, tab.storage)
    assert (editor(later).code, later.screen.board.looks.count("0") > 0) == (
        answer("one_number"),
        True,
    )


def test_a_bots_error_is_told_with_its_variables():
    tab = Tab("#/bots")
    tab.send(Typed("def choose(position):\n    total = 7\n    return total / 0\n"))
    tab.press("run")
    assert tab.status.startswith("Line 3: ZeroDivisionError")
    assert variables(tab.screen.variables) == {"total": "7"}


def test_each_playground_keeps_its_own_programs():
    tab = Tab("#/code?exercise=keys")
    tab.submit("program", program="bots")
    assert editor(tab).program == "starter.bot"
    with pytest.raises(InputError, match="#/bots"):
        tab.visit("#/code?exercise=pairs")


def test_trying_an_exercise_again_leaves_one_entry_and_back_returns_to_its_file():
    tab = Tab("#/code")
    tab.submit("program", program="starter.exercise")
    for line in ("one", "two"):
        tab.send(Typed(source_of("starter.exercise").replace("print(", f"print({line!r}, ")))
        tab.press("add_case", "add_case", "run")
        assert (line in editor(tab).code, editor(tab).task[:4]) == (True, "Find")
        tab.go(-1)
        assert editor(tab).code.count("[[mazes]]") == 3
    assert str(editor(tab).menu).count("Round the mud") == 1


def test_a_faulty_heuristic_goes_straight_to_its_state():
    tab = Tab("#/code?exercise=heuristic")
    tab.send(Typed("def heuristic(state, problem): return 99 * len(state.of('treats_left'))"))
    tab.press("run")
    assert tab.status.startswith(f"It overestimates. In cell {tab.screen.scenes[0].player}, ")
    tab.send(Typed("def heuristic(state, problem): return len(state.of('treats'))"))
    tab.press("run")
    assert "A state has no 'treats'" in tab.status


def test_an_exercise_that_is_sent_again_keeps_the_answer():
    first = source_of("starter.bot_exercise")
    tab = Tab(encode_link("bots", CodeLink(task=first).to_query()))
    tab.send(Typed(answer("pairs")))
    tab.visit(
        encode_link("bots", CodeLink(task=first.replace("points = 3", "points = 5")).to_query())
    )
    tab.press("check")
    assert tab.status.startswith("Points: 5 of 5.")
