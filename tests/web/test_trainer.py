from datetime import timedelta

import pytest

from burrow.mines.bits import cells_in
from burrow.mines.training.lessons import LESSONS
from burrow.web.control.events import Slide
from burrow.web.control.fair_play import may_set_record
from burrow.web.mines.commands import OnCell
from burrow.web.mines.play.results import game_of
from burrow.web.mines.train.coach import Coach
from tests.mines.drawn_proofs import check
from tests.web.moves import begin, click, covered, flag, lose, win
from tests.web.storage import Storage, exported, import_into
from tests.web.tab import Tab

LINK = "#/mines?size=9x9&mines=10&seed=5"
GROUP = "size=9x9&mines=10"


def answer(tab, rightly):
    solved = tab.controller.mode.solved
    exercise, answers = solved.exercise, cells_in(solved.answers)
    is_choice = str.isdigit if exercise.goal == "chord" else "covered".__eq__
    choices = [cell for cell, look in enumerate(tab.screen.board.looks) if is_choice(look)]
    wrong = [c for c in choices if c not in answers and (exercise.area or -1) >> c & 1][:1]
    for cell in (answers if exercise.goal == "flags" else answers[:1]) if rightly else wrong:
        tab.send(OnCell("flag" if exercise.goal == "flags" else "open", cell, "click"))
    return bool(rightly or wrong)


def walk_on(tab):
    """Press Next to the end of the proof, and return the marks of each slide."""
    slides = []
    while tab.screen.frame.buttons["next"].label == "next":
        tab.press("next")
        slides.append(tab.screen.notes.marks)
    return slides


@pytest.mark.parametrize("name", LESSONS)
def test_each_lesson_can_be_read_failed_and_passed(name):
    tab = Tab("#/lessons")
    tab.visit(f"#/lessons?lesson={name}")
    example, slides = tab.controller.mode.solved, walk_on(tab)
    if name != "guess":
        given = cells_in(example.proof.given)
        rules = [step.rule for step in example.proof.steps]
        check(example.exercise.position(), [("given", given), *zip(rules, slides, strict=False)])
        assert example.proof.topic == ("one" if LESSONS[name].logic == "one" else name)
    boards = set()
    for seed in range(6):
        tab.visit(f"#/lessons?lesson={name}&drill={seed}")
        boards.add(tuple(tab.screen.board.looks))
        assert Tab(tab.link).screen.board == tab.screen.board
        if answer(tab, rightly=seed % 2 == 1):
            assert tab.screen.frame.status.tone == ("good" if seed % 2 else "bad")
            assert bool(walk_on(tab)) == (seed % 2 == 0)
    assert ("lesson is done" in tab.status, len(boards) >= 5) == (True, True)
    tab.press("next")
    assert not tab.link.endswith("drill=5")
    tab.reload()
    tab.press("all_lessons")
    assert [row.lesson for row in tab.screen.rows if row.is_done] == [name]


def test_a_newcomer_starts_on_an_easy_beginner_field_and_each_grade_has_its_own_results():
    tab = Tab("#/mines")
    assert (tab.screen.preset, tab.screen.dealing) == ("beginner", "easy")
    win(tab)
    tab.submit("dealing", dealing="medium")
    win(tab)
    tab.visit("#/mines?daily=today")
    tab.press("new_game")
    assert tab.screen.dealing == "medium"
    assert tab.controller.results.groups() == [f"{GROUP}&logic=easy", f"{GROUP}&logic=medium"]


def test_new_game_comes_back_to_the_grade_after_a_retry():
    tab = Tab("#/mines?size=9x9&mines=10&seed=23525503&logic=easy")
    lose(tab)
    tab.press("review", "retry", "new_game")
    assert tab.screen.dealing == "easy"


def test_a_hint_walks_forward_and_back_and_the_field_stays_in_play():
    tab = Tab(LINK)
    begin(tab)
    tab.press("hint", "agree", "hint", "hint")
    first = tab.screen.notes
    assert (tab.screen.stepper.place, tab.screen.stepper.lesson) == ("Step 1 of 2", "one")
    tab.press("hint", "step_back")
    assert tab.screen.notes == first
    tab.press("step_on")
    click(tab, next(cell for cell, mark in tab.screen.notes.marks.items() if mark.kind == "safe"))
    assert (tab.screen.stepper, len(tab.attempt.game.moves)) == (None, 2)


