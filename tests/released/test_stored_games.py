import json
from datetime import datetime

import pytest

from burrow.maze.formats.writers.native import to_json
from burrow.web.control.fair_play import may_set_record
from burrow.web.control.game_list import GameList
from burrow.web.maze.best_times import rows as best_time_rows
from burrow.web.mines.play.results import game_of
from burrow.web.saved.migrations import format_1, local_storage
from burrow.web.saved.results import Results
from burrow.web.saved.versions import versions_of
from burrow.work import finish
from tests.released import FOLDER, FORMAT_1_RELEASES, frozen
from tests.web.moves import click, fly, win
from tests.web.storage import Storage, exported, import_into
from tests.web.tab import Tab

LETTERS = {"covered": ".", "question": "?", "flag": "F", "wrong": "F", "mine": "*", "exploded": "*"}


def shown(tab):
    """As it was noted from the release's page."""
    if tab.link.startswith("#/mines"):
        board = tab.screen.board
        return {"cells": "".join(LETTERS.get(x, x) for x in board.looks), "result": board.result}
    return {"cell": tab.screen.scenes[0].player, "moves": tab.screen.counts.moves}


def migrate(storage, old):
    store = storage.open_store()
    finish(local_storage.migrating(store, old))
    storage.end_turn()
    assert not store.has_set_aside
    return storage


def released_data(release):
    entries = frozen(f"{release}/local-storage")
    return {key: json.loads(entry)["data"] for key, entry in entries.items()}


def as_backup(data):
    return json.dumps({"burrow": "backup", "format": 1, "entries": data, "set_aside": {}}).encode()


def carried_over(release, way="browser"):
    storage = Storage()
    if way == "its backup":
        import_into(storage.open_store(), as_backup(released_data(release)))
        return storage
    migrate(storage, frozen(f"{release}/local-storage"))
    if way == "our backup":
        file, storage = exported(storage.open_store()), Storage()
        import_into(storage.open_store(), file)
    return storage


@pytest.mark.parametrize("way", ["browser", "its backup", "our backup"])
@pytest.mark.parametrize("release", FORMAT_1_RELEASES)
def test_every_game_opens_as_the_release_showed_it(release, way):
    storage, data = carried_over(release, way), released_data(release)
    for link, then in frozen(f"{release}/saved-games").items():
        saved, tab = data[link[2:].replace("?", ":game:")], Tab(link, storage)
        assert (then | shown(tab), tab.store.has_set_aside) == (then, False), link
        assert (tab.attempt.helped, tab.screen.frame.milliseconds) == (saved["helped"], saved["ms"])


@pytest.mark.parametrize("release", FORMAT_1_RELEASES)
@pytest.mark.parametrize("source", ["local-storage", "backup"])
def test_all_else_that_was_stored_is_still_there(release, source):
    old = frozen(f"{release}/backup")["entries"] if source == "backup" else released_data(release)
    store = Storage().open_store()
    file = (FOLDER / release / "backup.json").read_bytes() if source == "backup" else as_backup(old)
    assert "damaged" not in import_into(store, file)
    new = json.loads(exported(store))["entries"]
    for key, data in old.items():
        view, kind, name = [*key.split(":"), "", ""][:3]
        if kind == "results":
            assert [list(result) for result in Results(store).of(name)] == data
        elif kind == "versions":
            assert [list(version[:3]) for version in versions_of(store, name)] == data
        elif kind == "files":
            assert {name: new[f"maze:file:{name}"] for name in data} == data
        elif kind == "losses":
            assert all(seed in new[key][f"{cause} {topic}"] for seed, cause, topic in data)
        elif kind == "dailies":
            assert new[key] == {day: [*row, 1] for day, row in data.items()}
        elif kind == "seen":
            assert all(new[f"seen:{view}@{sum_[:2]}"][sum_] == seen for sum_, seen in data.items())
        elif kind == "unstudied":
            assert new[key]["mines"] == data["mines"]
        elif kind not in ("game", "best", "recent", "finished"):
            assert new[key] == data
    assert "already have everything" in import_into(store, file)


def test_its_games_are_listed_once_with_their_results_and_best_times_have_their_replays():
    store = carried_over("f1fd727").open_store()
    rows, _ = GameList(store, "mines", "").rows()
    results = [
        next(word for word in ("Won", "Lost", "Unfinished") if word in r.detail) for r in rows
    ]
    assert sorted(results) == ["Lost"] * 3 + ["Unfinished"] * 2 + ["Won"] * 3
    level = "size=9x9&mines=10&logic=easy"
    names = [game_of(store, level, win) for win in Results(store).totals(level).best]
    assert names == [f"size=9x9&mines=10&seed={seed}&logic=easy&start=4,4" for seed in (11, 13)]


def test_what_an_old_tab_writes_afterwards_is_taken_over_too():
    old, data = frozen("f1fd727/local-storage"), released_data("f1fd727")
    tab = Tab("#/mines?size=9x9&mines=10&seed=77", migrate(Storage(), old))
    win(tab)
    level, walk, draft = "size=9x9&mines=10", "maze:game:level=12", "code:draft:starter.shortest"
    later = {
        f"mines:results:{level}": [
            *data[f"mines:results:{level}"],
            [78, "2027-03-02", True, 9, 9, 9],
        ],
        walk: data[walk] | {"walk": data[walk]["walk"] + "u"},
        draft: "typed = 'in the old tab'",
    }
    old |= {key: format_1.wrap(value) for key, value in later.items()}
    assert local_storage.changed_keys(tab.store, old) == sorted(later)
    store = migrate(tab.storage, old).open_store()
    new = json.loads(exported(store))["entries"]
    assert [result.seed for result in Results(store).of(level)] == [14, 15, 77, 78]
    assert (new[walk]["walk"], new[draft]) == (later[walk]["walk"], later[draft])
    assert not local_storage.changed_keys(store, old)


def test_the_old_entries_are_removed_only_when_they_are_safe_and_long_unchanged():
    old, later = frozen("f1fd727/local-storage"), lambda: datetime(2027, 4, 1)
    storage = migrate(Storage(), old)
    assert not local_storage.may_be_removed(storage.open_store(), old)
    assert not local_storage.may_be_removed(storage.open_store(later), old | {"maze:last": "new"})
    assert not local_storage.may_be_removed(Storage().open_store(later), old)
    assert local_storage.may_be_removed(storage.open_store(later), old)


def test_its_games_go_on_to_a_record_unless_they_had_help():
    storage = carried_over("b5b1401")
    tab = Tab("#/mines?size=30x16&mines=99&seed=350464892&noguess=1", storage)
    assert tab.link.endswith("&start=5,5")
    assert may_set_record(tab.attempt)
    tab.visit("#/mines?size=9x9&mines=10&seed=5")  # Only its result was kept.
    win(tab)
    assert "sets no record" in tab.status
    tab.visit("#/maze?size=9x9&seed=2&grid=circle")  # It had a hint.
    tab.press("restart", "agree")
    fly(tab)
    assert len(best_time_rows(tab.screen.best_times)) == 2


@pytest.mark.parametrize(("link", "then"), frozen("links").items(), ids=lambda part: str(part)[:50])
def test_links_give_the_same_puzzles(link, then):
    link, _, first_click = link.partition(" ")
    tab = Tab(link)
    if "mines" in then:
        click(tab, *map(int, first_click.split()))
        assert shown(tab) | {"mines": sorted(tab.attempt.game.field.mines)} == then
    else:
        maze = json.loads(to_json(tab.attempt.maze))
        assert shown(tab) | {"address": tab.link, "maze": maze} == then
