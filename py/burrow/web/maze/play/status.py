"""What the status line says about a walk."""

from burrow.maze.maze import MUD_COST
from burrow.maze.playing.walk import STRIKES
from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.host import Host
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.play.spoken import name_of_feature
from burrow.web.maze.scoring import Scoring


def status_of(attempt: Attempt, scoring: Scoring, host: Host, invitation: str) -> Message:
    news = _result_or_danger(attempt, scoring) or _encounter(attempt)
    return news or Message(_guidance(attempt, scoring, host, invitation))


def _result_or_danger(attempt: Attempt, scoring: Scoring) -> Message | None:
    walk, figures = attempt.walk, attempt.figures
    if walk.result == "lost":
        return Message(text("maze.lost"), "bad")
    if walk.result == "won" and not walk.record:
        return Message(text("maze.already_home"))
    if walk.result == "won":
        return Message(scoring.victory(attempt), "good")
    if attempt.is_trapped:
        return Message(text("journey.trapped"), "bad")
    if walk.three_strikes and walk.bumps:
        return Message(text("maze.strike", count=STRIKES - walk.bumps), "bad")
    if figures and figures.moves is None:
        return Message(f"{attempt.built.note} {text('maze.no_way_out')}".strip(), "bad")
    return None


def _encounter(attempt: Attempt) -> Message | None:
    """What was just found, or what is in the way."""
    walk, maze = attempt.walk, attempt.maze
    held = walk.rules.held(walk.state)
    missing = len({*maze.features.treats} - {*held})
    if walk.cell in maze.goals:
        return Message(text("journey.home_shut", count=missing), "note")
    for key, door in maze.features.keys:
        if key not in held and door in maze.exits(walk.cell):
            return Message(text("journey.locked", name=name_of_feature(maze, key)), "note")
    if attempt.news == "treat":
        return Message(
            text("journey.treat" if missing else "journey.last_treat", count=missing), "good"
        )
    if attempt.news == "key":
        key = next(cell for cell in reversed(attempt.glide) if cell in dict(maze.features.keys))
        return Message(text("journey.key", name=name_of_feature(maze, key)), "good")
    return None


def _guidance(attempt: Attempt, scoring: Scoring, host: Host, invitation: str) -> str:
    """What to say when there is no news."""
    note, treats, walk = attempt.built.note, attempt.maze.features.treats, attempt.walk
    if treats and {*treats} <= {*walk.rules.held(walk.state)}:
        return text("journey.last_treat", count=0)
    if reminder := scoring.reminder(attempt):
        return reminder
    if attempt.has_begun:
        return scoring.cost_of_help(attempt)
    if note and (invitation or attempt.puzzle.is_opened):
        return note
    keys = "keys" if attempt.maze.grid.name == "square" else "diagonals"
    goal = text("maze.goal_rocket" if host.preferences.is_on("rocket") else "maze.goal_mole")
    how = text("maze.help_touch" if host.device == "touch" else f"maze.help_{keys}", goal=goal)
    mud = text("maze.muddy", cost=MUD_COST) if attempt.maze.terrain else ""
    parts = [note, scoring.introduction(), mud or how, scoring.cost_of_help(attempt)]
    return invitation or " ".join(filter(None, parts))
