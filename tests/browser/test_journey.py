"""Home, the journey and the dailies, where they need a browser."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from burrow.maze import solve
from burrow.maze.playing.puzzle import Puzzle
from burrow.maze.playing.walk import Walk
from burrow.web.maze.play.steering import HEADINGS, Steering
from burrow.work import finish
from tests.browser.conftest import PHONE, arrive, for_one_test
from tests.browser.mazes import on_screen, player_is_at
from tests.browser.visitor import middle
from tests.web.moves import heading_to

RECORD_FEEDBACK = """
    window.heard = [];
    navigator.vibrate = () => heard.push("buzz");
    OscillatorNode.prototype.start = () => heard.push("note");
    OscillatorNode.prototype.stop = () => {};
"""


def level(number):
    return finish(Puzzle.from_query({"level": str(number)}).making())


def link(visitor, name):
    return visitor.page.get_by_role("main").get_by_role("link", name=name)


def press_keys(visitor, maze, moves=None):
    """On a wide screen."""
    walk = Walk(maze)
    for ahead in solve(maze).route[1:][:moves]:
        heading = heading_to(walk, ahead)
        visitor.page.keyboard.press(next(key for key in HEADINGS if HEADINGS[key] == heading))
        walk.go(walk.exit_towards(heading))


def test_home_works_before_python_and_nothing_jumps_when_it_comes(phone_newcomer):
    page, held = phone_newcomer.page, []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(phone_newcomer.host.url)
    link(phone_newcomer, "Minesweeper").tap()
    expect(page.locator(".minefield td")).to_have_count(81)
    page.go_back()
    parts = page.locator(".menu a, .menu h2")
    expect(parts).to_have_count(14)
    boxes = "parts => parts.map(part => JSON.stringify(part.getBoundingClientRect()))"
    before, date = parts.evaluate_all(boxes), page.locator(".menu h2").text_content()
    held[0].continue_()
    phone_newcomer.wait_until_ready()
    assert (parts.evaluate_all(boxes), page.locator(".menu h2").text_content()) == (before, date)
    assert page.locator(".menu").evaluate("menu => menu.scrollHeight <= menu.clientHeight")


def test_each_place_is_one_tap_from_home_and_a_return_lands_where_it_left_off(phone):
    page = phone.visit()
    for name, shown in (
        ("Journey", ".worlds"),
        ("Mazes Easy", '[data-grade="easy"] #maze'),
        ("Minesweeper", "#minefield"),
        ("Maze puzzles", '[href^="#/maze?puzzle=1&"]'),
        ("Mine puzzles", ".chapters"),
        ("Make", "#stamps"),
        ("Players", "#player"),
        ("Learn", '.learn [href="#/gallery"]'),
        ("Print", "#preview .leaf:first-child"),
        ("Past days", ".month"),
        ("Daily minefield", '[data-mark="start"]'),
        ("Daily maze", "[data-grade] #maze"),
    ):
        page.get_by_role("link", name="Burrow").tap()
        link(phone, name).tap()
        expect(page.locator(shown)).to_be_visible()
    phone.wait_until_idle()
    daily = phone.fragment
    page.goto("about:blank")
    phone.visit()
    assert phone.fragment == daily


def test_a_level_of_each_world_by_touch_and_on_to_the_map(phone):
    page = phone.visit("#/journey")
    link(phone, "Level 1").first.tap()
    for number in (1, 12, 22, 33, 42, 52):
        if number > 1:
            phone.follow(f"#/maze?level={number}")
        expect(page.locator("#title")).to_have_text(f"Level {number}")
        maze = level(number)
        walk, route = Walk(maze), solve(maze).route
        while walk.result == "playing":
            heading = heading_to(walk, route[walk.moves + 1])
            here = maze.grid.centre(walk.cell)
            x, y = on_screen(phone, here)
            u, v = on_screen(phone, (here[0] + heading[0], here[1] + heading[1]))
            trial = walk.branch()
            trial.replay(Steering(walk).swipe(heading))
            if [trial.cell] == route[walk.moves + trial.moves :][:1]:
                top = 180 if y > 320 else 420
                phone.stroke((180, top), (180 + u - x, top + v - y))
                walk.replay(trial.record)
            else:  # A swipe would run past the turn, or the strawberry.
                near = walk.exit_towards(heading)
                page.touchscreen.tap(*on_screen(phone, maze.grid.centre(near)))
                walk.go(near)
            player_is_at(phone, walk.cell)
        expect(page.get_by_role("img", name="3 stars")).to_be_visible()
    phone.press("Next")
    expect(page.locator("#title")).to_have_text("Level 53")
    page.get_by_role("link", name="Journey").tap()
    expect(link(phone, "Level 53")).to_be_in_viewport()
    expect(page.locator(".worlds .done")).to_have_count(6)


def test_moves_never_wait_for_the_glide_and_reduced_motion_has_none(desktop):
    page, maze = desktop.visit("#/maze?level=2"), level(2)
    is_gliding = "player => player.getAnimations().length > 0"
    desktop.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    press_keys(desktop, maze, 5)
    player_is_at(desktop, solve(maze).route[5])
    assert page.locator(".player").evaluate(is_gliding)
    desktop.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    page.emulate_media(reduced_motion="reduce")
    desktop.press("Restart", "Start again")
    press_keys(desktop, maze, 1)
    assert not page.locator(".player").evaluate(is_gliding)
    home = on_screen(desktop, maze.grid.centre(solve(maze).route[1]))
    assert middle(page.locator(".player use")) == pytest.approx(home, abs=12)
    page.emulate_media(reduced_motion="no-preference")


def test_one_switch_stills_sound_and_vibration_and_enter_goes_on(desktop):
    page = desktop.visit("#/maze?level=1")
    page.evaluate(RECORD_FEEDBACK)
    press_keys(desktop, level(1))
    assert set(page.evaluate("heard")) == {"note", "buzz"}
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text("Level 2")
    desktop.press("Sound and vibration")
    desktop.reload()
    page.evaluate(RECORD_FEEDBACK)
    press_keys(desktop, level(2))
    desktop.says("You won")
    assert page.evaluate("heard") == []
    expect(desktop.button("Sound and vibration")).to_have_attribute("aria-pressed", "false")


@pytest.fixture(params=[1.25, 2.625])
def odd_screen(browser, request):
    yield from for_one_test(arrive(browser, PHONE | {"device_scale_factor": request.param}))


def test_walls_have_no_seams_at_fractional_pixel_ratios(odd_screen):
    page = odd_screen.visit()
    for fragment in ("#/maze?size=9x6&seed=1&ends=left-right", "#/maze?grade=easy&seed=1"):
        odd_screen.follow(fragment)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("L")
        ratio = page.evaluate("devicePixelRatio")
        wall = ((1.2, 6), (7.8, 6))  # A stretch of the outer one, which no picture covers.
        (x, y), (u, v) = ([round(n * ratio) for n in on_screen(odd_screen, at)] for at in wall)
        darkest, lightest = picture.crop((x, y, u + 1, v + 1)).getextrema()
        assert lightest - darkest <= 3
