"""Time how the running page responds, beside the last release where that has the same feature."""

from collections.abc import Callable, Iterator
from itertools import count, islice
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.driving import go, import_entries, open_page
from benchmarks.table import Line, amount, share, verdict, within
from burrow.cli.site import built_site
from burrow.mines import Game, MinesSettings, Move, autoplay
from burrow.mines.puzzles.puzzle import CHAPTERS
from burrow.mines.reasoning.grading import GRADES
from burrow.query import encode_query
from tools.chromium import launch
from tools.hosting import Host
from tools.releases import site_of

_RELEASE = "f1fd727"
_ROUNDS = 3  # The two sites take turns, and each line is its best, since a busy machine only slows.
_FRAMES = "frames/s"
_EXPERT = "#/mines?size=30x16&mines=99&seed={}"
_START = 93  # The first click is at 3,3.


class Figure(NamedTuple):
    name: str
    value: float
    unit: str
    most: float = 1  # The target, as a share of the release's figure.


def lines() -> Iterator[Line]:
    with sync_playwright() as playwright:
        browser, sites = launch(playwright), (built_site(), site_of(_RELEASE))
        for part in (_mines, _late_game, _journey, _jumps, _mazes):
            rounds = [[_measured(browser, site, part) for site in sites] for _ in range(_ROUNDS)]
            ours, theirs = (zip(*side, strict=True) for side in zip(*rounds, strict=True))
            yield from map(_compared, ours, theirs)
        for new_part in (_puzzles, _level_maker, _coach):
            with _opened(browser, built_site()) as page:
                yield from new_part(page)


def _opened(browser: Browser, site: Path) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, service_workers="block")
    open_page(page, Host(site).url)
    import_entries(page, {"preferences": {"ask_before_help": "0"}}, version=1)
    return page


def _measured(
    browser: Browser, site: Path, part: Callable[[Page], Iterator[Figure]]
) -> list[Figure]:
    with _opened(browser, site) as page:
        return list(part(page))


def _compared(ours: tuple[Figure, ...], theirs: tuple[Figure, ...]) -> Line:
    name, _, unit, most = ours[0]
    if unit != _FRAMES:
        return share(name, min(ours).value, min(theirs).value, unit, most)
    rate, before = round(max(ours).value), round(max(theirs).value)
    return name, amount(rate, unit), amount(before, unit), "", "no fewer", verdict(rate >= before)


def _saved(game: Game, moves: list[Move], *, helped: bool) -> dict[str, object]:
    """Give a saved game in format 1, which both sites can import."""
    assert game.field
    return {"moves": moves, "mines": sorted(game.field.mines), "helped": helped, "ms": moves[-1][2]}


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


def _mines(page: Page) -> Iterator[Figure]:
    clicks = []
    for seed in (1, 2):
        go(page, _EXPERT.format(seed))
        clicks += [page.evaluate("c => bench.click(...c)", list(c)) for c in _expert_clicks(seed)]
    yield Figure("Expert click, 95th percentile", quantiles(clicks, n=20)[-1], "ms")
    floods = []
    for seed in range(3):
        go(page, f"#/mines?size=100x100&mines=30&seed={seed}")
        floods.append(page.evaluate("bench.click(0)"))
    yield Figure("flood of 100x100, median", median(floods), "ms")
    deals, hints, odds = [], [], []
    for seed in range(21):
        go(page, _EXPERT.format(seed) + "&noguess=1")
        deals.append(page.evaluate("cell => bench.click(cell)", _START))
        hints.append(page.evaluate("bench.press('hint')"))
        odds.append(page.evaluate("bench.press('odds')"))
        page.evaluate("bench.press('odds')")
    yield Figure("Expert no-guess field, median", median(deals), "ms")
    yield Figure("its hint, median", median(hints), "ms")
    yield Figure("its odds, median", median(odds), "ms")
    for grade in ("hard", "fiendish"):
        deals = []
        for seed in range(21):
            go(page, f"{_EXPERT.format(seed + 100)}&logic={grade}")
            deals.append(page.evaluate("cell => bench.click(cell)", _START) / 1000)
        yield Figure(f"Expert {grade} field, median", median(deals), "s")