def test_a_loss_comes_back_turned_at_growing_intervals_until_it_is_solved():
    tab = Tab(LINK)
    begin(tab)
    played = tab.screen.board.looks
    lose(tab)
    tab.press("new_game")  # The player leaves before the game could be studied.
    tab.visit("#/lessons")
    tab.wait()
    assert tab.screen.rows[0].progress == "1 to practise"
    assert list(Coach(tab).losses(GROUP).values()) == [[5]]
    boards = [played]
    for rightly, days in ((False, 0), (True, 1), (True, 3), (True, 7), (True, 365)):
        tab.visit("#/lessons?lesson=missed")
        assert sorted(tab.screen.board.looks) == sorted(played)
        boards.append(tab.screen.board.looks)
        answer(tab, rightly)
        for _ in range(days):
            assert not Coach(tab).due()
            tab.day += timedelta(1)
    assert len(set(map(tuple, boards))) == 6
    tab.press("next")
    assert (tab.link, tab.status.startswith("Nothing is due")) == ("#/lessons", True)


def test_a_needless_guess_in_a_won_game_is_kept_and_a_backup_carries_all_training():
    tab = Tab(LINK)
    win(tab)  # This opens the cells in reading order, so some of the moves are guesses.
    tab.wait()
    assert {miss.goal for miss in Coach(tab).due().values()} == {"safe"}
    file, store = exported(tab.store), Storage().open_store()
    assert "damaged" not in import_into(store, file)
    assert exported(store) == file


def test_review_says_why_plays_in_time_shows_pauses_and_retries_without_losing_the_game():
    tab = Tab(LINK)
    begin(tab)
    flag(tab, covered(tab, mined=True)[0])
    tab.seconds += 4
    before = tab.screen.board.looks
    lose(tab)
    lost = tab.link
    tab.press("review")
    assert ("The idea:" in tab.status, "paused for 4.5 s" in tab.status) == (True, True)
    tab.press("why")
    assert tab.screen.stepper
    tab.press("back")
    tab.send(Slide(0))
    tab.press("play")
    delays = []
    while tab.jobs.pending:
        delays.append(tab.jobs.pending[0].delay)
        tab.wait(1)
    assert (delays, "Longest pauses: 4.5 s" in tab.status) == ([0.001, 0.5, 4.5], True)
    tab.press("retry")
    assert (tab.screen.board.looks, may_set_record(tab.attempt)) == (before, False)
    tab.go(-1)
    assert (tab.link, tab.screen.board.result) == (lost, "lost")


def test_a_best_time_opens_its_own_replay_even_after_a_restart():
    tab = Tab(LINK)
    for seed in range(7):
        tab.visit(f"#/mines?{GROUP}&seed={seed}&logic=easy")
        begin(tab)
        tab.seconds += 1000 - 100 * seed
        win(tab)
    group, looks = f"{GROUP}&logic=easy", tab.screen.board.looks
    best = tab.controller.results.totals(group).best
    assert [win.seed for win in best] == [6, 5, 4, 3, 2]
    tab.press("restart", "agree", "new_game")
    tab.reload()
    tab.submit("replay", name=game_of(tab.store, group, best[0]))
    assert (bool(tab.screen.timeline), tab.screen.board.looks) == (True, looks)
    assert tab.screen.dealing == "easy"


@pytest.mark.parametrize("is_first_right", [True, False])
def test_only_the_first_answer_to_a_drill_counts(is_first_right):
    tab = Tab("#/lessons")
    for rightly in (is_first_right, True, True, True):
        tab.visit("#/lessons?lesson=one&drill=1")
        answer(tab, rightly)
    assert tab.screen.progress == f"{is_first_right:d} / 3"
    assert "Only your first answer" in tab.status


def test_a_typed_position_asks_for_its_mine_count_until_one_fits():
    tab = Tab(LINK)
    tab.paste("01##\n12##\n####")
    for count, cause in (("many", "whole number"), ("1", "No field fits")):
        tab.submit("agree", mine_count=count)
        assert (tab.question, cause in tab.status) == ("ask.mine_count", True)
    tab.submit("agree", mine_count="3")
    assert (tab.screen.board.looks[:3], tab.screen.mines_left) == (["0", "1", "covered"], 3)
