"""A friend's won game, as the record and the pace of a `Challenge`."""

import re
from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from burrow.challenge import Challenge
from burrow.messages import InputError
from burrow.mines.game import ACTIONS, OPEN, Game, Move


class RivalRun(NamedTuple):
    game: Game
    progress: list[tuple[int, float]]  # After each move, the time and the `share_open`.


def spelled(moves: Sequence[Move]) -> tuple[str, str]:
    """Give a record such as `o40f3`, and a pace such as `0 1250`, which is in milliseconds."""
    waits = (max(after - before, 0) for before, after in pairwise([0, *(m.ms for m in moves)]))
    return "".join(f"{move.action[0]}{move.cell}" for move in moves), " ".join(map(str, waits))


def moves_in(challenge: Challenge, cells: int) -> list[Move]:
    """Raises InputError if they are not moves on a field of so many cells."""
    actions = {action[0]: action for action in ACTIONS}
    made = re.findall(f"([{''.join(actions)}])([0-9]{{1,5}})", challenge.record)
    waits = re.findall("[0-9]{1,9}", challenge.pace)
    if len(made) != len(waits) or any(int(cell) >= cells for _, cell in made):
        raise InputError("error.link_damaged")
    times = accumulate(map(int, waits))
    return [Move(actions[a], int(cell), ms) for (a, cell), ms in zip(made, times, strict=True)]


def run_of(challenge: Challenge, own: Game) -> RivalRun:
    """Play the challenge on the field of the player's game. Raises InputError unless it wins."""
    game, progress = own.after(0), []
    for move in moves_in(challenge, own.settings.cells):
        game.play(move)
        progress.append((move.ms, share_open(game)))
    if game.result != "won":
        raise InputError("error.link_damaged")
    return RivalRun(game, progress)


def share_open(game: Game) -> float:
    return game.state.count(OPEN) / (game.settings.cells - game.settings.mines)
