from playwright.sync_api import expect

from burrow.maze import solve
from burrow.maze.generators import GENERATORS
from burrow.maze.solvers import SOLVERS
from burrow.messages import text
from tests.browser.mazes import maze_of, mode_is, show_custom, solve_with, tiles
from tests.test_cli import burrow

LINK = "#/maze?algorithm=backtracker&size=12x9&seed=1"


def as_text(classes):
    return "".join("#" if name == "wall" else " " for name in classes)


def printed(algorithm):
    result = burrow("maze", "new", "--algorithm", algorithm, "--size", "12x9", "--seed", 1)
    return result.stdout.replace("\n", "")


def test_the_page_and_the_command_make_the_same_mazes(desktop):
    desktop.visit("#/maze")
    for algorithm in GENERATORS:
        desktop.follow(f"#/maze?algorithm={algorithm}&size=12x9&seed=1")
        assert as_text(tiles(desktop)) == printed(algorithm)


def test_walls_are_rounded_and_can_be_thin(desktop):
    page = desktop.visit(LINK)
    wall, path = (page.locator("#maze > div").nth(n) for n in (0, 26))
    assert wall.bounding_box()["width"] * 4 > path.bounding_box()["width"]
    expect(wall).to_have_css("border-top-left-radius", "100%")
    desktop.press("Options")
    desktop.field("Thin walls").check()
    desktop.reload()
    assert wall.bounding_box()["width"] * 6 < path.bounding_box()["width"]


def test_watch_a_maze_be_made_and_solved(desktop):
    page = desktop.visit(LINK)
    show_custom(desktop)
    desktop.field("Watch new mazes being made").check()
    desktop.field("Algorithm").select_option("kruskal")
    page.get_by_text("Ends, loops, bridges and seed").click()
    desktop.field("Seed").fill("1")
    with desktop.time_standing_still():
        desktop.press("Make maze", "Pause")
    desktop.press("Single step")
    desktop.says("It opens the wall between cells")
    walls = tiles(desktop).count("wall")
    desktop.frames(5)
    desktop.press("Single step", "Single step")
    assert tiles(desktop).count("wall") == walls - 2
    desktop.field("Speed").fill("9")
    desktop.press("Play")
    mode_is(desktop, "playing")
    assert as_text(tiles(desktop)) == printed("kruskal")

    moves = len(solve(maze_of(desktop.fragment)).route) - 1
    with desktop.time_standing_still():
        solve_with(desktop, "backtracking", "Watch")
        desktop.says(text("solver.backtracking.about"))
        expect(page.locator("#maze .visited").nth(3)).to_be_attached()
        desktop.press("Skip to the end")
    desktop.says(f"Depth-first (DFS) found a route of {moves} moves")
    assert tiles(desktop).count("route") == 2 * moves + 3
    desktop.press("Clear")
    assert set(tiles(desktop)) == {"wall", "path"}


def test_something_new_cancels_the_old_run(desktop):
    desktop.visit("#/home")
    with desktop.time_standing_still():
        desktop.follow("#/maze?algorithm=aldous-broder&size=30x30&seed=1&watch=1")
        mode_is(desktop, "watching")
        desktop.follow(LINK)
        solve_with(desktop, "tremaux", "Watch")
        desktop.follow("#/maze?algorithm=prim&size=12x9&seed=1")
    desktop.frames(5)
    mode_is(desktop, "playing")
    assert set(tiles(desktop)) == {"wall", "path"}
    assert as_text(tiles(desktop)) == printed("prim")


def test_every_solver_reports_truly(desktop):
    link = f"{LINK}&grid=hexagon&braid=60"
    desktop.visit(link)
    for solver in SOLVERS:
        solve_with(desktop, solver, "Solve at once")
        desktop.says(f"a route of {len(solve(maze_of(link), solver).route) - 1} moves")
    solve_with(desktop, "dead-end-fill", "Solve at once")
    desktop.says("Loops are left")
    desktop.follow("#/maze?algorithm=scatter&density=0&size=5x5&seed=1&goal=12")
    solve_with(desktop, "left-hand", "Solve at once")
    desktop.says("on an island")


