import io
import re
from itertools import pairwise

from PIL import Image
from playwright.sync_api import expect

from burrow.maze import solve
from tests.browser import test_mines as mines
from tests.browser.mazes import maze_of
from tests.browser.tour import tour
from tools.build_site import MODULES

AXE = """async rules => {
    const ending = document.getAnimations().filter(a => a.effect.getTiming().iterations < Infinity);
    await Promise.allSettled(ending.map(animation => animation.finished));
    const {violations} = await axe.run({resultTypes: ["violations"], ...rules && {runOnly: rules}});
    return violations.map(({id, nodes}) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`);
}"""
CUT_OFF = """() => [...document.querySelectorAll("button, nav a, select, .readout, #status, table")]
    .filter(part => {
        const {left, right, top, bottom, width} = part.getBoundingClientRect();
        if (part.closest("#inspector")) return false; // It scrolls, and shortens long values.
        const scrolls = part.closest("dialog, #output, #book, .menu");
        const isOutside = left < 0 || right > innerWidth
            || !scrolls && (top < 0 || bottom > innerHeight);
        // With large text, the status line scrolls sooner than take the board's room.
        const mayScroll = part.matches("[data-large-text] #status");
        const spills = part.scrollWidth > part.clientWidth + 1
            || !mayScroll && part.scrollHeight > part.clientHeight + 2;
        return width && part.checkVisibility() && (isOutside || spills);
    }).map(part => part.outerHTML.slice(0, 150))"""
OVERLAPS = """() => {
    const parts = [...document.querySelectorAll(".hud :is(b, button, select, .readout, #bag)")]
        .filter(part => part.checkVisibility({visibilityProperty: true}));
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
    return parts.filter(part => parts.some(other => !part.contains(other) && !other.contains(part)
        && meet(part.getBoundingClientRect(), other.getBoundingClientRect())
    )).map(part => part.outerHTML.slice(0, 150));
}"""
# A phone's setting for large text multiplies every font size, and so does this.
TEXT_SIZE = "size => { document.documentElement.style.textSizeAdjust = size; }"
FOCUS_IS_IN_SIGHT = """() => {
    const part = document.activeElement;
    return part !== document.body && part.checkVisibility({visibilityProperty: true})
        && !part.disabled
        && getComputedStyle(part.closest(".cm-editor") ?? part).outlineStyle === "solid";
}"""


def test_axe_finds_nothing_in_any_state_or_theme(newcomer):
    page, found = newcomer.visit(), {}
    page.evaluate((MODULES / "axe-core" / "axe.min.js").read_text("utf-8"))
    for stop in tour(newcomer):
        for theme, rules in (("dark", ["color-contrast"]), ("light", None)):
            page.emulate_media(color_scheme=theme)
            found |= dict.fromkeys(page.evaluate(AXE, rules), (stop, theme))
    assert found == {}


