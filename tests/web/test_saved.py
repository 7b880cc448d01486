import json

import pytest

from burrow.web import address
from burrow.web.maze.events import Key
from burrow.web.saved import backup
from burrow.web.saved.entries import FORMAT, wrap
from burrow.web.saved.kinds import BEST_TIMES, KINDS, RESULTS, kind_of
from burrow.web.saved.migrations import format_1, local_storage
from burrow.web.saved.records import Result
from burrow.web.saved.results import Results
from burrow.web.saved.store import SET_ASIDE
from burrow.work import finish
from tests.web.moves import begin, click, covered, flag, games, lose, win
from tests.web.storage import Storage, exported, import_into
from tests.web.tab import Tab

LINK = "#/mines?size=9x9&mines=10&seed=5"
GROUP = "size=9x9&mines=10"
GAME = f"mines:game:{GROUP}&seed=5"
ROWS = [[seed, "2027-01-01", True, 9000 + seed, 20, 30] for seed in range(50)]
SAVED = {"moves": "f0@0", "mines": None, "helped": False, "ms": 0}


def as_backup(entries):
    return json.dumps(
        {"burrow": "backup", "format": FORMAT, "entries": entries, "set_aside": {}}
    ).encode()


def with_game(saved):
    tab = Tab(LINK)
    flag(tab, 0)
    tab.storage.entries[GAME] = wrap(saved)
    return tab.storage


def seeds(storage):
    return sorted(result.seed for result in Results(storage.open_store()).of(GROUP))


def set_aside(storage):
    return [entry for key, entry in storage.entries.items() if key.startswith(SET_ASIDE)]


@pytest.mark.parametrize(("chosen", "dealing"), [({}, "fair"), ({"dealing": "hard"}, "hard")])
def test_the_first_releases_no_guessing_switch_becomes_a_dealing(chosen, dealing):
    storage, old = Storage(), {"preferences": format_1.wrap({"noguess": "1"} | chosen)}
    finish(local_storage.migrating(storage.open_store(), old))
    assert Tab("#/mines", storage).screen.dealing == dealing


def test_each_key_is_of_exactly_one_kind():
    for kind in KINDS:
        key = kind.key.format("maze")
        assert [other for other in KINDS if other.name_in(key) is not None] == [kind]
    assert kind_of("code:draft:last")[0].key == "code:draft:{}"


@pytest.mark.parametrize("reloads", [False, True])
def test_a_result_held_while_storage_was_full_does_not_erase_that_of_another_tab(reloads):
    storage = Storage()
    one, two = Tab(LINK, storage), Tab(f"{LINK}0", storage)
    storage.is_full = True
    win(one)
    if reloads:
        one.reload()
    storage.is_full = False
    win(two)
    one.press("new_game")
    assert (one.store.pending, one.store.trouble, seeds(storage)) == ({}, "", [5, 50])


def test_two_tabs_that_end_games_at_once_keep_both_results_and_both_games():
    one = Tab(LINK)
    two = Tab(f"{LINK}0", one.storage)
    win(one)
    lose(two)  # It has heard nothing of the other.
    later = Tab(LINK, one.storage)
    totals = Results(later.store).totals(GROUP)
    assert (seeds(one.storage), totals.games, totals.wins) == ([5, 50], 2, 1)
    assert len(games(later)) == 2


def test_two_tabs_that_move_differently_in_one_game_keep_both():
    one = Tab(LINK)
    begin(one)
    click(one, *covered(one, mined=False)[:3])
    two = Tab(LINK, one.storage)
    for tab, mine in zip((one, two), covered(one, mined=True), strict=False):
        flag(tab, mine)
    entries = json.loads(exported(one.storage.open_store()))["entries"]
    assert len({game["moves"] for key, game in entries.items() if ":game:" in key}) == 2


@pytest.mark.parametrize("trouble", ["full", "blocked"])
def test_what_cannot_be_stored_is_still_played_and_exported(trouble):
    tab = Tab(LINK)
    setattr(tab.storage, f"is_{trouble}", True)
    win(tab)
    other = Storage()
    import_into(other.open_store(), exported(tab.store))
    assert (tab.store.trouble, seeds(tab.storage), seeds(other)) == (trouble, [], [5])


