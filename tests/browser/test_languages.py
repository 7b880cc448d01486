from playwright.sync_api import expect

from burrow.messages import catalogue
from tests.browser import test_mines as mines


def test_the_browser_chooses_the_language_before_python_starts(newcomer):
    page = newcomer.page
    page.route("**/*.wasm", lambda route: None)
    wanted = "location.search.slice(1).split(',')"
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {wanted}}})")
    chosen = {"zh-TW": "zh-Hant", "zh-HK": "zh-Hant", "zh": "zh-Hans", "zh-Hans-HK": "zh-Hans"}
    for tags, code in (chosen | {"fr,es-419,en": "es", "en_US@x,de": "en"}).items():
        page.goto(f"{newcomer.host.url}?{tags}#/mines")
        expect(page.locator("html")).to_have_attribute("lang", code)
        expect(page.locator("nav a").nth(2)).to_have_text(catalogue(code)["view.mines"])
        expect(page.locator(".tools")).to_contain_text(catalogue(code)["action.hint"])


def test_switching_keeps_the_game_and_reaches_hints_errors_and_the_worker(desktop):
    page, chinese = desktop.visit(mines.LINK), catalogue("zh-Hans")
    mines.by_mouse(desktop, mines.START)
    field = mines.states(desktop)
    desktop.press("Help")
    expect(page.get_by_role("dialog")).to_contain_text("model-translated")
    with page.expect_event("load"):
        desktop.field("Language").select_option("简体中文")
    desktop.wait_until_ready()
    assert mines.states(desktop) == field
    desktop.press(chinese["action.hint"], chinese["ask.help.yes"])
    desktop.says(chinese["hint.safe"])
    desktop.follow("#/mines?size=101x9")
    desktop.says("宽度必须是 1 到 100 的整数")
    desktop.follow("#/code")
    page.locator("#program").select_option("starter.file")
    page.get_by_role("textbox").fill("x = 1")
    desktop.press(chinese["action.run"])
    desktop.says(chinese["code.no_function"])
