"""Racing a friend's ghost through a maze."""

from burrow.challenge import Challenge
from burrow.maze.state import State
from burrow.query import Query
from burrow.web.control import racing
from burrow.web.control.commands import Command
from burrow.web.control.host import Host
from burrow.web.control.racing import GhostMove, RaceScreen
from burrow.web.control.screen import Card
from burrow.web.maze.attempt import Attempt


def race_screen(host: Host, attempt: Attempt) -> RaceScreen | None:
    if (rival := attempt.challenge) is None:
        return None
    figures = attempt.figures

    def share(state: State) -> float:
        if not (figures and figures.moves) or (left := figures.moves_left(state)) is None:
            return 0
        return max(1 - left / figures.moves, 0)

    moves = [GhostMove(ms, share(state), state.cell) for ms, state in attempt.ghost]
    shows_route = attempt.has_finished_before and not attempt.is_foggy
    return racing.track(host, rival, moves, share(attempt.walk.state), shows_route=shows_route)


def result_card(attempt: Attempt, rival: Challenge) -> Card:
    is_retry = attempt.is_retry or rival.answered_ms
    remark = "ghost.helped" if attempt.had_help else "ghost.retry" if is_retry else ""
    return racing.result_card(rival, attempt.clock.milliseconds, remark)


def challenging(host: Host, attempt: Attempt, action: str, values: Query) -> Command:
    # Another player of this device has not seen the challenge that this run answers.
    answered = attempt.challenge.ms if attempt.challenge and action == "send_challenge" else 0
    ms, record = attempt.clock.milliseconds, attempt.walk.record
    run = Challenge("", "", ms, attempt.had_help, record, attempt.pace, answered)
    return racing.challenging(host, action, values, run, "maze", attempt.puzzle.to_query())
