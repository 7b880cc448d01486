import pytest

from burrow.web.maze.best_times import rows as best_time_rows
from burrow.web.maze.events import Drop, Grab, Key, Tap
from tests.web.moves import fly, games
from tests.web.tab import Tab

LINK = "#/maze?algorithm=backtracker&size=7x6&seed=1"
PASTED = "#######\n#S....#\n#.###.#\n#...#G#\n#######"
FORM = {"algorithm": "backtracker", "width": "7", "height": "6", "seed": ""}


@pytest.fixture
def tab():
    return Tab(LINK)


def best_times(tab):
    return best_time_rows(tab.screen.best_times)


def flip_a_wall(tab, point=(3, 2.5)):
    for event in (Grab(point, 0), Tap(point), Drop()):
        tab.send(event)


def strike_out(tab):
    for _ in range(3):
        tab.send(Key((0, -1)))


# No single tap loses what a player made.


@pytest.mark.parametrize("rule", ["fog", "strikes"])
def test_rules_apply_to_a_pasted_and_edited_maze(tab, rule):
    tab.paste(PASTED)
    tab.press("edit")
    flip_a_wall(tab, (3.5, 2.5))
    tab.press("play_level")
    passages = tab.attempt.maze.passages
    tab.submit("rules", **{rule: "1"})
    tab.reload()
    assert (tab.attempt.maze.passages, f"{rule}=1" in tab.link) == (passages, True)
    assert tab.screen.counts.strikes if rule == "strikes" else tab.screen.scenes[0].in_sight


def test_a_change_of_rules_keeps_the_player_where_it_is_but_not_its_bumps(tab):
    strike_out(tab)
    fly(tab, 3)
    tab.submit("rules", strikes="1")
    assert (tab.screen.counts.moves[0], tab.screen.counts.strikes) == ("3", "0 / 3")
    fly(tab)
    assert best_times(tab) == []


def test_switching_rules_never_moves_the_player_to_an_older_walk(tab):
    tab.visit(f"{LINK}&fog=1")
    fly(tab, 9)
    tab.visit(LINK)
    fly(tab, 2)
    for rules in ({"fog": "1"}, {}, {"fog": "1", "strikes": "1"}):
        tab.submit("rules", **rules)
        tab.reload()
        assert tab.attempt.walk.moves == 2
    assert [row.detail.split(" · ")[2] for row in games(tab)] == ["2 moves", "9 moves"]


def test_strikes_outlast_switching_their_rule_off_and_on(tab):
    tab.submit("rules", strikes="1")
    for _ in range(2):
        tab.send(Key((0, -1)))
    tab.submit("rules")
    strike_out(tab)  # These are free.
    tab.reload()
    tab.submit("rules", strikes="1")
    assert tab.screen.counts.strikes == "2 / 3"
    tab.send(Key((0, -1)))
    tab.submit("rules")
    tab.submit("rules", strikes="1")
    assert tab.screen.counts.result == "lost"


def test_an_edited_maze_is_kept_once_and_not_stroke_by_stroke(tab):
    tab.press("edit")
    for x in range(1, 6):
        flip_a_wall(tab, (x, 2.5))
    edited = tab.link
    tab.press("new_maze")
    kept = [key for key in tab.storage.entries if ":game:" in key]
    assert kept == [f"maze:game:{edited.partition('?')[2]}"]
    assert tab.history[:2] == [LINK.replace("maze", "make"), edited]


def test_a_finished_walk_is_kept_and_restart_asks(tab):
    fly(tab)
    status = tab.status
    tab.press("new_maze")
    tab.go(-1)
    tab.press("again")
    assert (tab.status, tab.question) == (status, "ask.restart")
    tab.press("agree")
    assert tab.screen.counts.moves.startswith("0 /")


# The same link gives the same puzzle.


def test_a_shared_link_gives_the_edited_maze_with_its_rules():
    tab = Tab(f"{LINK}&strikes=1")
    tab.press("edit")
    flip_a_wall(tab)
    tab.press("share")
    friend = Tab(tab.handed_out[0])
    assert friend.attempt.maze.passages == tab.attempt.maze.passages
    assert friend.screen.counts.strikes


# Help belongs to the puzzle, and its cost is known beforehand.


def test_a_walk_without_help_sets_a_best_time_and_may_be_tried_again(tab):
    tab.send(Key((0, -1)))
    fly(tab)
    first = best_times(tab)
    tab.press("again", "agree")
    fly(tab)
    assert tab.status.endswith("Your best time!")
    assert best_times(tab)[0][1] < first[0][1]


@pytest.mark.parametrize("is_won_first", [False, True])
def test_a_solved_maze_stays_helped_through_new_maze_back_restart_and_rules(tab, is_won_first):
    fly(tab, None if is_won_first else 1)
    before = best_times(tab)
    tab.submit("solve_now", solver="a-star")
    tab.press("new_maze")
    tab.go(-1)
    tab.press("restart", "agree")
    tab.submit("rules", strikes="1")
    assert not tab.screen.counts.is_record_at_stake
    fly(tab)
    assert best_times(tab) == before


