"""What the status line says about a walk."""

from burrow.maze.maze import MUD_COST
from burrow.maze.mechanics.keys import KEY_SHAPES
from burrow.maze.playing.walk import STRIKES
from burrow.messages import text
from burrow.web.control.commands import Message
from burrow.web.control.host import Host
from burrow.web.control.racing import introduction
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.play import racing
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
    if walk.result == "won" and attempt.challenge:
        return Message(" ".join(racing.result_card(attempt, attempt.challenge)[:2]), "good")
    if walk.result == "won":
        return Message(scoring.victory(attempt), "good")
    if walk.problem.is_caught(walk.state):
        return Message(text("journey.caught"), "bad")
    if attempt.is_trapped:
        return Message(text("journey.trapped"), "bad")
    if walk.three_strikes and walk.bumps:
        return Message(text("maze.strike", count=STRIKES - walk.bumps), "bad")
    if figures and figures.is_whole and figures.moves is None:
        words = text("make.no_way" if attempt.puzzle.is_own_level else "maze.no_way_out")
        return Message(f"{attempt.built.note} {words}".strip(), "bad")
    return None


def _encounter(attempt: Attempt) -> Message | None:
    """What was just found, or what is in the way."""
    walk, maze = attempt.walk, attempt.maze
    missing, held = len(walk.state.of("treats_left")), walk.state.of("keys")
    keys = list(zip(maze.features.keys, KEY_SHAPES, strict=False))
    if walk.cell in maze.goals:
        return Message(text("journey.home_shut", count=missing), "note")
    for (_, door), shape in keys:
        if shape not in held and door in maze.exits(walk.cell):
            return Message(text("journey.locked", name=text(f"piece.key-{shape}")), "note")
    if attempt.news == "treat":
        return Message(
            text("journey.treat" if missing else "journey.last_treat", count=missing), "good"
        )
    if attempt.news == "key":
        shape = next(shape for (key, _), shape in keys if key in attempt.glide[1:])
        return Message(text("journey.key", name=text(f"piece.key-{shape}")), "good")
    return None


def _guidance(attempt: Attempt, scoring: Scoring, host: Host, invitation: str) -> str:
    """What to say when there is no news."""
    note, treats, walk = attempt.built.note, attempt.maze.features.treats, attempt.walk
    if attempt.challenge and not attempt.has_begun:
        return introduction(host, attempt.challenge)
    if treats and not walk.state.of("treats_left"):
        return text("journey.last_treat", count=0)
    if reminder := scoring.reminder(attempt):
        return reminder
    if attempt.figures and not attempt.figures.is_whole:
        return text("maze.too_many_for_hints")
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
