import re

from playwright.sync_api import expect

from burrow.maze import solve
from tests.browser.mazes import maze_of, mode_is, on_screen, solve_with
from tests.browser.test_access import CUT_OFF
from tests.web.test_debugger import QUOTED_LINKS

FIELD = "#/maze?algorithm=scatter&size=11x7&seed=0&density=0&ends=left-right"
PAUSED = f"{FIELD}&terrain=35&solver=a-star&step=22"


def test_the_lessons_links_show_what_it_says(desktop):
    desktop.visit("#/maze")
    for link, quote in QUOTED_LINKS:
        desktop.follow(link)
        desktop.says(quote)


def test_stepping_pointing_and_coming_back(desktop):
    page = desktop.visit(PAUSED)
    lit, before = page.locator("#source [aria-current]"), page.locator(".numbers").inner_html()
    expect(lit).to_contain_text("yield VISIT")
    page.locator("#variables button", has_text="state = 46").hover()
    expect(page.locator(".pointed")).to_have_attribute("d", re.compile("."))
    page.keyboard.press(".")
    expect(lit).to_contain_text("yield QUEUE")
    desktop.field("Step").fill("66")
    desktop.says("It costs 15")
    page.wait_for_function("location.hash.endsWith('step=66')")
    desktop.field("Step").fill("23")
    desktop.press("Step back")
    page.wait_for_function("location.hash.endsWith('step=22')")
    desktop.frames()
    assert page.locator(".numbers").inner_html() == before
    desktop.reload()
    desktop.says("Cell 46 has the lowest f")


def test_an_embedded_run_fits_its_frame(newcomer):
    page = newcomer.page
    page.set_viewport_size({"width": 600, "height": 400})
    newcomer.visit(f"{PAUSED}&embed=1")
    newcomer.press("Single step")
    page.wait_for_function("location.hash.includes('step=23')")
    newcomer.reload()
    expect(page.locator("header")).to_be_hidden()
    assert page.evaluate(CUT_OFF) == []
    assert page.locator("#maze").bounding_box()["height"] > 200


def test_mud_is_painted_by_touch_and_dijkstra_goes_round_it(phone):
    phone.visit(FIELD)
    maze = maze_of(FIELD)
    direct = solve(maze, "dijkstra").route
    phone.press("Options", "Edit", "Mud")
    mode_is(phone, "editing")
    phone.stroke(*(on_screen(phone, maze.grid.centre(cell)) for cell in direct[5:8]))
    phone.press("Play")
    assert phone.fragment.endswith("&mud=" + ".".join(f"{n:x}" for n in sorted(direct[5:8])))
    phone.reload()
    for solver, cost in (("breadth-first", 25), ("dijkstra", 13)):
        solve_with(phone, solver, "Solve at once")
        phone.says(f"It costs {cost}.")


def test_a_tap_lights_a_variables_cells_and_a_second_puts_them_out(phone):
    page = phone.visit("#/code?exercise=dijkstra")
    with phone.time_standing_still():
        phone.press("Run", "Pause", "Code and variables")
    phone.field("Step").fill("40")
    expect(page.locator("#inspector")).to_have_attribute("aria-busy", "false")
    for lit in ("^M.*M", "^$"):
        page.locator("#variables button", has_text="done =").tap()
        expect(page.locator(".pointed")).to_have_attribute("d", re.compile(lit))
