"""Time how the running page responds. These lines have fixed targets and no peer."""

from collections.abc import Iterator
from statistics import median, quantiles
from time import perf_counter

from playwright.sync_api import Page, sync_playwright

from benchmarks.driving import go, import_entries, open_page
from benchmarks.table import Line, verdict, within
from burrow.cli.site import built_site
from burrow.mines import Game, MinesSettings, Move, autoplay
from burrow.mines.puzzles.puzzle import CHAPTERS
from burrow.mines.reasoning.grading import GRADES
from burrow.web.saved.records import SavedGame, dump_game
from tools.chromium import launch
from tools.hosting import Host

_EXPERT = "#/mines?size=30x16&mines=99&seed={}"
_START = 93  # The first click is at 3,3.


def lines() -> Iterator[Line]:
    with sync_playwright() as playwright:
        page = launch(playwright).new_page(
            viewport={"width": 1280, "height": 800}, service_workers="block"
        )
        open_page(page, Host(built_site()).url)
        import_entries(page, {"preferences": {"ask_before_help": "0"}})
        yield from _mines(page)
        yield from _puzzles(page)
        yield from _late_game(page)
        yield from _journey(page)
        yield from _jumps(page)
        yield from _mazes(page)


def _expert_clicks(seed: int) -> list[tuple[int, int]]:
    """List the cell and mouse button of each click in a game that is won with flags and chords."""
    game, clicks = Game(MinesSettings(30, 16, 99, seed)), [(_START, 0)]
    game.play(Move("open", _START))
    assert game.field
    for cell in range(480):
        action = "flag" if cell in game.field.mines else "open"
        if game.play(Move("flag" if action == "flag" else "open", cell)):
            clicks.append((cell, 2 * (action == "flag")))
        if cell > 30 and game.play(Move("chord", cell - 30)):
            clicks.append((cell - 30, 0))
    return clicks


def _mines(page: Page) -> Iterator[Line]:
    clicks = []
    for seed in (1, 2):
        go(page, _EXPERT.format(seed))
        clicks += [page.evaluate("c => bench.click(...c)", list(c)) for c in _expert_clicks(seed)]
    yield within("Expert click, 95th percentile", quantiles(clicks, n=20)[-1], "ms", 16)
    floods = []
    for seed in range(3):
        go(page, f"#/mines?size=100x100&mines=30&seed={seed}")
        floods.append(page.evaluate("bench.click(0)"))
    yield within("flood of 100x100, median", median(floods), "ms", 100)
    deals, hints, odds = [], [], []
    for seed in range(21):
        go(page, _EXPERT.format(seed) + "&noguess=1")
        deals.append(page.evaluate("cell => bench.click(cell)", _START))
        hints.append(page.evaluate("bench.press('hint')"))
        odds.append(page.evaluate("bench.press('odds')"))
        page.evaluate("bench.press('odds')")
    yield within("Expert no-guess field, median", median(deals), "ms", 200)
    yield within("its hint, median", median(hints), "ms", 50)
    yield within("its odds, median", median(odds), "ms", 50)
    for grade, target in (("hard", 1), ("fiendish", 3)):
        deals = []
        for seed in range(21):
            go(page, f"{_EXPERT.format(seed + 100)}&logic={grade}")
            deals.append(page.evaluate("cell => bench.click(cell)", _START) / 1000)
        yield within(f"Expert {grade} field, median", median(deals), "s", target)


def _puzzles(page: Page) -> Iterator[Line]:
    links = [
        f"#/mines?chapter={chapter}&logic={grade}&seed={seed}"
        for chapter in CHAPTERS
        for grade in GRADES
        for seed in range(10)
    ]
    times = [page.evaluate("hash => bench.open(hash)", link) / 1000 for link in links]
    yield within("making a puzzle, median", median(times), "s", 2)
    yield within(f"making a puzzle, slowest of {len(times)}", max(times), "s", 2)


def _late_game(page: Page) -> Iterator[Line]:
    """Time moves and the review on the largest field, after nine tenths of autoplay's moves."""
    settings = MinesSettings(100, 100, 1600, seed=1)
    played, game = autoplay(settings), Game(settings)
    cells = [move.cell for move in played.moves if game.play(move)]
    late = len(cells) * 9 // 10
    assert game.field
    moves = tuple(Move("open", cell, n) for n, cell in enumerate(cells[:late]))
    saved = SavedGame(moves, sorted(game.field.mines), helped=True, ms=late)
    address = "size=100x100&mines=1600&seed=1&start=3,3"
    import_entries(page, {f"mines:game:{address}": dump_game(saved)})
    page.evaluate("hash => bench.open(hash)", f"#/mines?{address}")
    page.evaluate("bench.press('odds')")
    times = [page.evaluate("cell => bench.click(cell)", cell) for cell in cells[late : late + 21]]
    yield within("move with odds, late in 100x100, median", median(times), "ms", 100)
    page.evaluate("cell => bench.click(cell)", min(game.field.mines))
    yield within(
        f"review of its {late} moves", page.evaluate("bench.press('review')") / 1000, "s", 2
    )


def _journey(page: Page) -> Iterator[Line]:
    for name, summary, links in (
        ("level, slowest of 60", max, [f"level={level}" for level in range(1, 61)]),
        ("fiendish maze, median", median, [f"grade=fiendish&seed={seed}" for seed in range(11)]),
    ):
        times = [page.evaluate("hash => bench.open(hash)", f"#/maze?{link}") for link in links]
        yield within(name, summary(times) / 1000, "s", 1)
    for level in (30, 60):
        page.evaluate("hash => bench.open(hash)", f"#/maze?level={level}")
        page.evaluate("bench.framesASecond()")  # Wait while the page measures the new maze.
        rate, slowest = page.evaluate("bench.run()")
        yield f"moving in level {level}", f"{rate:.0f} frames/s", "", "", "60", verdict(rate >= 59)
        yield within("a move there, 95th percentile", slowest, "ms", 16)


def _jumps(page: Page) -> Iterator[Line]:
    for name, run in (("A*", "solver=a-star"), ("the backtracker", "watch=1")):
        go(page, f"#/maze?size=50x50&seed=1&braid=30&terrain=30&{run}&step=0")
        page.evaluate("bench.until('#source li').then(() => bench.until('#busy[hidden]'))")
        times = [
            page.evaluate("share => bench.scrub(share)", n * 7 % 20 / 20) for n in range(1, 21)
        ]
        yield within(f"jump in {name} at 50x50, slowest of 20", max(times), "ms", 100)


def _mazes(page: Page) -> Iterator[Line]:
    go(page, "#/maze?size=50x50&seed=1&watch=1")
    page.evaluate("bench.until('[data-mode=watching] #maze canvas').then(() => bench.frame())")
    rate = page.evaluate("bench.framesASecond()")
    yield "watching 50x50 being made", f"{rate:.0f} frames/s", "", "", "60", verdict(rate >= 59)
    page.evaluate("bench.watchTasks()")
    began = perf_counter()
    go(page, "#/maze?size=1000x1000&seed=1")
    page.evaluate("bench.until('#busy[hidden]')")  # Until then, the canvas shows the old maze.
    page.evaluate("bench.until('.stage[aria-busy=false]')")
    yield within("1000x1000 made and drawn", perf_counter() - began, "s", 5)
    page.evaluate("bench.until('[data-action=hint]:enabled')")
    page.evaluate("bench.time(() => document.querySelector('[value=solve_now]').click())")
    page.evaluate("bench.until('.stage[aria-busy=false]')")
    yield within(
        "longest task while it is made and solved", page.evaluate("bench.longest"), "ms", 100
    )
