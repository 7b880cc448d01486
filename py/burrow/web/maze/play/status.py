"""What the status line and the card say about a walk."""

from burrow.maze.journey.worlds import LEVELS, MOST_STARS, world_of
from burrow.maze.maze import MUD_COST
from burrow.maze.playing.walk import STRIKES
from burrow.messages import text
from burrow.web.control.clock import result_text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Card
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.play.playing import Playing
from burrow.web.maze.play.spoken import name_of_thing


def remark(mode: Playing, invitation: str) -> Message:
    attempt = mode.attempt
    return _standing(attempt) or _encounter(attempt) or Message(_introduction(mode, invitation))


def card(mode: Playing) -> Card | None:
    attempt, walk = mode.attempt, mode.attempt.walk
    if walk.result != "won" or not walk.record:
        return None
    moves = text("figures.moves", count=walk.moves)
    if level := attempt.puzzle.level:
        heading = text("card.journey" if level == LEVELS else "card.level", level=level)
        return Card(heading, moves, attempt.stars)
    daily = mode.daily.summary if mode.daily else ""
    best = text("status.best_time") if attempt.is_best else ""
    time = result_text(attempt.clock.milliseconds)
    return Card(text("card.maze"), f"{time} · {daily or best or moves}")


def _standing(attempt: Attempt) -> Message | None:
    """The result or the danger, if there is any to tell."""
    walk, figures = attempt.walk, attempt.figures
    if walk.result == "lost":
        return Message(text("maze.lost"), "bad")
    if walk.result == "won" and not walk.record:
        return Message(text("maze.already_home"))
    if walk.result == "won":
        return Message(_stars_won(attempt) if attempt.puzzle.level else _victory(attempt), "good")
    if attempt.is_trapped:
        return Message(text("journey.trapped"), "bad")
    if walk.three_strikes and walk.bumps:
        return Message(text("maze.strike", count=STRIKES - walk.bumps), "bad")
    if figures and figures.moves is None:
        return Message(f"{attempt.made.note} {text('maze.no_way_out')}".strip(), "bad")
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
            return Message(text("journey.locked", name=name_of_thing(maze, key)), "note")
    if attempt.news == "treat":
        return Message(
            text("journey.treat" if missing else "journey.last_treat", count=missing), "good"
        )
    if attempt.news == "key":
        key = next(cell for cell in reversed(attempt.glide) if cell in dict(maze.features.keys))
        return Message(text("journey.key", name=name_of_thing(maze, key)), "good")
    return None


def _victory(attempt: Attempt) -> str:
    moves, figures = attempt.walk.moves, attempt.figures
    parts = [text("maze.won", count=moves, time=result_text(attempt.clock.milliseconds))]
    if figures:
        key = "maze.was_shortest" if moves == figures.moves else "maze.shortest_is"
        parts.append(text(key, moves=figures.moves))
    if attempt.is_best:
        parts.append(text("status.best_time"))
    return " ".join(parts + _price(attempt))


def _stars_won(attempt: Attempt) -> str:
    words = text("journey.won", stars=text("journey.stars", count=attempt.stars))
    if attempt.stars == MOST_STARS or attempt.figures is None:
        return f"{words} {text('maze.was_shortest')}"
    key = "journey.par_unhelped" if attempt.helped else "journey.par"
    return f"{words} {text(key, moves=attempt.figures.moves)}"


def _introduction(mode: Playing, invitation: str) -> str:
    attempt, note, level = mode.attempt, mode.attempt.made.note, mode.puzzle.level
    treats, walk = attempt.maze.features.treats, attempt.walk
    if treats and {*treats} <= {*walk.rules.held(walk.state)}:
        return text("journey.last_treat", count=0)
    if level and (level > 1 or attempt.has_begun):
        return text(f"idea.{world_of(level)}")
    if attempt.has_begun:
        return " ".join(_price(attempt))
    if note and (invitation or attempt.puzzle.is_opened):
        return note
    keys = "keys" if attempt.maze.grid.name == "square" else "diagonals"
    goal = text("maze.goal_rocket" if mode.host.preferences.is_on("rocket") else "maze.goal_mole")
    how = text("maze.help_touch" if mode.host.device == "touch" else f"maze.help_{keys}", goal=goal)
    mud = text("maze.muddy", cost=MUD_COST) if attempt.maze.terrain else ""
    parts = [note, _occasion(mode), mud or how, *_price(attempt)]
    return invitation or " ".join(filter(None, parts))


def _occasion(mode: Playing) -> str:
    if day := mode.puzzle.ungraded_day:
        return text("maze.is_daily", day=day)
    if mode.puzzle.level:
        return text("idea.meadow")
    return mode.daily.introduction if mode.daily else ""


def _price(attempt: Attempt) -> list[str]:
    return [text("maze.helped")] if attempt.is_ranked and attempt.helped else []
