import json
import re

import pytest

from burrow import InputError
from burrow.maze.formats.writers.native import to_json
from burrow.messages import LANGUAGES, use_language
from burrow.web.maze.best_times import rows as best_time_rows
from burrow.web.maze.events import Key
from burrow.web.maze.play.commands import Move
from burrow.web.saved.stars import award, stars_won
from tests.web.moves import fly, games, heading_to, steer, win
from tests.web.storage import Storage, exported, import_into
from tests.web.tab import Tab


def open_levels(tab):
    tab.visit("#/journey")
    return [int(level) for level in re.findall(r"level=(\d+)", tab.screen)]


def wander(tab):
    """There and back again."""
    origin = tab.attempt.walk.cell
    steer(tab, 1)
    tab.send(Key(heading_to(tab.attempt.walk, origin)))


def test_next_leads_through_every_level_and_on_into_endless_play():
    tab = Tab("#/maze?level=1")
    for level in range(1, 63):
        assert (tab.link, tab.screen.frame.card) == (f"#/maze?level={level}", None)
        steer(tab)
        assert (tab.screen.frame.card.stars, tab.screen.frame.cue) == (3, "won")
        assert bool(tab.screen.ending) == (level % 10 == 0)
        tab.press("onward")
    assert stars_won(tab.store) == dict.fromkeys(range(1, 63), 3)
    assert open_levels(tab) == [*range(1, 61), 63]


def test_next_leads_through_every_puzzle_to_an_ending_and_stars_earn_hats():
    tab, hats, endings = Tab("#/maze?puzzle=1"), {}, []
    for number in range(1, 61):
        steer(tab)
        assert (tab.link, tab.screen.frame.card.stars) == (f"#/maze?puzzle={number}", 3)
        hats.setdefault(tab.screen.look.hat, number)
        endings += [tab.screen.ending.heading] if tab.screen.ending else []
        tab.press("onward")
    assert hats == {"": 1, "party": 2, "straw": 10, "helmet": 25, "wizard": 50}
    assert (len(endings), endings[0], endings[-1]) == (6, "Boulders: done!", "All sixty puzzles!")
    assert (tab.link, stars_won(tab.store)) == ("#/maze-puzzles", {})


@pytest.mark.parametrize(("number", "words"), [(4, "Press Undo"), (32, "The fox has found you")])
def test_a_lost_puzzle_is_told_at_once_and_undo_leads_back(number, words):
    tab = Tab(f"#/maze?puzzle={number}")
    is_caught, is_trap = tab.attempt.walk.problem.is_caught, tab.attempt.figures.is_trap
    walk_to(tab, is_caught if "fox" in words else is_trap)
    assert words in tab.status
    tab.reload()
    tab.press("take_back")
    steer(tab)
    assert tab.screen.frame.card


def test_in_the_dark_wrong_turns_cost_no_star():
    tab = Tab("#/maze?level=52")
    for _ in range(20):
        wander(tab)
    steer(tab)
    assert tab.screen.frame.card.stars == 3


@pytest.mark.parametrize("code", LANGUAGES)
def test_every_world_is_told_in_every_language(code):
    use_language(code)
    try:
        for level in (2, 14, 24, 34, 45, 56):
            tab, told = Tab(f"#/maze?level={level}"), set()
            while not tab.attempt.is_over:
                told |= {tab.status, tab.screen.frame.spoken}
                steer(tab, 1)
            assert all(told)
            assert code == "en" or not any(re.search("key|door|Open", words) for words in told)
    finally:
        use_language("en")


@pytest.mark.parametrize(
    ("level", "phrases"),
    [
        (1, ["(strawberry)", "nearest thing to find: strawberry", "Home is open"]),
        (11, ["(round key)", "You found the round key"]),
        (21, ["(under a bridge)"]),
        (31, ["(ice)"]),
        (41, ["(tunnel 1)"]),
    ],
)
def test_a_screen_reader_hears_what_lies_each_way(level, phrases):
    tab, told = Tab(f"#/maze?level={level}"), ""
    while not tab.attempt.is_over:
        told += f"{tab.status} {tab.screen.frame.spoken}"
        steer(tab, 1)
    assert [phrase for phrase in phrases if phrase not in told] == []


