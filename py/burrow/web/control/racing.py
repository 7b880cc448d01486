"""What the races of both games share: the track, who won, and sending a challenge."""

from functools import partial
from typing import NamedTuple

from burrow.challenge import Challenge
from burrow.messages import InputError, text
from burrow.names import tidy_name
from burrow.query import Query
from burrow.web.address import LONGEST_LINK
from burrow.web.control.clock import result_text
from burrow.web.control.commands import All, Call, Command, Share, SwitchPlayer
from burrow.web.control.host import Host
from burrow.web.control.screen import Card
from burrow.web.saved import players


class GhostMove(NamedTuple):
    ms: int
    share: float  # How much of the puzzle lies behind the ghost.
    cell: int


class RaceScreen(NamedTuple):
    name: str
    picture: str
    time: str
    moves: list[GhostMove]
    shows_route: bool  # Whether the ghost is on the board, and not only on the track.
    own_picture: str
    own_share: float


def track(
    host: Host, rival: Challenge, moves: list[GhostMove], own_share: float, *, shows_route: bool
) -> RaceScreen:
    theirs = name_in(rival), players.known_picture(rival.picture), result_text(rival.ms)
    return RaceScreen(*theirs, moves, shows_route, players.current(host.store).picture, own_share)


def introduction(host: Host, rival: Challenge) -> str:
    if rival.answered_ms:
        return f"{' '.join(result_card(rival, rival.answered_ms)[:2])} {text('ghost.again')}"
    me = players.current(host.store)
    is_shared = len(players.players(host.store)) > 1
    turn = text("ghost.your_turn", name=players.name_of(host.store, me)) if is_shared else ""
    return f"{turn} {text('ghost.intro', name=name_in(rival), time=result_text(rival.ms))}".strip()


def result_card(rival: Challenge, ms: int, remark: str = "") -> Card:
    """`remark` is the catalogue key of what eased the player's own run, if anything did."""
    name, own, theirs = name_in(rival), result_text(ms), result_text(rival.ms)
    outcome = "tie" if own == theirs else "won" if ms < rival.ms else "lost"
    own = text(remark, time=own) if remark else own
    theirs = text("ghost.helped", time=theirs) if rival.helped else theirs
    times = text("ghost.times", own=own, name=name, theirs=theirs)
    return Card(text(f"ghost.{outcome}", name=name), times)


def is_challenging(action: str) -> bool:
    return action.startswith(("send_challenge", "race_"))


def challenging(
    host: Host, action: str, values: Query, run: Challenge, view: str, query: Query
) -> Command:
    """Sign a run and send it as a link, or with `race_ID` hand it to that player of this device."""
    me = players.current(host.store)._replace(name=tidy_name(values["player_name"]))
    name = me.name or ("" if action == "send_challenge" else players.name_of(host.store, me))
    query = {**query, "race": run._replace(name=name, picture=me.picture).packed()}
    naming = Call(partial(players.save, host.store, me))
    if action != "send_challenge":
        return All(naming, SwitchPlayer(action.removeprefix("race_"), view, query))
    if "file" in query or len(link := host.link_to(view, query)) > LONGEST_LINK:
        raise InputError("error.race_link")
    return All(naming, Share(link))


def name_in(rival: Challenge) -> str:
    return rival.name or text("ghost.friend")