@pytest.mark.parametrize(
    "bad",
    [
        [1, "2027-01-01", True, -5, 20, 30],
        [1, "2027-01-01", True, 1.5, 20, 30],
        [1, "2027-01-01", "no", 5, 20, 30],
        [1, "someday", True, 5, 20, 30],
        [1, "2027-01-01", True, 5],
        None,
    ],
)
def test_one_bad_row_costs_only_itself(bad):
    key, rows = RESULTS.key.format(f"{GROUP}@2027-01-01"), [*ROWS[:9], bad, *ROWS[9:]]
    imported, stored = Storage(), Storage({key: wrap(rows)})
    words = import_into(imported.open_store(), as_backup({key: rows}))
    assert ("was merged" in words, "One entry of the backup was damaged" in words) == (True, True)
    for storage in (imported, stored):
        assert [list(result) for result in Results(storage.open_store()).of(GROUP)] == ROWS
        assert set_aside(storage) == [wrap(rows)]


def test_a_negative_time_is_never_the_best_and_is_not_called_nothing_new():
    store = Storage().open_store()
    store.write(BEST_TIMES, {"size=5x5": 900})
    words = import_into(store, as_backup({"maze:best-times": {"size=5x5": -1}}))
    assert store.read(BEST_TIMES) == {"size=5x5": 900}
    assert words.startswith("One entry of the backup was damaged")


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": "o81@0"},
        {"moves": "d0@0"},
        {"mines": [1, 2]},
        {"mines": list(range(75, 85))},
        {"ms": -1},
        {"helped": "yes"},
    ],
)
def test_a_damaged_game_is_set_aside_and_its_link_still_plays(damage):
    tab = Tab(LINK, with_game(SAVED | damage))
    assert set_aside(tab.storage) == [wrap(SAVED | damage)]
    win(tab)


def test_a_bug_in_drawing_is_not_taken_for_damage(monkeypatch):
    storage = with_game(SAVED)
    monkeypatch.setattr("burrow.web.mines.screen.looks_of", lambda game, _: {}[game.result])
    with pytest.raises(KeyError):
        Tab(LINK, storage)
    assert (storage.entries[GAME], set_aside(storage)) == (wrap(SAVED), [])


def test_a_backup_restores_everything_and_a_second_import_adds_nothing():
    tab = Tab(LINK)
    win(tab)
    tab.press("new_game")
    begin(tab)
    tab.press("odds", "agree", "pause")
    file, storage = exported(tab.store), Storage()
    store = storage.open_store()
    assert "was merged" in import_into(store, file)
    assert (exported(store), games(Tab(tab.link, storage))) == (file, games(tab))
    assert "already have everything" in import_into(store, file)


def test_a_very_large_backup_comes_in_parts_that_are_each_imported():
    tab, store = Tab(LINK), Storage().open_store()
    win(tab)
    parts = finish(backup.exporting(tab.store, largest_part=300))
    for part in reversed(parts):
        import_into(store, part.encode())
    assert (len(parts) > 2, exported(store)) == (True, exported(tab.store))


def test_a_backup_that_lost_the_game_on_show_is_kept_and_told_and_costs_the_record():
    elsewhere, tab = Tab(LINK), Tab(LINK)
    lose(elsewhere)
    begin(tab)
    click(tab, covered(tab, mined=False)[0])
    words = import_into(tab.store, exported(elsewhere.store))
    tab.hear_other_tabs()
    assert ("differs from yours" in words, len(games(tab))) == (True, 2)
    win(tab)
    assert "sets no record" in tab.status


@pytest.mark.parametrize(
    ("pasted", "found"),
    [
        (f"https://example.org/burrow/{LINK}&start=4,4\n", f"{LINK}&start=4,4"),
        (f"Beat this: <http://localhost:8000/?from=chat{LINK}>!", LINK),
        (f"Hello,\r\ntry example.org/{LINK}.", LINK),
        ("https://example.org/#/maze?data=eJw-_9&flip=a.1f", "#/maze?data=eJw-_9&flip=a.1f"),
        ("https://example.org/#/gallery", "#/gallery"),
        ("https://example.org/#/mazes", None),
        (f"# From {LINK}\n#####\n#S G#\n#####", None),
    ],
)
def test_our_own_links_are_found_in_pasted_text(pasted, found):
    assert address.in_text(pasted) == found


def test_lasting_storage_is_asked_for_once_there_is_progress():
    tab = Tab("#/maze?size=2x1&seed=1&ends=left-right")
    assert not tab.store.has_progress
    tab.send(Key((1, 0)))
    assert tab.store.has_progress


def test_totals_count_the_present_streak_and_the_longest():
    results, streaks = Results(Tab("#/mines").store), []
    for seed, mark in enumerate("WWWLLWW"):
        results.add("size=9x9&mines=10", Result(seed, "2026-01-01", mark == "W", 0, 0, 0))
        totals = results.totals("size=9x9&mines=10")
        streaks.append((totals.streak, totals.longest_streak))
    assert streaks == [(1, 1), (2, 2), (3, 3), (0, 3), (0, 3), (1, 3), (2, 3)]
