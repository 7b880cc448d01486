"""What was stored in IndexedDB."""

import json

import pytest

from burrow.web.code.screen import screen
from tests.released import FOLDER, FORMAT_2_RELEASES, frozen
from tests.released.test_stored_games import shown
from tests.web.storage import Storage, exported, import_into
from tests.web.tab import Tab


@pytest.fixture(params=FORMAT_2_RELEASES)
def release(request):
    return request.param


@pytest.fixture(params=["browser", "backup"])
def storage(request, release):
    if request.param == "browser":
        return Storage(frozen(f"{release}/entries"))
    storage = Storage()
    import_into(storage.open_store(), (FOLDER / release / "backup.json").read_bytes())
    return storage


def test_every_players_games_open_as_the_release_showed_them(release, storage):
    for player, games in frozen(f"{release}/saved-games").items():
        tab = Tab("#/players", storage)
        tab.press(f"player_{player}")
        for link, then in games.items():
            tab.visit(link)
            assert (shown(tab), tab.store.has_set_aside) == (then, False), link


def test_all_that_was_stored_is_exported_again(release, storage):
    assert json.loads(exported(storage.open_store())) == frozen(f"{release}/backup")


def test_code_and_stories_open(storage):
    tab = Tab("#/code", storage)
    assert "return []" in screen(tab.playground)[1].code
    tab.visit("#/bots?exercise=one_number")
    assert "return 0" in tab.screen.editor.code
    tab.visit("#/print")
    assert "Roll home" in tab.screen.pages
