import io
from itertools import pairwise

import pytest
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

from burrow.maze import solve
from burrow.maze.grids import GRIDS
from burrow.maze.playing.walk import Walk
from burrow.web.maze.play.steering import HEADINGS, Steering
from tests.browser.mazes import maze_of, mode_is, on_screen, player_is_at, solve_with, view_box

LINK = "#/maze?algorithm=backtracker&size=7x6&seed=1"


def keys_home(maze, codes):
    walk = Walk(maze)
    for ahead in solve(maze).route[1:]:
        yield next(code for code in codes if walk.exit_towards(HEADINGS[code]) == ahead)
        walk.go(ahead)


ARROWS = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]
LETTERS = [f"Key{letter}" for letter in "WASDQEZC"]


def fly_home(visitor, link, codes=LETTERS):
    for key in keys_home(maze_of(link), codes):
        visitor.page.keyboard.press(key)


def test_walk_to_the_end_by_keyboard_on_every_grid(desktop):
    page = desktop.visit(LINK)
    moves = len(solve(maze_of(LINK)).route) - 1
    expect(page.locator("#moves")).to_have_text(f"0 / {moves}")
    fly_home(desktop, LINK, ARROWS)
    desktop.says(f"Home in {moves} moves")
    desktop.says("That is the shortest route. Your best time!")
    expect(page.locator("#moves")).to_have_text(f"{moves} / {moves}")
    assert page.locator(".trail").get_attribute("d").count("L") == moves
    for grid in GRIDS:
        link = f"#/maze?size=9x7&seed=2&grid={grid}"
        desktop.follow(link)
        desktop.says("Lead the mole home")
        fly_home(desktop, link)
        desktop.says("You won")
    desktop.reload()
    desktop.press("Statistics")
    expect(page.locator("#figures section dt")).to_have_count(5)
    expect(page.locator("#figures")).to_contain_text("7×6 · Backtracker")  # noqa: RUF001


@pytest.mark.parametrize("grid", GRIDS)
def test_drag_and_swipe_to_the_end(phone, grid):
    link = f"#/maze?size=9x7&seed=3&grid={grid}"
    maze = maze_of(link)
    route = solve(maze).route
    phone.visit(link)
    phone.stroke(*(on_screen(phone, maze.grid.centre(cell)) for cell in route))
    phone.says("That is the shortest route")

    phone.press("Options", "Restart", "Start again")
    walk, ahead = Walk(maze), dict(pairwise(route))
    while walk.result == "playing":
        x, y = maze.grid.centre(walk.cell)
        to_x, to_y = maze.grid.midpoint(walk.cell, maze.grid.side(walk.cell, ahead[walk.cell]))
        heading = (to_x - x) * 70, (to_y - y) * 70
        origin = (180, 150) if on_screen(phone, (x, y))[1] > 320 else (180, 470)
        phone.stroke(origin, (origin[0] + heading[0], origin[1] + heading[1]))
        walk.replay(Steering(walk).swipe(heading))
        player_is_at(phone, walk.cell)
    phone.says("You won")


def test_three_strikes_lose_and_a_held_key_counts_once(desktop):
    page = desktop.visit(f"{LINK}&strikes=1")
    for _ in range(5):
        page.keyboard.down("ArrowUp")
    page.keyboard.up("ArrowUp")
    expect(page.locator("#strikes")).to_have_text("1 / 3")
    page.keyboard.press("w")
    desktop.says("One more")
    page.keyboard.press("w")
    desktop.says("you lost")
    fly_home(desktop, LINK)
    player_is_at(desktop, maze_of(LINK).start)


def test_fog_hides_what_is_out_of_sight_and_a_hint_sets_no_record(desktop):
    page = desktop.visit(f"{LINK}&fog=1")
    maze = maze_of(LINK)
    is_fog = "(fog, [x, y]) => fog.isPointInFill(new DOMPoint(x, y))"
    assert not page.locator(".fog").evaluate(is_fog, list(maze.grid.centre(maze.start)))
    assert page.locator(".fog").evaluate(is_fog, list(maze.grid.centre(maze.goal)))
    desktop.press("Hint")
    ahead = (maze.grid.centre(cell) for cell in solve(maze).route[:7])
    expect(page.locator(".hint")).to_have_attribute(
        "d", "M" + "L".join(f"{x} {y}" for x, y in ahead)
    )
    fly_home(desktop, LINK)
    desktop.says("You won")
    expect(desktop.status).not_to_contain_text("Your best time")
    expect(page.locator(".fog")).to_have_attribute("d", "")


