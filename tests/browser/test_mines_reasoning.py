import re

from playwright.sync_api import expect

from burrow.mines import Game, MinesSettings, Move, deal, mine_probabilities
from burrow.mines.formats.mbf import to_mbf
from burrow.mines.formats.reading import read
from burrow.mines.reasoning.odds import percent
from tests.browser.test_mines import (
    FIELD,
    LINK,
    START,
    by_mouse,
    by_touch,
    cells,
    chord_chance,
    opened_game,
    result_is,
    states,
    winning_clicks,
)
from tests.browser.visitor import middle


def marked(visitor, kind):
    marks = cells(visitor).evaluate_all("cells => cells.map(td => td.dataset.mark)")
    return [cell for cell, mark in enumerate(marks) if mark == kind]


def test_no_guessing_is_remembered_and_deals_as_the_engine_does(desktop):
    page = desktop.visit(LINK)
    desktop.field("Logic").select_option("Any logic")
    desktop.reload()
    desktop.follow("#/mines?size=9x9&mines=10")
    assert "noguess=1" in desktop.fragment

    desktop.follow("#/mines?size=9x9&mines=35&seed=3&noguess=1")
    by_mouse(desktop, 10)
    desktop.says("logic alone")
    desktop.reload()
    saved = read(desktop.download("Options", "Files", "Field (MBF)", "Go on"))
    assert saved.mines == deal(MinesSettings(9, 9, 35, 3, no_guess=True), 10).mines
    desktop.press("Options", "Autoplay")
    result_is(desktop, "won")
    desktop.says("sets no record")

    desktop.follow("#/mines?size=3x3&mines=7&seed=1&noguess=1")
    by_mouse(desktop, 4)
    desktop.says("No field without guessing")
    desktop.follow("#/mines?size=100x100&mines=4000&seed=1&noguess=1")
    by_mouse(desktop, 0)
    desktop.press("Cancel")
    assert set(states(desktop)) == {"covered"}

    desktop.follow("#/mines?daily=today")
    by_mouse(desktop, 0)
    desktop.says("Start at the marked cell")
    page.locator('[data-mark="start"]').click()
    desktop.says("No guessing")


def test_hints_come_in_three_steps_and_odds_ignore_flags(phone):
    phone.visit(LINK)
    by_touch(phone, START)
    phone.press("Hint", "Use help")
    phone.says("A safe cell exists")
    assert marked(phone, "safe") == marked(phone, "area") == []
    phone.press("Where?")
    area = marked(phone, "area")
    phone.press("Why?")
    while phone.button("Next step").is_enabled():
        phone.press("Next step")
    phone.says("so its other neighbours are safe")
    safe = marked(phone, "safe")[0]
    assert safe in set(area) - FIELD.mines
    assert marked(phone, "clue")
    phone.press("Close", "Flag")
    by_touch(phone, safe)
    phone.press("Hint")
    phone.says("one of your flags is wrong")

    phone.press("Options", "Odds")
    shown = cells(phone).evaluate_all(
        "cells => cells.map(td => getComputedStyle(td, '::before').content)"
    )
    for note, chance in zip(shown, mine_probabilities(opened_game().position()), strict=True):
        assert note == "none" if chance is None else note == f'"{percent(chance)}"' or chance == 1


