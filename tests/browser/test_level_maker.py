from playwright.sync_api import expect

from tests.browser.mazes import mode_is, on_screen, player_is_at


def middle_of(visitor, x, y):
    return on_screen(visitor, (x + 0.5, y + 0.5))


def stamp(visitor, name, *places):
    visitor.button(name).tap()
    for place in places:
        visitor.page.touchscreen.tap(*middle_of(visitor, *place))


def test_a_child_makes_a_level_by_touch_and_races_a_sister_on_it(phone):
    page = phone.visit("#/home")
    page.get_by_role("link", name="Make").tap()
    mode_is(phone, "editing")
    phone.follow("#/make?room=4x3")
    phone.stroke(middle_of(phone, 0, 1), middle_of(phone, 2, 1))
    stamp(phone, "Hole", (2, 0))
    phone.says("no way home")
    stamp(phone, "Boulder", (1, 0))
    phone.says("It can be solved in 5 moves.")
    phone.press("My level")
    phone.field("Name of the level").fill("<b>Den")
    phone.press("Save")
    phone.reload()
    expect(page.locator("#level-name")).to_have_text("<b>Den")

    level = phone.fragment.replace("make", "maze")
    phone.follow("#/players")
    with page.expect_event("load"):
        phone.press("New player")
    phone.wait_until_ready()
    phone.follow(level)
    for key in "dddss":
        page.keyboard.press(key)
    phone.press("Challenge")
    phone.field("Your name").fill("<i>Ana")
    with page.expect_event("load"):
        phone.press("Next up: Player 1")
    phone.wait_until_ready()
    phone.says("<i>Ana finished in")
    page.keyboard.press("d")
    player_is_at(phone, 1)
    page.wait_for_function("race.style.getPropertyValue('--ghost') === '100.0%'")
    expect(page.locator(".stage .ghost")).to_be_hidden()
    for key in "ddss":
        page.keyboard.press(key)
    expect(page.locator(".card")).to_contain_text("<i>Ana wins!")


def test_a_win_leaves_the_board_free_and_enter_goes_on_whatever_was_last_pressed(phone):
    page = phone.visit("#/maze?puzzle=1")
    phone.press("Options", "Close")
    before = page.locator(".stage").bounding_box()
    for key in "ddsssd":
        page.keyboard.press(key)
    card = page.locator(".card")
    expect(card).to_be_visible()
    page.touchscreen.tap(*middle_of(phone, 0, 0))
    assert page.locator(".stage").bounding_box() == before
    assert card.bounding_box()["y"] >= before["y"] + before["height"]
    page.keyboard.press("Enter")
    expect(page.locator("#title")).to_have_text("Puzzle 2")
