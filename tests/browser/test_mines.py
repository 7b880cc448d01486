import re

import pytest
from playwright.sync_api import expect

from burrow.mines import Game, MinesSettings, Move, deal
from tests.browser.visitor import middle
from tests.test_cli import burrow

LINK = "#/mines?size=9x9&mines=10&seed=5"
BEGUN = f"{LINK}&start=4,4"
SETTINGS, START = MinesSettings(9, 9, 10, 5), 40
FIELD = deal(SETTINGS, START)


def cells(visitor):
    return visitor.page.locator("#minefield td")


def states(visitor):
    return cells(visitor).evaluate_all("cells => cells.map(td => td.dataset.state)")


def result_is(visitor, result):
    expect(visitor.page.locator("table#minefield")).to_have_attribute("data-result", result)


def opened_game():
    game = Game(SETTINGS)
    game.play(Move("open", START))
    return game


def winning_clicks():
    game = opened_game()
    safe = (cell for cell in range(81) if cell not in FIELD.mines)
    return [START, *(cell for cell in safe if game.play(Move("open", cell)))]


def chord_chance():
    """An open number with a covered safe neighbour: it, its mines and that neighbour."""
    state = opened_game().state
    for cell in range(81):
        safe = [
            near for near in FIELD.neighbours[cell] if not state[near] and near not in FIELD.mines
        ]
        if state[cell] and safe:
            return cell, FIELD.mines & set(FIELD.neighbours[cell]), safe[0]
    raise AssertionError("no such number")


def by_mouse(visitor, cell):
    cells(visitor).nth(cell).click()


def by_touch(visitor, cell):
    cells(visitor).nth(cell).tap()


