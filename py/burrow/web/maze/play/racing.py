"""Racing a friend's ghost: what the page shows of it, who won, and sending a challenge."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from burrow.maze.playing.race import Challenge
from burrow.maze.state import State
from burrow.messages import InputError, text
from burrow.names import tidy_name
from burrow.query import Query
from burrow.web.address import LONGEST_LINK
from burrow.web.control.clock import result_text
from burrow.web.control.commands import All, Call, Command, Share, SwitchPlayer
from burrow.web.control.host import Host
from burrow.web.control.screen import Card
from burrow.web.maze.attempt import Attempt
from burrow.web.saved import players


class GhostMove(NamedTuple):
    ms: int
    share: float  # How much of the way home lies behind the ghost.
    cell: int


class RaceScreen(NamedTuple):
    name: str
    picture: str
    time: str
    moves: list[GhostMove]
    shows_route: bool  # Whether the ghost is on the board, and not only on the track above it.
    own_picture: str
    own_share: float


def race_screen(host: Host, attempt: Attempt) -> RaceScreen | None:
    if (challenge := attempt.challenge) is None:
        return None
    figures = attempt.figures

    def share(state: State) -> float:
        left = figures.moves_left(state) if figures else None
        return (
            max(1 - left / figures.moves, 0)
            if figures and figures.moves and left is not None
            else 0
        )

    return RaceScreen(
        _name_in(challenge),
        players.known_picture(challenge.picture),
        result_text(challenge.ms),
        [GhostMove(ms, share(state), state.cell) for ms, state in attempt.ghost],
        attempt.has_finished_before and not attempt.is_foggy,
        players.current(host.store).picture,
        share(attempt.walk.state),
    )


def introduction(challenge: Challenge) -> str:
    return text("ghost.intro", name=_name_in(challenge), time=result_text(challenge.ms))


def result_card(attempt: Attempt, challenge: Challenge) -> Card:
    name, ms = _name_in(challenge), attempt.clock.milliseconds
    own, theirs = result_text(ms), result_text(challenge.ms)
    outcome = "tie" if own == theirs else "won" if ms < challenge.ms else "lost"
    own, theirs = (
        text("ghost.helped", time=time) if helped else time
        for time, helped in ((own, attempt.had_help), (theirs, challenge.helped))
    )
    return Card(
        text(f"ghost.{outcome}", name=name), text("ghost.times", own=own, name=name, theirs=theirs)
    )


def challenging(host: Host, attempt: Attempt, action: str, values: Query) -> Command:
    """Send the won attempt as a link, or with `race_ID` hand it to that player of this device."""
    me = players.current(host.store)._replace(name=tidy_name(values["player_name"]))
    walk, ms = attempt.walk, attempt.clock.milliseconds
    name = me.name or ("" if action == "send_challenge" else players.name_of(host.store, me))
    challenge = Challenge(name, me.picture, ms, attempt.had_help, walk.record, attempt.pace)
    query = replace(attempt.puzzle, race=challenge.packed()).to_query()
    naming = Call(partial(players.save, host.store, me))
    if action != "send_challenge":
        return All(naming, SwitchPlayer(action.removeprefix("race_"), "maze", query))
    if "file" in query or len(link := host.link_to("maze", query)) > LONGEST_LINK:
        raise InputError("error.race_link")
    return All(naming, Share(link))


def _name_in(challenge: Challenge) -> str:
    return challenge.name or text("ghost.friend")