def test_the_longest_language_fits_a_phone_and_a_desktop_at_200_percent(phone_newcomer):
    page, found = phone_newcomer.page, {}
    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['es-MX']})")
    phone_newcomer.visit()
    for stop in tour(phone_newcomer):
        for width, height in ((640, 400), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            phone_newcomer.frames()
            found |= dict.fromkeys(page.evaluate(CUT_OFF) + page.evaluate(OVERLAPS), (stop, width))
        page.evaluate(TEXT_SIZE, "150%")
        phone_newcomer.frames()
        found |= dict.fromkeys(
            page.evaluate(CUT_OFF) + page.evaluate(OVERLAPS), (stop, "large text")
        )
        page.evaluate(TEXT_SIZE, "")
        phone_newcomer.frames()
    assert found == {}


def test_the_focus_stays_in_sight_when_its_control_goes(desktop):
    page = desktop.visit(mines.LINK)

    def enter(*names):
        for name in names:
            target = desktop.button(name).or_(page.get_by_role("link", name=name, exact=True))
            expect(target).to_be_enabled()
            for _ in range(60):
                if target.evaluate("part => part === document.activeElement"):
                    break
                page.keyboard.press("Tab")
            expect(target).to_be_focused()
            page.keyboard.press("Enter")
            desktop.wait_until_idle()
            page.keyboard.press("Shift")  # Or the next Enter may count as a double press.
            desktop.frames()
            assert page.evaluate(FOCUS_IS_IN_SIGHT), name

    mines.by_keyboard(desktop, mines.START)
    page.keyboard.press("p")
    expect(desktop.button("Resume")).to_be_focused()
    enter("Resume")
    expect(mines.cells(desktop).nth(mines.START)).to_be_focused()
    mines.by_keyboard(desktop, min(mines.FIELD.mines))
    enter(
        "Review",
        "Why?",
        "Close",
        "Done",
        "Undo",
        "Options",
        "Files",
        "Close",
        "Help",
        "Close",
    )
    enter(
        "Learn",
        re.compile("^Gallery"),
        "Prim",
    )
    page.keyboard.press("p")
    enter(
        "Skip to the end",
        "Solve",
        "Solve at once",
        "Clear",
    )
    enter("Options", "Edit", "Play", "Learn", re.compile("^Code"))
    page.get_by_role("textbox").focus()
    for key in ("Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.get_by_role("application")).to_be_focused()


def test_a_screen_reader_hears_places_states_and_open_directions(desktop):
    page = desktop.visit(mines.LINK)
    spoken, focused = page.locator("#spoken[aria-live]"), page.locator(":focus")
    mines.by_keyboard(desktop, mines.START)
    expect(focused).to_have_accessible_name("empty. Row 5, column 5")
    expect(spoken).to_have_text(f"{mines.states(desktop).count('open')} cells opened.")
    mine = min(mines.FIELD.mines)
    mines.cells(desktop).nth(mine).click(button="right")
    expect(focused).to_have_accessible_name(f"flag. Row {mine // 9 + 1}, column {mine % 9 + 1}")
    expect(mines.cells(desktop).nth(mines.START)).to_have_accessible_name("empty")

    link = "#/maze?size=5x4&seed=3"
    desktop.follow(link)
    maze, names = maze_of(link), {-5: "up", 1: "right", 5: "down", -1: "left"}
    route = solve(maze).route
    for cell, ahead in pairwise(route):
        ways = ", ".join(names[near - cell] for near in maze.exits(cell))
        expect(spoken).to_contain_text(f"Row {cell // 5 + 1}, column {cell % 5 + 1}. Open: {ways}.")
        if cell == maze.start:
            page.keyboard.press("ArrowUp")
            expect(spoken).to_contain_text("Wall.")
        page.keyboard.press(f"Arrow{names[ahead - cell].title()}")
    expect(page.get_by_role("status")).to_contain_text("You won")


def test_forced_colours_keep_cells_and_walls_apart(newcomer):
    def looks(*locators):
        return {Image.open(io.BytesIO(part.screenshot())).tobytes() for part in locators}

    page = newcomer.page
    page.emulate_media(forced_colors="active", reduced_motion="reduce")
    newcomer.visit(mines.LINK)
    mines.by_mouse(newcomer, mines.START)
    newcomer.press("Flag")
    assert len(looks(page.locator("td.covered").first, page.locator("td.n0").first)) == 2
    newcomer.follow("#/maze?size=5x4&seed=3")
    colour = "tile => getComputedStyle(tile).backgroundColor"
    floor = page.locator(".floor").evaluate("floor => getComputedStyle(floor).fill")
    assert page.locator("#maze .wall").first.evaluate(colour) not in (floor, "rgba(0, 0, 0, 0)")


def test_help_explains_the_device_in_hand(desktop, phone):
    desktop.visit("#/mines").keyboard.press("?")
    expect(desktop.page.get_by_role("dialog")).to_contain_text("Right-click")
    phone.visit("#/maze")
    phone.button("Help").tap()
    expect(phone.page.get_by_role("dialog")).to_contain_text("Swipe")
    expect(phone.page.get_by_role("dialog")).not_to_contain_text("Keyboard")
