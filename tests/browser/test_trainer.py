from playwright.sync_api import expect

from burrow.mines import MinesSettings, deal
from burrow.mines.bits import cells_in
from burrow.mines.training.drills import drill
from burrow.work import finish
from tests.browser import test_mines as mines
from tests.browser.test_mines_reasoning import marked
from tests.browser.visitor import middle


def test_from_a_hint_to_its_lesson_through_drills_and_back_to_the_game(phone):
    page = phone.visit("#/mines?size=9x9&mines=20&seed=1")
    mines.by_touch(phone, 30)
    field = mines.states(phone)
    phone.press("Hint", "Use help", "Where?", "Why?")
    expect(page.locator('td[data-shade="1"]')).to_have_count(2)
    page.get_by_role("link", name="1-2-1").tap()
    phone.says("The mines face the two 1s")
    phone.press("Next", "Next", "Your turn")
    phone.says("Open a cell that is sure to be safe")
    page.go_back()
    expect(mines.cells(phone)).to_have_count(81)
    assert mines.states(phone) == field

    phone.follow("#/lessons?lesson=1-2-1&drill=1")
    exercise, answers, *_ = finish(drill("1-2-1", 1))
    mines.by_touch(phone, cells_in(exercise.mines & ~exercise.flags)[0])
    phone.says("Press Next")
    while phone.button("Next").is_visible():
        phone.press("Next")
    assert set() < set(marked(phone, "safe")) <= set(cells_in(answers))

    phone.follow("#/lessons?lesson=flags&drill=1")
    for cell in cells_in(finish(drill("flags", 1)).answers):
        phone.touch("Start", middle(mines.cells(phone).nth(cell)))
        expect(mines.cells(phone).nth(cell)).to_have_attribute("data-state", "flag")
        phone.touch("End")
    phone.says("Right!")
    phone.press("All lessons")
    expect(page.get_by_role("link", name="Flags")).to_contain_text("1 / 3")


def test_a_grade_is_dealt_as_on_cpython_and_a_best_time_opens_its_replay(desktop):
    page = desktop.visit("#/mines?size=9x9&mines=10&seed=3&logic=hard")
    expect(desktop.field("Logic")).to_have_value("hard")
    mines.by_mouse(desktop, 40)
    desktop.says("chains")
    field = deal(MinesSettings(9, 9, 10, 3, logic="hard"), 40)
    safe = [cell for cell in range(81) if cell not in field.mines]
    mines.cells(desktop).evaluate_all("(cells, safe) => safe.forEach(n => cells[n].click())", safe)
    mines.result_is(desktop, "won")
    desktop.press("New game", "Options", "Statistics")
    expect(page.locator("#f-results")).to_contain_text("Beginner · Hard")
    page.get_by_role("button", name="Replay of").click()
    desktop.says("Moves proven safe")
    desktop.press("Play")
    desktop.says("Moves proven safe")


def test_other_programs_files_open_in_the_page(desktop, shared):
    folder = shared / "mines" / "other-programs"
    desktop.visit(mines.LINK)
    for name, cells in (("beginner.avf", 64), ("tatham-id-masked.txt", 81), ("expert.evf", 480)):
        desktop.hand_over("drop", (folder / name).read_bytes())
        expect(mines.cells(desktop)).to_have_count(cells)
    desktop.says("Moves proven safe")
    desktop.hand_over("paste", "01##\n12##\n####")
    desktop.field("Mines in all").fill("1")
    desktop.press("Use this count")
    expect(desktop.page.get_by_role("alert")).to_contain_text("No field fits")
    desktop.field("Mines in all").fill("3")
    desktop.field("Mines in all").press("Enter")
    expect(mines.cells(desktop)).to_have_count(12)
