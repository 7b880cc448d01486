from playwright.sync_api import expect

from burrow.mines import MinesSettings, deal
from burrow.mines.bits import cells_in
from burrow.mines.formats.reading import read
from burrow.mines.formats.replays.rawvf import to_rawvf
from burrow.mines.speed import rush
from burrow.work import finish
from tests.browser.visitor import middle
from tests.mines.sweepers import played, solution


def test_a_sliding_chord_is_one_click_and_the_path_is_kept_and_drawn(desktop):
    page = desktop.visit("#/mines?size=9x9&mines=10&seed=1&start=4,4")
    desktop.press("Options")
    desktop.field("Cell size").select_option("16")
    desktop.press("Close")
    desktop.reload()
    cells, field = page.locator("#minefield td"), deal(MinesSettings(9, 9, 10, 1), 40)
    assert (cells.first.bounding_box()["width"], cells.first.bounding_box()["height"]) == (16, 16)
    cells.nth(40).click()
    page.mouse.down(button="right")
    page.mouse.down()
    page.mouse.move(*middle(cells.nth(42)), steps=6)
    page.mouse.up()
    page.mouse.up(button="right")
    cells.nth(40).click(button="right")
    cells.nth(min(field.mines)).click()
    game = read(desktop.download("Options", "Files", "Replay (RAWVF)"))
    assert [move.action for move in game.moves] == ["open", "chord", "idle", "open"]
    assert 41 in [cell for _, cell in game.path.visits()]
    desktop.press("Review")
    expect(page.locator("#trail polyline")).to_be_attached()
    page.keyboard.press("Escape")
    page.locator("#level").focus()
    page.keyboard.press("F2")
    expect(page.locator("#minefield")).to_have_attribute("data-result", "playing")


def test_many_replays_are_imported_and_a_point_of_their_chart_opens_one(desktop):
    page = desktop.visit("#/mines")
    settings = [MinesSettings(16, 16, 40, seed, start=40) for seed in range(3)]
    replays = [to_rawvf(played(each, solution(each))).encode() for each in settings]
    desktop.press("Options", "Files")
    desktop.field("File").set_input_files(
        [{"name": f"{n}.rawvf", "mimeType": "", "buffer": data} for n, data in enumerate(replays)]
    )
    desktop.says("3 replays were imported.")
    page.get_by_role("link", name="Statistics").click()
    assert desktop.download("Export all games as CSV").count(b"won") == 3
    page.locator(".chart").click()
    expect(page.locator(".mines-view")).to_have_attribute("data-mode", "reviewing")
    page.go_back()
    expect(page.locator("#records")).to_be_visible()


def test_a_rush_by_touch_and_a_marked_start_among_large_cells(phone):
    page = phone.visit("#/rush?seed=1")
    phone.press("Start")
    for number in range(2):
        question = finish(rush.question(1, number, {}))
        expect(page.locator('[data-state="open"]')).to_have_count(
            question.exercise.opened.bit_count()
        )
        page.locator("#minefield td").nth(cells_in(question.answers)[0]).tap()
        expect(page.locator("#score")).to_have_text(str(number + 1))
    expect(page.locator("#clock")).to_contain_text("2:")
    phone.follow("#/mines?size=9x9&seed=1")
    phone.press("Options")
    phone.field("Cell size").select_option("1")
    phone.follow("#/mines?size=30x16&seed=1&start=28,14")
    expect(page.locator('[data-mark="start"]')).to_be_in_viewport(ratio=1)
