"""What the maze tests share."""

from urllib.parse import parse_qsl

from playwright.sync_api import expect

from burrow.maze import MazeSettings, generate


def maze_of(link):
    return generate(MazeSettings.from_query(dict(parse_qsl(link.partition("?")[2]))))


def tiles(visitor):
    return visitor.page.locator("#maze > div").evaluate_all("divs => divs.map(d => d.className)")


def player_is_at(visitor, cell):
    expect(visitor.page.locator(".player")).to_have_attribute("data-cell", str(cell))


def mode_is(visitor, mode):
    expect(visitor.page.locator(".maze-view")).to_have_attribute("data-mode", mode)


def on_screen(visitor, point):
    return visitor.page.locator(".overlay").first.evaluate(
        """(svg, [x, y]) => {
            const at = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
            return [at.x, at.y];
        }""",
        list(point),
    )


def view_box(visitor):
    return [float(n) for n in visitor.page.locator(".overlay").get_attribute("viewBox").split()]


def solve_with(visitor, solver, button):
    visitor.press("Solve")
    visitor.field("Solver").select_option(solver)
    visitor.press(button)


def show_custom(visitor):
    visitor.press("Options")
    if not visitor.field("Grid").is_visible():
        visitor.page.locator("summary", has_text="Custom").click()
