import json

import pytest

from burrow.maze.formats.native import to_json
from burrow.web.saved import backup
from burrow.web.saved.entries import wrap
from burrow.web.saved.store import Store
from tests.released import FOLDER, frozen
from tests.web.moves import click, fly, win
from tests.web.tab import Storage, Tab

LETTERS = {"covered": ".", "question": "?", "flag": "F", "wrong": "F", "mine": "*", "exploded": "*"}


def shown(tab):
    """As it was noted from the release's page."""
    if tab.link.startswith("#/mines"):
        board = tab.screen.board
        return {"cells": "".join(LETTERS.get(x, x) for x in board.looks), "result": board.result}
    return {"cell": tab.screen.scenes[0].player, "moves": tab.screen.counts.moves}


def released_storage(through_backup=False):
    storage = Storage(frozen("local-storage"))
    if through_backup:
        file, storage = backup.export(Store(storage)), Storage()
        backup.merge(Store(storage), file.encode())
    return storage


@pytest.mark.parametrize("through_backup", [False, True])
def test_every_game_opens_as_the_release_showed_it(through_backup):
    storage = released_storage(through_backup)
    for link, then in frozen("saved-games").items():
        saved = json.loads(frozen("local-storage")[link[2:].replace("?", ":game:")])["data"]
        for _ in range(2):  # The first visit may move it to an address with its start.
            tab = Tab(link, storage)
            assert (shown(tab), tab.store.has_set_aside) == (then, False), link
            assert (tab.attempt.helped, tab.screen.frame.milliseconds) == (
                saved["helped"],
                saved["ms"],
            )


def test_all_else_that_was_stored_reads_back_unchanged():
    entries = json.loads(backup.export(Store(released_storage())))["entries"]
    assert {key: wrap(data) for key, data in entries.items()} == frozen("local-storage")


def test_its_backup_is_imported_whole():
    store = Store(Storage())
    assert backup.merge(store, (FOLDER / "backup.json").read_bytes()).damaged == 0
    assert json.loads(backup.export(store)) == frozen("backup")


def test_its_games_go_on_to_a_record_unless_they_had_help():
    storage = released_storage()
    tab = Tab("#/mines?size=30x16&mines=99&seed=350464892&noguess=1", storage)
    assert tab.link.endswith("&start=5,5")
    assert tab.attempt.may_set_record
    tab.visit("#/mines?size=9x9&mines=10&seed=5")  # Only its result was kept.
    win(tab)
    assert "sets no record" in tab.status
    tab.visit("#/maze?size=9x9&seed=2&grid=circle")  # It had a hint.
    tab.press("restart", "agree")
    fly(tab)
    assert len(tab.controller.records.rows()) == 2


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
