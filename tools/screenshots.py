"""Take the README's screenshots from the built site, and render the app icons."""

from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from burrow.cli.site import built_site
from burrow.mines import MinesSettings, deal
from tools.chromium import launch
from tools.hosting import Host

ROOT = Path(__file__).resolve().parents[1]
IMAGES = ROOT / "docs" / "images"
ICONS = ROOT / "static" / "icons"


def render_icons(browser: Browser) -> None:
    for size in (192, 512):
        page = browser.new_page(viewport={"width": size, "height": size})
        page.set_content(f'<body style="margin:0">{(ICONS / "burrow.svg").read_text()}')
        page.screenshot(path=ICONS / f"burrow-{size}.png", omit_background=True)


def visit(page: Page, address: str) -> None:
    page.goto(address)
    page.wait_for_selector("html[data-ready]", state="attached")


def shoot_mines(browser: Browser, url: str) -> None:
    page = browser.new_page(
        viewport={"width": 360, "height": 640},
        has_touch=True,
        color_scheme="dark",
        reduced_motion="reduce",
    )
    visit(page, f"{url}#/mines?size=10x14&mines=24&seed=4")
    field, cells = deal(MinesSettings(10, 14, 24, 4), 44), page.locator("#minefield td")
    for cell in (44, *range(80)):
        cells.nth(cell).click(button="right" if cell in field.mines else "left")
    for name in ("Hint", "Use help", "Where?", "Why?"):
        page.get_by_role("button", name=name, exact=True).click()
    while (onward := page.get_by_role("button", name="Next step")).is_enabled():
        onward.click()
    page.screenshot(path=IMAGES / "mines.png")


def shoot_puzzle(browser: Browser, url: str) -> None:
    page = browser.new_page(
        viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce"
    )
    visit(page, f"{url}#/mines?puzzle=58")
    for name in ("Hint", "Why?"):
        page.get_by_role("button", name=name, exact=True).click()
    page.screenshot(path=IMAGES / "puzzle.png")


def shoot_journey(browser: Browser, url: str) -> None:
    page = browser.new_page(
        viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce"
    )
    visit(page, url)
    page.screenshot(path=IMAGES / "home.png")
    visit(page, f"{url}#/maze?level=26")
    page.wait_for_selector('[data-world="river"][aria-busy="false"]')
    page.screenshot(path=IMAGES / "level.png")
    visit(page, f"{url}#/make?copy=puzzle-59")
    page.wait_for_selector('[data-mode="editing"] .stage[aria-busy="false"]')
    page.screenshot(path=IMAGES / "maker.png")


def shoot_race(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 860, "height": 640})
    visit(page, f"{url}#/maze?algorithm=wilson&size=28x13&seed=3&grid=hexagon&ends=left-right")
    for name in ("Options", "Thin walls", "Close", "Solve", "Start the race", "Skip to the end"):
        page.get_by_role("button", name=name, exact=True).or_(
            page.get_by_role("checkbox", name=name)
        ).click()
    page.wait_for_selector('[data-mode="watching"] .stage[aria-busy="false"]')
    page.mouse.move(0, 0)
    page.screenshot(path=IMAGES / "race.png")


def shoot_book(browser: Browser, url: str) -> None:
    page = browser.new_page(viewport={"width": 1140, "height": 640})
    books = (
        "theme=animals&count=1&weight=thick",
        "preset=names&words=Olivia&orientation=portrait",
        "preset=minefields&count=4",
    )
    leaves = []
    for book in books:
        visit(page, f"{url}#/print?{book}&seed=1&paper=a4&key=0")
        page.wait_for_selector("#preview:not([data-stale]) .leaf")
        page.wait_for_selector("#busy", state="hidden")
        leaves.append(page.locator("#preview").inner_html())
    page.locator("#preview").evaluate(
        """(preview, leaves) => {
            preview.innerHTML = leaves;
            preview.style = "position: fixed; inset: 0 0 auto; z-index: 9";
        }""",
        "".join(leaves),
    )
    page.locator("#preview").screenshot(path=IMAGES / "book.png")


def main() -> None:
    host = Host(built_site())
    with sync_playwright() as playwright:
        browser = launch(playwright)
        render_icons(browser)
        shoot_journey(browser, host.url)
        shoot_mines(browser, host.url)
        shoot_puzzle(browser, host.url)
        shoot_race(browser, host.url)
        shoot_book(browser, host.url)
    host.stop()


if __name__ == "__main__":
    main()
