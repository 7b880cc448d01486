"""Compare a browser that holds 50,000 results and their games with one that holds none."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timedelta
from statistics import median
from time import perf_counter
from typing import Any

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.driving import import_entries, load, open_page, watch_start_up
from benchmarks.table import Line, amount, share, within
from burrow.cli.site import built_site
from burrow.mines import Game, MinesSettings, Move, autoplay
from burrow.query import encode_link, encode_query
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.play.results import result_group
from burrow.web.saved.kinds import LOSSES, MINES_GAME, RESULTS, SEEN
from burrow.web.saved.records import Result, SavedGame, dump_game
from burrow.web.saved.seen import BEGUN, checksum_of, group_name
from tools.chromium import launch_with_profile
from tools.hosting import Host

_GAMES, _GAMES_A_DAY = 50_000, 50
_START = 30
_RUNS = 7


def lines() -> Iterator[Line]:
    url = Host(built_site()).url
    with sync_playwright() as playwright, _page(playwright) as full, _page(playwright) as empty:
        entries = _history()
        open_page(full, url)
        began = perf_counter()
        import_entries(full, entries)
        # The database answers in order, so this waits until the import is committed.
        full.evaluate("() => new Promise((done) => site.database.listOnDemand(() => done()))")
        yield "importing 50,000 games", amount(perf_counter() - began, "s"), "", "", "", ""

        pages = full, empty
        runs = [[load(page, url + "#/mines")["ms"] for page in pages] for _ in range(_RUNS + 1)]
        with_games, without = map(median, zip(*runs[1:], strict=True))
        yield share("start-up with them, beside none", with_games, without, "ms", 1.05)

        open_page(full, url + "#/mines")
        endings = [_ending_click(full, seed) for seed in range(_GAMES, _GAMES + _RUNS)]
        yield within("the click that wins a game, median", median(endings), "ms", 50)
        open_page(empty, url + "#/mines")
        first_of_none = _ending_click(empty, _GAMES)
        yield share("the first such click, beside none", endings[0], first_of_none, "ms", 1.5)
        for name, action in (("Statistics", "figures"), ("Games", "games")):
            times = [_opening(full, action) for _ in range(_RUNS)]
            yield within(f"opening {name}, slowest of {_RUNS}", max(times), "ms", 200)


@contextmanager
def _page(playwright: Playwright) -> Iterator[Page]:
    """Open a page with a profile on disk, since a private window keeps its database in memory."""
    with (
        tempfile.TemporaryDirectory() as profile,
        launch_with_profile(playwright, profile) as context,
    ):
        page = context.new_page()
        watch_start_up(page)
        yield page


def _beginner(seed: int) -> MinesSettings:
    return MinesSettings(9, 9, 10, seed, start=_START)


def _history() -> dict[str, Any]:
    """Make the stored entries of autoplay's games.

    All are on one preset, which is the worst case for adding up its statistics.
    """
    preset, first_day = (
        result_group(_beginner(0)),
        datetime.now() - timedelta(_GAMES // _GAMES_A_DAY),
    )
    entries: dict[str, Any] = defaultdict(list)
    lost: list[int] = []
    for seed in range(_GAMES):
        days, minutes = divmod(seed, _GAMES_A_DAY)  # One sitting a day, and a game a minute.
        game, time = autoplay(_beginner(seed)), first_day + timedelta(days, minutes=minutes)
        assert game.field
        ms, day = 5000 + seed * 7919 % 30_000, time.date().isoformat()
        saved = SavedGame(tuple(game.moves), sorted(game.field.mines), False, ms)
        saved = saved._replace(result=game.result, played=int(time.timestamp()))
        entries[MINES_GAME.key.format(encode_query(game.settings.to_query()))] = dump_game(saved)
        result = Result(seed, day, game.result == "won", ms, 20, len(game.moves))
        entries[RESULTS.key.format(f"{preset}@{day}")].append(result)
        lost += [] if result.won else [seed]
        checksum = checksum_of(Attempt(game.settings, None, perf_counter).puzzle_name)
        entries.setdefault(SEEN.key.format(group_name("mines", checksum)), {})[checksum] = BEGUN
    return entries | {LOSSES.key.format(preset): {"forced guess": lost}}


def _ending_click(page: Page, seed: int) -> float:
    """Play a game to a win, and give the milliseconds that the last click took."""
    game = Game(_beginner(seed))
    page.evaluate("hash => bench.open(hash)", encode_link("mines", game.settings.to_query()))
    times = []
    for cell in (_START, *range(game.settings.cells)):
        if not (game.field and cell in game.field.mines) and game.play(Move("open", cell)):
            times.append(float(page.evaluate("cell => bench.click(cell)", cell)))
    assert page.locator("#minefield").get_attribute("data-result") == "won"
    return times[-1]


def _opening(page: Page, action: str) -> float:
    """Give the milliseconds that it takes to open a dialog from Options."""
    page.evaluate("bench.press('options')")
    milliseconds = float(page.evaluate("action => bench.press(action)", action))
    page.keyboard.press("Escape")
    return milliseconds
