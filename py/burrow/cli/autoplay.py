"""`burrow mines autoplay`: Burrow's own player on many fields, alone or beside a bot."""

import argparse
import json
import math
import os
from dataclasses import replace
from functools import partial
from multiprocessing import Pool
from signal import SIG_IGN, SIGINT, signal

from burrow.bots.playing import BotError, begun, click, load
from burrow.cli.arguments import as_query, read_file, report_seed
from burrow.cli.progress import show_progress
from burrow.dice import MAX_SEED, Dice
from burrow.messages import InputError, text
from burrow.mines import MinesSettings
from burrow.mines.reasoning.autoplay import wins
from burrow.query import whole_number
from burrow.sandbox.program import LARGEST_CODE, code_in, describe, own_streams
from burrow.work import finish

_MAX_GAMES = 1_000_000
_MAX_JOBS = 1024  # More processes than this can only be a typing mistake.
_Z_95 = 1.96  # A 95% confidence interval reaches this many standard deviations to each side.


def play_many(arguments: argparse.Namespace) -> int:
    settings = MinesSettings.from_query(as_query(arguments))
    games = whole_number("games", arguments.games, 1, _MAX_GAMES)
    jobs = whole_number("jobs", arguments.jobs or os.cpu_count() or 1, 1, _MAX_JOBS)
    code = code_in(read_file(arguments.bot, LARGEST_CODE)) if arguments.bot else None
    # Draw each game's seed. With seed + n, runs with nearby seeds would share most of their games.
    dice = Dice(settings.seed)
    deals = (replace(settings, seed=dice.below(MAX_SEED + 1)) for _ in range(games))
    won = bot_won = only_bot = 0
    # The child processes ignore Ctrl+C, so that only this process handles it.
    with Pool(min(jobs, games), signal, (SIGINT, SIG_IGN)) as pool:
        results = pool.imap_unordered(partial(_play, code), deals, chunksize=4)
        for played, (is_won, has_bot_won, fault) in enumerate(results, 1):
            if fault:
                raise InputError("error.own_solver", name=arguments.bot, reason=fault)
            won, bot_won = won + is_won, bot_won + has_bot_won
            only_bot += has_bot_won and not is_won
            show_progress(played, games, f"{(won if code is None else bot_won) / played:.1%} won")
    if code is not None:
        _report_both(games, won, bot_won, only_bot, arguments.json)
    else:
        print(
            json.dumps({"games": games, "wins": won})
            if arguments.json
            else f"Won {_rate(won, games)}"
        )
    report_seed(arguments, settings.seed)
    return 0


def _play(code: str | None, settings: MinesSettings) -> tuple[bool, bool, str]:
    """Tell whether Burrow wins this field, whether the bot does, and any fault of the bot's."""
    if code is None:
        return wins(settings), False, ""
    game = finish(begun(settings))
    try:
        with own_streams():
            choose = load(code, settings.seed)
            while game.result == "playing":
                click(game, choose(game.position()))
    except (Exception, SystemExit) as error:
        fault = str(error) if isinstance(error, BotError) else describe(error)[0]
        return False, False, text("bot.on_seed", fault=fault, seed=settings.seed)
    return wins(settings), game.result == "won", ""


def _report_both(games: int, won: int, bot_won: int, only_bot: int, as_json: bool) -> None:
    only_burrow = won - (bot_won - only_bot)
    difference, (low, high) = (bot_won - won) / games, paired_interval(only_bot, only_burrow, games)
    if as_json:
        counts = {"games": games, "wins": won, "bot_wins": bot_won}
        apart = {"only_bot": only_bot, "only_burrow": only_burrow}
        print(json.dumps(counts | apart | {"difference": difference, "interval": [low, high]}))
        return
    print(f"The bot won {_rate(bot_won, games)}")
    print(f"Burrow won {_rate(won, games)}")
    print(f"Difference: {difference:+.1%} (95% interval {low:+.1%} to {high:+.1%})")
    print(f"Fields that only the bot won: {only_bot}. Only Burrow: {only_burrow}.")


def _rate(won: int, games: int) -> str:
    low, high = _confidence_interval(won, games)
    return f"{won} of {games}: {won / games:.1%} (95% interval {low:.1%} to {high:.1%})"


def paired_interval(only_first: int, only_second: int, games: int) -> tuple[float, float]:
    """Give the 95% interval of the difference between two win rates on the same fields.

    It is Bonett and Price's method, which adds one game to each side so that it holds for few.
    """
    first, second = (only_first + 1) / (games + 2), (only_second + 1) / (games + 2)
    spread = _Z_95 * math.sqrt((first + second - (first - second) ** 2) / (games + 2))
    return max(first - second - spread, -1), min(first - second + spread, 1)


def _confidence_interval(won: int, games: int) -> tuple[float, float]:
    """Give the 95% confidence interval of the win rate, by Wilson's score method."""
    middle = won + _Z_95**2 / 2
    spread = _Z_95 * math.sqrt(won * (games - won) / games + _Z_95**2 / 4)
    return max(middle - spread, 0) / (games + _Z_95**2), (middle + spread) / (games + _Z_95**2)