def test_a_race_runs_in_step(desktop):
    page = desktop.visit("#/maze?size=30x30&seed=1")
    desktop.press("Solve")
    desktop.field("Greedy").check()
    desktop.press("Start the race")
    desktop.says("2 to 4 solvers, not 5")
    for name in ("Depth-first (DFS)", "Right hand"):
        desktop.field(name).uncheck()
    with desktop.time_standing_still():
        desktop.press("Start the race", "Pause", "Single step")
    captions = page.locator("figcaption")
    assert len({caption.split("\n")[1] for caption in captions.all_text_contents()}) == 1
    desktop.press("Skip to the end")
    desktop.says("First home")
    moves = len(solve(maze_of(desktop.fragment)).route) - 1
    expect(captions).to_contain_text([f"{moves}\N{NO-BREAK SPACE}moves"] * 3)


def test_heat_map_and_figures(desktop):
    page = desktop.visit(LINK)
    maze = maze_of(LINK)
    desktop.press("Solve", "Show a heat map")
    desktop.says("Pale is near the start")
    assert tiles(desktop)[25 + 2 * maze.start + 1] == "heat0"
    assert {"heat5", "heat11"} < set(tiles(desktop))
    desktop.press("Statistics")
    dead_ends = sum(len(maze.exits(cell)) == 1 for cell in maze.grid.cells)
    expect(page.locator("#figures")).to_contain_text(f"Dead ends{dead_ends} (")


def test_the_menus_offer_only_what_fits(desktop):
    desktop.visit("#/maze?algorithm=stick&size=12x9&seed=1")
    offered = desktop.field("Algorithm").locator("option")
    show_custom(desktop)
    expect(offered).to_have_count(16)
    desktop.field("Grid").select_option("hexagon")
    expect(offered).to_have_count(14)
    desktop.field("Shape").select_option("word")
    expect(offered).to_have_count(11)
    desktop.field("Word").fill("abc")
    desktop.press("Make maze")
    desktop.says("2 corridors join them")
    show_custom(desktop)
    desktop.field("Grid").select_option("circle")
    desktop.press("Make maze")
    assert "grid=circle" in desktop.fragment


def test_long_work_shows_progress_and_can_be_cancelled(desktop):
    page = desktop.visit(LINK)
    before = tiles(desktop)
    page.evaluate("location.hash = '#/maze?algorithm=wilson&size=1000x1000&seed=1'")
    page.wait_for_function("document.querySelector('#busy progress').value > 0")
    desktop.press("Cancel")
    desktop.says("Cancelled")
    assert (desktop.fragment, tiles(desktop)) == (LINK, before)


def test_the_largest_maze_is_drawn(desktop):
    page = desktop.visit(LINK)
    desktop.follow("#/maze?algorithm=binary-tree&size=1000x1000&seed=1")
    expect(page.locator(".stage")).to_have_attribute("aria-busy", "false")
    ink = page.locator("#maze canvas").evaluate(
        "c => c.getContext('2d').getImageData(c.width / 2, c.height * 0.97, 1, 1).data[3]"
    )
    assert ink == 255


def test_the_gallery_shows_each_generator_and_leads_to_it(phone):
    page = phone.visit("#/gallery?grid=square&seed=1")
    expect(page.locator("article svg")).to_have_count(len(GENERATORS))
    phone.field("Grid").select_option("triangle")
    expect(page.locator("article")).to_have_count(11)
    with phone.time_standing_still():
        page.get_by_role("link", name="Wilson").click()
        mode_is(phone, "watching")
    assert phone.fragment == "#/maze?algorithm=wilson&size=27x16&seed=1&grid=triangle"