def test_the_daily_maze_follows_the_date(newcomer):
    newcomer.page.clock.set_fixed_time("2027-03-02T12:00:00")
    newcomer.visit("#/home").get_by_text("Daily maze").click()
    newcomer.says("Daily maze, Tuesday, March 2")
    assert newcomer.fragment == "#/maze?daily=2027-03-02"


def test_edit_walls_and_ends_then_solve_again(desktop):
    page = desktop.visit(LINK)
    maze = maze_of(LINK)
    route, grid = solve(maze).route, maze.grid
    desktop.press("Options", "Edit")
    page.mouse.click(*on_screen(desktop, grid.midpoint(route[3], grid.side(route[3], route[4]))))
    desktop.press("Play")
    solve_with(desktop, "right-hand", "Solve at once")
    desktop.says("no way out")

    desktop.press("Options", "Edit")
    page.mouse.move(*on_screen(desktop, grid.centre(maze.goal)))
    page.mouse.down()
    page.mouse.move(*on_screen(desktop, grid.centre(route[2])), steps=4)
    page.mouse.up()
    edited = desktop.fragment
    page.locator(".stage").press("Shift+ArrowDown")
    assert desktop.fragment != edited
    page.keyboard.press("Control+z")
    page.keyboard.press("Escape")
    mode_is(desktop, "playing")
    assert desktop.fragment == edited.replace("#/make", "#/maze")
    desktop.reload()
    expect(page.locator("#moves")).to_have_text("0 / 2")
    for _ in range(2):  # One step for each time that Edit was pressed.
        left = page.url
        page.evaluate("history.back()")
        expect(page).not_to_have_url(left)
    mode_is(desktop, "editing")
    assert desktop.fragment == LINK.replace("#/maze", "#/make")


def test_a_large_maze_zooms_pans_and_follows_the_player(desktop):
    link = "#/maze?size=300x300&seed=1"
    page = desktop.visit(link)
    maze = maze_of(link)
    expect(page.locator("#maze canvas")).to_have_count(1)
    assert view_box(desktop)[3] >= 300
    keys = list(keys_home(maze, ARROWS))[:150]
    for key in keys:
        page.keyboard.press(key)
    player_is_at(desktop, solve(maze).route[150])
    expect(page.locator(".player")).to_be_in_viewport()
    left, _, _, down = view_box(desktop)
    assert down < 60

    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")
    cell = solve(maze).route[150]
    for side in range(4):
        x, y = on_screen(desktop, maze.grid.midpoint(cell, side))
        red = page.locator("#maze canvas").evaluate(
            """(canvas, [x, y]) => {
                const box = canvas.getBoundingClientRect();
                return canvas.getContext("2d").getImageData(x - box.x, y - box.y, 1, 1).data[0];
            }""",
            [x, y],
        )
        assert (red > 128) == (maze.grid.around(cell)[side] in maze.exits(cell))

    page.mouse.move(30, 600)
    page.mouse.down()
    page.mouse.move(200 if left > 20 else -140, 600, steps=3)
    page.mouse.up()
    page.mouse.move(600, 400)
    desktop.frames()
    assert view_box(desktop)[0] != left
    page.mouse.wheel(0, 300)
    page.wait_for_function(
        f"document.querySelector('.overlay').viewBox.baseVal.height > {down * 1.5}"
    )
    mode_is(desktop, "playing")


def test_a_pinch_zooms_and_moves_nothing(phone):
    page = phone.visit("#/maze?size=40x40&seed=1")
    phone.touch("Start", (150, 320))
    phone.touch("Start", (150, 320), (210, 320))
    phone.touch("Move", (90, 320), (270, 320))
    phone.touch("End")
    page.wait_for_function("document.querySelector('.overlay').viewBox.baseVal.width < 20")
    expect(page.locator("#moves")).to_contain_text("0 /")


def test_a_maze_too_large_for_one_canvas_looks_the_same_on_several(desktop):
    page, pictures = desktop.visit("#/maze"), []
    for most_pixels in (4096 * 4096, 241 * 100):
        desktop.follow("#/maze?size=5x5&seed=1")
        desktop.in_python(
            "from burrow.web.maze.boards import canvas_board\n"
            f"canvas_board._MOST_PIXELS = {most_pixels}"
        )
        desktop.follow("#/maze?size=120x120&seed=1")
        expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")
        pictures.append(Image.open(io.BytesIO(page.locator("#maze").screenshot())).convert("L"))
    assert ImageStat.Stat(pictures[0]).stddev[0] > 30
    assert ImageStat.Stat(ImageChops.difference(*pictures)).mean[0] < 1
