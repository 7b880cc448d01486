"""The cases of the four rules that need a browser. The others are in tests/web."""

import pytest
from playwright.sync_api import expect

from burrow.mines.formats.mbf import to_mbf
from burrow.mines.training.lessons import LESSONS
from tests.browser import test_maze_play as maze
from tests.browser import test_mines as mines
from tests.browser.mazes import maze_of, mode_is, on_screen, show_custom
from tests.browser.visitor import middle

PLACES = """() => [...document.querySelectorAll(".tools button, #minefield, .board")]
    .filter(part => part.offsetWidth).map(part => JSON.stringify(part.getBoundingClientRect()))"""


# Each keeps a real handle. One that could not be cancelled would fire in a later double tap.
HOLD_TIMERS = """() => {
    const real = setTimeout, {promise: timePasses, resolve} = Promise.withResolvers();
    window.setTimeout = (callback, ms) => real(() => timePasses.then(() => callback()), ms);
    window.letTimePass = () => { window.setTimeout = real; resolve(); };
}"""


def double_tap(visitor, name, between=lambda: None):
    """No time passes between the taps, however slow the machine."""
    page = visitor.page
    expect(page.locator("#shield")).to_have_count(0)
    spot = middle(visitor.button(name))
    page.evaluate(HOLD_TIMERS)
    page.touchscreen.tap(*spot)
    between()
    page.touchscreen.tap(*spot)
    page.evaluate("letTimePass()")


def test_a_double_tap_does_one_thing_and_nothing_moves(phone):
    page = phone.visit(mines.LINK)
    places = page.evaluate(PLACES)
    mines.by_touch(phone, mines.START)
    phone.press("Hint", "Use help", "Where?", "Why?", "Close")
    assert page.evaluate(PLACES) == places
    page.evaluate("document.querySelector('#status').append('Many more words. '.repeat(20))")
    assert page.evaluate(PLACES) == places
    mines.by_touch(phone, min(mines.FIELD.mines))
    double_tap(phone, "Review")
    phone.says("Move 2 of 2")
    assert (page.evaluate(PLACES), phone.fragment) == (places, mines.BEGUN)

    phone.press("Done", "Undo", "Options", "Restart")
    double_tap(phone, "Start again")  # The field lies under it.
    assert set(mines.states(phone)) == {"covered"}
    expect(phone.status).to_have_attribute("data-tone", "")
    double_tap(phone, "Options")
    expect(page.get_by_role("heading", name="Options")).to_be_visible()
    assert phone.fragment == mines.BEGUN


def double_click(visitor, control, second_when):
    """The second click comes once the first has done its work, as it does on a fast machine."""
    page = visitor.page
    expect(page.locator("#shield")).to_have_count(0)
    spot = middle(control)
    page.evaluate(HOLD_TIMERS)
    page.mouse.click(*spot)
    page.wait_for_selector(second_when)
    page.mouse.click(*spot)
    page.evaluate("letTimePass()")


def test_the_second_click_on_a_link_never_lands_on_the_view_that_it_opens(desktop):
    page = desktop.visit("#/mines?daily=today")
    page.locator("#minefield [data-mark=start]").click()
    daily = mines.states(desktop)
    desktop.follow("#/mines?size=16x16&mines=40&seed=105&logic=easy")
    mines.by_mouse(desktop, 0)
    desktop.wait_until_idle()
    field = mines.states(desktop)
    for tile, states in (('[href="#/mines"]', field), ('[href="#/mines?daily=today"]', daily)):
        desktop.follow("#/home")
        double_click(desktop, page.locator(f".tile{tile}"), "#minefield")
        assert mines.states(desktop) == states
    page.set_viewport_size({"width": 590, "height": 800})  # The list then lies over the field.
    desktop.press("Options", "Games")
    double_click(desktop, page.get_by_role("link", name="40 mines"), "tr:nth-child(16)")
    page.set_viewport_size({"width": 1280, "height": 800})
    assert mines.states(desktop) == field


def test_next_lesson_goes_on_by_one_for_a_double_click_or_a_double_enter(desktop):
    first, second, third = (f"#/lessons?lesson={name}" for name in list(LESSONS)[:3])
    page = desktop.visit(first)
    double_click(desktop, desktop.button("Next lesson"), "#shield")
    assert desktop.fragment == second
    expect(page.locator("#shield")).to_have_count(0)
    desktop.button("Next lesson").focus()
    page.evaluate(HOLD_TIMERS)
    for _ in range(2):
        page.keyboard.press("Enter")
    page.evaluate("letTimePass()")
    assert desktop.fragment == third


