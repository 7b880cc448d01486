import base64
import json
import random
import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser import test_maze_play as maze
from tests.browser import test_mines as mines
from tests.released import FOLDER, FORMAT_1_RELEASES, frozen
from tools.hosting import SUB_PATH

BACKUP = (FOLDER / "b5b1401" / "backup.json").read_bytes()
ENTRIES = json.loads(BACKUP)["entries"]
PREFIX = f"burrow:{SUB_PATH}:"
RESULTS = "mines:results:size=9x9&mines=10"
HOLD_COMMITS = "() => { site.database.commit = () => {}; }"  # As if the disk were very slow.
BLOCK = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }});
}
IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); };"""


def entry(data, version=1):
    return json.dumps({"format": version, "data": data})


def plant(visitor, stored):
    blank = {"body": '<link rel="icon" href="data:,">', "content_type": "text/html"}
    visitor.page.route("**/blank", lambda route: route.fulfill(**blank), times=1)
    visitor.page.goto(f"{visitor.host.url}blank")
    visitor.page.evaluate(
        "stored => Object.assign(localStorage, stored) && 0",
        {PREFIX + key: value for key, value in stored.items()},
    )


def export(visitor):
    return json.loads(visitor.download("Help", "Export"))


def results_in(backup):
    return [row for key, rows in backup["entries"].items() if RESULTS in key for row in rows]


def wait_until_saved(visitor, part_of_key):
    visitor.page.wait_for_function("part => site.database.find('', part) !== '[]'", arg=part_of_key)


def backup_with_large_file(name):
    noise = base64.b64encode(random.Random(name).randbytes(700_000)).decode()
    walk = {"walk": "", "helped": False, "ms": 0}
    entries = {f"maze:file:{name}": noise, f"maze:game:file={name}": walk}
    return json.dumps({"burrow": "backup", "format": 2, "entries": entries, "set_aside": {}})


def win(visitor):
    clicks = "(cells, order) => order.forEach(cell => cells[cell].click())"
    mines.cells(visitor).evaluate_all(clicks, mines.winning_clicks())
    mines.result_is(visitor, "won")


def test_all_that_format_1_stored_opens_whole(desktop):
    plant(desktop, {key: entry(data) for key, data in ENTRIES.items()})
    page = desktop.visit()
    assert desktop.fragment == "#/mines?size=9x9&mines=10&seed=7&noguess=1&start=4,4"
    assert [mines.states(desktop).count(state) for state in ("open", "flag")] == [58, 1]
    desktop.press("Options")
    expect(desktop.field("Question marks")).to_be_checked()
    desktop.press("Statistics")
    desktop.field("Level").last.select_option("Beginner")
    expect(page.locator("#level-figures")).to_contain_text("1 of 1")
    desktop.follow("#/maze")
    expect(page.locator("#moves")).to_contain_text("3 /")
    desktop.press("Statistics")
    expect(page.locator("#maze-figures")).to_contain_text("7\N{MULTIPLICATION SIGN}6 · Backtracker")
    desktop.follow(f"#/maze?file={next(iter(ENTRIES['maze:files']))}")
    expect(page.locator("#maze canvas")).to_be_visible()
    desktop.follow("#/code")
    expect(page.get_by_role("textbox")).to_have_text("def solve(maze): return None  # 迷宫")
    assert export(desktop)["set_aside"] == {}


@pytest.mark.parametrize("release", FORMAT_1_RELEASES)
def test_the_games_in_a_released_browser_are_drawn_as_they_were(desktop, release):
    plant(desktop, frozen(f"{release}/local-storage"))
    page = desktop.visit()
    for link, then in frozen(f"{release}/saved-games").items():
        if "daily=" in link:  # Its day may be yet to come.
            continue
        desktop.follow(link)
        if "cells" in then:
            assert [state == "open" for state in mines.states(desktop)] == list(
                map(str.isdigit, then["cells"])
            )
            mines.result_is(desktop, then["result"])
        else:
            if "file=" not in link:  # A canvas has no element for the player.
                expect(page.locator(".player")).to_have_attribute("data-cell", str(then["cell"]))
            moves = then["moves"].replace("?", ".+")  # It may have been still measuring.
            expect(page.locator("#moves")).to_have_text(re.compile(f"^{moves}$"))
    assert export(desktop)["set_aside"] == {}


def test_importing_merges_and_a_bad_file_changes_nothing(desktop):
    old_result, kind = [9, "2026-01-01", False, 5, 20, 2], next(iter(ENTRIES["maze:best-times"]))
    game = next(key for key in ENTRIES if "noguess" in key and ":game:" in key)
    own = {
        "preferences": {"question_marks": "0"},
        RESULTS: [old_result],
        "maze:best-times": {kind: 1},
        "code:draft:starter.example": "mine = 1\n",
        game: ENTRIES[game] | {"moves": ENTRIES[game]["moves"][:1]},
    }
    plant(desktop, {key: entry(data) for key, data in own.items()})
    page = desktop.visit(mines.LINK)
    before = export(desktop)
    for bad, words in ((BACKUP[:-9], "damaged"), (BACKUP.replace(b": 1,", b": 3,", 1), "newer")):
        desktop.hand_over("drop", bad)
        desktop.says(words)
    assert export(desktop) == before

    desktop.press("Help")
    with page.expect_file_chooser() as chooser:
        desktop.press("Import")
    chooser.value.set_files({"name": "b.json", "mimeType": "text/json", "buffer": BACKUP})
    desktop.says("was merged")
    merged = export(desktop)["entries"]
    assert results_in({"entries": merged}) == [old_result, *ENTRIES[RESULTS]]
    assert (merged["maze:best-times"][kind], merged["preferences"]["question_marks"]) == (1, "0")
    assert merged["code:draft:starter.example"].startswith("mine = 1\n\n\n# From a backup")
    desktop.hand_over("drop", BACKUP)
    desktop.says("already have everything")
    desktop.press("Options", "Games")
    page.get_by_role("link", name="10 mines · No guessing").click()
    expect(page.locator('td[data-state="flag"]')).to_have_count(1)


def test_two_tabs_share_results_and_follow_one_game(desktop):
    desktop.visit(mines.LINK)
    other = desktop.second_tab()
    other.visit(mines.LINK)
    desktop.page.bring_to_front()
    mines.by_mouse(desktop, mines.START)
    expect(mines.cells(other).nth(mines.START)).to_have_attribute("data-state", "open")
    other.follow("#/mines?size=9x9&mines=10&seed=6")
    desktop.page.bring_to_front()
    win(desktop)
    other.page.bring_to_front()
    mines.cells(other).evaluate_all("cells => cells.forEach(td => td.click())")
    assert sorted(seed for seed, *_ in results_in(export(other))) == [5, 6]


def test_damaged_and_newer_data_is_set_aside_and_exported(desktop):
    unreadable = {
        "preferences": entry({"view": "maze"}, version=2),
        f"mines:game:{mines.LINK.partition('?')[2]}": entry({"moves": [["open", 4000, 0]]}),
        RESULTS: "[[5,",
        "mines:dailies": entry(7),
    }
    plant(desktop, unreadable)
    desktop.visit(mines.LINK)
    desktop.says("set aside, not erased")
    win(desktop)
    assert sorted(export(desktop)["set_aside"].values()) == sorted(unreadable.values())


def test_the_last_move_outlasts_closing_the_tab_before_it_is_committed(desktop):
    desktop.visit("#/gallery")
    tab = desktop.second_tab()
    tab.visit(mines.LINK).evaluate(HOLD_COMMITS)
    mines.by_mouse(tab, mines.START)
    field = mines.states(tab)
    with tab.page.expect_event("close"):
        tab.page.close(run_before_unload=True)
    desktop.page.wait_for_function("Object.keys(localStorage).some(key => key.includes('journal'))")
    desktop.reload()
    desktop.follow(mines.LINK)
    assert (mines.states(desktop), "open" in field) == (field, True)


def test_what_an_old_tab_writes_afterwards_is_taken_over_on_coming_back(desktop):
    page = desktop.visit("#/home")
    page.evaluate("([k, v]) => localStorage[k] = v", [f"{PREFIX}journey:stars", entry({"1": 3})])
    page.evaluate("dispatchEvent(new Event('focus'))")
    expect(page.locator(".hero")).to_contain_text("3 stars")


def test_full_storage_says_so_offers_export_warns_on_leaving_and_delete_makes_room(newcomer):
    quota = {"origin": newcomer.host.origin, "quotaSize": 1_500_000}
    newcomer.devtools.send("Storage.overrideQuotaForOrigin", quota)
    page = newcomer.visit(maze.LINK)
    newcomer.hand_over("paste", backup_with_large_file(1))
    wait_until_saved(newcomer, "file=1")
    newcomer.hand_over("paste", backup_with_large_file(2))
    newcomer.says("Storage is full")
    maze.fly_home(newcomer, maze.LINK)
    assert "maze:best-times" in json.loads(newcomer.download("Export"))["entries"]

    with page.expect_event("dialog") as warning:
        page.close(run_before_unload=True)
    assert warning.value.type == "beforeunload"
    warning.value.dismiss()

    newcomer.press("Options", "Games")
    expect(page.locator("#games-trouble")).to_contain_text("Storage is full")
    page.locator('[data-name="file=1"] button').click()
    expect(page.locator("#games-trouble")).to_be_hidden()
    expect(page.locator("#export-now")).to_be_hidden()
    newcomer.reload()
    newcomer.says("You won")


def test_games_are_filtered_deleted_brought_back_and_opened(phone):
    page = phone.visit(mines.LINK)
    win(phone)
    phone.press("Options", "Restart", "Start again", "New game")
    phone.reload()
    phone.press("Options", "Games")
    rows = page.locator("#games-kept li")
    expect(rows).to_contain_text(["Another try"])
    phone.field("Which games to show").select_option("Lost")
    expect(rows).to_have_count(0)
    phone.field("Which games to show").select_option("Won")
    rows.get_by_role("button").dblclick(delay=30)  # The second tap must not press Undo.
    expect(rows).to_contain_text(["Deleted"])
    phone.press("Undo")
    rows.get_by_role("link").click()
    mines.result_is(phone, "won")


def test_home_turns_to_the_new_day_at_midnight(newcomer):
    newcomer.page.clock.install(time=datetime(2027, 3, 1, 23, 50))
    page = newcomer.visit("#/home")
    expect(page.locator(".today h2")).to_have_text("Monday, March 1")
    page.clock.fast_forward("11:00")
    expect(page.locator(".today h2")).to_have_text("Tuesday, March 2")


def test_persistence_is_asked_for_once_and_with_a_reason(newcomer):
    newcomer.page.add_init_script(
        "navigator.storage.persist = async () => { localStorage.asked += ' once'; }"
    )
    page = newcomer.visit(mines.LINK)
    win(newcomer)
    newcomer.says("asked your browser to keep what you save")
    newcomer.reload()
    newcomer.follow(maze.LINK)
    maze.fly_home(newcomer, maze.LINK)
    wait_until_saved(newcomer, '"won",9')
    assert page.evaluate("localStorage.asked").count("once") == 1


def test_with_storage_blocked_games_play_and_outlast_a_change_of_language(newcomer):
    newcomer.page.add_init_script(BLOCK)
    page = newcomer.visit(mines.LINK)
    mines.by_mouse(newcomer, mines.START)
    newcomer.says("Storage is blocked")
    newcomer.follow(maze.LINK)
    maze.fly_home(newcomer, maze.LINK)
    newcomer.says("You won")
    newcomer.press("Help")
    with page.expect_event("load"):
        newcomer.field("Language").select_option("Español")
    newcomer.wait_until_ready()
    newcomer.says("está bloqueado")
    newcomer.follow(mines.LINK)
    assert mines.states(newcomer)[mines.START] == "open"