def test_a_loss_is_reviewed_undone_and_counted_once(desktop):
    page = desktop.visit(LINK)
    _, mines, _ = chord_chance()
    by_mouse(desktop, START)
    by_mouse(desktop, min(mines))
    desktop.says("A mistake")
    odds = mine_probabilities(opened_game().position())
    assert marked(desktop, "safe") == [cell for cell, chance in enumerate(odds) if chance == 0]
    desktop.press("Review")
    desktop.says("Move 2 of 2: A mistake")
    assert "mine" not in states(desktop)
    page.keyboard.press("ArrowLeft")
    desktop.says("The first click")
    assert set(states(desktop)) == {"covered"}
    desktop.press("Next guess, pause or wasted click")
    desktop.says("Move 2 of 2")
    desktop.press("Done", "Undo")
    for cell in winning_clicks()[1:]:
        by_mouse(desktop, cell)
    desktop.says("sets no record")

    for seed in (6, 7):
        desktop.follow(f"#/mines?size=9x9&mines=10&seed={seed}")
        game = Game(MinesSettings(9, 9, 10, seed))
        for cell in (START, *range(81)):
            if not (game.field and cell in game.field.mines) and game.play(Move("open", cell)):
                by_mouse(desktop, cell)
        desktop.says("3BV/s")
    desktop.reload()
    desktop.press("Statistics")
    expect(page.locator("#level-figures")).to_contain_text("Wins2 of 3 (67%)Current streak2")
    expect(page.locator(".chart rect")).to_have_count(4)
    expect(page.locator("#game-figures")).to_contain_text("ZiNi")


def test_pause_and_a_hidden_tab_hide_the_field_and_stop_the_clock(desktop):
    page = desktop.visit(LINK)
    by_mouse(desktop, START)
    desktop.press("Pause")
    expect(page.locator("#minefield")).to_be_hidden()
    desktop.press("Resume")
    page.evaluate(
        """() => {
            Object.defineProperty(document, "hidden", {value: true, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
            delete document.hidden;
            document.dispatchEvent(new Event("visibilitychange"));
            const now = performance.now.bind(performance);
            performance.now = () => now() + 600_000;
        }"""
    )
    expect(page.locator("#minefield")).to_be_hidden()
    desktop.press("Resume")
    assert page.locator("#clock").inner_text().startswith("0:")


def test_open_by_file_drop_and_paste_and_save_again(desktop, tmp_path):
    page = desktop.visit(LINK)
    for cell in winning_clicks():
        by_mouse(desktop, cell)
    (tmp_path / "game.rawvf").write_bytes(desktop.download("Options", "Files", "Replay (RAWVF)"))
    desktop.press("Options", "Files", "Board link")
    assert read(desktop.field("The text to share").input_value().encode()).mines == FIELD.mines
    desktop.press("Close", "Options", "Files")
    desktop.field("File").set_input_files(tmp_path / "game.rawvf")
    desktop.says("Moves proven safe")

    desktop.hand_over("drop", to_mbf(FIELD))
    desktop.says("You won")
    desktop.press("Options", "Restart", "Start again")
    desktop.says("An opened field")
    by_mouse(desktop, START)
    desktop.hand_over("paste", "4x2x2\n1HHH\nFHHH\n")
    desktop.says("laid at random")
    desktop.reload()
    assert desktop.download("Options", "Files", "Position (.mine)") == b"4x2x2\n1HHH\nFHHH\n"
    page.keyboard.press("o")
    expect(cells(desktop).nth(1)).to_have_attribute("data-note", "33")


def test_the_controls_that_players_ask_for(phone):
    phone.visit(LINK)
    phone.press("Options")
    for label in ("Tap flags, hold opens", "Question marks", "Chording"):
        phone.field(label).click()
    phone.field("Time to hold").select_option("200")
    phone.reload()
    number, mines, safe = chord_chance()
    for cell in (START, *mines, number):
        by_touch(phone, cell)
    assert [states(phone)[cell] for cell in (START, min(mines), safe)] == [
        "open",
        "flag",
        "covered",
    ]
    by_touch(phone, min(mines))
    expect(cells(phone).nth(min(mines))).to_have_accessible_name(re.compile("^question mark"))
    phone.touch("Start", middle(cells(phone).nth(safe)))
    expect(cells(phone).nth(safe)).to_have_attribute("data-state", "open")
    phone.touch("End")
    phone.press("Options")
    phone.field("Classic first click: safe, but no opening").check()
    phone.press("Close", "New game")
    assert "first=safe" in phone.fragment