def test_a_double_tap_on_try_it_does_not_give_the_drill_away(phone):
    page = phone.visit("#/lessons?lesson=1-2-1")
    places = page.evaluate(PLACES)
    task = "Open a cell that is sure to be safe"
    double_tap(phone, "Try it", between=lambda: phone.says(task))
    phone.says(task)
    expect(phone.button("Show me")).to_be_enabled()
    assert page.evaluate(PLACES)[-3:] == places[-3:]


def test_a_middle_click_chords_and_does_not_paste(desktop):
    page = desktop.visit(mines.LINK)
    mines.by_mouse(desktop, mines.START)
    number, around, safe = mines.chord_chance()
    for mine in around:
        mines.cells(desktop).nth(mine).click(button="right")
    page.evaluate(  # As Linux does with whatever is selected. A headless browser has no selection.
        """content => addEventListener("auxclick", ({target}) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", content);
            target.dispatchEvent(new ClipboardEvent("paste", {bubbles: true, clipboardData}));
        })""",
        to_mbf(mines.FIELD).hex(),
    )
    mines.cells(desktop).nth(number).click(button="middle")
    assert (mines.states(desktop)[safe], desktop.fragment) == ("open", mines.BEGUN)


def test_share_is_seen_to_copy_and_its_link_opens_wherever_it_is_pasted(phone):
    page = phone.visit(mines.LINK)
    mines.by_touch(phone, mines.START)
    phone.press("Options", "Share")
    expect(page.get_by_role("alert")).to_have_text("Copied to the clipboard.")
    expect(page.get_by_role("alert")).to_be_in_viewport()
    expect(phone.field("The text to share")).to_have_value(phone.host.url + mines.BEGUN)
    for elsewhere in ("#/gallery", "#/mines?size=5x5", maze.LINK):
        phone.follow(elsewhere)
        if elsewhere == maze.LINK:
            show_custom(phone)
            phone.field("Width").focus()
        page.keyboard.press("Control+v")
        expect(mines.cells(phone).nth(mines.START)).to_have_attribute("data-state", "open")
        assert phone.fragment == mines.BEGUN
    phone.press("Options", "Files")
    phone.field("Or paste it here").fill(f"Try {phone.host.url}{maze.LINK}!")
    phone.press("Open")
    phone.says("Lead the mole home")
    page.go_back()
    expect(mines.cells(phone)).to_have_count(81)


@pytest.mark.parametrize("key", ["u", "n", "Escape"])
def test_keys_work_in_review_where_the_slider_has_the_focus(desktop, key):
    page = desktop.visit(mines.LINK)
    for cell in (mines.START, min(mines.FIELD.mines)):
        mines.by_mouse(desktop, cell)
    page.keyboard.press("r")
    expect(desktop.field("Move")).to_be_focused()
    page.keyboard.press(key)
    expect(desktop.field("Move")).to_be_hidden()
    mines.result_is(desktop, "lost" if key == "Escape" else "playing")
    assert (desktop.fragment == mines.BEGUN) == (key != "n")


def test_options_keep_a_typed_size_and_apply_rules_at_once(desktop):
    page = desktop.visit(maze.LINK)
    show_custom(desktop)
    desktop.field("Fog").check()
    assert desktop.fragment == f"{maze.LINK}&fog=1"
    desktop.field("Width").fill("11")
    desktop.field("Grid").select_option("hexagon")
    desktop.press("Make maze")
    assert "size=11x6" in desktop.fragment
    assert "seed=1&" not in desktop.fragment
    desktop.press("Solve")
    expect(page.get_by_text("Once you have seen the way")).to_be_visible()


def test_the_player_stands_on_its_cell_after_a_race(phone):
    page = phone.visit("#/maze?size=7x12&seed=1")
    start = maze_of(phone.fragment).grid.centre(maze_of(phone.fragment).start)
    tile = page.locator("#maze > div").nth(15 + int(2 * start[0]))
    before = on_screen(phone, start)
    with phone.time_standing_still():
        phone.press("Solve", "Start the race", "Skip to the end", "Clear")
    mode_is(phone, "playing")
    assert on_screen(phone, start) == pytest.approx(before, abs=0.1)
    assert middle(tile) == pytest.approx(before, abs=1)
