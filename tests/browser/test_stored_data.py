import json

from playwright.sync_api import expect

from tests.browser import test_maze_play as maze
from tests.browser import test_mines as mines
from tests.released import FOLDER, frozen
from tools.hosting import SUB_PATH

# Written by the first release. Every later one must open it whole, so it is never edited.
BACKUP = (FOLDER / "backup.json").read_bytes()
ENTRIES = json.loads(BACKUP)["entries"]
PREFIX = f"burrow:{SUB_PATH}:"
RESULTS = "mines:results:size=9x9&mines=10"
FILL = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage[`ballast${n++}`] = "x".repeat(size - 1); } catch { size /= 2; }
    }
}"""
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


def test_the_games_in_a_released_browser_are_drawn_as_they_were(desktop):
    plant(desktop, frozen("local-storage"))
    page = desktop.visit()
    for link, then in frozen("saved-games").items():
        desktop.follow(link)
        if "cells" in then:
            assert [state == "open" for state in mines.states(desktop)] == list(
                map(str.isdigit, then["cells"])
            )
            mines.result_is(desktop, then["result"])
        else:
            expect(page.locator(".player")).to_have_attribute("data-cell", str(then["cell"]))
            expect(page.locator("#moves")).to_have_text(then["moves"])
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
    for bad, words in ((BACKUP[:-9], "damaged"), (BACKUP.replace(b": 1,", b": 2,", 1), "newer")):
        desktop.hand_over("drop", bad)
        desktop.says(words)
    assert export(desktop) == before

    desktop.press("Help")
    with page.expect_file_chooser() as chooser:
        desktop.press("Import")
    chooser.value.set_files({"name": "b.json", "mimeType": "text/json", "buffer": BACKUP})
    desktop.says("was merged")
    merged = export(desktop)["entries"]
    assert merged.keys() >= ENTRIES.keys()
    assert merged[RESULTS] == [old_result, *ENTRIES[RESULTS]]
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
    assert [seed for seed, *_ in export(other)["entries"][RESULTS]] == [5, 6]


def test_damaged_and_newer_data_is_set_aside_and_exported(desktop):
    unreadable = {
        "preferences": entry({"view": "maze"}, version=2),
        f"mines:game:{mines.LINK.partition('?')[2]}": entry({"moves": [["open", 4000, 0]]}),
        RESULTS: "[[5,",
        "mines:recent": entry(7),
    }
    plant(desktop, unreadable)
    desktop.visit(mines.LINK)
    desktop.says("set aside, not erased")
    win(desktop)
    assert sorted(export(desktop)["set_aside"].values()) == sorted(unreadable.values())


def test_full_storage_erases_nothing_and_catches_up(desktop):
    plant(desktop, {RESULTS: "damaged" * 50})
    desktop.page.evaluate(FILL)
    page = desktop.visit(mines.LINK)
    win(desktop)
    desktop.says("cannot save")
    assert page.evaluate("key => localStorage[key]", PREFIX + RESULTS) == "damaged" * 50
    page.evaluate("delete localStorage.ballast0")
    desktop.press("New game")
    expect(desktop.status).not_to_contain_text("cannot save")
    assert len(json.loads(page.evaluate("k => localStorage[k]", PREFIX + RESULTS))["data"]) == 1


def test_with_storage_blocked_games_play_and_outlast_a_change_of_language(newcomer):
    newcomer.page.add_init_script(BLOCK)
    page = newcomer.visit(mines.LINK)
    mines.by_mouse(newcomer, mines.START)
    newcomer.says("cannot save")
    newcomer.follow(maze.LINK)
    maze.fly_home(newcomer, maze.LINK)
    newcomer.says("You won")
    newcomer.press("Help")
    with page.expect_event("load"):
        newcomer.field("Language").select_option("Español")
    newcomer.wait_until_ready()
    newcomer.says("no puede guardar")
    newcomer.follow(mines.LINK)
    assert mines.states(newcomer)[mines.START] == "open"
