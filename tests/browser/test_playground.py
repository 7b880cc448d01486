from playwright.sync_api import expect

from burrow.exercises.programs import source_of
from burrow.maze import solve
from tests.browser.mazes import maze_of, mode_is
from tests.maze.test_exercises import THROUGH_WALLS


def write(visitor, code):
    visitor.page.get_by_role("textbox", name="Python code").click()
    visitor.page.keyboard.press("Control+a")
    visitor.page.keyboard.insert_text(code)


def test_right_wrong_broken_and_endless_code_with_the_server_stopped(regular):
    page = regular.visit("#/mines")
    assert page.evaluate(
        "performance.getEntriesByType('resource').every(r => !/editor/.test(r.name))"
    )
    regular.keep_everything()
    regular.host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    for name in ("Learn", "Code"):
        page.get_by_role("link", name=name).first.click()
    regular.says("Run tries the code")
    route = f"a route of {len(solve(maze_of(regular.fragment)).route) - 1} moves"
    regular.press("Run")
    regular.says(route)
    expect(page.locator("#maze .visited").first).to_be_attached()

    write(regular, THROUGH_WALLS)
    regular.press("Run")
    regular.says("walked through a wall")

    write(regular, "def solve(maze):\n    return [\n\nx = 1\n")
    page.keyboard.press("Control+Enter")
    regular.says("Line 2: SyntaxError")
    expect(page.locator(".cm-line.faulty")).to_have_text("    return [")

    write(regular, "print('so far')\nwhile True: pass")
    regular.press("Run")
    regular.says("now at line 2")
    expect(page.locator("#output")).to_have_text("so far")
    regular.press("Stop")
    expect(page.locator("#output")).to_contain_text("It was stopped at line 2")
    imports = "import numpy, sqlite3, fractions\nprint('<b>', numpy.arange(5).sum())\n"
    write(regular, imports + source_of("starter.example"))
    regular.press("Run")
    regular.says(route)
    expect(page.locator("#output")).to_have_text("<b> 10")


def test_check_shows_the_failing_maze_and_code_can_race(desktop):
    page = desktop.visit("#/code?grid=circle&size=13x13&seed=1")
    with desktop.time_standing_still():
        desktop.press("Solve", "Start the race", "Skip to the end")
    desktop.says("First home")
    expect(page.locator("figcaption").first).to_contain_text("Your solver")

    desktop.field("Program").select_option("solver.right-hand")
    expect(desktop.page.get_by_role("textbox")).to_contain_text("Keep one hand on the wall")
    desktop.press("Check")
    desktop.says("checks passed")
    desktop.field("Program").select_option("starter.file")
    write(desktop, source_of("solver.right-hand"))
    desktop.press("Check")
    desktop.says("checks failed")
    with desktop.time_standing_still():
        page.locator(".failed", has_text="A goal on an island").get_by_role("button").click()
        desktop.press("Skip to the end")
    desktop.says("on an island")
    expect(page.locator("#maze > div")).to_have_count(9 * 9)

    desktop.field("Program").select_option("generator.kruskal")
    with desktop.time_standing_still():
        desktop.press("Run")
        mode_is(desktop, "watching")
        desktop.press("Skip to the end")
    desktop.says("The maze is made")


def test_code_is_kept_and_exchanged_but_never_runs_by_itself(phone, tmp_path):
    page = phone.visit("#/code")
    write(phone, "print('mine')")
    phone.field("Program").select_option("starter.digger")
    phone.field("Program").select_option("starter.example")
    phone.reload()
    assert phone.download("Download this file") == b"print('mine')"
    (tmp_path / "a.py").write_text("print('ran')")
    with page.expect_file_chooser() as chooser:
        phone.press("Open a .py or .toml file")
    chooser.value.set_files(tmp_path / "a.py")
    expect(phone.page.get_by_role("textbox")).to_have_text("print('ran')")
    phone.follow("#/code?seed=2&run=1")
    assert page.workers == []
    phone.press("Start this file again")
    expect(phone.page.get_by_role("textbox")).to_contain_text("start from nothing")
    phone.press("Earlier versions", "Restore")
    expect(phone.page.get_by_role("textbox")).to_have_text("print('ran')")


def test_a_file_that_cannot_be_fetched_is_named_and_tried_again(newcomer):
    newcomer.host.refused.add("library-")
    newcomer.visit("#/code")
    newcomer.press("Run")
    newcomer.says("needs a connection the first time")
    newcomer.host.refused.clear()
    newcomer.press("Run")
    newcomer.says("Your solver found a route")
    assert "503" in newcomer.problems.pop()


def test_a_stack_overflow_is_named_and_the_next_run_works(newcomer):
    newcomer.visit("#/code")
    write(newcomer, "import json\njson.loads('[' * 10**6)")
    newcomer.press("Run")
    newcomer.says("too deep")
    write(newcomer, source_of("starter.example"))
    with newcomer.time_standing_still():
        newcomer.press("Run", "Skip to the end")
    newcomer.says("Your solver found a route")


def test_tab_passes_through_the_editor_and_a_backup_is_not_typed_into_it(desktop):
    page = desktop.visit("#/code?exercise=digger")
    editor = page.get_by_role("textbox")
    expect(editor).to_contain_text("def generate")
    before = desktop.download("Download this file")
    for _ in range(8):
        page.keyboard.press("Tab")
    expect(editor).not_to_be_focused()
    editor.evaluate(
        """(editor, content) => {
            const dataTransfer = new DataTransfer();
            dataTransfer.items.add(new File([content], "backup.json"));
            const options = {bubbles: true, cancelable: true, dataTransfer};
            editor.dispatchEvent(new DragEvent("drop", options));
        }""",
        '{"burrow": "backup", "format": 1, "entries": {}, "set_aside": {}}',
    )
    desktop.says("everything in this backup")
    assert desktop.download("Download this file") == before


def test_a_failing_line_is_marked_and_the_caret_stays(desktop):
    page = desktop.visit("#/code")
    write(desktop, "def solve(maze):\n    yield 'visit', 0, 0\n    1 / 0\n# a no")
    page.keyboard.press("Control+Enter")
    expect(page.locator(".cm-line.faulty")).to_have_text("    1 / 0")
    page.keyboard.type("te")
    expect(page.locator(".cm-line").last).to_have_text("# a note")
    expect(page.locator(".cm-line.faulty")).to_have_count(0)
