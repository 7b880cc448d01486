import random
import re
from pathlib import Path

import pytest

from burrow.maze import solve
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
from burrow.query import encode_link
from burrow.web.address import MUDDY_FIELD
from burrow.web.control.events import Slide
from burrow.web.maze.events import Scrub
from tests.web.moves import fly
from tests.web.tab import Tab

LINK = "#/maze?algorithm=backtracker&size=7x6&seed=1"
MUDDY = "#/maze?algorithm=backtracker&size=18x16&seed=1&braid=50&terrain=30"
RUNS = [
    *(f"{MUDDY}&solver={name}" for name in [*SOLVERS, "a-star,tremaux,left-hand"]),
    *(f"#/maze?algorithm={name}&size=18x16&seed=1&watch=1" for name in GENERATORS),
    "#/maze?size=18x16&seed=1&braid=50&weave=50&terrain=20&watch=1",
    "#/maze?level=13&solver=breadth-first",
    "#/maze?copy=level-44&solver=a-star",
]


SHARED_BY_COPIES = ("space", "_first_visits")


def watching(link):
    tab = Tab("#/home")
    tab.preferences.set("inspector", "1")
    tab.preferences.set("ask_before_help", "0")
    tab.visit(link)
    return tab


def on_show(tab):
    scenes = [
        {name: value for name, value in vars(scene).items() if name not in SHARED_BY_COPIES}
        | {"maze": bytes(scene.maze.passages), "colours": bytes(scene.colours)}
        | {"parents": list(scene.parents), "costs": list(scene.costs)}
        for scene in tab.screen.scenes
    ]
    return scenes, tab.screen.playback, tab.screen.frame._replace(turn=0)


@pytest.mark.parametrize("link", RUNS)
def test_any_way_to_a_step_gives_the_same_screen(link):
    tab, dice = watching(f"{link}&step=0"), random.Random(link)
    span = tab.screen.playback.span
    for step in (1, *dice.sample(range(2, span - 1), 3), span):
        expected = on_show(watching(f"{link}&step={step}"))
        assert (expected[1].position, expected[1].is_stale) == (step, False)
        ways = [[Scrub(dice.randrange(span)), Scrub(step)], [Scrub(step - 1), "step"]]
        if step < span:
            ways.append([Scrub(span), Scrub(step + 1), "step_back"])
            ways.append([Scrub(0), "play", "pause", Scrub(step)])
        for way in ways:
            for event in way:
                tab.press(event) if isinstance(event, str) else tab.send(event)
                tab.wait(3)
            assert on_show(tab) == expected


def test_the_result_is_told_only_at_the_end():
    tab = watching(f"{LINK}&solver=breadth-first&step=0")
    tab.send(Scrub(tab.screen.playback.span - 1))
    assert ("found a route" in tab.status, tab.screen.scenes[0].route) == (False, ())
    tab.press("step")
    assert "found a route" in tab.status
    tab.press("step_back")
    assert "found a route" not in tab.status


def test_a_paused_run_comes_back_after_a_reload_and_from_its_link():
    tab = watching(MUDDY)
    tab.submit("watch", solver="a-star")
    tab.send(Slide(1))
    tab.send(Scrub(40))
    tab.press("share_step")
    tab.wait()
    assert tab.link == tab.handed_out[0] == f"{MUDDY}&solver=a-star&step=40"
    sentence = tab.status
    tab.reload()
    assert tab.status == watching(tab.link).status == sentence
    tab.press("clear")
    assert tab.link == MUDDY


def test_a_step_past_the_end_shows_the_end():
    assert "found a route" in watching(f"{LINK}&solver=greedy&step=99999").status


def test_a_race_runs_in_step_and_tells_places():
    tab = Tab(LINK)
    tab.submit("race", **dict.fromkeys(("a-star", "tremaux", "greedy"), "1"))
    tab.press("pause", "step", "step")
    assert [scene.visited for scene in tab.screen.scenes] == [2, 2, 2]
    tab.press("play")
    tab.wait()
    assert tab.status.startswith("First home")
    assert all(scene.route == solve(scene.maze).route for scene in tab.screen.scenes)
    assert all(re.match(r"\d", scene.caption) for scene in tab.screen.scenes)


def test_a_race_through_mud_also_names_the_cheapest():
    tab = watching(f"{encode_link('maze', MUDDY_FIELD)}&solver=greedy,a-star&step=999")
    assert tab.status == "First home, after 14 steps: Greedy. Cheapest, at 15: A*."


def test_a_move_puts_a_finished_run_away():
    tab = Tab(LINK)
    tab.submit("watch", solver="greedy")
    tab.wait()
    assert tab.screen.playback
    fly(tab, 1)
    assert (tab.screen.playback, tab.link, tab.screen.counts.moves[0]) == (None, LINK, "1")


LESSON = (Path(__file__).parents[2] / "docs" / "teaching.md").read_text("utf-8")
QUOTED_LINKS = re.findall(r"(#/\w+\?[^)]+)\)\n\n> (.+)", LESSON)


@pytest.mark.parametrize(("link", "quote"), QUOTED_LINKS)
def test_the_lesson_quotes_what_its_links_show(link, quote):
    assert quote in watching(link).status


@pytest.mark.parametrize("link", re.findall(r'#/\w+\?[^)"]+', LESSON))
def test_the_lessons_links_open_for_a_newcomer(link):
    tab = Tab(link)
    shown = tab.screen.board.looks if "#/bots" in link else tab.screen.scenes
    assert (tab.question, bool(shown)) == ("", True)
    assert tab.screen.frame.status.tone != "bad"
