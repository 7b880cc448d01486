"""From Home on a small phone, everything is a few taps away, in every language and offline."""

import pytest
from playwright.sync_api import expect

from burrow.messages import LANGUAGES, catalogue

# The names of the links that lead from Home to each place, and something that shows on arrival.
WAYS = (
    (["home.maze"], "#maze"),
    (["home.mines"], "#minefield"),
    (["daily.maze"], "#maze"),
    (["daily.mines"], "#minefield"),
    (["home.maze-puzzles"], ".menu.maze-puzzles"),
    (["home.puzzles"], ".menu.puzzles"),
    (["home.make"], "#stamps"),
    (["home.print"], "#preview .leaf"),
    (["view.saved"], ".menu.saved .kept"),
    (["home.learn", "learn.speed"], "#verdict"),
    (["home.learn", "learn.lessons"], ".lessons-view"),
    (["home.learn", "learn.code"], ".cm-editor"),
)


def link_named(page, name):
    return (
        page.locator(".menu a")
        .filter(has=page.get_by_text(name, exact=True))
        .or_(page.get_by_role("link", name=name, exact=True).and_(page.locator(".menu a")))
    )


@pytest.mark.parametrize("code", [code for code in LANGUAGES if code != "en"])
def test_every_link_is_in_sight_without_scrolling(phone_newcomer, code):
    page, words = phone_newcomer.page, catalogue(code)
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: ['{code}']}})")
    phone_newcomer.visit("#/home")
    expect(page.get_by_text(words["home.photo"])).to_be_in_viewport(ratio=1)
    for depth in (0, 1):
        for keys, _ in WAYS:
            for key in keys[depth : depth + 1]:
                expect(link_named(page, words[key])).to_be_in_viewport(ratio=1)
        if depth == 0:
            link_named(page, words["home.learn"]).tap()


def test_every_place_opens_offline_in_two_taps(regular):
    regular.page.set_viewport_size({"width": 360, "height": 640})
    page, words = regular.visit("#/mines?size=9x9&mines=10&seed=1"), catalogue("en")
    page.locator("#minefield td").nth(40).click()
    regular.wait_until_installed()
    regular.host.stop()
    regular.devtools.send("Network.clearBrowserCache")
    regular.reload()
    for keys, sign in WAYS:
        regular.follow("#/home")
        for key in keys:
            expect(link := link_named(page, words[key])).to_be_in_viewport(ratio=1)
            link.click()
        expect(page.locator(sign).first).to_be_visible(timeout=30_000)