def walk_to(tab, is_wanted):
    """The shortest way to a state, by the controller's own command."""
    walk = tab.attempt.walk
    records = {walk.state: ""}
    queue = [walk.state]
    for state in queue:
        if is_wanted(state):
            tab.controller.apply(Move(records[state]))
            return
        for near in [] if walk.problem.is_goal(state) else walk.problem.ways(state):
            if (ahead := walk.problem.follow(state, near)[-1]) not in records:
                side = walk.maze.grid.side(state.cell, near)
                records[ahead] = records[state] + str(side)
                queue.append(ahead)
    raise AssertionError("out of reach")


def test_a_locked_door_and_a_shut_home_say_what_they_want():
    tab = Tab("#/maze?level=12")
    maze, ((_, door),) = tab.attempt.maze, tab.attempt.maze.features.keys
    walk_to(tab, lambda state: state.cell in maze.exits(door))
    assert tab.status == "This door needs the round key."
    assert "(locked round door)" in tab.screen.frame.spoken
    assert door not in tab.attempt.walk.ways
    tab.visit("#/maze?level=3")
    walk_to(tab, lambda state: state.cell == tab.attempt.maze.goal)
    assert (tab.status, tab.screen.frame.card) == (
        "Home is still shut: find 2 more strawberries.",
        None,
    )


def test_a_trap_is_told_at_once_and_one_undo_leaves_it():
    tab = Tab("#/maze?level=58")
    walk_to(tab, tab.attempt.figures.is_trap)
    assert (tab.screen.frame.cue, tab.screen.counts.result) == ("trapped", "trapped")
    for _ in range(3):
        walk = tab.attempt.walk
        tab.controller.apply(Move(str(walk.maze.grid.side(walk.cell, walk.ways[0]))))
    tab.reload()
    assert "Press Undo" in tab.status
    assert not tab.screen.frame.buttons["hint"].is_enabled
    tab.press("take_back")
    assert tab.screen.counts.result == "playing"
    tab.reload()
    steer(tab)
    assert tab.screen.frame.card


def test_stars_follow_the_moves_and_only_ever_rise():
    tab = Tab("#/maze?level=2")
    for detours, stars, kept in ((7, 1, 1), (0, 3, 3), (1, 2, 3)):
        for _ in range(detours):
            wander(tab)
        steer(tab)
        assert (tab.screen.frame.card.stars, stars_won(tab.store)) == (stars, {2: kept})
        tab.press("restart")


def test_a_hint_names_its_price_and_costs_that_try_its_third_star():
    tab = Tab("#/maze?level=2")
    tab.press("hint")
    assert tab.question == "ask.help_level"
    tab.press("agree")
    tab.reload()
    steer(tab)
    assert (tab.screen.frame.card.stars, "with no hint" in tab.status) == (2, True)
    tab.press("restart")
    steer(tab)
    assert tab.screen.frame.card.stars == 3


def test_the_first_level_of_a_world_shows_the_way_for_free():
    tab = Tab("#/maze?level=31")
    assert tab.screen.scenes[0].shows_hand
    tab.press("hint")
    steer(tab, 1)
    assert tab.screen.scenes[0].hint[0] == tab.attempt.walk.cell
    steer(tab)
    assert tab.screen.frame.card.stars == 3


def test_the_map_opens_the_next_level_and_begins_a_finished_one_anew():
    tab = Tab("#/home")
    assert open_levels(tab) == [1, 11, 21, 31, 41, 51]
    tab.visit("#/maze?level=1&again=1")
    steer(tab, 2)
    tab.visit("#/maze?level=1&again=1")
    assert (tab.link, tab.attempt.walk.moves) == ("#/maze?level=1", 2)
    steer(tab)
    tab.reload()
    assert (tab.screen.frame.card.stars, tab.screen.frame.cue) == (3, "")
    assert open_levels(tab)[:3] == [1, 2, 11]
    tab.visit("#/maze?level=1&again=1")
    assert (tab.attempt.walk.moves, stars_won(tab.store)) == (0, {1: 3})


