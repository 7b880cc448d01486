"""Racing a friend on one field. The track shows how much of it each has opened."""

from burrow.challenge import Challenge
from burrow.mines.race import share_open, spelled
from burrow.query import Query
from burrow.web.control import racing
from burrow.web.control.commands import Command
from burrow.web.control.host import Host
from burrow.web.control.racing import GhostMove, RaceScreen
from burrow.web.control.screen import Card
from burrow.web.mines.attempt import Attempt


def race_screen(host: Host, attempt: Attempt) -> RaceScreen | None:
    if (rival := attempt.rival) is None:
        return None
    progress = attempt.rival_run.progress if attempt.rival_run else []
    moves = [GhostMove(ms, share, 0) for ms, share in progress]
    return racing.track(host, rival, moves, share_open(attempt.game), shows_route=False)


def result_card(attempt: Attempt, rival: Challenge) -> Card:
    return racing.result_card(rival, attempt.final_score.ms, "ghost.helped" * _had_help(attempt))


def challenging(host: Host, attempt: Attempt, action: str, values: Query) -> Command:
    # Another player of this device has not seen the challenge that this run answers.
    answered = attempt.rival.ms if attempt.rival and action == "send_challenge" else 0
    ms, moves = attempt.final_score.ms, spelled(attempt.game.moves)
    run = Challenge("", "", ms, _had_help(attempt), *moves, answered)
    return racing.challenging(host, action, values, run, "mines", attempt.address)


def _had_help(attempt: Attempt) -> bool:
    """A field from a file counts as helped from the start, and for both players alike."""
    return attempt.helped and not attempt.is_opened
