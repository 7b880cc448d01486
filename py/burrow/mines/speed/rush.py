"""The rules of a rush: three minutes of questions that get harder, and a rating for each idea."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from burrow.dice import Dice
from burrow.mines.speed.ideas import IDEAS
from burrow.mines.speed.questions import Question, dealt_question
from burrow.work import Work

RUSH_MS = 180_000
PENALTY_MS = 10_000  # A wrong answer takes so much off the clock.

_QUESTIONS_A_STAGE = 5
_ANSWERS_RATED = 20  # A rating follows so many of the latest answers.
_PAR_RATING, _PAR_MS, _POINTS_FOR_TWICE_AS_FAST = 1000, 4000, 400
_FASTEST_MS, _SLOWEST_MS = 500, 20_000  # An answer counts within these. A wrong one is the slowest.
_MOST_EXTRA_WEIGHT = 4  # The weakest idea is asked so much more often than the others.


class _Stage(NamedTuple):
    ideas: Sequence[str]
    side: int
    mines: int
    shows_flags: bool = True  # Whether the mines that single numbers prove have flags.


_STAGES = (
    _Stage(IDEAS[:3], 6, 6),
    _Stage(IDEAS[1:5], 7, 9),
    _Stage(IDEAS[1:7], 8, 13),
    _Stage(IDEAS[2:8], 9, 17),
    _Stage(IDEAS[3:8], 9, 17, shows_flags=False),
)


class Answer(NamedTuple):
    idea: str  # It is empty if the time ran out, or the player left, before the answer.
    ms: int
    is_right: bool


def ms_left(answers: Iterable[Answer]) -> int:
    used = sum(
        answer.ms + PENALTY_MS * bool(answer.idea and not answer.is_right) for answer in answers
    )
    return max(RUSH_MS - used, 0)


def ideas_up_to(number: int) -> Sequence[str]:
    """Give the ideas that are not too hard after so many questions."""
    return IDEAS[: IDEAS.index(_stage(number).ideas[-1]) + 1]


def question(seed: int, number: int, weakness: Mapping[str, float]) -> Work[Question]:
    """Make a question. `weakness` gives ideas a value from 0 to 1, and favours the high ones."""
    stage, dice = _stage(number), Dice(seed * 1000 + number)
    # A player who is slow at a simple idea goes on meeting it.
    outgrown = [idea for idea in IDEAS[: IDEAS.index(stage.ideas[0])] if weakness.get(idea) == 1]
    lots = [
        idea
        for idea in (*outgrown, *stage.ideas)
        for _ in range(1 + round(_MOST_EXTRA_WEIGHT * weakness.get(idea, 0)))
    ]
    found = yield from dealt_question(dice.choice(lots), stage.side, stage.mines, dice)
    flags = found.exercise.flags if stage.shows_flags else 0
    return found._replace(exercise=replace(found.exercise, flags=flags))


def ratings(answers: Iterable[Answer]) -> dict[str, int]:
    """Rate each idea by its latest answers, which must come oldest first."""
    points: dict[str, list[float]] = {}
    for idea, ms, is_right in answers:
        counted = min(max(ms, _FASTEST_MS), _SLOWEST_MS) if is_right else _SLOWEST_MS
        points.setdefault(idea, []).append(_POINTS_FOR_TWICE_AS_FAST * math.log2(_PAR_MS / counted))
    latest = {idea: points[idea][-_ANSWERS_RATED:] for idea in IDEAS if idea in points}
    return {idea: _PAR_RATING + round(sum(each) / len(each)) for idea, each in latest.items()}


def weakness_of(costs: Mapping[str, float], rated: Mapping[str, int]) -> dict[str, float]:
    """Weigh ideas by what they cost in real games, and half as much by their lag in rushes."""
    costs = {idea: cost for idea, cost in costs.items() if idea != "guess"}
    lags = {idea: max(rated.values()) - rating for idea, rating in rated.items()}
    by_lag = {idea: lag / max(*lags.values(), 1) / 2 for idea, lag in lags.items()}
    by_cost = {idea: cost / max(costs.values()) for idea, cost in costs.items()}
    return {idea: max(by_lag.get(idea, 0), by_cost.get(idea, 0)) for idea in by_lag | by_cost}


def _stage(number: int) -> _Stage:
    return _STAGES[min(number // _QUESTIONS_A_STAGE, len(_STAGES) - 1)]
