"""The server here sends no security headers, as on GitHub Pages."""

from playwright.sync_api import expect

from burrow.mines.formats.replays.rawvf import to_rawvf
from tests.browser import test_mines as mines

MARKUP = '"><img id=planted src=x>'


def test_the_policy_holds_in_the_page(newcomer):
    page = newcomer.visit()
    page.evaluate(
        """() => document.body.insertAdjacentHTML("beforeend",
            '<style>p {color: red}</style><p id="planted" onclick="this.remove()">')"""
    )
    page.locator("#planted").dispatch_event("click")
    expect(page.locator("#planted")).not_to_have_css("color", "rgb(255, 0, 0)")
    expect(page.locator("#planted")).to_have_count(1)
    assert any("Content Security Policy" in problem for problem in newcomer.problems)
    newcomer.problems.clear()


def test_markup_stays_text(desktop):
    page = desktop.visit(mines.LINK)
    replay = to_rawvf(mines.opened_game())
    desktop.hand_over("drop", f"Player: {MARKUP}\n{replay}".encode())
    desktop.says("Moves proven safe")
    assert b"<img" not in desktop.download("Options", "Files", "Replay (RAWVF)")
    desktop.hand_over("paste", replay.replace("Width: 9", f"Width: {MARKUP}"))
    desktop.says(MARKUP)
    for name in ("algorithm", "word", "seed"):
        desktop.follow(f"#/maze?{name}={MARKUP}")
        desktop.says(MARKUP)
    desktop.follow("#/maze?size=3x3&seed=1")
    desktop.press("Options", "Files")
    file = {"name": f"{MARKUP}.txt", "mimeType": "text/plain", "buffer": b"#####\n#S G#\n#####\n"}
    desktop.field("File").set_input_files(file)
    desktop.says("5x3 tiles")
    desktop.press("Options", "Files")
    desktop.field("Format").select_option("svg")
    assert b"<img" not in desktop.download("Download")
    page.evaluate("() => { window.print = () => {}; }")
    desktop.press("Options", "Print")
    desktop.field("Title").fill(MARKUP)
    desktop.press("Print…")
    expect(page.locator("#print text").first).to_have_text(MARKUP)
    expect(page.locator("#planted")).to_have_count(0)