def by_keyboard(visitor, cell):
    keys = ["ArrowUp", "Control+Home", *["ArrowRight"] * (cell % 9), *["ArrowDown"] * (cell // 9)]
    for key in [*keys, "Enter"]:
        visitor.page.keyboard.press(key)


@pytest.mark.parametrize(
    ("device", "open_cell"), [("desktop", by_mouse), ("phone", by_touch), ("desktop", by_keyboard)]
)
def test_win_and_lose(request, device, open_cell):
    visitor = request.getfixturevalue(device)
    visitor.visit(LINK)
    for cell in winning_clicks():
        result_is(visitor, "playing")
        open_cell(visitor, cell)
    result_is(visitor, "won")
    visitor.says("You won")

    visitor.press("New game")
    result_is(visitor, "playing")
    assert states(visitor) == ["covered"] * 81
    assert re.fullmatch(r"#/mines\?size=9x9&mines=10&seed=\d\d+", visitor.fragment)

    visitor.follow(LINK)
    result_is(visitor, "won")
    visitor.press("Options", "Restart", "Start again")
    open_cell(visitor, START)
    open_cell(visitor, min(FIELD.mines))
    result_is(visitor, "lost")
    shown = "".join("*" if state == "mine" else "." for state in states(visitor))
    printed = burrow(
        *["mines", "new", "--size", "9x9", "--mines", "10", "--seed", "5", "--start", "4,4"]
    ).stdout
    assert shown == printed.replace("\n", "")


def test_covered_cells_give_nothing_away_and_a_loss_shows_wrong_flags(desktop):
    page = desktop.visit(LINK)
    by_mouse(desktop, START)
    covered = page.locator('td[data-state="covered"]')
    assert len(set(covered.evaluate_all("cells => cells.map(td => td.outerHTML)"))) == 1
    _, _, safe = chord_chance()
    right, fatal = sorted(FIELD.mines)[:2]
    for cell in (safe, right):
        cells(desktop).nth(cell).click(button="right")
    expect(page.locator("#mines-left")).to_have_text("8")
    expect(page.locator("#clock")).to_have_text("0:01")
    by_mouse(desktop, fatal)
    for cell, label in ((safe, "wrong flag"), (right, "flag"), (fatal, "exploded mine")):
        expect(cells(desktop).nth(cell)).to_have_attribute(
            "aria-label", re.compile(f"^{label}(\\.|$)")
        )


def test_every_way_to_chord(desktop):
    page = desktop.visit(LINK)
    number, mines, safe = chord_chance()
    target = cells(desktop).nth(number)

    def both_buttons():
        target.hover()
        page.mouse.down(button="right")
        page.mouse.down()
        expect(cells(desktop).nth(safe)).to_have_attribute("data-held", "pressed")
        page.mouse.up(button="right")
        page.mouse.up()

    for chord in (
        target.click,
        lambda: target.click(button="middle"),
        lambda: target.click(modifiers=["Shift"]),
        both_buttons,
    ):
        by_mouse(desktop, START)
        chord()
        assert states(desktop)[safe] == "covered"
        for mine in mines:
            cells(desktop).nth(mine).click(button="right")
        chord()
        assert states(desktop)[safe] == "open"
        desktop.press("Options", "Restart", "Start again")


def test_left_acts_on_release_and_right_on_press(desktop):
    page = desktop.visit(LINK)
    cells(desktop).nth(0).hover()
    page.mouse.down(button="right")
    assert states(desktop)[0] == "flag"
    page.mouse.up(button="right")
    cells(desktop).nth(1).hover()
    page.mouse.down()
    page.mouse.move(3, 3)
    page.mouse.up()
    assert "open" not in states(desktop)


def test_a_long_press_flags_once_and_flag_mode_swaps(phone):
    phone.visit(LINK)
    first = cells(phone).nth(0)
    phone.touch("Start", middle(first))
    expect(first).to_have_attribute("data-state", "flag")
    first.dispatch_event("contextmenu")  # As Android does.
    phone.touch("End")
    phone.button("Flag").tap()
    expect(phone.button("Flag")).to_have_attribute("aria-pressed", "true")
    by_touch(phone, 1)
    assert states(phone) == ["flag"] * 2 + ["covered"] * 79
    assert middle(phone.button("Flag"))[1] > 560


def test_scrolling_and_pinching_open_nothing(phone):
    page = phone.visit("#/mines?size=100x100&mines=1500&seed=1")
    phone.stroke((200, 400), (190, 370), (150, 300), (120, 200))
    page.wait_for_function("document.querySelector('.board').scrollTop > 0")
    phone.touch("Start", (150, 300))
    phone.touch("Start", (150, 300), (220, 300))
    phone.touch("Move", (120, 300), (250, 300))
    phone.touch("End")
    assert set(states(phone)) == {"covered"}


def test_the_grid_pattern(desktop):
    page = desktop.visit(LINK)
    page.locator("#logic").focus()  # The last control before the field, until a game begins.
    for key, cell in (
        ("Tab", 0),
        ("End", 8),
        ("ArrowRight", 8),
        ("PageDown", 53),
        ("Home", 45),
        ("Control+End", 80),
        ("ArrowUp", 71),
    ):
        page.keyboard.press(key)
        expect(cells(desktop).nth(cell)).to_be_focused()
    page.keyboard.press("f")
    assert states(desktop)[71] == "flag"
    page.keyboard.press("Tab")
    expect(desktop.button("Options")).to_be_focused()


def test_levels_fit_a_phone_and_expert_stands_upright(phone):
    page = phone.visit("#/mines")
    expect(page.locator("#level")).to_have_value("beginner")
    expect(page.locator("#logic")).to_have_value("easy")
    for level, count, mines in (
        ("Classic", 100, 20),
        ("Intermediate", 256, 40),
        ("Expert", 480, 99),
    ):
        page.locator("#level").select_option(label=level)
        expect(cells(phone)).to_have_count(count)
        expect(page.locator("#mines-left")).to_have_text(str(mines))
        expect(page.locator("#minefield")).to_be_in_viewport(ratio=1)
    box = page.locator("#minefield").bounding_box()
    assert box["height"] > box["width"] > 300
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(cells(phone).nth(1)).to_be_focused()
    phone.press("Options")
    phone.field("Cell size").select_option(label="Large, with scrolling")
    assert cells(phone).first.bounding_box()["height"] >= 38


def test_the_largest_field_floods_to_a_win(desktop):
    desktop.visit("#/mines?size=100x100&mines=1&seed=1")
    by_mouse(desktop, 0)
    result_is(desktop, "won")
    assert states(desktop).count("open") == 9999
