"""Mark a bot on an exercise's fields."""

from dataclasses import replace

from burrow.bots.playing import begun
from burrow.bots.recording import longest_recording, record
from burrow.bots.trial import Trial, judge
from burrow.dice import MAX_SEED
from burrow.exercises.exercise import Case, Exercise
from burrow.exercises.marks import Recorder, Result, query_in
from burrow.messages import InputError, text
from burrow.mines.field import Field
from burrow.mines.formats.reading import read
from burrow.mines.game import Game
from burrow.mines.reasoning.odds import percent
from burrow.mines.settings import MinesSettings
from burrow.work import Work


def settings_of(case: Case) -> MinesSettings:
    """Raises InputError unless the case names a field that is the same every time."""
    if case.link:
        query = query_in(case.link)
        settings = MinesSettings.from_query(query)
        if settings != MinesSettings.from_query(query) or query.get("daily") == "today":
            raise InputError("error.exercise_link")
        return settings
    content = read(case.content, mines="0")  # Any count lets a position be read, and be refused.
    if isinstance(content, Game) and content.settings.layout is not None:
        return content.settings
    field = content.field if isinstance(content, Game) else content
    if not isinstance(field, Field):
        raise InputError("error.stats_need_field")
    return MinesSettings.for_field(field)


def trying(game: Game, seed: int, recorder: Recorder) -> Work[Trial]:
    reply = yield from recorder(record, game, seed, longest=longest_recording(game))
    return (yield from judge(reply, game))


def mark_case(code: str, exercise: Exercise, index: int, recorder: Recorder) -> Work[Result]:
    case = exercise.cases[index]
    first, wins, seconds, lost = settings_of(case), 0, 0.0, None
    for number in range(case.games):
        game = yield from begun(replace(first, seed=(first.seed + number) % (MAX_SEED + 1)))
        trial = yield from trying(game, number, recorder)
        seconds += trial.recording.milliseconds / 1000
        trial.fault = trial.fault or _shortfall(trial, exercise)
        if trial.fault:
            return Result(case, trial.fault, seconds=seconds, trial=trial)
        wins += trial.game.result == "won"
        lost = trial if trial.game.result == "lost" else lost
    needed = case.wins or case.games * ("win" in exercise.asks)
    if wins < needed:
        fault = text("bot.too_few_wins", wins=wins, games=case.games, needed=needed)
        return Result(case, fault, seconds=seconds, trial=lost)
    return Result(case, "", case.points, seconds=seconds, trial=lost or trial, wins=wins)


def _shortfall(trial: Trial, exercise: Exercise) -> str:
    """In words, the first click that the exercise does not accept. Empty if there is none."""
    if trial.recording.has_borrowed and not exercise.may_borrow:
        return text("code.borrowed")
    for index, verdict in enumerate(trial.verdicts):
        is_needless = verdict.kind in ("needless", "mistake")
        is_too_risky = verdict.kind == "forced" and not verdict.is_safest
        if "safest" in exercise.asks and is_too_risky:
            key = "bot.not_safest"
        elif is_needless and not {"proven", "safest"}.isdisjoint(exercise.asks):
            key = f"bot.{verdict.kind}"
        else:
            continue
        trial.shown_first = index
        return text(key, move=index + 1, cell=verdict.cell, risk=percent(verdict.risk))
    return ""