def test_a_maze_solved_in_the_playground_is_helped_too(tab):
    tab.visit(LINK.replace("maze", "code"))
    tab.press("run")
    tab.go(-1)
    fly(tab)
    assert best_times(tab) == []


def test_a_fog_maze_sets_no_best_time_once_it_has_been_seen():
    lost = Tab(f"{LINK}&fog=1&strikes=1")
    strike_out(lost)
    lost.press("again", "agree")
    peeked = Tab(f"{LINK}&fog=1")
    peeked.submit("rules")
    peeked.submit("rules", fog="1")
    watched = Tab(f"{LINK}&fog=1&watch=1")
    watched.wait()
    explored = Tab(f"{LINK}&fog=1")
    fly(explored, 5)
    explored.press("restart", "agree")
    braided = Tab(f"{LINK}&braid=1")
    braided.visit(f"{LINK}&fog=1")
    honest = Tab(f"{LINK}&fog=1")
    fly(honest, 5)
    honest.reload()
    for tab in (lost, peeked, watched, explored, braided, honest):
        fly(tab)
        assert (tab.screen.counts.result, bool(best_times(tab))) == ("won", tab is honest)


def test_edit_without_a_change_sharing_and_plain_files_are_free(tab):
    tab.press("edit", "play_level", "share")
    tab.submit("download", format="json")
    tab.submit("print", count="1")
    fly(tab)
    assert (len(tab.handed_out), len(best_times(tab))) == (3, 1)


@pytest.mark.parametrize(
    ("rules", "action", "values"),
    [
        ("", "download", {"format": "svg", "solution": "1"}),
        ("&fog=1", "download", {"format": "text"}),
        ("", "print", {"count": "1", "key": "1"}),
        ("", "heat", {}),
    ],
)
def test_what_shows_the_way_costs_the_best_time(rules, action, values):
    tab = Tab(LINK + rules)
    assert tab.screen.counts.is_record_at_stake  # So its dialog says what it costs.
    tab.submit(action, **values) if values else tab.press(action)
    assert not tab.screen.counts.is_record_at_stake


@pytest.mark.parametrize("action", ["hint", "edit"])
def test_a_hint_and_editing_in_fog_ask_first(action):
    tab = Tab(f"{LINK}0&fog=1")
    fly(tab)
    tab.visit(f"{LINK}&fog=1")
    tab.press(action)
    assert (bool(tab.question), bool(tab.screen.scenes[0].in_sight)) == (True, True)
    tab.press("decline")
    assert tab.screen.counts.is_record_at_stake


@pytest.mark.parametrize(("link", "wins"), [(LINK, 0), ("#/maze?grade=easy&seed=1", 1)])
def test_a_hint_says_nothing_of_records_to_a_beginner(link, wins):
    tab = Tab(link)
    for _ in range(wins):
        fly(tab)
        tab.press("onward")
    tab.press("hint")
    assert (bool(tab.question), bool(tab.screen.scenes[0].hint)) == (False, True)
    before = best_times(tab)
    fly(tab)
    assert ("practice" in tab.status, best_times(tab)) == (False, before)


# The screen shows the present state, and only that.


def test_make_maze_takes_a_new_seed_unless_one_is_typed(tab):
    fly(tab)
    tab.submit("make", **FORM)
    assert (tab.link == LINK, "You won" in tab.status) == (False, False)
    tab.submit("make", **FORM | {"seed": " 1"})
    assert tab.link == LINK


def test_edits_can_be_cleared_undone_and_redone_and_escape_leaves(tab):
    tab.press("edit")
    assert not tab.screen.frame.buttons["clear_edits"].is_enabled
    flip_a_wall(tab)
    edited, links = tab.link, []
    for action in ("clear_edits", "undo", "undo", "redo"):
        tab.press(action)
        links.append(tab.link)
    assert links == [LINK.replace("maze", "make"), edited] * 2
    tab.press("back")
    assert tab.screen.frame.mode == "playing"


def test_nothing_of_the_last_maze_is_told_while_another_is_made(tab):
    fly(tab, 2)
    tab.jobs.is_slow = True
    tab.visit(f"{LINK}0")
    assert (tab.screen.figures, tab.screen.counts.moves, tab.screen.scenes) == (None, "0 / ?", [])
    tab.jobs.is_slow = False
    tab.controller.cancel()
    assert (tab.link, tab.screen.counts.moves[0], tab.status) == (LINK, "2", "Cancelled.")


@pytest.mark.parametrize("link", ["#/maze?size=1x1&seed=1", f"{LINK}&start=8&goal=8"])
def test_a_maze_that_starts_at_home_is_no_win(link):
    tab = Tab(link)
    assert ("nothing to solve" in tab.status, tab.screen.counts.result) == (True, "playing")


def test_a_saved_walk_that_does_not_fit_its_maze_is_set_aside(tab):
    key = f"maze:game:{LINK.partition('?')[2]}"
    tab.storage.entries[key] = entry = '{"format":2,"data":{"walk":"07","helped":false,"ms":5}}'
    tab = Tab(LINK, tab.storage)
    assert (tab.attempt.walk.record, tab.store.has_set_aside) == ("", True)
    assert entry in tab.storage.entries.values()
