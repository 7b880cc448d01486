"""What the Statistics dialog shows, as plain values.

This part of the screen is slow to work out, so the view asks for it only while the dialog is open.
"""

from collections import Counter
from typing import NamedTuple

from burrow.mines.metrics import score, zini
from burrow.mines.settings import MinesSettings
from burrow.web.control.clock import result_text
from burrow.web.control.fair_play import is_unhelped
from burrow.web.mines.attempt import Attempt
from burrow.web.mines.controller import MinesController
from burrow.web.mines.play.new_games import next_game
from burrow.web.mines.play.results import game_of, group_title, rates, result_group
from burrow.web.mines.train.coach import Coach
from burrow.web.saved.records import Totals


class GameStatistics(NamedTuple):
    """The figures of the game on show, and the result groups that the player can choose from."""

    figures: dict[str, object]  # It is empty while the figures would give away the mines.
    was_helped: bool
    groups: dict[str, str]  # The title of each result group. The game's own group is first.


class GroupStatistics(NamedTuple):
    """The figures of all the games in one result group."""

    totals: Totals
    replays: list[str | None]  # For each best time, the name of its saved game, unless deleted.
    loss_causes: list[tuple[str, int]]  # How many games each cause lost, the commonest first.
    loss_topics: list[tuple[str, int]]  # The same, for the lesson that would have helped.


def game_statistics(controller: MinesController) -> GameStatistics:
    attempt = controller.attempt
    settings = attempt.settings
    if settings.puzzle:  # A puzzle is in no group, so begin with that of the next field.
        settings = MinesSettings.from_query(next_game(settings, controller.host.preferences, {}))
    groups = [result_group(settings), *controller.results.groups()]
    was_helped = bool(attempt.stake) and not is_unhelped(attempt)
    return GameStatistics(_figures(attempt), was_helped, {g: group_title(g) for g in groups})


def group_statistics(controller: MinesController, group: str) -> GroupStatistics:
    totals = controller.results.totals(group)
    replays = [game_of(controller.host.store, group, win) for win in totals.best]
    causes, topics = Counter[str](), Counter[str]()
    for reason, seeds in Coach(controller.host).losses(group).items():
        cause, topic = reason.split()
        causes[cause] += len(seeds)
        if cause != "unlucky":  # No lesson helps against bad luck.
            topics[topic] += len(seeds)
    return GroupStatistics(totals, replays, causes.most_common(), topics.most_common())


def _figures(attempt: Attempt) -> dict[str, object]:
    game = attempt.game
    if attempt.settings.puzzle:
        return {"slips": attempt.slips, "hints": attempt.hints}
    if game.field is None or (game.result == "playing" and game.settings.layout is None):
        return {}
    measured = score(game)
    estimate = measured.estimated_ms if game.result == "lost" else None
    return {
        "time": result_text(measured.ms),
        **({"estimate": result_text(estimate)} if estimate else {}),
        "three_bv": f"{measured.solved} / {measured.three_bv}",
        **rates(measured),
        "clicks": measured.clicks,
        "zini": zini(game.field),
    }
