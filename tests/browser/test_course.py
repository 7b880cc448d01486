"""Search over states, a teacher's exercise and a bot, with real Pyodide and the real sandbox."""

from playwright.sync_api import expect

from burrow.exercises.programs import source_of
from burrow.query import encode_link
from burrow.web.editor.links import CodeLink
from tests.browser.mazes import mode_is
from tests.test_exercise_files import answer


def test_pointing_at_a_state_shows_it_and_the_focus_outlasts_each_step(desktop):
    page = desktop.visit("#/maze?copy=level-24&solver=breadth-first&step=75")
    desktop.says("cell 12, with the yellow key")
    key = page.locator('.stage g:not([data-gone]) > [href="#a-key-round"]')
    expect(key).to_have_count(0)
    page.locator("#frontier button").filter(has_not_text="key").first.hover()
    expect(key).to_have_count(1)
    page.locator('#variables [value="state"]').focus()
    page.keyboard.press(".")
    expect(page.locator("#position")).to_contain_text("76 /")
    expect(page.locator('#variables [value="state"]')).to_be_focused()
    with desktop.time_standing_still():
        page.locator('[data-action="play"]').press("Enter")
    expect(page.locator('[data-action="pause"]')).to_be_focused()
    desktop.press("Share this step", "Embed in a page")
    assert "&amp;embed=1" in page.locator("#share textarea").input_value()


def test_inside_a_search_lights_the_tab_that_led_to_it(desktop):
    page = desktop.visit("#/learn")
    page.get_by_role("link", name="Inside a search").click()
    mode_is(desktop, "watching")
    expect(page.locator('header [aria-current="page"]')).to_have_text("Learn")


def test_a_teachers_exercise_and_a_bot_are_marked_in_the_sandbox(desktop):
    link = CodeLink(code=source_of("solver.a-star"), task=source_of("starter.exercise"))
    page = desktop.visit(encode_link("code", link.to_query()))
    desktop.press("Check")
    desktop.says("Points: 4 of 4")
    desktop.follow(encode_link("bots", CodeLink("one_number", answer("one_number")).to_query()))
    desktop.press("Run")
    desktop.says("Proven safe")
    page.locator("#step").press("End")
    desktop.says("The bot won")
    page.locator('#variables [value="mines"]').hover()
    expect(page.locator("#minefield [data-shade='1']").first).to_be_visible()
