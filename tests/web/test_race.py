import pytest

from burrow import InputError
from burrow.challenge import Challenge
from burrow.packing import pack
from burrow.web.saved import players
from burrow.web.saved.stars import stars_won
from tests.web.moves import games, steer
from tests.web.storage import exported, import_into
from tests.web.tab import Tab

LINKS = ("#/maze?puzzle=2", "#/maze?level=3", "#/maze?grade=easy&seed=1", "#/maze?room=3x3&flip=4")


def challenge(tab, name="Ana"):
    tab.submit("send_challenge", player_name=name)
    return tab.handed_out[-1]


def won(link, dawdle=0, tab=None):
    tab = tab or Tab(link)
    steer(tab, 1)
    tab.seconds += dawdle
    steer(tab)
    return tab


def add_player(tab, name):
    tab.visit("#/players")
    tab.press("new_player")
    tab.submit("save_name", player_name=name)
    return tab.store.player


@pytest.mark.parametrize("link", LINKS)
def test_a_friend_races_the_ghost_and_sends_a_challenge_back(link):
    ana = won(link, dawdle=5)
    assert ana.in_sight("challenge") == ["challenge"]
    ben = Tab(challenge(ana))
    assert "Ana finished in" in ben.status
    ghost = ben.screen.race.moves
    assert [move.cell for move in ghost] == [state.cell for state in ana.attempt.walk.states[1:]]
    assert (ghost[-1].ms, ghost[-1].share) == (ana.attempt.clock.milliseconds, 1)
    assert won("", tab=ben).screen.frame.card.heading == "You win!"
    ana.visit(challenge(ben, "Ben"))
    assert ana.status.startswith("Ben wins! You: ")
    assert "on another try" in won("", dawdle=1, tab=ana).screen.frame.card.detail


def test_the_ghost_shows_its_route_only_after_a_first_finish():
    ben = Tab(challenge(won(LINKS[0])))
    steer(ben, 2)
    ben.press("restart", "agree")
    assert not ben.screen.race.shows_route
    steer(ben)
    ben.press("restart")
    ben.reload()
    assert ben.screen.race.shows_route


def test_help_is_told_to_both_sides():
    ana = Tab(LINKS[2])
    ana.press("hint")
    ben = won(challenge(won("", tab=ana)))
    assert ben.screen.frame.card.detail.endswith("with help.")


@pytest.mark.parametrize(
    "race",
    [
        "!",
        pack("[]"),
        pack('["Ana","fox",true,false,"1",""]'),
        Challenge("Ana", "fox", 900, False, "0", "").packed(),  # This walk does not get home.
    ],
)
def test_a_damaged_challenge_is_refused(race):
    try:
        words = Tab(f"{LINKS[0]}&race={race}").status
    except InputError as error:
        words = str(error)
    assert "damaged" in words


def test_each_player_has_their_own_progress_and_can_race_the_other():
    tab = won("#/maze?level=1")
    ben = add_player(tab, "Ben")
    tab.visit("#/maze?level=1")
    assert (stars_won(tab.store), tab.attempt.walk.moves) == ({}, 0)
    tab.visit("#/maze?level=2")
    won("", dawdle=9, tab=tab).submit("race_", player_name="Ben")
    assert (tab.store.player, tab.screen.race.name) == ("", "Ben")
    assert won("", tab=tab).screen.frame.card.heading == "You win!"
    assert stars_won(tab.store) == {1: 3, 2: 3}
    with tab.store.as_player(ben):
        assert stars_won(tab.store) == {2: 3}


def test_a_backup_carries_every_player():
    tab, elsewhere = won("#/maze?level=1"), Tab("#/maze?level=9")
    ben = add_player(tab, "Ben")
    tab.visit("#/maze?level=2")
    steer(tab)
    for _ in range(2):
        import_into(elsewhere.store, exported(tab.store))
    assert [one.name for one in players.players(elsewhere.store)] == ["", "Ben"]
    assert stars_won(elsewhere.store) == {1: 3}
    elsewhere.visit("#/players")
    elsewhere.press(f"player_{ben}")
    elsewhere.visit("#/maze?level=9")
    assert (stars_won(elsewhere.store), [row.name for row in games(elsewhere)]) == (
        {2: 3},
        ["level=2"],
    )


def test_a_backup_never_mixes_two_first_players_who_have_names():
    mia, gran = won("#/maze?level=1"), won("#/maze?level=2")
    for tab, name in ((mia, "Mia"), (gran, "Gran")):
        challenge(tab, name)
    for _ in range(2):
        import_into(gran.store, exported(mia.store))
    first, second = players.players(gran.store)
    assert (first.name, second.name, stars_won(gran.store)) == ("Gran", "Mia", {2: 3})
    with gran.store.as_player(second.id):
        assert stars_won(gran.store) == {1: 3}


def test_only_a_player_who_has_played_nothing_can_be_removed():
    tab = Tab("#/home")
    for name, plays in (("Ben", True), ("Oops", False)):
        add_player(tab, name)
        tab.visit("#/maze?level=1")
        steer(tab, int(plays))
        tab.visit("#/players")
        tab.press("remove_player")
    assert [one.name for one in players.players(tab.store)] == ["", "Ben"]


def test_a_tab_keeps_its_player_when_another_tab_switches():
    first = Tab("#/maze?level=1")
    second = Tab("#/home", first.storage)
    add_player(second, "Ben")
    first.hear_other_tabs()
    steer(first)
    second.hear_other_tabs()
    assert (stars_won(first.store), stars_won(second.store)) == ({1: 3}, {})


def test_a_name_stays_text():
    tab = Tab("#/players")
    tab.submit("save_name", player_name="<img src=x>")
    assert ("<img" in tab.screen, "&lt;img" in tab.screen) == (False, True)