def test_a_level_takes_no_edits_rules_or_solver():
    tab = Tab("#/maze?level=11&fog=1&goal=1&flip=1")
    tab.submit("rules", fog="1")
    tab.press("heat", "new_maze")
    assert (tab.link, tab.screen.frame.mode) == ("#/maze?level=11", "playing")
    assert tab.in_sight("solve", "take_back", "new_maze", "restart") == ["take_back", "restart"]
    for link in ("#/maze?level=0", "#/maze?level=two", "#/maze?grade=extreme"):
        with pytest.raises(InputError):
            tab.visit(link)


def test_a_level_opened_from_its_file_plays_by_its_rules_and_earns_nothing():
    tab = Tab("#/maze?level=44")
    tab.paste(to_json(tab.attempt.maze))
    assert "data=" in tab.link
    steer(tab)
    assert (tab.screen.frame.card.stars, stars_won(tab.store)) == (0, {})


def test_stars_are_exported_and_merged():
    ours, theirs = Storage().open_store(), Storage().open_store()
    for store, won in ((ours, {1: 3, 2: 1}), (theirs, {2: 2, 1: 1, 5: 3})):
        for level, stars in won.items():
            award(store, level, stars)
    file = json.loads(exported(theirs))
    file["entries"]["journey:stars"] |= {"7": 4, "x": 1}
    assert "One entry of the backup was damaged" in import_into(ours, json.dumps(file).encode())
    assert stars_won(ours) == {1: 3, 2: 2, 5: 3}


def test_a_level_won_in_par_keeps_its_three_stars_when_a_try_with_a_hint_is_imported():
    tab, elsewhere = Tab("#/maze?level=12"), Tab("#/maze?level=12")
    elsewhere.press("hint", "agree")
    steer(elsewhere, 2)
    steer(tab)
    import_into(tab.store, exported(elsewhere.store))
    tab.reload()
    assert (tab.screen.frame.card.stars, "no hint" in tab.status) == (3, False)
    assert ["Won" in row.detail for row in games(tab)] == [True]


def test_mazes_begins_easy_keeps_its_grade_and_leads_past_a_level():
    tab = Tab("#/maze")
    assert tab.link.startswith("#/maze?grade=easy&seed=")
    tab.press("medium")
    first = tab.link
    tab.visit("#/maze?level=3")
    tab.visit("#/maze")
    assert tab.link == first
    fly(tab)
    assert "Your best time" in tab.screen.frame.card.detail
    tab.press("onward")
    assert first != tab.link
    assert tab.link.startswith("#/maze?grade=medium")
    assert [name for name, _ in best_time_rows(tab.screen.best_times)] == ["Medium"]


def test_an_oblong_preset_is_turned_to_fill_an_upright_screen_and_is_told_so():
    wide, tall = Tab("#/maze?level=2"), Tab("#/maze?level=2")
    tall.room = lambda: (300, 500)
    tall.reload()
    assert (wide.screen.look.is_turned, tall.screen.look.is_turned) == (False, True)
    swap = {"right": "down", "down": "right", "left": "up", "up": "left"}
    ways = [re.search(r"Open: (\w+)", tab.screen.frame.spoken)[1] for tab in (wide, tall)]
    assert swap[ways[0]] == ways[1]


def test_a_won_field_has_a_card_whose_next_deals_another():
    tab = Tab("#/mines?size=9x9&mines=10&seed=1")
    tab.press("onward")
    assert "seed=1" in tab.link
    win(tab)
    assert (tab.screen.frame.card.heading, tab.screen.frame.cue) == ("Field cleared!", "won")
    tab.press("review")
    assert tab.screen.frame.card is None
    tab.press("done", "onward")
    assert tab.attempt.is_undealt
