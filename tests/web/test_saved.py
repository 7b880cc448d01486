import json

import pytest

from burrow.web import address
from burrow.web.maze.commands import Key
from burrow.web.mines import screen as mines_screen
from burrow.web.saved import backup
from burrow.web.saved.entries import wrap
from burrow.web.saved.kinds import BEST_TIMES, KINDS, RESULTS, kind_of
from burrow.web.saved.store import SET_ASIDE, Store
from tests.web.moves import begin, click, covered, lose, win
from tests.web.tab import Storage, Tab

LINK = "#/mines?size=9x9&mines=10&seed=5"
LEVEL = "size=9x9&mines=10"
GAME = f"mines:game:{LEVEL}&seed=5"
ROWS = [[seed, "2027-01-01", True, 9000 + seed, 20, 30] for seed in range(50)]
SAVED = {"moves": [["flag", 0, 0]], "mines": None, "helped": False, "ms": 0}


def as_backup(entries):
    return json.dumps(
        {"burrow": "backup", "format": 1, "entries": entries, "set_aside": {}}
    ).encode()


def set_aside(storage):
    return [entry for key, entry in storage.entries.items() if key.startswith(SET_ASIDE)]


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
    assert one.store.unsaved == {}
    assert sorted(result.seed for result in Store(storage).read(RESULTS, LEVEL)) == [5, 50]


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
    key, rows = RESULTS.key.format(LEVEL), [*ROWS[:9], bad, *ROWS[9:]]
    imported, stored = Storage(), Storage({key: wrap(rows)})
    words = backup.merge(Store(imported), as_backup({key: rows})).in_words()
    assert ("was merged" in words, "One entry of the backup was damaged" in words) == (True, True)
    for storage in (imported, stored):
        assert [list(result) for result in Store(storage).read(RESULTS, LEVEL)] == ROWS
        assert set_aside(storage) == [wrap(rows)]


def test_a_negative_time_is_never_the_best_and_is_not_called_nothing_new():
    store = Store(Storage())
    store.write(BEST_TIMES, {"size=5x5": 900})
    outcome = backup.merge(store, as_backup({"maze:best-times": {"size=5x5": -1}}))
    assert store.read(BEST_TIMES) == {"size=5x5": 900}
    assert outcome.in_words().startswith("One entry of the backup was damaged")


@pytest.mark.parametrize(
    "damage",
    [
        {"moves": [["open", 81, 0]]},
        {"moves": [["dig", 0, 0]]},
        {"mines": [1, 2]},
        {"mines": list(range(75, 85))},
        {"ms": -1},
        {"helped": "yes"},
    ],
)
def test_a_damaged_game_is_set_aside_and_its_link_still_plays(damage):
    tab = Tab(LINK, Storage({GAME: wrap(SAVED | damage)}))
    assert set_aside(tab.storage) == [wrap(SAVED | damage)]
    win(tab)


def test_a_bug_in_drawing_is_not_taken_for_damage(monkeypatch):
    storage = Storage({GAME: wrap(SAVED)})
    monkeypatch.setattr(mines_screen, "_LOOKS", {})
    with pytest.raises(KeyError):
        Tab(LINK, storage)
    assert (storage.entries[GAME], set_aside(storage)) == (wrap(SAVED), [])


def test_a_backup_restores_everything_and_a_second_import_adds_nothing():
    tab = Tab(LINK)
    win(tab)
    tab.press("new_game")
    begin(tab)
    tab.press("odds", "agree", "pause")
    file, store = backup.export(tab.store).encode(), Store(Storage())
    assert backup.merge(store, file) == (len(tab.storage.entries), 0, 0)
    assert backup.export(store).encode() == file
    assert "already have everything" in backup.merge(store, file).in_words()


def test_a_backup_that_lost_the_game_on_show_is_kept_and_told_and_costs_the_record():
    elsewhere, tab = Tab(LINK), Tab(LINK)
    lose(elsewhere)
    begin(tab)
    click(tab, covered(tab, mined=False)[0])
    words = backup.merge(tab.store, backup.export(elsewhere.store).encode()).in_words()
    tab.hear_other_tabs()
    assert ("differs from yours" in words, len(set_aside(tab.storage))) == (True, 1)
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
    assert not tab.storage.is_lasting
    tab.send(Key((1, 0)))
    assert tab.storage.is_lasting
