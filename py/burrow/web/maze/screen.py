"""What the maze view shows, as plain values."""

import copy
from typing import Literal, NamedTuple

from burrow.maze.drawing.scene import Scene
from burrow.maze.figures import Figures
from burrow.maze.playing.sight import in_sight
from burrow.maze.playing.walk import STRIKES
from burrow.messages import text
from burrow.web.control.clock import result_text
from burrow.web.control.commands import Message
from burrow.web.control.screen import Button, Frame, frame, slot
from burrow.web.maze import spoken
from burrow.web.maze.attempt import Attempt
from burrow.web.maze.controller import MazeController
from burrow.web.maze.modes.base import MazeMode
from burrow.web.maze.modes.editing import Editing
from burrow.web.maze.modes.playing import Playing, Showing
from burrow.web.maze.modes.watching import Watching

# Where a press begins a drag. With `nothing`, every gesture moves the camera.
Grip = Literal["nothing", "rocket", "anywhere"]


class Picture(NamedTuple):
    """What a mode puts on the stage, and says about it."""

    mode: str
    scenes: list[Scene]  # Empty while a maze is made.
    status: Message
    spoken: str = ""
    grip: Grip = "nothing"


class Counts(NamedTuple):
    moves: str
    strikes: str  # Empty without that rule.
    result: str
    is_record_at_stake: bool


class MazeScreen(NamedTuple):
    frame: Frame
    scenes: list[Scene]
    grip: Grip
    nudges: int  # When this grows, the camera goes to the rocket.
    thin_walls: bool
    counts: Counts
    speed: int | None
    figures: Figures | None
    last_file: bytes


def screen(controller: MazeController, invitation: str = "") -> MazeScreen:
    """An `invitation` is said before the first move, in place of how to steer."""
    mode, attempt = controller.mode.shown, controller.attempt
    assert isinstance(mode, MazeMode)
    name, scenes, status, words, grip = _picture(mode, invitation)
    walk = attempt.walk if attempt else None
    figures = attempt.figures if attempt else None
    shortest = "?" if figures is None or figures.moves is None else figures.moves
    counts = Counts(
        f"{walk.moves if walk else 0} / {shortest}",
        f"{walk.bumps if walk else 0} / {STRIKES}" if mode.puzzle.strikes else "",
        walk.result if walk and walk.record and name == "playing" else "playing",
        bool(attempt and attempt.may_set_record),
    )
    return MazeScreen(
        frame(controller, name, _buttons(mode), status, words, attempt.clock if attempt else None),
        scenes,
        grip,
        attempt.nudges if attempt else 0,
        controller.host.preferences.is_on("thin_walls"),
        counts,
        mode.speed if isinstance(mode, Watching) else None,
        figures,
        controller.last_file,
    )


def _buttons(mode: MazeMode) -> dict[str, Button]:
    offers, attempt = set(mode.offers()), mode.attempt
    third = "again" if attempt and attempt.is_over else "hint"
    if isinstance(mode, Editing):
        editor, third = mode.editor, "clear_edits"
        can = {"undo": editor.can_undo, "redo": editor.can_redo, third: bool(editor.edits)}
        offers |= {action for action, is_possible in can.items() if is_possible}
    elif "clear" in offers:
        third = "clear"
    is_running = isinstance(mode, Watching) and mode.gait == "running"
    return {
        **slot(("hint", "clear", "clear_edits", "again"), third, offers),
        **slot(("pause", "play"), "pause" if is_running else "play", offers),
        **{action: Button(action in offers) for action in ("edit", "restart", "undo", "redo")},
        **dict.fromkeys(("solve", "share", "files", "worksheets"), Button(attempt is not None)),
    }


def _picture(mode: MazeMode, invitation: str) -> Picture:
    match mode:
        case Watching():
            return Picture("watching", mode.run.scenes, mode.run.status)
        case Editing():
            return _editing(mode)
        case Playing():
            return _playing(mode, invitation)
    return Picture("making", [], Message(""))


def _editing(mode: Editing) -> Picture:
    maze, cursor = mode.editor.maze, mode.editor.cursor
    scene = Scene(maze)
    scene.head = cursor
    how = Message(text(f"maze.edit_{mode.host.device}"))
    place = spoken.cell(maze, maze.start if cursor is None else cursor)
    return Picture("editing", [scene], how, place, "anywhere")


def _playing(mode: Playing, invitation: str) -> Picture:
    attempt = mode.attempt
    status = _standing(attempt) or Message(_introduction(mode, invitation))
    words = spoken.position(attempt.walk)
    if isinstance(mode, Showing):
        scenes = mode.display.scenes
        scenes = [_with_walk(scenes[0], attempt)] if len(scenes) == 1 else scenes
        status = mode.display.status if mode.nudges == attempt.nudges else status
    else:
        scenes = [_with_walk(attempt.scene, attempt)]
        if attempt.is_foggy:
            scenes[0].in_sight = in_sight(attempt.maze, attempt.walk.cell)
        if attempt.is_hint_new and attempt.figures:
            status = Message(text("maze.hint", count=attempt.figures.to_goal[attempt.walk.cell]))
            words = spoken.way(attempt.maze, attempt.hint)
    return Picture("playing", scenes, status, words, "nothing" if attempt.is_over else "rocket")


def _with_walk(scene: Scene, attempt: Attempt) -> Scene:
    shown = copy.copy(scene)
    shown.player, shown.trail, shown.hint = attempt.walk.cell, attempt.walk.trail, attempt.hint
    return shown


def _standing(attempt: Attempt) -> Message | None:
    """The result or the danger, if there is any to tell."""
    walk, figures = attempt.walk, attempt.figures
    if walk.result == "lost":
        return Message(text("maze.lost"), "bad")
    if walk.result == "won":
        return _victory(attempt) if walk.record else Message(text("maze.already_home"))
    if walk.three_strikes and walk.bumps:
        return Message(text("maze.strike", count=STRIKES - walk.bumps), "bad")
    if figures and figures.moves is None:
        return Message(f"{attempt.made.note} {text('maze.no_way_out')}".strip(), "bad")
    return None


def _victory(attempt: Attempt) -> Message:
    moves, figures = attempt.walk.moves, attempt.figures
    parts = [text("maze.won", count=moves, time=result_text(attempt.clock.milliseconds))]
    if figures:
        key = "maze.was_shortest" if moves == figures.moves else "maze.shortest_is"
        parts.append(text(key, moves=figures.moves))
    if attempt.is_best:
        parts.append(text("status.best_time"))
    return Message(" ".join(parts + _price(attempt)), "good")


def _introduction(mode: Playing, invitation: str) -> str:
    attempt, note = mode.attempt, mode.attempt.made.note
    if attempt.has_begun:
        return " ".join(_price(attempt))
    if note and (invitation or attempt.puzzle.is_opened):
        return note
    keys = "keys" if attempt.maze.grid.name == "square" else "diagonals"
    how = text("maze.help_touch" if mode.host.device == "touch" else f"maze.help_{keys}")
    daily = text("maze.is_daily", day=day) if (day := attempt.puzzle.day) else ""
    return invitation or " ".join(filter(None, [note, daily, how, *_price(attempt)]))


def _price(attempt: Attempt) -> list[str]:
    return [text("maze.helped")] if attempt.is_ranked and attempt.helped else []
