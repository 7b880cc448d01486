"""Puzzles and other boards, with a real mouse, finger and keyboard."""

import pytest
from playwright.sync_api import expect

from burrow.mines import MinesSettings, deal
from burrow.mines.formats.reading import read
from burrow.mines.puzzles.links import numbered
from burrow.mines.puzzles.puzzle import PUZZLES
from burrow.mines.puzzles.solving import solve
from burrow.work import finish
from tests.browser.test_mines import cells, result_is, states
from tests.browser.visitor import middle
from tests.mines.test_tametsi import SMALL

# The narrowest that a cell's outline is, along either side, and whether all cells are in view.
MEASURE_CELLS = """() => {
    const board = document.querySelector(".board");
    const boxes = [...document.querySelectorAll("#minefield td:not(.count)")]
        .map(td => (td.querySelector("i") ?? td).getBoundingClientRect());
    const fits = board.scrollWidth <= board.clientWidth && board.scrollHeight <= board.clientHeight;
    return [Math.min(...boxes.map(box => Math.min(box.width, box.height))), fits];
}"""


def with_attribute(visitor, name):
    found = cells(visitor).evaluate_all("(tds, name) => tds.map(td => td.hasAttribute(name))", name)
    return {cell for cell, has_it in enumerate(found) if has_it}


def test_a_puzzle_is_picked_on_the_map_and_solved_by_touch(phone):
    page, puzzle = phone.visit("#/puzzles"), numbered(51)
    link = page.get_by_role("link", name="Puzzle 51")
    link.scroll_into_view_if_needed()
    phone.frames()
    link.tap()
    result_is(phone, "playing")
    page.go_back()
    expect(link).to_be_in_viewport()
    page.go_forward()
    expect(page.locator("#title")).to_have_text("Puzzle 51")
    expect(page.locator("#shield")).to_have_count(0)
    for cell, is_mine, _ in finish(solve(puzzle.field, puzzle.opened)).moves:
        if not is_mine:
            page.touchscreen.tap(*middle(cells(phone).nth(cell)))
            expect(cells(phone).nth(cell)).to_have_attribute("data-state", "open")
    expect(page.locator(".card")).to_contain_text("No slip and no hint")
    phone.press("Puzzles")
    expect(page.get_by_role("link", name="Puzzle 51: 3 stars")).to_be_in_viewport()


def test_every_puzzle_fits_a_phone_with_cells_for_a_finger(phone):
    page = phone.visit("#/puzzles")
    for number in range(1, PUZZLES + 1):
        phone.follow(f"#/mines?puzzle={number}")
        expect(page.locator("#title")).to_have_text(f"Puzzle {number}")
        narrowest, fits = page.evaluate(MEASURE_CELLS)
        assert (fits, narrowest >= 24) == (True, True), (number, narrowest)


@pytest.mark.parametrize(("grid", "wrap"), [("hexagon", True), ("triangle", False)])
def test_pointing_at_a_number_shows_what_it_counts(desktop, grid, wrap):
    page = desktop.visit(f"#/mines?size=8x6&mines=20&seed=2&grid={grid}&wrap={wrap:d}&first=safe")
    field = deal(MinesSettings(8, 6, 20, 2, first="safe", grid=grid, wrap=wrap), 0)
    first, last = 0, max(set(range(48)) - field.mines)
    page.mouse.click(*middle(cells(desktop).nth(first)))
    expect(cells(desktop).nth(first)).to_have_text(str(field.numbers[first]))
    for key in ("Control+End", *["ArrowLeft"] * (47 - last), "Enter", "ArrowLeft", "ArrowRight"):
        page.keyboard.press(key)
    assert with_attribute(desktop, "data-counted") == set(field.neighbours[last])
    page.mouse.move(1, 1)
    page.mouse.move(*middle(cells(desktop).nth(first)))
    assert with_attribute(desktop, "data-counted") == set(field.neighbours[first])


def test_a_file_is_read_before_the_view_changes_and_is_saved_again(desktop):
    page = desktop.visit("#/puzzles")
    picker = page.locator('[data-purpose="puzzle"]')
    for content, words in ((SMALL[:-20], "broken"), ("9x9", "no Tametsi puzzle")):
        picker.set_input_files({"name": "a.puz", "mimeType": "", "buffer": content.encode()})
        expect(desktop.status).to_contain_text(words, timeout=60_000)
        assert desktop.fragment == "#/puzzles"
    desktop.hand_over("drop", SMALL.encode("utf-16"))
    desktop.says("Logic alone solves this puzzle")
    expect(page.locator("#title")).to_have_text("Añil & <b>")
    saved = read(desktop.download("Options", "Files", "Tametsi (.puz)"))
    assert saved.position().clues == read(SMALL.encode()).position().clues
    desktop.reload()
    assert states(desktop)[:4] == ["open", "covered", "covered", "covered"]


def test_on_a_large_screen_a_proof_is_told_beside_its_cells(desktop):
    page = desktop.visit("#/mines?size=40x40&mines=250&seed=3")
    cells(desktop).nth(82).click()
    desktop.press("Hint", "Use help", "Where?", "Why?")
    clue = page.locator('td[data-mark="clue"]').first
    for part in (desktop.status, desktop.button("Close")):
        assert 0 < middle(part)[1] - middle(clue)[1] < 250
