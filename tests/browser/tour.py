"""A walk through every view and state, in any language. It yields the name of each stop."""

from playwright.sync_api import expect

from burrow.maze import MazeSettings, generate
from burrow.maze.formats.writers.writing import write
from burrow.mines import MinesSettings, deal

START = 30


def tour(visitor, width=9, height=9, mines=20):
    page, field = visitor.page, deal(MinesSettings(width, height, mines, 1), START)

    def act(*actions):
        for action in actions:
            page.locator(f':is([data-action="{action}"], [value="{action}"]):visible').last.click()
            visitor.wait_until_idle()

    def dialogs(*routes):
        for route in routes:
            act(*route.split())
            yield route
            act("close")

    cells = page.locator("#minefield td")
    visitor.follow(f"#/mines?size={width}x{height}&mines={mines}&seed=1")
    yield "covered"
    cells.nth(START).click()
    act("hint")
    yield "question"
    act("agree", "hint", "hint")
    yield "hint"
    act("end_proof", "options", "odds")
    yield "odds"
    act("options", "odds", "pause")
    yield "paused"
    act("resume")
    cells.nth(min(field.mines)).click()
    yield "lost"
    act("review")
    yield "review"
    act("why")
    yield "why"
    act("end_proof", "done")
    yield from dialogs("options", "options files", "figures", "options share")
    page.locator("#show-help").click()
    yield "help"
    act("close")

    for place in ("speed", "speed?page=statistics&measure=wins", "rush?seed=1"):
        visitor.follow(f"#/{place}")
        yield place
    act("onward", "skip_question")
    yield "rushing"

    visitor.follow("#/puzzles")
    yield "puzzles"
    visitor.follow("#/mines?puzzle=38")
    yield "puzzle"
    act("pencil", "suppose")
    yield "supposing"
    act("done")

    visitor.follow("#/lessons")
    yield "lessons"
    visitor.follow("#/lessons?lesson=chain")
    yield "lesson"
    act("next", "next", "next")
    yield "lesson step"
    visitor.follow("#/lessons?lesson=missed")
    yield "missed"

    visitor.follow("#/maze?size=14x14&seed=1&strikes=1")
    act("hint")
    yield "maze"
    yield from dialogs("options", "options files", "options worksheets", "options figures", "solve")
    with visitor.time_standing_still():
        act("solve", "race", "pause")
    yield "race"
    act("skip", "options", "edit", "stamp_mud")
    yield "editor"
    yield from dialogs("level")
    visitor.follow("#/maze?size=8x8&seed=1&braid=80&terrain=30&solver=a-star&step=20")
    yield "watching"
    act("inspect")
    yield "inspector"
    act("inspect")
    visitor.follow("#/maze?size=15x15&seed=1&grid=circle&fog=1")
    yield "fog"
    yield from dialogs("options games")
    menus = "home", "journey", "maze-puzzles", "players", "calendar", "learn", "saved", "print"
    for place in (*menus, "maze?level=60", "maze?puzzle=60"):
        visitor.follow(f"#/{place}")
        yield place
    visitor.follow("#/print?preset=young&count=1&copyright=1")
    page.locator("#book details").evaluate_all("all => all.forEach(each => { each.open = true; })")
    yield "book"
    yield from dialogs("change_puzzle", "stories add_story")
    visitor.follow("#/maze?daily=2026-03-06&strikes=1")
    yield "daily"
    visitor.follow("#/maze?size=2x1&seed=1&ends=left-right")
    page.keyboard.press("ArrowRight")
    expect(page.locator(".card")).to_be_visible()
    yield "won"
    yield from dialogs("challenge")
    visitor.hand_over("paste", "My maze\n#######\n#S....#\n#####.#\n#E....#\n#######")
    yield "opened"
    visitor.hand_over("drop", write(generate(MazeSettings(3, 3, 1)), "png", {"pixels": "70"}))
    expect(page.locator(".original img")).to_be_visible(timeout=120_000)
    yield "picture"
    act("fix_walls")
    yield "brushing"
    visitor.follow("#/gallery?seed=1")
    yield "gallery"
    visitor.follow("#/code")
    yield "code"
    page.locator("#program").select_option("starter.wall_follower")
    act("check")
    expect(page.locator("#output .failed").first).to_be_visible()
    yield "checks"
    yield from dialogs("versions")
    visitor.follow("#/bots")
    act("run")
    expect(page.locator("#variables button").first).to_be_visible(timeout=60_000)
    page.locator("#step").fill("1")
    yield "bots"
