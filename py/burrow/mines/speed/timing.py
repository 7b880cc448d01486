"""Split a player's time between moving the pointer and thinking about each idea.

By Fitts's law, the time to point at something grows with the logarithm of its distance. So the wait
before a move is modelled as

    wait = thinking[idea] + slope * log2(cells travelled + 0.5)

and fitted by least squares. That needs only six sums for each idea, and sums can be added up over
any number of games. It works for touch too, and for a pointer that wanders while its owner thinks.
"""

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from burrow.mines.game import Game

FEWEST_GAMES = 10  # With fewer, no idea is named as the costliest.

_LONGEST_WAIT = 15_000  # Milliseconds. A longer wait is probably a break, and counts as this.
_FEWEST_MOVES = 10  # An idea with fewer moves is never named.
_STANDARD_ERRORS = 3  # An idea is slower than another only if the gap is so many times its error.
_SMALLEST_COST = 0.5  # Seconds a game. Less is not worth a sentence.
_SLOW_WAIT, _SLOW_MOVES_KEPT = 1500, 2


class Sums(NamedTuple):
    """Sums over the moves of one idea. A wait is in 1/100 s, and a distance in 1/10 bit."""

    moves: int = 0
    wait: int = 0
    distance: int = 0
    wait_squared: int = 0
    distance_squared: int = 0
    product: int = 0

    def spread(self, total: int, first: int, second: int) -> float:
        """Turn a sum of products into one of products of deviations from the mean."""
        return total - first * second / self.moves


class Timing(NamedTuple):
    """What one game says about the player's speed."""

    sums: dict[str, Sums]  # By idea.
    slow_moves: list[tuple[int, str]]  # The index and the idea of the moves that took longest.


class IdeaTime(NamedTuple):
    moves: int
    seconds: float  # The mean time of one move, without the pointer's travel.
    variance: float


class Breakdown(NamedTuple):
    games: int
    ideas: dict[str, IdeaTime]
    others: IdeaTime  # All moves but those of single numbers.
    pointing: float  # Seconds a game.

    def a_game(self, idea: str) -> float:
        """Give the seconds that a game spends on an idea."""
        return self.ideas[idea].seconds * self.ideas[idea].moves / self.games

    def costs(self) -> dict[str, float]:
        """Give the seconds a game to be won by making each idea as quick as single numbers.

        Single numbers are themselves compared with all other moves. An idea is left out unless the
        games show beyond doubt that it is slower.
        """
        one = self.ideas.get("one")
        if self.games < FEWEST_GAMES or one is None:
            return {}
        costs = {}
        for idea, time in self.ideas.items():
            yardstick = self.others if idea == "one" else one
            gap, fewest = time.seconds - yardstick.seconds, min(time.moves, yardstick.moves)
            # A few moves often look steadier than they are, so the larger variance stands for both.
            error = math.sqrt(max(time.variance, yardstick.variance) / max(fewest, 1))
            if fewest >= _FEWEST_MOVES and gap > _STANDARD_ERRORS * error:
                costs[idea] = gap * time.moves / self.games
        return {idea: cost for idea, cost in costs.items() if cost >= _SMALLEST_COST}


def timing_of(game: Game, ideas: Sequence[str]) -> Timing:
    """The time of a wasted click goes to the next real move, which the player was looking for."""
    rows: dict[str, list[Sequence[int]]] = {}
    slow, last = [], next((move for move in game.moves if move.action == "open"), None)
    for index, (move, idea) in enumerate(zip(game.moves, ideas, strict=True)):
        if not (idea and last):
            continue
        ms = min(max(move.ms - last.ms, 0), _LONGEST_WAIT)
        cells = math.dist(game.board.xy(last.cell), game.board.xy(move.cell))
        wait, far, last = round(ms / 10), round(10 * math.log2(max(cells + 0.5, 1))), move
        rows.setdefault(idea, []).append((1, wait, far, wait**2, far**2, wait * far))
        if ms >= _SLOW_WAIT and idea not in ("one", "guess"):
            slow.append((-ms, index, idea))
    slowest = [(index, idea) for _, index, idea in sorted(slow)[:_SLOW_MOVES_KEPT]]
    return Timing({idea: _total(moves) for idea, moves in rows.items()}, slowest)


def breakdown(
    games: Iterable[Mapping[str, Sequence[int]]], slope: float | None = None
) -> Breakdown:
    """Fit the model to the sums of these games. A given `slope` is used and not fitted."""
    played = [game for game in games if game]
    totals = _totals(played)
    slope = _slope(totals.values()) if slope is None else slope
    travel = slope * sum(sums.distance for sums in totals.values()) / 100
    ideas = {idea: _time_of(sums, slope) for idea, sums in totals.items()}
    harder = [sums for idea, sums in totals.items() if idea != "one"]
    others = _time_of(_total(harder), slope) if harder else IdeaTime(0, 0, 0)
    return Breakdown(len(played), ideas, others, travel / max(len(played), 1))


def slope_of(games: Iterable[Mapping[str, Sequence[int]]]) -> float:
    return _slope(_totals(list(games)).values())


def _totals(games: Sequence[Mapping[str, Sequence[int]]]) -> dict[str, Sums]:
    ideas = {idea for game in games for idea in game}
    return {idea: _total([game[idea] for game in games if idea in game]) for idea in sorted(ideas)}


def _total(rows: Sequence[Sequence[int]]) -> Sums:
    return Sums(*map(sum, zip(*rows, strict=True)))


def _slope(totals: Iterable[Sums]) -> float:
    """Compare only moves of the same idea, or a hard idea that is often far away would count."""
    together = apart = 0.0
    for sums in totals:
        together += sums.spread(sums.product, sums.wait, sums.distance)
        apart += sums.spread(sums.distance_squared, sums.distance, sums.distance)
    return max(together / apart, 0) if apart >= 1 else 0


def _time_of(sums: Sums, slope: float) -> IdeaTime:
    unexplained = (
        sums.spread(sums.wait_squared, sums.wait, sums.wait)
        - 2 * slope * sums.spread(sums.product, sums.wait, sums.distance)
        + slope**2 * sums.spread(sums.distance_squared, sums.distance, sums.distance)
    )
    variance = max(unexplained, 0) / max(sums.moves - 1, 1)
    mean = max(sums.wait - slope * sums.distance, 0) / sums.moves
    return IdeaTime(sums.moves, mean / 100, variance / 100**2)