def _late_game(page: Page) -> Iterator[Figure]:
    """Time moves and the review on the largest field, after nine tenths of autoplay's moves."""
    settings = MinesSettings(100, 100, 1600, seed=1)
    played, game = autoplay(settings), Game(settings)
    cells = [move.cell for move in played.moves if game.play(move)]
    late = len(cells) * 9 // 10
    assert game.field
    saved = _saved(
        game, [Move("open", cell, n) for n, cell in enumerate(cells[:late])], helped=True
    )
    address = "size=100x100&mines=1600&seed=1&start=3,3"
    import_entries(page, {f"mines:game:{address}": saved}, version=1)
    page.evaluate("hash => bench.open(hash)", f"#/mines?{address}")
    page.evaluate("bench.press('odds')")
    times = [page.evaluate("cell => bench.click(cell)", cell) for cell in cells[late : late + 21]]
    yield Figure("move with odds, late in 100x100, median", median(times), "ms")
    page.evaluate("cell => bench.click(cell)", min(game.field.mines))
    yield Figure(f"review of its {late} moves", page.evaluate("bench.press('review')") / 1000, "s")


def _journey(page: Page) -> Iterator[Figure]:
    for name, summary, links in (
        ("level, slowest of 60", max, [f"level={level}" for level in range(1, 61)]),
        ("fiendish maze, median", median, [f"grade=fiendish&seed={seed}" for seed in range(11)]),
    ):
        times = [page.evaluate("hash => bench.open(hash)", f"#/maze?{link}") for link in links]
        yield Figure(name, summary(times) / 1000, "s")
    for level in (30, 60):
        page.evaluate("hash => bench.open(hash)", f"#/maze?level={level}")
        page.evaluate("bench.framesASecond()")  # Wait while the page measures the new maze.
        rate, slowest = page.evaluate("bench.run()")
        yield Figure(f"moving in level {level}", rate, _FRAMES)
        yield Figure(f"a move in level {level}, 95th percentile", slowest, "ms")


def _jumps(page: Page) -> Iterator[Figure]:
    for name, run in (("A*", "solver=a-star"), ("the backtracker", "watch=1")):
        go(page, f"#/maze?size=50x50&seed=1&braid=30&terrain=30&{run}&step=0")
        page.evaluate("bench.until('#source li').then(() => bench.until('#busy[hidden]'))")
        times = [
            page.evaluate("share => bench.scrub(share)", n * 7 % 20 / 20) for n in range(1, 21)
        ]
        yield Figure(f"jump in {name} at 50x50, slowest of 20", max(times), "ms")


def _mazes(page: Page) -> Iterator[Figure]:
    go(page, "#/maze?size=50x50&seed=1&watch=1")
    page.evaluate("bench.until('[data-mode=watching] #maze canvas').then(() => bench.frame())")
    rate = page.evaluate("bench.framesASecond()")
    yield Figure("watching 50x50 being made", rate, _FRAMES)
    page.evaluate("bench.watchTasks()")
    began = perf_counter()
    go(page, "#/maze?size=1000x1000&seed=1")
    page.evaluate("bench.until('#busy[hidden]')")  # Until then, the canvas shows the old maze.
    page.evaluate("bench.until('.stage[aria-busy=false]')")
    yield Figure("1000x1000 made and drawn", perf_counter() - began, "s", 0.67)
    page.evaluate("bench.until('[data-action=hint]:enabled')")
    page.evaluate("bench.time(() => document.querySelector('[value=solve_now]').click())")
    page.evaluate("bench.until('.stage[aria-busy=false]')")
    yield Figure("longest task while it is made and solved", page.evaluate("bench.longest"), "ms")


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


def _level_maker(page: Page) -> Iterator[Line]:
    """Time from a wall stamped into each maze puzzle until the solver says if it can be solved."""
    times = [page.evaluate("n => bench.judge(n)", number) / 1000 for number in range(1, 61)]
    yield within("the level maker's verdict, median of 60", median(times), "s", 0.5)
    yield within("the level maker's verdict, slowest", max(times), "s", 2)


def _coach(page: Page) -> Iterator[Line]:
    """Time the coach on a hundred Expert games that autoplay has won."""
    played = (autoplay(MinesSettings(30, 16, 99, seed, start=_START)) for seed in count())
    entries = {}
    for game in islice((game for game in played if game.result == "won"), 100):
        moves = [move._replace(ms=400 * n) for n, move in enumerate(game.moves)]
        name = encode_query(game.settings.to_query())
        entries[f"mines:game:{name}"] = _saved(game, moves, helped=False)
    import_entries(page, entries, version=1)
    first = page.evaluate("bench.open('#/speed')") / 1000
    assert page.locator("#view li, #view tr").count(), "the coach has found nothing"
    yield within("the coach studies 100 Expert games", first, "s", 30)
    go(page, "#/home")
    yield within("the coach opens again", page.evaluate("bench.open('#/speed')"), "ms", 200)
